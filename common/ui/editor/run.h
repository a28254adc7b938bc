/* An editor in a window, as a program's command. */
#pragma once

#include "common/ui/editor/editor.h"

/* Returns when the user quits, or on SIGINT, SIGTERM or SIGHUP, which leave unsaved work to be
 * recovered. False if a file or the window cannot be opened. */
bool editor_run(const EditorType *type, void *own, char *const *files, size_t file_count,
                Error *error);
