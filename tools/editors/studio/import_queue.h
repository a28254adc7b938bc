/* The imports that are under way. They are read off the window's thread, one at a time and in the
 * order in which they came, and change nothing until they are placed. */
#pragma once

#include "tools/editors/studio/art_read.h"
#include "tools/editors/studio/data_files.h"

typedef struct Studio Studio;
typedef struct Import Import;

/* Makes the edits of an import that has been read. Its error is shown. */
typedef bool (*ImportPlacer)(Studio *studio, const Import *import, Error *error);

/* The user goes on working, so it holds all that was chosen when the files were given. */
struct Import {
    ImportPlacer place;
    Art picture; /* or frames, or a font. Either of the two may be zeroed */
    Art sound;
    Item item; /* that it is for, if any. Should one with a name be gone, the import fails */

    /* For `place` alone, as it needs them. */
    void *page;
    const DataField *field;
    char scene[ITEM_NAME_SIZE];
    size_t choice;
    size_t language;

    Import *next;
};

/* Zeroed, it is empty. */
typedef struct ImportQueue {
    Import *first; /* NULL if there is none */
    Job *job;      /* that reads the first */
    size_t count;
} ImportQueue;

/* It takes the import's art over. */
void import_queue_add(ImportQueue *queue, const Import *import);

/* Waits for the first to be read, takes it out, and starts on the next. `*import` is for
 * import_free(), even if it could not be read. */
bool import_queue_take(ImportQueue *queue, Import **import, Error *error);
void import_free(Import *import);

/* Cancels them all. */
void import_queue_close(ImportQueue *queue);
