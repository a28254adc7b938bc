#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>

#include "tools/books/commands.h"

static Account total_of(const Ledger *ledger)
{
    Account total = {0};
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
            total.tallies[tally] += ledger->accounts[seat].tallies[tally];
        }
    }
    return total;
}

static json_t *describe(json_t *object, const Account *account)
{
    json_object_set_new(object, "credits", json_integer(account_credits(account)));
    json_object_set_new(object, "tickets_owed", json_integer(account_tickets_owed(account)));
    json_object_set_new(object, "shots", json_integer(account_shots(account)));
    json_object_set_new(object, "score", json_integer(account_score(account)));
    for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
        json_object_set_new(object, TALLY_NAMES[tally], json_integer(account->tallies[tally]));
    }
    return object;
}

static void print_json(const Ledger *ledger, const Account *total)
{
    json_t *seats = json_array();
    for (int seat = 0; seat < ledger_seats_used(ledger, 0); seat++) {
        json_array_append_new(
            seats, describe(json_pack("{s:i}", "seat", seat + 1), &ledger->accounts[seat]));
    }
    json_t *summary =
        describe(json_pack("{s:s}", "board", books_file_kind_name(ledger->kind)), total);
    json_object_set_new(summary, "seats", seats);
    json_dumpf(summary, stdout, JSON_INDENT(2));
    putchar('\n');
    json_decref(summary);
}

static void print_row(const char *name, const Account *account)
{
    const int64_t *tallies = account->tallies;
    printf("%-5s %10" PRId64 " %9" PRId64 " %9" PRId64 " %13" PRId64 " %13" PRId64 " %13" PRId64
           "\n",
           name, tallies[TALLY_COINS], tallies[TALLY_CREDITS_SERVICE], tallies[TALLY_GAMES],
           tallies[TALLY_TICKETS_PAID], account_credits(account), account_tickets_owed(account));
}

static void print_table(const Ledger *ledger, const Account *total)
{
    printf("Seat       Coins   Service     Games  Tickets paid  Credits held  Tickets owed\n");
    for (int seat = 0; seat < ledger_seats_used(ledger, 0); seat++) {
        char name[12];
        snprintf(name, sizeof name, "%d", seat + 1);
        print_row(name, &ledger->accounts[seat]);
    }
    print_row("All", total);
    const int64_t *tallies = total->tallies;
    if (tallies[TALLY_COINS_RECOVERED] || tallies[TALLY_CREDITS_UNSETTLED] ||
        tallies[TALLY_TICKETS_UNSETTLED]) {
        printf("\nAfter restores, %" PRId64
               " of these coins were recovered from the IO board, and "
               "%" PRId64 " credits and %" PRId64
               " tickets\nwere left for the operator to settle.\n",
               tallies[TALLY_COINS_RECOVERED], tallies[TALLY_CREDITS_UNSETTLED],
               tallies[TALLY_TICKETS_UNSETTLED]);
    }
    if (ledger->kind == BOOKS_SIMULATED) {
        printf("\nThese are the books of a simulated board: none of this is real money.\n");
    }
}

void summary_print(Database *database, bool json)
{
    const Stored stored = books_file_load(database);
    const Account total = total_of(&stored.ledger);
    if (database_ok(database)) {
        (json ? print_json : print_table)(&stored.ledger, &total);
    }
}
