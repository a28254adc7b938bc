/* Buttons, menus, lists and the rows of a form. Each is drawn and answered in one call. */
#pragma once

#include "common/ui/field.h"
#include "common/ui/icon.h"
#include "common/ui/paint.h"

typedef struct UiButtonStyle {
    const char *label; /* at least one of these two */
    const char *icon;
    const char *tip;
    bool on; /* lit, as the chosen tool or a dialogue's usual answer is */
    bool disabled;
    bool flat; /* no box until the pointer is on it */
} UiButtonStyle;

/* True when it is clicked. Its tip, or else its label or icon, is its name. */
bool ui_button(Ui *ui, Rect rect, UiButtonStyle style);

/* These are true when they have changed the value. */
bool ui_tick_box(Ui *ui, Rect rect, const char *label, bool *value);
bool ui_segments(Ui *ui, Rect rect, const char *const *labels, unsigned count, unsigned *chosen);

typedef struct UiMenuItem {
    const char *label;
    const char *keys;     /* or NULL */
    const Frame *picture; /* or NULL */
    bool ticked;
    bool disabled;
    bool divided; /* from the item before */
} UiMenuItem;

/* These are true when an item has been picked. A menu is a title in a menu bar. */
bool ui_menu(Ui *ui, Rect rect, const char *title, const UiMenuItem *items, size_t count,
             size_t *picked);
bool ui_dropdown(Ui *ui, Rect rect, const char *name, const UiMenuItem *items, size_t count,
                 size_t *chosen);

/* A column that scrolls. Zeroed, it is at the top. */
typedef struct UiScroll {
    float offset;
    float height; /* of what it held in the last pass */
    Rect view;
    Rect outer_clip;
} UiScroll;

/* Returns a column to cut rows off the top of. Give ui_end_scroll() what is left of it. */
Rect ui_begin_scroll(Ui *ui, UiScroll *scroll, Rect view);
void ui_end_scroll(Ui *ui, UiScroll *scroll, Rect rest);

/* Scrolls just enough that `row`, which was cut from the column, will show. */
void ui_reveal(Ui *ui, UiScroll *scroll, Rect row);

/* The ground of a list's row, for the caller to write on. */
UiTouch ui_list_row(Ui *ui, Rect rect, const char *name, bool chosen);

/* These cut from the top of a form's column. A row returns the place for its widget. */
void ui_heading(Ui *ui, Rect *column, const char *text);
Rect ui_form_row(Ui *ui, Rect *column, const char *label, const char *tip);
Rect ui_wide_row(Rect *column);

/* Dims the window, and returns the inside of a titled box in its middle. Describe all else first,
 * with `ui->blocked` set. */
Rect ui_dialogue(Ui *ui, const char *title, float width, float height);
