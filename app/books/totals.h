/* Tallies added up, and kept apart by currency: money of two currencies is never added. */
#pragma once

#include "app/money/ledger.h"

enum { CURRENCY_LIMIT = 16 };

/* The tickets that were won while no ticket_value was set. Like money, they are of one currency. */
typedef struct Uncosted {
    int64_t valued; /* since then, as ticket_value.h tells */
    int64_t cost;   /* of those */
    int64_t unvalued;
} Uncosted;

typedef struct Totals {
    int64_t tallies[TALLY_COUNT];
    Uncosted uncosted; /* worked out as the hours are read, and never stored */
} Totals;

typedef struct CurrencyTotals {
    SettingText currency;
    Totals totals;
} CurrencyTotals;

/* In the order of their first use. Zeroed, it is empty. */
typedef struct ByCurrency {
    CurrencyTotals items[CURRENCY_LIMIT];
    size_t count;
} ByCurrency;

static inline bool tally_is_money(size_t tally)
{
    return tally == TALLY_INCOME || tally == TALLY_NOTE_INCOME || tally == TALLY_CARD_INCOME ||
           tally == TALLY_TICKET_COST;
}

void totals_add(Totals *sum, const Totals *more);

Totals totals_rise(const Account *before, const Account *after);

bool totals_have_money(const Totals *totals);

/* The counts alone, which may be added whatever their currency. */
Totals totals_without_money(const Totals *totals);

typedef struct KindTotal {
    int64_t count;
    int64_t income; /* in hundredths */
} KindTotal;

extern const char *const MONEY_KIND_NAMES[MONEY_KIND_COUNT];

KindTotal totals_of_kind(const Totals *totals, MoneyKind kind);

/* The hundredths that went into the cash boxes, which is all but the cards'. */
int64_t totals_cash(const Totals *totals);

bool totals_are_all_coins(const Totals *totals);

/* What players have had or are owed: those won, and mercy tickets. */
int64_t totals_tickets(const Totals *totals);

/* Those of them that were won while no ticket_value was set. */
int64_t totals_tickets_uncosted(const Totals *totals);

/* What they all cost, in ten-thousandths. Negative while any has no value. */
int64_t totals_ticket_cost(const Totals *totals);

/* That cost in per cent of the income. Negative too where there is no income. */
double totals_payout_percent(const Totals *totals);

/* Each is negative where there is nothing to divide by, and the first unless all was coins. */
double totals_tickets_per_coin(const Totals *totals);
double totals_seconds_per_game(const Totals *totals);

/* Whether two settings of `currency` name the same one. */
bool currency_is(const char *currency, const char *other);

/* False if it is one currency too many. */
bool by_currency_add(ByCurrency *sums, const char *currency, const Totals *totals);

/* Leaves only the currencies that had any money, or the `present` one if none had. Returns the
 * main one, which takes the counts of those that are dropped: it is `present` if that is left, and
 * otherwise the last. */
const CurrencyTotals *by_currency_settle(ByCurrency *sums, const char *present);
