/* Rasterises the three fonts into atlas pages, through SDL2_ttf. It needs no display. */
#pragma once

#include "common/base/bytes.h"
#include "common/base/error.h"
#include "common/gfx/font.h"

/* A character that `heavy` lacks, as it does Chinese, is borrowed from `label`, and failing that
 * from `plain`. NULL if a font file cannot be read. One thread at a time. */
Fonts *fonts_load(Error *error);

/* Other fonts in place of those of `base`, which must outlast them: the files of `heavy`, `label`
 * and `plain`, which are copied. One that is empty leaves the base's font, which also lends the
 * characters that a file lacks. */
Fonts *fonts_load_over(const Fonts *base, const Bytes files[FONT_COUNT], Error *error);

/* The bytes that are kept for characters beyond ASCII. Each is made once at a size, when it is
 * first drawn so. */
size_t fonts_cache_size(const Fonts *fonts);

/* NULL is allowed. */
void fonts_free(Fonts *fonts);
