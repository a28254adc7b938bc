/* Text in a draw list, from glyphs that were rasterised beforehand. No SDL: font_load.h makes the
 * fonts. */
#pragma once

#include "common/gfx/draw_list.h"

typedef struct Font Font;

typedef struct Fonts {
    const Font *heavy; /* League Spartan Black: numbers and headings */
    const Font *label; /* Smiley Sans: short labels */
    const Font *plain; /* WenQuanYi Micro Hei: sentences */
} Fonts;

typedef enum Align {
    ALIGN_CENTRE,
    ALIGN_LEFT,
    ALIGN_RIGHT,
} Align;

typedef struct TextStyle {
    const Font *font;
    float size; /* of the em, in stage pixels; sharp from 12 to 96 */
    Colour colour;
    Colour outline; /* about a twelfth of the size thick; none if its alpha is 0 */
    Align align;
    float max_width; /* a wider line is shrunk to fit; 0 for no limit */
} TextStyle;

/* Adds one line of UTF-8, running along `pose.angle`. `pose.at` is level with the middle of the
 * capitals. A character that the font lacks shows as '?'. */
void draw_text(DrawList *list, const char *text, Pose pose, const TextStyle *style);

/* The line's width in stage pixels. */
float font_measure(const char *text, const TextStyle *style);
