/* The lifetime figures that the metrics give. */
#pragma once

#include "app/books/accounts.h"

/* In the units of TALLY_INCOME and TALLY_TICKET_COST. */
typedef struct Money {
    int64_t income;
    int64_t ticket_cost;
    int64_t tickets_uncosted; /* which that cost leaves out */
} Money;

typedef struct Takings {
    SettingText currency;
    int64_t first_ticket_value; /* at which the uncosted tickets count; 0 for none */
    Money seats[SEAT_LIMIT];
    Money games[ACCOUNTS_GAME_LIMIT];
} Takings;

typedef struct Lifetime {
    Totals seats[SEAT_LIMIT]; /* without their money */

    /* Each currency that has had any money, and the present one. Beyond the limit, the oldest are
     * left out. */
    Takings takings[CURRENCY_LIMIT];
    size_t currency_count;
    char games[ACCOUNTS_GAME_LIMIT][GAME_NAME_SIZE]; /* any beyond these count with the last */
    size_t game_count;

    int64_t faults[FAULT_COUNT]; /* in the log */
} Lifetime;

/* `ledger` is the one that the database holds. */
void lifetime_read(Lifetime *lifetime, Database *database, const Ledger *ledger);

/* Does what a commit from `before` to `after` did to the books, which spares reading them again.
 * The two must have the same currency. */
void lifetime_add(Lifetime *lifetime, const Ledger *before, const Ledger *after, LogAddition log);
