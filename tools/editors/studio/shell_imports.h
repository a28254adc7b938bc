/* The imports that are under way, as the window shows them and brings them to an end. */
#pragma once

#include "tools/editors/studio/studio.h"

/* Whether the user is in the middle of something, under which the project must not change. */
bool shell_imports_must_wait(const Studio *studio);

/* Places the first, as a step of its own, if it has been read. Call it early in a pass. */
void shell_follow_imports(Studio *studio);

/* Cuts their progress from the right of the status bar. */
void shell_show_imports(Studio *studio, Rect *bar);
