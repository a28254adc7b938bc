/* The editors' colours, and the shapes and text that widgets are made of. Lengths are points. */
#pragma once

#include "common/gfx/font.h"
#include "common/ui/ui.h"

#define UI_DEEP COLOUR(0x0E1117) /* round the stage, and within fields */
#define UI_PANEL COLOUR(0x1B2029)
#define UI_RAISED COLOUR(0x2A313D) /* buttons and menus */
#define UI_HOVER COLOUR(0x384150)
#define UI_EDGE COLOUR(0x323A48)
#define UI_TEXT_COLOUR COLOUR(0xE4E9F0)
#define UI_DIM COLOUR(0x97A3B5)
#define UI_FAINT COLOUR(0x5B6678)
#define UI_ACCENT COLOUR(0x35C8E8)
#define UI_CHOSEN COLOUR(0x17607A) /* behind light text */
#define UI_WARNING COLOUR(0xFFB340)

enum { UI_ROW = 24, UI_GAP = 4, UI_MARGIN = 10, UI_RADIUS = 4 };

typedef struct UiTextStyle {
    UiFace face;
    Colour colour;
    Align align;
} UiTextStyle;

/* For ui_new(). */
void ui_make_shapes(Ui *ui);

/* Cuts drawing and touching to `clip`, in points of the window. Returns the clip that it
 * replaces. */
Rect ui_set_clip(Ui *ui, Rect clip);

/* What is drawn between these two lies over all else. Give the second what the first returned. */
Rect ui_begin_overlay(Ui *ui);
void ui_end_overlay(Ui *ui, Rect clip);

void ui_fill(Ui *ui, Rect rect, Colour colour);
void ui_fill_rounded(Ui *ui, Rect rect, float radius, Colour colour);
void ui_outline(Ui *ui, Rect rect, Colour colour);

/* Fills a panel, and rules the edge that `cut` takes. Returns the rest. */
Rect ui_panel(Ui *ui, Rect rect, Rect (*cut)(Rect *, float));

/* A raised box with an edge and a shadow, as a menu has. */
void ui_card(Ui *ui, Rect rect);

void ui_line(Ui *ui, Vec2 from, Vec2 to, float width, Colour colour);
void ui_disc(Ui *ui, Vec2 centre, float radius, Colour colour);

/* The picture, shrunk if need be to fit `rect`, in its middle. */
void ui_picture(Ui *ui, Rect rect, const Frame *frame);

/* One line, level with the middle of `rect`. What does not fit gives way to an ellipsis. */
void ui_text(Ui *ui, Rect rect, const char *text, UiTextStyle style);

/* Plain and dim text from the left. */
void ui_label(Ui *ui, Rect rect, const char *text);
void ui_note(Ui *ui, Rect rect, const char *text);

/* Breaks `text` into lines, which it cuts off the top of `*column`. */
void ui_paragraph(Ui *ui, Rect *column, const char *text, Colour colour);
float ui_paragraph_height(Ui *ui, float width, const char *text);

float ui_text_width(Ui *ui, UiFace face, const char *text);

/* How many bytes of `text` fit in `width`. */
size_t ui_text_fit(Ui *ui, UiFace face, const char *text, float width);
