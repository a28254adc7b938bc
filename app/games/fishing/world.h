/* The world: all that changes in play and decides a game, and its tick. Nothing here knows how
 * anything looks. */
#pragma once

#include "app/games/fishing/bonus.h"
#include "app/games/fishing/fight.h"
#include "app/games/fishing/records.h"

/* The random streams of one seed. */
enum { STREAM_WORLD = 1, STREAM_PRESENTATION, STREAM_DEMO };

/* It must stay where it is. */
typedef struct FishingWorld {
    const FishingRules *rules;
    uint64_t tick;
    uint32_t load; /* the N of a burn-in, or 0 */
    uint8_t seat_count;
    FishingPlayer players[SEAT_LIMIT];
    Sea sea;
    Bullets bullets;
    uint32_t contacts;    /* of bullets with fish, in a burn-in */
    FishingEvents events; /* of the last tick */

    Fight fight;
    Bonus bonus;
    FishingRecords records;

    /* When the table has been left alone for a while, bots play it for show, and for no money. */
    uint32_t idle_ticks;
    bool demo;
    BotState demo_bots[SEAT_LIMIT];
    uint8_t demo_held[SEAT_LIMIT];
} FishingWorld;

/* `rules` must outlast the world, and the setup's seat count must have a layout. */
void fishing_world_init(FishingWorld *world, const FishingRules *rules, const GameSetup *setup);
void fishing_world_free(FishingWorld *world);

/* The scene that the setup starts at, if it names one. A world starts at the first if this fails.
 */
bool fishing_world_find_start(const FishingRules *rules, const GameSetup *setup, uint32_t *scene,
                              Error *error);

void fishing_world_tick(FishingWorld *world, const TickInput *input, GameEvents *to_cabinet);
void fishing_world_hash(const FishingWorld *world, Hash *hash);

/* The Button bits that a bot at `seat` holds for the next tick. */
uint8_t fishing_world_bot(const FishingWorld *world, uint8_t seat, BotState *bot);

/* Whether no person is playing, or signing a record. */
bool fishing_world_is_idle(const FishingWorld *world);
