/* What the studio's pages share: the project's files, the pack that they make, the running game,
 * and ways to speak to the user. shell.h puts a window round the pages. */
#pragma once

#include "app/preview/rehearsal.h"
#include "tools/editors/shared/chooser.h"
#include "tools/editors/shared/colour_picker.h"
#include "tools/editors/studio/art_import.h"
#include "tools/editors/studio/data_links.h"
#include "tools/editors/studio/import_queue.h"
#include "tools/editors/studio/live_pack.h"

enum { ITEM_LIST_WIDTH = 216, FORM_WIDTH = 328, BAR_ROW = 38, STUDIO_SEATS = 6 };

/* In the order of their tabs. */
typedef enum PageId {
    PAGE_PLAY,
    PAGE_CREATURES,
    PAGE_WAVES,
    PAGE_SCENES,
    PAGE_BUBBLES,
    PAGE_SKI,
    PAGE_PATHS,
    PAGE_EFFECTS,
    PAGE_LOOKS,
    PAGE_FILES,
    PAGE_SHIP,
    PAGE_COUNT
} PageId;

/* Where a page is to turn. Either may be empty. */
typedef struct Place {
    FilePath file; /* from the project's folder */
    unsigned line;
    char name[ITEM_NAME_SIZE]; /* of an item or a path */
} Place;

/* Is given the files that the user has dropped or chosen. Its error is shown. Art takes long to
 * read, so for that it only adds to `studio->imports`. */
typedef bool (*FileTaker)(Studio *studio, void *context, const FileList *files, Error *error);

/* Only `title` and `show` are needed. A page's state is `size` zeroed bytes. */
typedef struct PageType {
    const char *title;
    size_t size;
    void (*close)(void *page);
    void (*show)(Studio *studio, void *page, Rect area);
    void (*go_to)(Studio *studio, void *page, const Place *place);
    FileTaker take_drop;

    /* In every pass, shown or not, once it has been shown. True while it has work under way. */
    bool (*follow)(Studio *studio, void *page);

    /* A page that is a whole editor has its own undo, status bar and dropped files. */
    bool is_editor;
} PageType;

/* What forms remember from pass to pass. */
typedef struct FormState {
    UiId open_colour; /* whose picker shows */
    Hsv hsv;
    Item asked_item; /* for which a file is being chosen */
    const DataField *asked_field;
} FormState;

/* It must stay where it is. */
struct Studio {
    Ui *ui; /* during a pass */
    Workspace workspace;
    DataFiles data;
    LivePack pack;
    FilePath state_folder; /* of this project, for what is not to be shipped */
    const char *hint;      /* a page sets it in each pass, for the status bar */
    SoundCue music;        /* likewise, for music of its own to be heard */
    bool is_heard;         /* the running game's sound is on */
    LiveSetup trial;       /* what "Try in the cabinet" starts at; pages set its type and start */
    bool wants_trial;
    bool finished;
    FormState form;

    PageId page;
    Place place;
    bool has_place;

    bool is_choosing;
    FileChooser chooser;
    FileTaker taker;
    void *taker_context;
    ImportQueue imports;
    Error refusal; /* shows in a dialogue, until it is empty */

    LiveGame game;
    Rehearsal rehearsal;
    Error game_fault;
    Micros ticked_at;
    bool game_shown; /* in this pass */
};

/* Unless `done`, takes back what the deed had edited so far, and shows the error in the status bar.
 * Returns `done`. */
bool studio_report(Studio *studio, bool done, const Error *error);

/* item_set(), with its error shown. */
void studio_set(Studio *studio, const Item *item, const char *key, const char *value);
void studio_set_number(Studio *studio, const Item *item, const char *key, float value);

/* Turns to that page after this pass. `place` may be NULL. */
void studio_go(Studio *studio, PageId page, const Place *place);

/* Turns to the problem's line. */
void studio_go_to_problem(Studio *studio, const Problem *problem);

/* The problem of that line of the item's own file, or NULL. */
const Problem *studio_problem_at(Studio *studio, const Item *item, unsigned line);

/* Asks for a file or a folder. Set the title, `writing` and the extensions of `chooser`. `start` is
 * a path to begin at, or NULL for where the last one ended. `context` must last. */
void studio_choose(Studio *studio, FileChooser chooser, const char *start, FileTaker taker,
                   void *context);

/* Gives them to `taker`. If that fails, its edits are taken back, and its error is shown. */
void studio_give_files(Studio *studio, FileTaker taker, void *context, const FileList *files);

/* Has the status bar say `text` while the pointer is on `rect`. The text must outlast the pass. */
void studio_hint(Studio *studio, Rect rect, const char *text);

/* The stage of fishing. If there is none it gives NULL, and says why in `area`. */
Preview *studio_preview(Studio *studio, Rect area);

/* The last good version of a group, or NULL. */
const Assets *studio_group(Studio *studio, const char *name);
