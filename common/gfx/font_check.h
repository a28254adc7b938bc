/* Looks into font files without drawing them. Any thread may, while another uses the fonts. */
#pragma once

#include "common/base/bytes.h"
#include "common/base/error.h"
#include "common/gfx/font.h"

/* Whether it is a TrueType or OpenType font of which every character can be read. An error gives
 * only the cause. */
bool font_check(Bytes file, Error *error);

/* Which characters can be drawn, with the built-in fonts and some others. */
typedef struct FontCoverage FontCoverage;

/* The files must outlast it. One that is empty or no font is passed over. */
FontCoverage *font_coverage_new(const Bytes files[FONT_COUNT]);
void font_coverage_free(FontCoverage *coverage);

/* The first character of `text` that none of the fonts has, or 0. */
uint32_t font_coverage_first_gap(const FontCoverage *coverage, const char *text);

/* The first that the file of that index lacks, and so borrows. 0 if none, or if it is empty. */
uint32_t font_coverage_first_borrowed(const FontCoverage *coverage, size_t file, const char *text);
