/* A board's memory card that may lose its power. It stands between the program and the system's
 * write, pwrite, ftruncate, fsync and rename, and knows what of one folder has been synced. */
#pragma once

#include "tests/support/test.h"

typedef struct CardCounts {
    unsigned writes;
    unsigned syncs;
    unsigned renames;
    unsigned images;
} CardCounts;

/* Takes the scratch folder's files as synced. From now on, after each of those calls, it saves
 * every way in which a cut could leave the folder, each as a folder of its own. */
void card_watch(const char *name);
CardCounts card_stop(void);

/* The scratch name of one of those folders, from 0. */
FilePath card_image(unsigned number);
