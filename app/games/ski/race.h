/* A race: those who started one level together, on one course, and how they stand. */
#pragma once

#include "app/games/ski/ghost.h"

enum { GHOST_SEAT = SEAT_LIMIT };

typedef struct Racer {
    uint8_t seat; /* or GHOST_SEAT */
    bool is_out;  /* their game ended on the way */
    int64_t travelled;
    uint32_t taken; /* gates and gifts */
    uint32_t time;  /* in ticks, once they have finished; until then 0 */
} Racer;

typedef struct Race {
    Racer racers[SEAT_LIMIT];
    uint32_t count;
    Ghost ghost; /* which races a lone player */
} Race;

/* From 1. Those who are level share a place. */
uint32_t race_place(const Race *race, const Racer *racer);

/* Fills `order` with its racers, the first first. */
void race_order(const Race *race, const Racer *order[SEAT_LIMIT]);
