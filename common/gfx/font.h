/* Text in a draw list. No SDL: font_load.h makes the fonts. ASCII has been rasterised beforehand;
 * any other character is when it is first drawn at a size, so use fonts on one thread only. */
#pragma once

#include "common/gfx/draw_list.h"
#include "common/gfx/glyph.h"

enum { FONT_COUNT = 3 };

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

/* How many bytes of `text` make a line of at most `width`, with the space or line end after it. */
size_t font_line_size(const char *text, const TextStyle *style, float width);

/* Breaks the text at the style's `max_width`, into lines `pitch` apart from `pose` down. The last
 * that is allowed takes all the rest, shrunk. Returns how many there are; `list` may be NULL. */
unsigned draw_paragraph(DrawList *list, const char *text, Pose pose, const TextStyle *style,
                        float pitch, unsigned line_limit);
