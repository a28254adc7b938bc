/* The commands of the File menu, and the prompts that they lead to. For editor.c. */
#pragma once

#include "tools/editors/shared/editor.h"

/* A file or a folder, in place of a new document that is still untouched. */
bool filing_open_path(Editor *editor, const char *path, const char *encoding, Error *error);

void filing_new(Editor *editor, int unused);
void filing_open(Editor *editor, int unused);
void filing_save(Editor *editor, int unused);
void filing_save_as(Editor *editor, int unused);

/* Closes the current document or quits, as the Sequel says, after asking about unsaved work. */
void filing_leave(Editor *editor, int sequel);

/* Reloads the documents that have changed on disk and not here. */
void filing_follow_disk(Editor *editor);

/* Shows any prompt but the sheet of shortcuts. */
void filing_show_prompt(Editor *editor);
