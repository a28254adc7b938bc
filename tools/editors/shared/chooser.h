/* The dialogue in which a file is chosen, to open or to write. */
#pragma once

#include "common/ui/widgets.h"
#include "tools/editors/shared/folder.h"

enum { CHOOSER_EXTENSION_LIMIT = 12 };

typedef struct FileChooser {
    const char *title;
    bool writing;
    /* Shown, up to a NULL. When writing, a name that does not end in the first is given it. */
    const char *extensions[CHOOSER_EXTENSION_LIMIT];
    bool wants_folder;   /* so that Open, with no name typed, takes the folder that shows */
    bool wants_one_file; /* and so offers no whole folder */

    FilePath folder;
    char name[UI_TEXT_SIZE];
    Listing listing;
    UiScroll scroll;
    Error problem;
    FilePath to_replace; /* a file that the user has been told will be replaced */
    FilePath chosen;
} FileChooser;

typedef enum DialogueResult { DIALOGUE_OPEN, DIALOGUE_ACCEPTED, DIALOGUE_CANCELLED } DialogueResult;

/* Starts in the folder of `path`, and with its name if writing. Set the first five fields
 * first. */
void chooser_start(FileChooser *chooser, const char *path);
void chooser_free(FileChooser *chooser);

/* When opening, what is chosen may be a folder. */
DialogueResult chooser_show(FileChooser *chooser, Ui *ui);
