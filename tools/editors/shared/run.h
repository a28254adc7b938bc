/* An editor in a window, as a program's command. */
#pragma once

#include "common/base/cli.h"
#include "tools/editors/shared/editor_pass.h"

/* Returns when the user quits, or on SIGINT, SIGTERM or SIGHUP, which leave unsaved work to be
 * recovered. False if a file or the window cannot be opened. The game that it starts lies beside
 * this program. */
bool editor_run(const EditorType *type, void *own, const EditorOptions *options, Error *error);
