/* The marshal gathers the players of a level at its start, sends them off together, keeps their
 * places and times, and pays them at the finish. */
#pragma once

#include "app/games/ski/slope.h"

/* Zeroed, it has no races. It must stay where it is. */
typedef struct Marshal {
    Race races[SEAT_LIMIT]; /* one is free when no slope is in it */
} Marshal;

/* For each tick, once all the slopes have moved. */
void marshal_tick(Marshal *marshal, Slope *slopes, uint32_t count, Ghosts *ghosts,
                  const TickInput *input, GameEvents *to_cabinet);
