/* An editor from its start to its end, and the pass that describes its whole window. */
#pragma once

#include "tools/editors/shared/editor.h"

/* What the command line gives an editor. */
typedef struct EditorOptions {
    char *const *files; /* and folders */
    size_t file_count;
    const char *encoding; /* of those; with NULL the editor asks about any that is not UTF-8 */
    const char *pack;     /* these two are for the game; NULL means the demo's */
    const char *keys;
} EditorOptions;

/* Opens the files and folders named. One that does not exist yet becomes a new document. Work is
 * kept for recovery under `state_folder`. After a failure too, call editor_end(). */
bool editor_begin(Editor *editor, const EditorType *type, void *own, const EditorOptions *options,
                  const char *state_folder, Error *error);

/* Unsaved work is kept for recovery, unless the user has chosen to leave. */
void editor_end(Editor *editor);

/* The UiPass of the whole window; `context` is the Editor. */
void editor_pass(void *context, Ui *ui);

/* The same in a part of the window. */
void editor_pass_within(Editor *editor, Ui *ui, Rect area);
