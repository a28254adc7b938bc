/* A list of the sections of one kind, from which one is chosen; and its name, copy and removal. */
#pragma once

#include "tools/editors/studio/studio.h"

/* Sees to it that `chosen` is an item that is there, if any is. Its group, file and kind stay. */
bool item_list_settle(Studio *studio, Item *chosen);

/* Cuts a row for the item from `*column`. `picture` and `note` may be NULL. True on a click. */
bool item_list_row(Studio *studio, Rect *column, const Item *item, bool is_chosen,
                   const Frame *picture, const char *note);

/* Cuts a row for each item of the kind of `like`, with the value of `note_key` beside it. A click
 * sets `*chosen`, and gives true. */
bool item_list_show(Studio *studio, Rect *column, const Item *like, Item *chosen,
                    const char *note_key);

/* Fills the panel, and returns the column of a list that scrolls within it. `buttons` gets a row
 * above that. End it with ui_end_scroll(). */
Rect item_list_begin(Ui *ui, UiScroll *scroll, Rect panel, Rect *buttons);

/* Cuts a small button from the right of the row at a form's head. True on a click. */
bool item_show_button(Ui *ui, Rect *row, const char *icon, const char *tip);

typedef enum ItemDeed { ITEM_KEPT, ITEM_RENAMED, ITEM_COPIED, ITEM_REMOVED } ItemDeed;

/* The head of a form: the item's name, to type in, with buttons to copy it and to remove it, and
 * then what is wrong with it. `*item` follows a new name or a copy. */
ItemDeed item_show_head(Studio *studio, Rect *column, Item *item);
