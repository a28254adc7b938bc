#include "tools/editors/shared/run.h"

#include <signal.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/ui/window.h"

static volatile sig_atomic_t signalled;

static void note_signal(int number)
{
    signalled = number;
}

static void name_window(UiWindow *window, const Editor *editor)
{
    const Documents *documents = &editor->documents;
    bool unsaved = false;
    for (size_t i = 0; i < documents->count; i++) {
        unsaved |= document_is_unsaved(documents->items[i]);
    }
    const FilePath title =
        file_path("%s%s - Reefcade %s", unsaved ? "*" : "",
                  documents->current ? document_name(documents->current) : "", editor->type->title);
    ui_window_set_title(window, title.text);
}

bool editor_run(const EditorType *type, void *own, const EditorOptions *options, Error *error)
{
    const FilePath state =
        file_state(file_path("reefcade-editors/%s", type->kind->extension + 1).text);
    Editor *editor = memory_new(1, sizeof *editor);
    const bool begun = editor_begin(editor, type, own, options, state.text, error);
    /* The game lies beside this program, wherever that was installed. */
    const FilePath programs = folder_of(folder_absolute("/proc/self/exe").text);
    editor->playtest.game =
        (PlaytestGame){file_path("%s/reefcade", programs.text), options->pack, options->keys};
    UiWindow *window = begun ? ui_window_open("Reefcade", error) : NULL;
    const struct sigaction action = {.sa_handler = note_signal};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
    while (window && !editor->finished && !signalled) {
        ui_window_step(window, editor_pass, editor);
        name_window(window, editor);
    }
    editor_end(editor);
    free(editor);
    const bool opened = window != NULL;
    ui_window_close(window);
    return opened;
}
