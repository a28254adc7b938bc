/* Glyphs from SDL2_ttf, kept as white pictures on atlas pages. */
#pragma once

#include <SDL_ttf.h>

#include "common/gfx/sprite.h"

typedef struct GlyphPage GlyphPage;

/* Pages that fill with shelves from the top, and each shelf from the left. Start it with only its
 * size. */
typedef struct GlyphAtlas {
    int32_t size; /* of a page's side. Rows a power of two apart would compete for cache lines */
    GlyphPage *page;
    int32_t x;
    int32_t y;
    int32_t shelf_height;
} GlyphAtlas;

/* Where the pen stands in the surface that SDL2_ttf makes of one glyph with no outline. */
SDL_Point glyph_find_pen(TTF_Font *face, uint32_t code_point);

/* A frame whose pivot is `pen`. It is empty for a glyph with no ink. */
Frame glyph_atlas_add(GlyphAtlas *atlas, TTF_Font *face, uint32_t code_point, SDL_Point pen);

/* The bytes of its pages. */
size_t glyph_atlas_size(const GlyphAtlas *atlas);

void glyph_atlas_free(GlyphAtlas *atlas);
