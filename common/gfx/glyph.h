/* What a font holds: font_load.c fills it, and font.c draws from it. */
#pragma once

#include "common/gfx/sprite.h"

/* Each glyph is rasterised at several sizes, because bilinear filtering keeps a picture both sharp
 * and smooth only down to about 0.6 of its size. */
enum { FONT_LEVEL_COUNT = 5 };

static inline float font_level_size(size_t level)
{
    static const float sizes[FONT_LEVEL_COUNT] = {16, 24, 36, 56, 88};
    return sizes[level];
}

/* The frames' pivot is the pen's place on the baseline. */
typedef struct Glyph {
    uint32_t code_point;
    float advance; /* in ems */
    Frame fill[FONT_LEVEL_COUNT];
    Frame outline[FONT_LEVEL_COUNT]; /* the fill, grown on every side */
} Glyph;

typedef struct Font Font;

struct Font {
    Glyph *glyphs; /* sorted by code point */
    size_t glyph_count;
    float middle;         /* of the capitals, in ems above the baseline */
    const Font *fallback; /* lends the glyphs that this one lacks; NULL if this one has '?' */

    /* Gives a glyph beyond `glyphs`, or NULL. Its frames are made at `level` if that is below
     * FONT_LEVEL_COUNT; otherwise only its advance is wanted. */
    const Glyph *(*load_glyph)(void *source, uint32_t code_point, size_t level);
    void *source;
};
