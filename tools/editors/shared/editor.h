/* What both of the artists' editors are: the menu bar and status bar, opening and saving, undo, the
 * prompts that guard unsaved work, recovery after a crash, and a trial in the game. An EditorType
 * adds what is its own. */
#pragma once

#include "tools/editors/shared/chooser.h"
#include "tools/editors/shared/encoding_prompt.h"
#include "tools/editors/shared/recovery.h"
#include "tools/editors/shared/trial.h"

typedef struct Editor Editor;

enum { COMMAND_DISABLED = 1, COMMAND_TICKED = 2 };

/* A list ends with a zeroed one. All are on the sheet of shortcuts that have `keys`. */
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the order is that of the tables
typedef struct Command {
    const char *menu; /* "File", "Edit" or one of the type's own; or a heading on the sheet alone */
    const char *label;
    const char *keys; /* or NULL. With no `run`, any words, such as "Shift+drag" */
    void (*run)(Editor *editor, int argument);
    int argument;
    unsigned (*state)(const Editor *editor, int argument); /* COMMAND_ bits; NULL for none */
    bool divided;                                          /* from the item before */
} Command;

typedef struct EditorType {
    const char *title;        /* "Path editor" */
    const char *trial_folder; /* where the game takes such files from: "fishing/paths" */
    const DocumentKind *kind;
    const char *const *menus; /* between Edit and Help, up to a NULL */
    const Command *commands;

    /* Brings the model up to date with the documents, of which there is always at least one. It is
     * called before each command and each show(). */
    void (*follow)(Editor *editor);

    /* Describes `area`, and the part of the menu bar that is left. */
    void (*show)(Editor *editor, Rect area, Rect bar);
} EditorType;

typedef enum Prompt {
    PROMPT_NONE,
    PROMPT_FILE,
    PROMPT_ENCODING,
    PROMPT_UNSAVED,
    PROMPT_STALE,
    PROMPT_RECOVERY,
    PROMPT_PROBLEM,
    PROMPT_WARNINGS,
    PROMPT_SHORTCUTS,
} Prompt;

/* What a save that is under way leads up to. */
typedef enum Sequel { SEQUEL_NONE, SEQUEL_CLOSE, SEQUEL_QUIT } Sequel;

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

    Prompt prompt;
    Sequel sequel;
    Document *subject; /* of the prompt */
    Error problem;
    Chooser chooser;
    EncodingPrompt encoding_prompt;
    FileAction file_action;
    Recovery recovery;
    uint64_t kept_revision;
    Micros kept_at;
    Micros looked_at; /* the files, for changes made elsewhere */
    Trial trial;
};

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

/* A button for the command that has these keys, which gives it its tip and its state. */
void editor_command_button(Editor *editor, Rect rect, const char *keys, UiFacing facing);

/* Asks for a file to write, and gives it to `action`, whose error is shown. */
void editor_ask_to_write(Editor *editor, const char *title, const char *suggestion,
                         const char *extension, FileAction action);

/* Shows the error in a dialogue. */
void editor_complain(Editor *editor, const Error *error);
