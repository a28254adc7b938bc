/* The tables that keep each device's counts. Failures stick to the Database. */
#pragma once

#include "app/books/database.h"
#include "app/money/ledger.h"

/* It is damage unless every row of `count` devices is there. */
void device_rows_load(Database *database, Ledger *ledger, int64_t count);

/* Within the caller's transaction. `before` is what the file holds. */
void device_rows_put(Database *database, const Ledger *before, const Ledger *after);
