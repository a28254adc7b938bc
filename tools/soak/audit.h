/* The books on the disk, against what physically happened at the simulated panel. */
#pragma once

#include "app/books/books_file.h"
#include "io_board/sim/panel.h"

/* What the panel has counted at a seat, less what the books have. */
typedef struct Unbooked {
    int64_t count;  /* at the last audit, and of test coins since */
    int64_t leeway; /* by which the faults of parts since then may have moved it */
} Unbooked;

typedef struct Discrepancies {
    Unbooked coins[SEAT_LIMIT];
    Unbooked tickets[SEAT_LIMIT];
} Discrepancies;

/* The books must verify; and at each seat the coins that went in, the tickets that came out, both
 * meters, the credits bought at a coin each, and the tickets won must all agree with them. It
 * brings `known` up to date. For a settled table, whose books are all on the disk. */
bool audit_books(const char *data_dir, const SimTotals *panel, Discrepancies *known, Ledger *ledger,
                 Error *error);
