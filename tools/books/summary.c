/* The commands that give the lifetime figures. */
#include <inttypes.h>

#include "app/books/counters.h"
#include "app/fleet/metrics.h"
#include "app/money/audits.h"
#include "app/reports/statement.h"
#include "tools/books/arguments.h"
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
    json_object_set_new(object, "coin_meter", json_integer(account_coin_meter(account)));
    json_object_set_new(object, "ticket_meter", json_integer(account_ticket_meter(account)));
    json_object_set_new(object, "score", json_integer(account_score(account)));
    return json_with_tallies(object, account->tallies);
}

/* Those that have taken any money. */
static json_t *list_channels(const DeviceBook *book)
{
    json_t *list = json_array();
    for (unsigned channel = 0; channel < MONEY_CHANNEL_LIMIT; channel++) {
        const MoneyChannel *terms = &book->counts.channels[channel];
        if (book->booked[channel] > 0) {
            json_array_append_new(
                list,
                json_pack("{s:i, s:s, s:s, s:o, s:I}", "channel", channel + 1, "kind",
                          MONEY_KIND_NAMES[terms->kind % MONEY_KIND_COUNT], "seats",
                          setting_show_seats(counts_channel_seats(&book->counts, channel)).text,
                          "value_hundredths",
                          terms->value ? json_integer(terms->value) : json_null(), "booked",
                          (json_int_t)book->booked[channel]));
        }
    }
    return list;
}

static json_t *list_devices(const Ledger *ledger)
{
    json_t *list = json_array();
    for (const DeviceBook *book = ledger->devices; book < ledger->devices + ledger->device_count;
         book++) {
        json_array_append_new(list, json_pack("{s:o, s:I, s:o}", "device", json_text(book->name),
                                              "unclaimed_hundredths", (json_int_t)book->unclaimed,
                                              "channels", list_channels(book)));
    }
    return list;
}

static json_t *list_currencies(const ByCurrency *sums)
{
    json_t *list = json_array();
    for (const CurrencyTotals *item = sums->items; item < sums->items + sums->count; item++) {
        json_t *object = json_pack("{s:o}", "currency", json_text(item->currency.text));
        json_array_append_new(list, json_with_tallies(object, item->totals.tallies));
    }
    return list;
}

/* The seats' own tallies run on through every currency, so their money is taken from the hours. */
static void keep_one_currency(Ledger *ledger, const Accounts *accounts)
{
    for (size_t seat = 0; accounts->by_currency.count > 1 && seat < SEAT_LIMIT; seat++) {
        for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
            if (tally_is_money(tally)) {
                ledger->accounts[seat].tallies[tally] = accounts->seats[seat].tallies[tally];
            }
        }
    }
}

static void describe_all(Buffer *out, const Ledger *ledger, const Account *total,
                         const Accounts *accounts)
{
    json_t *seats = json_array();
    for (int seat = 0; seat < ledger_seats_used(ledger, 0); seat++) {
        const Account *account = &ledger->accounts[seat];
        const int64_t remainder =
            account->part_coins * ledger->settings.values[SETTING_COIN_VALUE] + account->part_money;
        json_array_append_new(seats,
                              describe(json_pack("{s:i, s:I}", "seat", seat + 1,
                                                 "remainder_hundredths", (json_int_t)remainder),
                                       account));
    }
    json_t *summary =
        describe(json_pack("{s:s}", "board", books_file_kind_name(ledger->kind)), total);
    json_object_set_new(summary, "currency", json_text(accounts->currency.text));
    json_object_set_new(summary, "seats", seats);
    json_object_set_new(summary, "devices", list_devices(ledger));
    json_object_set_new(summary, "by_currency", list_currencies(&accounts->by_currency));
    add_json(out, summary);
}

