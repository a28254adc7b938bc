/* What a soak is to do, and the figures that it gives. */
#pragma once

#include "app/books/accounts.h"
#include "common/base/clock.h"
#include "tools/soak/gauge.h"

/* The first process lives for five sixths of the days, which must outlast a 32-bit count of
 * milliseconds. */
enum { SOAK_LEAST_DAYS = 60, SOAK_LEAST_MINUTES = 6 };

typedef struct SoakFigures {
    uint32_t round; /* how many are over */
    uint32_t round_count;
    Micros now;
    Micros longest_life;                       /* of one process */
    int64_t played_ticks[ACCOUNTS_GAME_LIMIT]; /* for each of games_at() */
    bool played_through_wrap;                  /* with no fault, in the first process */

    int64_t mishaps;
    int64_t broken_parts; /* of those */
    int64_t visits;
    int64_t restarts;
    int64_t power_cuts;
    int64_t coins; /* as last audited */
    int64_t tickets;
    int64_t unasked;
    int64_t estimated;

    /* Of the first process: once it has run every game, and the highest in the same state since. */
    Gauge settled;
    Gauge highest;
    uint32_t readings;

    /* What the books may grow by, and what they have. */
    int64_t busy_hours; /* of the clock, in which the table ran at all */
    int64_t faults;
    int64_t changes; /* of settings */
    int64_t periods;
    DiskUse first_disk;
    DiskUse disk;
} SoakFigures;

typedef struct SoakPlan {
    const char *data_dir; /* which must be new */
    uint32_t days;
    uint32_t minutes; /* of play */
    uint64_t seed;

    /* Called in the cabinet's process, whose standard error is SOAK_LOG. It may be NULL. */
    void (*after_round)(const SoakFigures *figures);
} SoakPlan;
