#include "app/books/lifetime.h"

#include <string.h>

#include "app/books/ticket_value.h"
#include "common/base/text.h"

static Takings *takings_in(Lifetime *lifetime, const char *currency)
{
    for (size_t i = 0; i < lifetime->currency_count; i++) {
        if (currency_is(lifetime->takings[i].currency.text, currency)) {
            return &lifetime->takings[i];
        }
    }
    if (lifetime->currency_count == CURRENCY_LIMIT) {
        memmove(lifetime->takings, lifetime->takings + 1,
                --lifetime->currency_count * sizeof(Takings));
    }
    Takings *takings = &lifetime->takings[lifetime->currency_count++];
    *takings = (Takings){0};
    text_copy(takings->currency.text, sizeof takings->currency.text, currency);
    return takings;
}

static size_t game_index(Lifetime *lifetime, const char *game)
{
    size_t index = 0;
    while (index < lifetime->game_count && index + 1 < ACCOUNTS_GAME_LIMIT &&
           strcmp(lifetime->games[index], game) != 0) {
        index++;
    }
    if (index == lifetime->game_count) {
        text_copy(lifetime->games[lifetime->game_count++], GAME_NAME_SIZE, game);
    }
    return index;
}

static void add_money(Lifetime *lifetime, const char *currency, size_t seat, const char *game,
                      Money money)
{
    if (seat >= SEAT_LIMIT ||
        (money.income == 0 && money.ticket_cost == 0 && money.tickets_uncosted == 0)) {
        return;
    }
    Takings *takings = takings_in(lifetime, currency);
    Money *sums[] = {&takings->seats[seat], &takings->games[game_index(lifetime, game)]};
    for (size_t i = 0; i < 2; i++) {
        sums[i]->income += money.income;
        sums[i]->ticket_cost += money.ticket_cost;
        sums[i]->tickets_uncosted += money.tickets_uncosted;
    }
}

static void take_money(void *context, const Row *row)
{
    add_money(context, row_text(row, 0), (size_t)(row->cells[1].number - 1), row_text(row, 2),
              (Money){row->cells[3].number, row->cells[4].number, row->cells[5].number});
}

static void take_faults(void *context, const Row *row)
{
    Lifetime *lifetime = context;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        if (strcmp(FAULTS[fault].code, row_text(row, 0)) == 0) {
            lifetime->faults[fault] = row->cells[1].number;
        }
    }
}

void lifetime_read(Lifetime *lifetime, Database *database, const Ledger *ledger)
{
    const char *currency = settings_text(&ledger->settings, SETTING_CURRENCY);
    *lifetime = (Lifetime){0};
    database_query(database,
                   "SELECT iif(currency = '', ?, currency), seat, game, sum(income_hundredths),"
                   "    sum(ticket_cost_ten_thousandths),"
                   "    sum(tickets_won + tickets_mercy - tickets_costed)"
                   "    FROM hours GROUP BY currency, seat, game ORDER BY min(hour)",
                   &(Row){{{.text = currency}}, 1}, take_money, lifetime);
    takings_in(lifetime, currency);
    for (size_t i = 0; i < lifetime->currency_count; i++) {
        Takings *takings = &lifetime->takings[i];
        takings->first_ticket_value =
            ticket_value_first(database, &ledger->settings, takings->currency.text);
    }
    database_query(database, "SELECT code, count(*) FROM faults GROUP BY code", NULL, take_faults,
                   lifetime);
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        const Totals all = totals_rise(&(Account){0}, &ledger->accounts[seat]);
        lifetime->seats[seat] = totals_without_money(&all);
    }
}

/* Until a ticket has been booked at a value, the first value is the present one. */
static void follow_ticket_value(Lifetime *lifetime, const Settings *settings)
{
    Takings *takings = takings_in(lifetime, settings_text(settings, SETTING_CURRENCY));
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        if (takings->seats[seat].ticket_cost > 0) {
            return;
        }
    }
    takings->first_ticket_value = settings->values[SETTING_TICKET_VALUE];
}

void lifetime_add(Lifetime *lifetime, const Ledger *before, const Ledger *after, LogAddition log)
{
    follow_ticket_value(lifetime, &after->settings);
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        const Totals rise = totals_rise(&before->accounts[seat], &after->accounts[seat]);
        const Totals counts = totals_without_money(&rise);
        totals_add(&lifetime->seats[seat], &counts);
        add_money(lifetime, settings_text(&after->settings, SETTING_CURRENCY), seat,
                  books_file_game_booked(before, after),
                  (Money){rise.tallies[TALLY_INCOME], rise.tallies[TALLY_TICKET_COST],
                          totals_tickets_uncosted(&rise)});
    }
    for (size_t i = 0; i < log.count; i++) {
        lifetime->faults[log.notes[i].fault]++;
    }
}