static void add_row(Buffer *out, const char *name, const Account *account)
{
    const int64_t *tallies = account->tallies;
    buffer_print(
        out,
        "%-5s %10" PRId64 " %9" PRId64 " %9" PRId64 " %13" PRId64 " %13" PRId64 " %13" PRId64 "\n",
        name, tallies[TALLY_COINS], tallies[TALLY_CREDITS_SERVICE], tallies[TALLY_GAMES],
        tallies[TALLY_TICKETS_PAID], account_credits(account), account_tickets_owed(account));
}

static void add_table(Buffer *out, const Ledger *ledger, const Account *total)
{
    buffer_print(
        out, "Seat       Coins   Service     Games  Tickets paid  Credits held  Tickets owed\n");
    for (int seat = 0; seat < ledger_seats_used(ledger, 0); seat++) {
        char name[12];
        snprintf(name, sizeof name, "%d", seat + 1);
        add_row(out, name, &ledger->accounts[seat]);
    }
    add_row(out, "All", total);
    const int64_t *tallies = total->tallies;
    if (tallies[TALLY_COINS_RECOVERED] || tallies[TALLY_CREDITS_UNSETTLED] ||
        tallies[TALLY_TICKETS_UNSETTLED]) {
        buffer_print(out,
                     "\nAfter restores, %" PRId64
                     " of these coins were recovered from the IO board, and "
                     "%" PRId64 " credits and %" PRId64
                     " tickets\nwere left for the operator to settle, with any credits of a coin "
                     "line that chattered.\n",
                     tallies[TALLY_COINS_RECOVERED], tallies[TALLY_CREDITS_UNSETTLED],
                     tallies[TALLY_TICKETS_UNSETTLED]);
    }
    if (tallies[TALLY_TICKETS_UNASKED] || tallies[TALLY_TICKETS_ESTIMATED] ||
        tallies[TALLY_TICKETS_TEST]) {
        buffer_print(out,
                     "\nTickets apart from those paid: %" PRId64 " unasked, %" PRId64
                     " estimated, %" PRId64 " of tests.\n",
                     tallies[TALLY_TICKETS_UNASKED], tallies[TALLY_TICKETS_ESTIMATED],
                     tallies[TALLY_TICKETS_TEST]);
    }
    if (account_tickets_held(total) > 0) {
        buffer_print(out, "\nOf the tickets owed, %" PRId64 " are held for an attendant.\n",
                     account_tickets_held(total));
    }
    if (ledger->kind == BOOKS_SIMULATED) {
        buffer_print(out,
                     "\nThese are the books of a simulated board: none of this is real money.\n");
    }
}

int command_summary(int argc, char **argv)
{
    bool json = false;
    const Arguments arguments = arguments_read(argc, argv, OPTIONS({"json", .given = &json}), 0);
    Database database;
    books_file_open_snapshot(&database, arguments.folder.text);
    Stored stored = books_file_load(&database);
    Accounts accounts = {0};
    if (json) {
        accounts_read(&accounts, &database, &stored.ledger.settings, (Span){SPAN_LIFE}, 0);
        keep_one_currency(&stored.ledger, &accounts);
    }
    const Account total = total_of(&stored.ledger);
    Buffer out = {0};
    if (json) {
        describe_all(&out, &stored.ledger, &total, &accounts);
    } else {
        add_table(&out, &stored.ledger, &total);
    }
    return finish_reading(&database, &out, NULL);
}

int command_metrics(int argc, char **argv)
{
    const FilePath folder = arguments_read(argc, argv, NULL, 0).folder;
    Statement statement;
    statement_open(&statement, folder.text, clock_wall_seconds());
    Lifetime lifetime;
    lifetime_read(&lifetime, &statement.database, &statement.ledger);
    Counters counters;
    counters_load(&counters, &statement.database, folder.text);
    counters_sync(folder.text);
    counters_advance(&counters, &lifetime, true);
    Buffer out = {0};
    metrics_write_books(&out, &statement.ledger, &lifetime);
    return finish_reading(&statement.database, &out, NULL);
}
