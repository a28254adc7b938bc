/* The bubble shooter's levels in a project: each own file laid over the base's, in the order of
 * play. They follow the workspace's text, so a board may be half made. No window takes part. */
#pragma once

#include "app/games/bubbles/rules.h"
#include "tools/editors/studio/data_files.h"

typedef struct BubbleFile {
    BubblesLevel level; /* only its name, if it cannot be read */
    const Bytes *base;  /* NULL if the base has none */
    bool is_own;        /* the project has a file for it */
    uint64_t stamp;     /* of its text */
    Error fault;        /* why it cannot be read; empty if it can */
} BubbleFile;

/* Set the first two, and zero the rest. */
typedef struct BubbleFiles {
    DataFiles *data;
    const BubblesRules *rules; /* by which proofs are sought */
    BubbleFile *items;
    size_t count;
    size_t capacity;
} BubbleFiles;

/* Reads them all afresh. Nothing else changes `items`. */
void bubble_files_fill(BubbleFiles *files);
void bubble_files_free(BubbleFiles *files);

/* NULL if there is none of that name. */
const BubbleFile *bubble_files_find(const BubbleFiles *files, const char *name);

/* From the project's folder. */
FilePath bubble_file_name(const char *name);

/* Gives the level a name from `stem` that puts it `later` places after the last. */
void bubble_files_name(const BubbleFiles *files, BubblesLevel *level, const char *stem,
                       uint32_t later);

/* Writes the level's own file, with a proof if one is found at once. */
bool bubble_files_put(BubbleFiles *files, const BubblesLevel *level, Error *error);

/* Fails unless a pack can hold that many more. */
bool bubble_files_check_room(const BubbleFiles *files, size_t more, Error *error);

/* One of the base is listed in remove.txt. */
bool bubble_files_remove(BubbleFiles *files, const BubbleFile *file, Error *error);
bool bubble_files_rename(BubbleFiles *files, const BubbleFile *file, const char *name,
                         Error *error);
