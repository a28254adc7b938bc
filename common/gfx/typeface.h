/* The plain font at one size, fitted to the pixel grid, for the small upright text of the editors.
 * Glyphs are rasterised as they are first asked for, so any file's name can be shown. */
#pragma once

#include "common/base/error.h"
#include "common/gfx/sprite.h"

typedef struct Typeface Typeface;

typedef struct TypefaceGlyph {
    Frame frame;   /* its pivot is the pen's place on the baseline */
    float advance; /* whole pixels */
    bool made;
} TypefaceGlyph;

/* NULL if the font file cannot be read. */
Typeface *typeface_open(int32_t pixels, bool bold, Error *error);

/* NULL is allowed. */
void typeface_close(Typeface *typeface);

/* It lasts as long as the typeface. A character that the font lacks is '?'. */
const TypefaceGlyph *typeface_glyph(Typeface *typeface, uint32_t code_point);
