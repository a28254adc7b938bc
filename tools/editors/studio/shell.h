/* The studio's whole window: the tabs, the page that shows, the list of mistakes and the status
 * bar; and the saving and reloading that go on between passes. */
#pragma once

#include "tools/editors/shared/playtest.h"
#include "tools/editors/studio/studio.h"

/* It must stay where it is. */
typedef struct Shell {
    Studio studio;
    void *pages[PAGE_COUNT]; /* each is NULL until it is first shown */
    bool wants_restart;      /* the project has another base */

    FileList dropped;
    Playtest cabinet;
    UiScroll problems;
    Error unsaved;          /* why the last save failed; empty if it did not */
    uint64_t seen_revision; /* of the documents, which was new at `changed_at` */
    Micros changed_at;
    Micros saved_at;
    Micros looked_at;
    Micros idle_at; /* when no import was last under way */
    const Sound *music;
} Shell;

/* What is not to be shipped is kept under `state_home`. `audio` must be stopped before the shell is
 * closed, which it must be after a failure too. */
bool shell_open(Shell *shell, const char *folder, const char *state_home, Audio *audio,
                Error *error);
void shell_close(Shell *shell);

/* The UiPass of the whole window; `context` is the Shell. */
void shell_pass(void *context, Ui *ui);
