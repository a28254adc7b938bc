/* Books that a test fills by hand, at times of its choosing. */
#pragma once

#include "app/books/accounts.h"
#include "tests/support/test.h"

typedef struct TillRoll {
    FilePath folder;
    Database database;
    Ledger ledger;
} TillRoll;

/* New books in a scratch folder of that name, with the time zone. Close the database afterwards. */
TillRoll roll_open(const char *name, const char *zone);

/* The books of tests/tools/books/version-N.sql in a new scratch folder, after the SQL `change`. */
FilePath roll_example(int version, const char *change);

void roll_set(TillRoll *roll, const char *name, const char *value);

/* Books the coins, and commits all that has changed, at `utc`: "2026-12-25 14:05". */
void roll_take(TillRoll *roll, const char *utc, uint8_t seat, uint32_t coins);

int64_t roll_time(const char *utc);
