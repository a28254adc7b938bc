/* The books on the disk, against what physically happened at the simulated panel. */
#pragma once

#include "app/books/books_file.h"
#include "io_board/sim/panel.h"

/* The books must verify; and at each seat the coins that went in, the tickets that came out, both
 * meters, the credits bought at a coin each, and the tickets won must all agree with them.
 * `of_tests` went through in test mode. For a settled table, whose books are all on the disk. */
bool audit_books(const char *data_dir, const SimTotals *panel, const SimTotals *of_tests,
                 Ledger *ledger, Error *error);
