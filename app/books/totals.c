#include "app/books/totals.h"

#include <string.h>

#include "common/base/text.h"

void totals_add(Totals *sum, const Totals *more)
{
    for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
        sum->tallies[tally] += more->tallies[tally];
    }
    sum->uncosted.valued += more->uncosted.valued;
    sum->uncosted.cost += more->uncosted.cost;
    sum->uncosted.unvalued += more->uncosted.unvalued;
}

Totals totals_rise(const Account *before, const Account *after)
{
    Totals rise = {0};
    for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
        rise.tallies[tally] = after->tallies[tally] - before->tallies[tally];
    }
    return rise;
}

Totals totals_without_money(const Totals *totals)
{
    Totals counts = {0};
    for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
        counts.tallies[tally] = tally_is_money(tally) ? 0 : totals->tallies[tally];
    }
    return counts;
}

bool totals_have_money(const Totals *totals)
{
    const Totals counts = totals_without_money(totals);
    return memcmp(counts.tallies, totals->tallies, sizeof counts.tallies) != 0 ||
           totals->uncosted.cost > 0;
}

const char *const MONEY_KIND_NAMES[MONEY_KIND_COUNT] = {"coin", "note", "card"};

KindTotal totals_of_kind(const Totals *totals, MoneyKind kind)
{
    const int64_t *tallies = totals->tallies;
    const KindTotal kinds[MONEY_KIND_COUNT] = {
        [MONEY_COIN] = {tallies[TALLY_COINS], totals_cash(totals) - tallies[TALLY_NOTE_INCOME]},
        [MONEY_NOTE] = {tallies[TALLY_NOTES], tallies[TALLY_NOTE_INCOME]},
        [MONEY_CARD] = {tallies[TALLY_CARD_PAYMENTS], tallies[TALLY_CARD_INCOME]}};
    return kinds[kind];
}

int64_t totals_cash(const Totals *totals)
{
    return totals->tallies[TALLY_INCOME] - totals->tallies[TALLY_CARD_INCOME];
}

bool totals_are_all_coins(const Totals *totals)
{
    return tallies_payments(totals->tallies) == totals->tallies[TALLY_COINS];
}

int64_t totals_tickets(const Totals *totals)
{
    return totals->tallies[TALLY_TICKETS_WON] + totals->tallies[TALLY_TICKETS_MERCY];
}

static double ratio(int64_t amount, int64_t count)
{
    return count > 0 ? (double)amount / (double)count : -1;
}

int64_t totals_tickets_uncosted(const Totals *totals)
{
    return totals_tickets(totals) - totals->tallies[TALLY_TICKETS_COSTED];
}

int64_t totals_ticket_cost(const Totals *totals)
{
    if (totals->uncosted.unvalued > 0) {
        return -1;
    }
    return totals->tallies[TALLY_TICKET_COST] + totals->uncosted.cost;
}

/* Ten-thousandths over hundredths are per cent. */
double totals_payout_percent(const Totals *totals)
{
    return ratio(totals_ticket_cost(totals), totals->tallies[TALLY_INCOME]);
}

double totals_tickets_per_coin(const Totals *totals)
{
    return totals_are_all_coins(totals)
               ? ratio(totals_tickets(totals), totals->tallies[TALLY_COINS])
               : -1;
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
    /* Tickets that had no value in another currency do not make this one's payout unknown. */
    if (kept > 0) {
        dropped = totals_without_money(&dropped);
    }
    totals_add(&main->totals, &dropped);
    return main;
}
