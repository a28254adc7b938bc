/* The commands of the File menu, and the prompts that they lead to. */
#pragma once

#include "tools/editors/shared/editor.h"

/* A file or a folder, in place of a new document that is still untouched. */
bool file_menu_open_path(Editor *editor, const char *path, const char *encoding, Error *error);

void file_menu_new(Editor *editor, int unused);
void file_menu_open(Editor *editor, int unused);
void file_menu_save(Editor *editor, int unused);
void file_menu_save_as(Editor *editor, int unused);

/* Closes the current document or quits, as `after_save` says, after asking about unsaved work. */
void file_menu_leave(Editor *editor, int after_save);

/* Reloads the documents that have changed on disk and not here. */
void file_menu_follow_disk(Editor *editor);

/* Shows any prompt but the list of shortcuts. */
void file_menu_show_prompt(Editor *editor);

/* Asks for a file to write, and gives it to `action`, whose error is shown. */
void editor_ask_to_write(Editor *editor, const char *title, const char *suggestion,
                         const char *extension, FileAction action);

/* Shows the error in a dialogue. */
void editor_show_error(Editor *editor, const Error *error);
