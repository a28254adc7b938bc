/* What samples of play would cost under given settings, by the ledger's own rules, and the rate at
 * which they would cost a wanted share of the takings. */
#pragma once

#include "app/payout/simulation.h"

/* So many coins in a row buy so many credits. */
typedef struct Deal {
    int64_t coins;
    int64_t credits;
} Deal;

typedef struct Pricing {
    Settings settings;
    const GameType *type;
    Deal deal;
} Pricing;

/* With the deal that gives the most for a coin, bonuses included. */
Pricing pricing_new(const Settings *settings, const GameType *type);

/* Rounding, mercy tickets and the cap included. */
int64_t pricing_tickets(const Pricing *pricing, const Sample *sample);

/* The mean of the samples, each of which counts alike. */
double pricing_tickets_per_credit(const Pricing *pricing, const Sample *samples, size_t count);
double pricing_tickets_per_coin(const Pricing *pricing, const Sample *samples, size_t count);

/* What those tickets cost, in per cent of the coins. Negative with no ticket_value, and in free
 * play. */
double pricing_percent(const Pricing *pricing, const Sample *samples, size_t count);

typedef enum RateResult {
    RATE_FOUND,
    RATE_NO_VALUE,    /* ticket_value is not set */
    RATE_NO_PAYOUT,   /* tickets are off, or play is free */
    RATE_MERCY_ABOVE, /* mercy tickets cost more at any rate */
    RATE_CAPPED,      /* no rate pays as much */
} RateResult;

/* Why no rate could be found whatever was played, or else RATE_FOUND. */
RateResult pricing_can_find_rate(const Settings *settings);

/* Gives the game the most generous rate that costs no more than `percent`. After the last two
 * results, it has the rate that comes nearest. */
RateResult pricing_find_rate(Pricing *pricing, const Sample *samples, size_t count, double percent);
