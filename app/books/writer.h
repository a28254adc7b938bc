/* The disk side of the running books: it carries out commands, stores the result and keeps the
 * backups. One thread at a time uses it. */
#pragma once

#include "common/base/clock.h"
#include "common/base/error.h"
#include "common/base/queue.h"

/* Its only ties to the owner's thread. The owner makes and frees them. */
typedef struct WriterQueues {
    Queue *commands;       /* to it: each LedgerCommand */
    Mailbox *new_saves;    /* to it: the newest SaveData */
    Mailbox *views;        /* from it: the newest BooksView */
    Queue *notices;        /* from it: a FaultNote for each fault that it has found */
    Mailbox *stored_saves; /* from it, once: the SaveData that was on the disk */
} WriterQueues;

typedef struct BooksWriter BooksWriter;

BooksWriter *books_writer_new(const char *data_dir, int64_t (*wall_clock)(void),
                              WriterQueues queues);
void books_writer_free(BooksWriter *writer);

void books_writer_step(BooksWriter *writer, Micros now);

/* Stores every command that is still waiting. False if it could not. */
bool books_writer_finish(BooksWriter *writer, Error *error);
