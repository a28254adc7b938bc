/* Brings files of levels into a project, after its last level. */
#pragma once

#include "tools/editors/studio/art_import.h"
#include "tools/editors/studio/bubble_files.h"

typedef struct BubbleImport {
    char first[LEVEL_NAME_SIZE]; /* the name of the first new level */
    Error summary;               /* of what came in, and what had to change */
} BubbleImport;

/* A .json is one of our own levels, and any other file is taken as Frozen Bubble's. */
bool bubble_import(BubbleFiles *files, const FileList *paths, BubbleImport *done, Error *error);
