#include "tools/soak/audit.h"

#include <inttypes.h>
#include <stdlib.h>

#include "app/books/verify.h"
#include "app/money/audits.h"
#include "common/base/memory.h"

/* Takes the difference as it now stands, if it is within the leeway. */
static int64_t settle(Unbooked *unbooked, int64_t booked, uint64_t counted)
{
    const int64_t now = (int64_t)counted - booked;
    if (llabs(now - unbooked->count) <= unbooked->leeway) {
        *unbooked = (Unbooked){now, 0};
    }
    return (int64_t)counted - unbooked->count;
}

static bool audit_seat(const Account *account, size_t seat, const SimTotals *panel,
                       Discrepancies *known, Error *error)
{
    const int64_t *tallies = account->tallies;
    const int64_t out =
        tallies[TALLY_TICKETS_PAID] + tallies[TALLY_TICKETS_UNASKED] + tallies[TALLY_TICKETS_TEST];
    /* A ticket that is on its way out as the operator clears what is owed is booked as extra. */
    const int64_t by_hand = tallies[TALLY_TICKETS_BY_HAND];
    const int64_t overlap =
        tallies[TALLY_TICKETS_EXTRA] <= by_hand ? tallies[TALLY_TICKETS_EXTRA] : 0;
    const struct {
        const char *booked_as;
        int64_t booked;
        const char *counted_as;
        int64_t counted;
    } pairs[] = {
        {"coins", tallies[TALLY_COINS], "its acceptor took",
         settle(&known->coins[seat], tallies[TALLY_COINS], panel->coins_in[seat])},
        {"coins", account_coin_meter(account), "its meter shows",
         (int64_t)panel->coin_meters[seat]},
        {"credits bought", tallies[TALLY_CREDITS_BOUGHT], "its coins are", tallies[TALLY_COINS]},
        {"tickets out", out, "its dispenser gave",
         settle(&known->tickets[seat], out, panel->tickets_out[seat])},
        {"tickets paid", account_ticket_meter(account), "its meter shows",
         (int64_t)panel->ticket_meters[seat]},
        {"tickets to dispense",
         tallies[TALLY_TICKETS_WON] + tallies[TALLY_TICKETS_MERCY] - by_hand + overlap,
         "it was paid", tallies[TALLY_TICKETS_PAID]},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (pairs[i].booked != pairs[i].counted) {
            return error_set(error, "seat %zu has %" PRId64 " %s in the books, but %s %" PRId64,
                             seat + 1, pairs[i].booked, pairs[i].booked_as, pairs[i].counted_as,
                             pairs[i].counted);
        }
    }
    return true;
}

bool audit_books(const char *data_dir, const SimTotals *panel, Discrepancies *known, Ledger *ledger,
                 Error *error)
{
    Database database;
    books_file_open_snapshot(&database, data_dir);
    *ledger = books_verify(&database).ledger;
    bool ok = database_ok(&database) || error_set(error, "%s", database.error.text);
    database_close(&database);
    for (size_t seat = 0; ok && seat < SEAT_LIMIT; seat++) {
        ok = audit_seat(&ledger->accounts[seat], seat, panel, known, error);
    }
    return ok;
}
