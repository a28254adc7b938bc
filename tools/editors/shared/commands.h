/* The three ways to an editor's commands: the menus, the keys and the sheet that lists them. For
 * editor.c. */
#pragma once

#include "tools/editors/shared/editor.h"

/* Cuts the menus and the usual buttons off the left of `*bar`. */
void commands_show_bar(Editor *editor, Rect *bar);

void commands_take_keys(Editor *editor);
void commands_show_sheet(Editor *editor);
