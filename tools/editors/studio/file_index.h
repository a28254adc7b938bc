/* The files that the page Files lists: each game's data, and all that the project holds. */
#pragma once

#include "tools/editors/studio/studio.h"

typedef struct IndexEntry {
    char *name;        /* from the project's folder; of numbered frames, the first */
    const char *group; /* these two are NULL unless a schema describes it */
    const DataFile *schema;
    FileList own; /* the names of the project's files that it stands for */
} IndexEntry;

/* Zeroed, it is empty. */
typedef struct FileIndex {
    IndexEntry *entries;
    size_t count;
    size_t capacity;
} FileIndex;

/* Lists them afresh, by name. */
void file_index_fill(FileIndex *index, const Workspace *workspace);
void file_index_free(FileIndex *index);

/* The entry that is or stands for that file, or NULL. */
const IndexEntry *file_index_find(const FileIndex *index, const char *name);
