/* The three fonts of a project: choosing their files, and seeing which characters they have. */
#pragma once

#include "common/gfx/font_check.h"
#include "tools/editors/studio/studio.h"

#define FONT_EXTENSIONS ".ttf", ".otf", ".ttc"

/* Zeroed, it is ready. */
typedef struct LooksFonts {
    size_t chosen; /* which takes a font that is dropped */
    FontCoverage *coverage;
    Assets *group; /* whose files that has open */
} LooksFonts;

void looks_fonts_follow(LooksFonts *fonts, const Studio *studio);
void looks_fonts_free(LooksFonts *fonts);

bool looks_is_font(const char *path);

/* Imports the file into the project as the chosen font. */
void looks_fonts_take(Studio *studio, const LooksFonts *fonts, const char *path);

/* Cuts a card for each from the top of `*column`. */
void looks_fonts_show(Studio *studio, LooksFonts *fonts, Rect *column);

/* Draws `text` from the left of `rect`, in the font of that index as the game has it. */
void looks_fonts_draw_sample(Studio *studio, size_t font, Rect rect, const char *text);

/* Whether a font of the pack's own lacks a character of `text`. If so, `note` says which. */
bool looks_fonts_borrow(const LooksFonts *fonts, const char *text, Error *note);
