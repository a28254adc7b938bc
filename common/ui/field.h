/* Boxes to type in. `name` tells each from the others. */
#pragma once

#include "common/ui/ui.h"

/* True when the user has changed `text` and left the field, by Return, Tab or a click elsewhere.
 * Escape leaves it as it was. */
bool ui_field(Ui *ui, Rect rect, const char *name, char *text, size_t size);

/* The same for a text that only holds by default, which shows dim. */
bool ui_dim_field(Ui *ui, Rect rect, const char *name, char *text, size_t size);

/* As ui_field(), but `text` follows each key, `name` shows while it is empty, and the result is
 * true on Return alone. */
bool ui_live_field(Ui *ui, Rect rect, const char *name, char *text, size_t size);

/* Has that field take the keyboard, with its text selected, when it is next shown. */
void ui_focus(Ui *ui, const char *name);

typedef struct UiRange {
    float low;
    float high;
    float step;       /* of a drag by one point, and of the arrow keys: 1, 0.1, 0.01… */
    const char *unit; /* or NULL */
    bool bar;         /* show how far between the two it is, and drag by that bar */
} UiRange;

/* A number to drag sideways, or to click and type. True when `*value` has changed. What is typed is
 * refused with a notice if it is no number or out of range. */
bool ui_number(Ui *ui, Rect rect, const char *name, float *value, UiRange range);

/* For ui_run(): whether the field being typed in should be left before `event`. */
bool ui_field_gives_way(const Ui *ui, const UiEvent *event);
