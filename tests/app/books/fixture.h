/* Books that a test fills directly, at times of its choosing. */
#pragma once

#include "app/books/accounts.h"
#include "tests/support/test.h"

typedef struct BooksFixture {
    FilePath folder;
    Database database;
    Ledger ledger;
} BooksFixture;

/* New books in a scratch folder of that name, with the time zone. Close the database afterwards. */
BooksFixture books_fixture_open(const char *name, const char *zone);

/* The books of tests/tools/books/version-N.sql in a new scratch folder, after the SQL `change`. */
FilePath books_fixture_example(int version, const char *change);

/* The same from NAME.sql in that folder. */
FilePath books_fixture_named(const char *name, const char *change);

void books_fixture_set(BooksFixture *fixture, const char *name, const char *value);

/* Books the coins, and commits all that has changed, at `utc`: "2026-12-25 14:05". */
void books_fixture_take(BooksFixture *fixture, const char *utc, uint8_t seat, uint32_t coins);

int64_t books_fixture_time(const char *utc);
