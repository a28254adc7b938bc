#include "app/books/accounts.h"

#include <string.h>

#include "app/books/periods.h"
#include "app/books/schema.h"
#include "common/base/text.h"

typedef struct HourWalk {
    const Settings *settings;
    Span span;
    HourVisitor visit;
    void *context;
} HourWalk;

typedef struct AccountsSum {
    Accounts *accounts;
    bool with_totals;
} AccountsSum;

static Totals totals_from(const Cell *cells)
{
    Totals totals;
    for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
        totals.tallies[tally] = cells[tally].number;
    }
    return totals;
}

static bool is_seat(int64_t number)
{
    return number >= 1 && number <= SEAT_LIMIT;
}

static void visit_row(void *context, const Row *row)
{
    const HourWalk *visit = context;
    const HourRecord hour = {calendar_at(visit->settings, row->cells[HOUR_START].number),
                             (uint8_t)(row->cells[HOUR_SEAT].number - 1), row_text(row, HOUR_GAME),
                             totals_from(&row->cells[HOUR_TALLIES])};
    if (is_seat(row->cells[HOUR_SEAT].number) &&
        (visit->span.kind != SPAN_DAYS ||
         (hour.start.day >= visit->span.first_day && hour.start.day <= visit->span.last_day))) {
        visit->visit(visit->context, &hour);
    }
}

void accounts_visit(Database *database, const Settings *settings, Span span, HourVisitor visit,
                    void *context)
{
    int64_t from = INT64_MIN;
    int64_t to = INT64_MAX;
    if (span.kind == SPAN_DAYS) {
        /* No zone is a whole day from UTC. */
        from = (span.first_day - 1) * DAY_SECONDS;
        to = (span.last_day + 2) * DAY_SECONDS;
    } else if (span.kind == SPAN_PERIOD) {
        const int64_t closed = periods_closed_at(database, span.period);
        /* A row is labelled by the start of its hour, which may be before the period began. */
        if (span.period > 1) {
            from = periods_closed_at(database, span.period - 1) - HOUR_SECONDS + 1;
        }
        if (closed) {
            to = closed;
        }
    }
    const Row bounds = {{{.number = from}, {.number = to}}, 2};
    database_read(database, "hours", HOUR_WIDTH,
                  "WHERE hour BETWEEN ? AND ? ORDER BY hour, seat, game", &bounds, visit_row,
                  &(HourWalk){settings, span, visit, context});
}

void totals_add(Totals *sum, const Totals *more)
{
    for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
        sum->tallies[tally] += more->tallies[tally];
    }
}

static void add_totals(Accounts *accounts, size_t seat, const char *name, const Totals *totals)
{
    if (memcmp(totals, &(Totals){0}, sizeof *totals) == 0) {
        return;
    }
    size_t index = 0;
    while (index < accounts->game_count && index + 1 < ACCOUNTS_GAME_LIMIT &&
           strcmp(accounts->games[index].name, name) != 0) {
        index++;
    }
    GameTotals *game = &accounts->games[index];
    if (index == accounts->game_count) {
        text_copy(game->name, sizeof game->name, name);
        accounts->game_count++;
    }
    totals_add(&game->totals, totals);
    totals_add(&accounts->seats[seat], totals);
    totals_add(&accounts->all, totals);
}

static void add_period_row(void *context, const Row *row)
{
    if (is_seat(row->cells[0].number)) {
        const Totals totals = totals_from(&row->cells[2]);
        add_totals(context, (size_t)row->cells[0].number - 1, row_text(row, 1), &totals);
    }
}

static void add_hour(void *context, const HourRecord *hour)
{
    const AccountsSum *sum = context;
    Accounts *accounts = sum->accounts;
    const int64_t coins = hour->totals.tallies[TALLY_COINS];
    const int64_t age = accounts->last_day - hour->start.day;
    accounts->by_hour[hour->start.hour] += coins;
    accounts->by_weekday[hour->start.weekday] += coins;
    if (age >= 0 && age < ACCOUNTS_DAYS) {
        accounts->by_day[ACCOUNTS_DAYS - 1 - age] += coins;
    }
    if (accounts->began.seconds == 0) {
        accounts->began = hour->start;
    }
    if (sum->with_totals) {
        add_totals(accounts, hour->seat, hour->game, &hour->totals);
    }
}

void accounts_read(Accounts *accounts, Database *database, const Settings *settings, Span span,
                   int64_t today)
{
    *accounts = (Accounts){
        .last_day = span.kind == SPAN_DAYS && span.last_day < today ? span.last_day : today};
    if (span.kind == SPAN_PERIOD) {
        const int64_t began = periods_closed_at(database, span.period - 1);
        const int64_t ended = periods_closed_at(database, span.period);
        if (began) {
            accounts->began = calendar_at(settings, began);
        }
        if (ended) {
            accounts->ended = calendar_at(settings, ended);
            accounts->last_day = accounts->ended.day;
        }
        periods_read(database, span.period, add_period_row, accounts);
    }
    /* A period's totals come from its own exact rows, and only its charts from the hours. */
    accounts_visit(database, settings, span, add_hour,
                   &(AccountsSum){accounts, span.kind != SPAN_PERIOD});
}

int64_t totals_tickets(const Totals *totals)
{
    return totals->tallies[TALLY_TICKETS_WON] + totals->tallies[TALLY_TICKETS_MERCY];
}

static double ratio(int64_t amount, int64_t count)
{
    return count > 0 ? (double)amount / (double)count : -1;
}

double totals_tickets_per_coin(const Totals *totals)
{
    return ratio(totals_tickets(totals), totals->tallies[TALLY_COINS]);
}

double totals_seconds_per_game(const Totals *totals)
{
    return ratio(totals->tallies[TALLY_SECONDS_PLAYED], totals->tallies[TALLY_GAMES]);
}
