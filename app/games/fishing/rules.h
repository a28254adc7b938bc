/* The whole state that decides a game, and its tick. Nothing here knows how anything looks. */
#pragma once

#include "app/games/fishing/gunner.h"

/* The random streams of one seed. */
enum { STREAM_RULES = 1, STREAM_LOOKS, STREAM_DEMO };

/* It must stay where it is. */
typedef struct Rules {
    const Design *design;
    uint64_t tick;
    uint32_t load; /* the N of a burn-in, or 0 */
    uint8_t seat_count;
    Gunner gunners[SEAT_LIMIT];
    Sea sea;
    Bullets bullets;
    uint32_t contacts; /* of bullets with fish, in a burn-in */
    Moments moments;   /* of the last tick */

    /* When the table has been left alone for a while, bots play it for show, and for no money. */
    uint32_t idle_ticks;
    bool demo;
    BotMind demo_minds[SEAT_LIMIT];
    uint8_t demo_held[SEAT_LIMIT];
} Rules;

/* `design` must outlast the rules, and the setup's seat count must have a layout. */
void rules_init(Rules *rules, const Design *design, const GameSetup *setup);
void rules_free(Rules *rules);

void rules_tick(Rules *rules, const TickInput *input, GameEvents *events);
void rules_hash(const Rules *rules, Hash *hash);

/* Whether no person is playing. */
bool rules_idle(const Rules *rules);
