/* What bots win from one game of a pack, at factory settings. The rows of those who aim are the
 * very ones of `reefcade-books simulate`. */
#pragma once

#include "app/payout/players.h"
#include "tools/editors/shared/job.h"

typedef enum Crowd { CROWD_ALONE, CROWD_FULL_TABLE, CROWD_COUNT } Crowd;

typedef struct BalanceOrder {
    const GameType *type;
    uint8_t seat_count;
    uint32_t minutes; /* that each row plays */
} BalanceOrder;

typedef struct Balance {
    BalanceOrder order;
    double tickets[CROWD_COUNT][SKILL_COUNT]; /* for a coin */
    double average;                           /* of those who aim */
    double seats[SEAT_LIMIT]; /* what a credit wins there, where the table's mean is 1 */
} Balance;

typedef struct BalanceSource {
    const char *pack;
    const char *keys;
    const char *doing; /* for the job's progress */
} BalanceSource;

/* The first game, as `simulate` plays it at factory settings. */
BalanceOrder balance_usual_order(void);

/* Plays its rows side by side, on every core. */
bool balance_measure(Balance *balance, BalanceOrder order, BalanceSource source, Job *job,
                     Error *error);

bool balance_orders_are_equal(BalanceOrder a, BalanceOrder b);
