/* Rasterises the three fonts into atlas pages, once, through SDL2_ttf. It needs no display. */
#pragma once

#include "common/base/error.h"
#include "common/gfx/font.h"

/* Loads printable ASCII and the characters of `extra`, which is UTF-8 in any order, with repeats,
 * or NULL. A font that lacks a character borrows it from `plain`. NULL if a font file cannot be
 * read. One thread at a time. */
Fonts *fonts_load(const char *extra, Error *error);

/* NULL is allowed. */
void fonts_free(Fonts *fonts);
