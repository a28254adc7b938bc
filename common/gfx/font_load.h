/* Rasterises the three fonts into atlas pages, through SDL2_ttf. It needs no display. */
#pragma once

#include "common/base/error.h"
#include "common/gfx/font.h"

/* A character that `heavy` lacks, as it does Chinese, is borrowed from `label`, and failing that
 * from `plain`. NULL if a font file cannot be read. One thread at a time. */
Fonts *fonts_load(Error *error);

/* The bytes that are kept for characters beyond ASCII. Each is made once at a size, when it is
 * first drawn so. */
size_t fonts_cache_size(const Fonts *fonts);

/* NULL is allowed. */
void fonts_free(Fonts *fonts);
