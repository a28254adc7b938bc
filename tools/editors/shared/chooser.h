/* The dialogue in which a file is chosen, to open or to write. */
#pragma once

#include "common/ui/widgets.h"
#include "tools/editors/shared/folder.h"

enum { CHOOSER_EXTENSION_LIMIT = 8 };

typedef struct Chooser {
    const char *title;
    bool writing;
    /* Shown, up to a NULL. When writing, a name that does not end in the first is given it. */
    const char *extensions[CHOOSER_EXTENSION_LIMIT];

    FilePath folder;
    char name[UI_TEXT_SIZE];
    Listing listing;
    UiScroll scroll;
    Error problem;
    FilePath doomed; /* a file that the user has been told will be replaced */
    FilePath chosen;
} Chooser;

typedef enum Choice { CHOICE_PENDING, CHOICE_MADE, CHOICE_CANCELLED } Choice;

/* Starts in the folder of `path`, and with its name if writing. Set the first three fields first.
 */
void chooser_start(Chooser *chooser, const char *path);
void chooser_free(Chooser *chooser);

/* When opening, what is chosen may be a folder. */
Choice chooser_show(Chooser *chooser, Ui *ui);
