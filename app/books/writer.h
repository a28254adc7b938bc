/* The disk side of the running books: it carries out orders, stores them and keeps the backups.
 * Only books.c, which is the owner's side, sees this. */
#pragma once

#include "app/books/books.h"
#include "app/books/database.h"
#include "common/base/queue.h"
#include "common/base/worker.h"

enum { WAITING_NOTE_LIMIT = 64 };

#define KEEPER_NEVER INT64_MAX

struct Books {
    /* The disk side's own. */
    FilePath data_dir;
    int64_t (*wall_clock)(void);
    Database database;
    BooksView live; /* ahead of the disk, and published only when it may be shown */
    BooksView shown;
    FaultNote notes[WAITING_NOTE_LIMIT];
    size_t note_count;
    int64_t notes_stored;
    bool urgent;          /* `live` holds something that may not be shown before it is stored */
    Micros store_at;      /* KEEPER_NEVER while the disk has everything */
    int64_t published_at; /* by the wall clock */
    Micros retry_at;
    Micros look_at; /* whether the files are still there */
    Micros backup_at;
    bool changed_since_backup;
    SaveData memories;
    bool memories_changed;

    /* Between the two sides. */
    Queue *orders;
    Queue *notices;
    Mailbox *views;
    Mailbox *new_memories;
    SaveData first_memories; /* written only before the first open view */

    /* The owner's own. */
    Worker *thread;
    CommandNumber ordered;
    BooksView owners_view;
};

/* Stores all that has been ordered, once no thread is at work. False if it could not. */
bool keeper_finish(Books *books, Error *error);
