/* What a project's balance means, beside its base's, in plain words. */
#pragma once

#include "tools/editors/studio/ship/balance.h"

typedef struct BalanceVerdict {
    bool is_good;
    char headline[96];
    char advice[256];
} BalanceVerdict;

/* `base` is NULL if the base has no such game. */
BalanceVerdict verdict_on_payout(const Balance *project, const Balance *base);
BalanceVerdict verdict_on_seats(const Balance *project, const Balance *base);

/* How far from the mean luck alone may put a seat in so many minutes, as a share of the mean. */
double verdict_seat_tolerance(uint32_t minutes);
