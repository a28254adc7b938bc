/* How far the books have ever come, in a small file beside them.
 *
 * Books that have lost their write-ahead log, or been replaced by an old copy, are whole and
 * balance, and would give credit again for every coin since. Only something outside them can tell.
 * The mark is written after each commit and never synced: it may lag or be lost, but it cannot
 * lead. */
#pragma once

#include "app/books/database.h"
#include "app/money/ledger.h"

#define WATERMARK_FILE "books.mark"

/* 0 if there is none, or it is damaged. One that cannot be read is a trouble of the database. */
uint64_t watermark_read(Database *database, const char *data_dir);

/* For a ledger that is on the disk. A failure only leaves the mark behind. */
void watermark_raise(const char *data_dir, const Ledger *ledger);

/* Before books that rightly start lower, new or restored, are put in place. */
void watermark_clear(Database *database, const char *data_dir);

/* It is damage if `ledger` has not reached `mark`, which must have been read first. */
void watermark_check(Database *database, const Ledger *ledger, uint64_t mark);
