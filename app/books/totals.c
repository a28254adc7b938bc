#include "app/books/totals.h"

#include <string.h>

#include "common/base/text.h"

void totals_add(Totals *sum, const Totals *more)
{
    for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
        sum->tallies[tally] += more->tallies[tally];
    }
}

Totals totals_rise(const Account *before, const Account *after)
{
    Totals rise;
    for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
        rise.tallies[tally] = after->tallies[tally] - before->tallies[tally];
    }
    return rise;
}

Totals totals_without_money(const Totals *totals)
{
    Totals counts;
    for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
        counts.tallies[tally] = tally_is_money(tally) ? 0 : totals->tallies[tally];
    }
    return counts;
}

bool totals_have_money(const Totals *totals)
{
    const Totals counts = totals_without_money(totals);
    return memcmp(&counts, totals, sizeof counts) != 0;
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

bool currency_is(const char *currency, const char *other)
{
    return strcmp(currency, other) == 0 || text_is(currency, other);
}

bool by_currency_add(ByCurrency *sums, const char *currency, const Totals *totals)
{
    size_t index = 0;
    while (index < sums->count && !currency_is(sums->items[index].currency.text, currency)) {
        index++;
    }
    if (index == CURRENCY_LIMIT) {
        return false;
    }
    CurrencyTotals *item = &sums->items[index];
    if (index == sums->count) {
        *item = (CurrencyTotals){0};
        sums->count++;
    }
    /* The latest spelling stands. */
    text_copy(item->currency.text, sizeof item->currency.text, currency);
    totals_add(&item->totals, totals);
    return true;
}

const CurrencyTotals *by_currency_settle(ByCurrency *sums, const char *present)
{
    Totals dropped = {0};
    size_t kept = 0;
    for (size_t i = 0; i < sums->count; i++) {
        if (totals_have_money(&sums->items[i].totals)) {
            sums->items[kept++] = sums->items[i];
        } else {
            totals_add(&dropped, &sums->items[i].totals);
        }
    }
    sums->count = kept;
    if (kept == 0) {
        by_currency_add(sums, present, &(Totals){0});
    }
    CurrencyTotals *main = sums->items;
    while (main + 1 < sums->items + sums->count && !currency_is(main->currency.text, present)) {
        main++;
    }
    totals_add(&main->totals, &dropped);
    return main;
}
