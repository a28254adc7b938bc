/* The world: the lanes, the game on each, and what goes on between them. */
#pragma once

#include "app/games/bubbles/festival.h"
#include "app/games/shared/lanes.h"

/* A lane with no roof, and its figures beside the launcher. */
enum { COMPACT_HEIGHT = 744 };

typedef struct BubblesWorld {
    MatchContext context;
    Lanes lanes;
    Match matches[LANE_LIMIT];
    Festival festival;
    bool burn_in; /* under --load, every lane plays by itself and none is for sale */
} BubblesWorld;

/* The level that the setup starts at, if it names one. A world starts at the first if this fails.
 */
bool bubbles_world_find_start(const BubblesRules *rules, const GameSetup *setup, uint32_t *level,
                              Error *error);

/* Fills a zeroed one, which must then stay where it is. */
void bubbles_world_init(BubblesWorld *world, const BubblesRules *rules, const GameSetup *setup);
void bubbles_world_tick(BubblesWorld *world, const TickInput *input, GameEvents *to_cabinet);
void bubbles_world_hash(const BubblesWorld *world, Hash *hash);
