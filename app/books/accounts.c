#include "app/books/accounts.h"

#include <string.h>

#include "app/books/periods.h"
#include "common/base/text.h"

typedef struct AccountsSum {
    Database *database;
    Accounts *accounts;
} AccountsSum;

void accounts_add_by_currency(Database *database, ByCurrency *sums, const HourRecord *hour)
{
    if (!by_currency_add(sums, hour->currency, &hour->totals)) {
        database_fail(database, TROUBLE_ACCESS,
                      "this time has more than %d currencies; ask for a shorter one",
                      CURRENCY_LIMIT);
    }
}

static GameTotals *game_named(Accounts *accounts, const char *name)
{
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
    return game;
}

static void add_hour(void *context, const HourRecord *hour)
{
    const AccountsSum *sum = context;
    Accounts *accounts = sum->accounts;
    const int64_t coins = tallies_payments(hour->totals.tallies);
    const int64_t age = accounts->last_day - hour->start.day;
    accounts->by_hour[hour->start.hour] += coins;
    accounts->by_weekday[hour->start.weekday] += coins;
    if (age >= 0 && age < ACCOUNTS_DAYS) {
        accounts->by_day[ACCOUNTS_DAYS - 1 - age] += coins;
    }
    if (accounts->began.seconds == 0) {
        accounts->began = hour->start;
    }
    accounts_add_by_currency(sum->database, &accounts->by_currency, hour);
    const Totals totals = currency_is(hour->currency, accounts->currency.text)
                              ? hour->totals
                              : totals_without_money(&hour->totals);
    totals_add(&game_named(accounts, hour->game)->totals, &totals);
    totals_add(&accounts->seats[hour->seat], &totals);
    totals_add(&accounts->all, &totals);
}

/* `accounts` has its dates and its currency. Returns the main currency of what was found. */
static SettingText add_hours(Accounts *accounts, Database *database, const Settings *settings,
                             Span span)
{
    hours_visit(database, settings, span, add_hour, &(AccountsSum){database, accounts});
    return by_currency_settle(&accounts->by_currency, accounts->currency.text)->currency;
}

void accounts_read(Accounts *accounts, Database *database, const Settings *settings, Span span,
                   int64_t today)
{
    Accounts blank = {.currency = setting_show(settings, SETTING_CURRENCY),
                      .undated = hours_undated(database, settings, span),
                      .last_day =
                          span.kind == SPAN_DAYS && span.last_day < today ? span.last_day : today};
    if (span.kind == SPAN_PERIOD) {
        const int64_t began = periods_closing(database, span.period - 1).seconds;
        const int64_t ended = periods_closing(database, span.period).seconds;
        if (began) {
            blank.began = calendar_at(settings, began);
        }
        if (ended) {
            blank.ended = calendar_at(settings, ended);
            blank.last_day = blank.ended.day;
        }
    }
    *accounts = blank;
    const SettingText found = add_hours(accounts, database, settings, span);
    /* Money that is all of an earlier currency is shown in that one. */
    if (!currency_is(found.text, blank.currency.text)) {
        *accounts = blank;
        accounts->currency = found;
        add_hours(accounts, database, settings, span);
    }
}
