/* What both of the artists' editors are: the menu bar and status bar, opening and saving, undo, the
 * prompts that guard unsaved work, recovery after a crash, and a playtest in the game. An
 * EditorType adds what is its own. */
#pragma once

#include "tools/editors/shared/chooser.h"
#include "tools/editors/shared/encoding_prompt.h"
#include "tools/editors/shared/playtest.h"
#include "tools/editors/shared/recovery.h"

typedef struct Editor Editor;

enum { COMMAND_DISABLED = 1, COMMAND_TICKED = 2 };

/* A list ends with a zeroed one. All are on the list of shortcuts that have `keys`. */
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the order is that of the tables
typedef struct EditorCommand {
    const char *menu; /* "File", "Edit" or one of the type's own; or a heading in that list alone */
    const char *label;
    const char *keys; /* or NULL. With no `run`, any words, such as "Shift+drag" */
    void (*run)(Editor *editor, int argument);
    int argument;
    unsigned (*state)(const Editor *editor, int argument); /* COMMAND_ bits; NULL for none */
    bool divided;                                          /* from the item before */
} EditorCommand;

typedef struct EditorType {
    const char *title;           /* "Path editor" */
    const char *playtest_folder; /* where the game takes such files from: "fishing/paths" */
    const DocumentKind *kind;
    const char *const *menus; /* between Edit and Help, up to a NULL */
    const EditorCommand *commands;

    /* Brings the model up to date with the documents, of which there is always at least one. It is
     * called before each command and each show(). */
    void (*follow)(Editor *editor);

    /* Describes `area`, and the part of the menu bar that is left. */
    void (*show)(Editor *editor, Rect area, Rect bar);
} EditorType;

typedef enum EditorPrompt {
    PROMPT_NONE,
    PROMPT_FILE,
    PROMPT_ENCODING,
    PROMPT_UNSAVED,
    PROMPT_STALE,
    PROMPT_RECOVERY,
    PROMPT_PROBLEM,
    PROMPT_WARNINGS,
    PROMPT_SHORTCUTS,
} EditorPrompt;

/* What a save that is under way leads up to. */
typedef enum AfterSave { AFTER_SAVE_NONE, AFTER_SAVE_CLOSE, AFTER_SAVE_QUIT } AfterSave;

typedef bool (*FileAction)(Editor *editor, const char *path, Error *error);

struct Editor {
    const EditorType *type;
    void *own; /* the type's */
    Ui *ui;    /* during a pass */
    Documents documents;
    unsigned undone_line; /* where undo or redo has just changed the current document, or 0 */
    const char *hint;     /* show() sets it, for the status bar: what the pointer can do now */
    char readout[96];     /* and this, for its right end */
    bool finished;
    bool is_hosted;  /* as a page of the studio, which saves for it and starts the game */
    bool wants_game; /* a hosted one's user has asked for that */

    EditorPrompt prompt;
    AfterSave after_save;
    Document *subject; /* of the prompt */
    Error problem;
    FileChooser chooser;
    EncodingPrompt encoding_prompt;
    FileAction file_action;
    Recovery recovery;
    uint64_t kept_revision;
    Micros kept_at;
    Micros looked_at; /* the files, for changes made elsewhere */
    Playtest playtest;
};
