#include "tools/soak/audit.h"

#include <inttypes.h>

#include "app/books/verify.h"
#include "common/base/memory.h"

static bool audit_seat(const Account *account, size_t seat, const SimTotals *panel,
                       const SimTotals *of_tests, Error *error)
{
    const int64_t *tallies = account->tallies;
    const uint64_t coins = panel->coins_in[seat] - of_tests->coins_in[seat];
    const uint64_t tickets = panel->tickets_out[seat] - of_tests->tickets_out[seat];
    /* A ticket that is on its way out as the operator clears what is owed is booked as extra. */
    const int64_t by_hand = tallies[TALLY_TICKETS_BY_HAND];
    const int64_t overlap =
        tallies[TALLY_TICKETS_EXTRA] <= by_hand ? tallies[TALLY_TICKETS_EXTRA] : 0;
    const struct {
        const char *booked_as;
        int64_t booked;
        const char *counted_as;
        uint64_t counted;
    } pairs[] = {
        {"coins", tallies[TALLY_COINS], "its acceptor took", coins},
        {"coins", tallies[TALLY_COINS], "its meter shows", panel->coin_meters[seat]},
        {"credits bought", tallies[TALLY_CREDITS_BOUGHT], "its acceptor took", coins},
        {"tickets paid", tallies[TALLY_TICKETS_PAID], "its dispenser gave", tickets},
        {"tickets paid", tallies[TALLY_TICKETS_PAID], "its meter shows",
         panel->ticket_meters[seat]},
        {"tickets to dispense",
         tallies[TALLY_TICKETS_WON] + tallies[TALLY_TICKETS_MERCY] - by_hand + overlap,
         "its dispenser gave", tickets},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if ((uint64_t)pairs[i].booked != pairs[i].counted) {
            return error_set(error, "seat %zu has %" PRId64 " %s in the books, but %s %" PRIu64,
                             seat + 1, pairs[i].booked, pairs[i].booked_as, pairs[i].counted_as,
                             pairs[i].counted);
        }
    }
    return true;
}

bool audit_books(const char *data_dir, const SimTotals *panel, const SimTotals *of_tests,
                 Ledger *ledger, Error *error)
{
    Database database;
    books_file_open_snapshot(&database, data_dir);
    *ledger = books_verify(&database).ledger;
    bool ok = database_ok(&database) || error_set(error, "%s", database.error.text);
    database_close(&database);
    for (size_t seat = 0; ok && seat < SEAT_LIMIT; seat++) {
        ok = audit_seat(&ledger->accounts[seat], seat, panel, of_tests, error);
    }
    return ok;
}
