/* The whole state that decides a game, and its tick. Nothing here knows how anything looks. */
#pragma once

#include "app/games/fishing/gunner.h"
#include "app/games/fishing/spawner.h"

/* The random streams of one seed. */
enum { STREAM_RULES = 1, STREAM_LOOKS };

typedef struct Rules {
    const Design *design;
    uint64_t tick;
    uint32_t load; /* the N of a burn-in, or 0 */
    uint8_t seat_count;
    Gunner gunners[SEAT_LIMIT];
    Shoal shoal;
    Spawner spawner;
    Bullets bullets;
    uint32_t contacts; /* of bullets with fish, in a burn-in */
    Moments moments;   /* of the last tick */
} Rules;

/* `design` must outlast the rules, and the setup's seat count must have a layout. */
void rules_init(Rules *rules, const Design *design, const GameSetup *setup);
void rules_free(Rules *rules);

void rules_tick(Rules *rules, const TickInput *input, GameEvents *events);
void rules_hash(const Rules *rules, Hash *hash);

/* Whether nobody is playing. */
bool rules_idle(const Rules *rules);
