/* What stands round the studio's pages. Each cuts its room from `*area`. */
#pragma once

#include "tools/editors/studio/studio.h"

/* The tabs, undo, the sound's switch and the way to the cabinet; and their keys. */
void shell_show_top(Studio *studio, Rect *area, const PageType *const *pages, bool cabinet_runs);

/* Nothing, while there is no mistake. `unsaved` is why saving fails, or empty. */
void shell_show_problems(Studio *studio, Rect *area, UiScroll *scroll, const char *unsaved);

void shell_show_status(Studio *studio, Rect rect, bool with_imports);

/* The file chooser or a refusal, over all else. */
void shell_show_dialogue(Studio *studio);
