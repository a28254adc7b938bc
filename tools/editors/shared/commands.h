/* The three ways to an editor's commands: the menus, the keys and the list of shortcuts. */
#pragma once

#include "tools/editors/shared/editor.h"

/* Cuts the menus and the usual buttons off the left of `*bar`. */
void commands_show_bar(Editor *editor, Rect *bar);

void commands_take_keys(Editor *editor);
void commands_show_shortcuts(Editor *editor);

/* A button for the command that has these keys, which gives it its tip and its state. */
void editor_command_button(Editor *editor, Rect rect, const char *keys, UiButtonStyle style);
