/* The disk side of the running books: it carries out commands, stores the result and keeps the
 * backups. One thread at a time uses it. */
#pragma once

#include "app/books/writer_queues.h"
#include "common/base/clock.h"
#include "common/base/error.h"

typedef struct BooksWriter BooksWriter;

BooksWriter *books_writer_new(const char *data_dir, int64_t (*wall_clock)(void),
                              WriterQueues queues);
void books_writer_free(BooksWriter *writer);

/* Before its first step. */
void books_writer_expect_simulated(BooksWriter *writer);

void books_writer_step(BooksWriter *writer, Micros now);

/* Stores every command that is still waiting. False if it could not. */
bool books_writer_finish(BooksWriter *writer, Error *error);
