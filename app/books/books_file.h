/* A Ledger in a database. Failures stick to the Database. */
#pragma once

#include "app/books/timeline.h"
#include "app/money/ledger.h"

#define BOOKS_FILE "books.db"

/* What the books hold of the present. */
typedef struct Stored {
    Ledger ledger;
    int64_t fault_count; /* ever logged */
    int64_t change_count;
    int64_t stretch_count;
} Stored;

/* What a commit adds to the fault log. */
typedef struct LogAddition {
    const FaultNote *notes;
    size_t count;
    int64_t after; /* the number of the note before the first */
} LogAddition;

/* Opens books for writing: makes or migrates their tables, and has every commit synced. */
void books_file_open(Database *database, const char *path);

/* The same, for books that are known to have been in use: blank ones are damage. */
void books_file_open_used(Database *database, const char *path);

/* Opens the books in `data_dir` for reading, as they stand at this moment, whether or not a cabinet
 * is running on them. */
void books_file_open_snapshot(Database *database, const char *data_dir);

Stored books_file_load(Database *database);

/* Makes the file hold `ledger`, in one transaction. Whatever its tallies have over the stored ones
 * is booked to the hour of `wall_seconds` in its currency, so a commit whose outcome is unknown can
 * be repeated. That is the PC's time: the ledger's clock shift is added here. */
ClockVerdict books_file_commit(Database *database, const Ledger *ledger, LogAddition log,
                               int64_t wall_seconds);

/* The game to which a commit that leads from one ledger to the other is booked. */
const char *books_file_game_booked(const Ledger *before, const Ledger *after);

/* "real", "simulated" or "". */
const char *books_file_kind_name(BooksKind kind);
