#include "tools/editors/shared/run.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/ui/window.h"
#include "tools/editors/shared/stop_signals.h"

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
    editor->playtest.game = (PlaytestGame){playtest_program(), options->pack, options->keys};
    UiWindow *window = begun ? ui_window_open("Reefcade", error) : NULL;
    stop_signals_catch();
    while (window && !editor->finished && !stop_signal_came()) {
        ui_window_step(window, editor_pass, editor);
        name_window(window, editor);
    }
    editor_end(editor);
    free(editor);
    const bool opened = window != NULL;
    ui_window_close(window);
    return opened;
}
