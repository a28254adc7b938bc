/* Forms for a project's data, made from the games' schemas. A change is written at once. */
#pragma once

#include "tools/editors/studio/studio.h"

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Each cuts its rows from the top of `*column`. `keys` ends with NULL. */
void form_show_keys(Studio *studio, Rect *column, const Item *item, const char *const *keys);

/* All the item's keys but those in `skipped`, which may be NULL. */
void form_show_rest(Studio *studio, Rect *column, const Item *item, const char *const *skipped);

/* One key, under `label`, or under its own name if that is NULL. */
void form_show_field(Studio *studio, Rect *column, const Item *item, const DataField *field,
                     const char *label);

/* What is wrong with the item as a whole, or with its file, if anything. */
void form_show_trouble(Studio *studio, Rect *column, const Item *item);

/* A row with that label, for a widget of the caller's own. */
Rect form_row(Studio *studio, Rect *column, const char *label, const char *help);

/* The column of a form that scrolls within a panel. End it with ui_end_scroll(). */
Rect form_begin(Ui *ui, UiScroll *scroll, Rect panel);
