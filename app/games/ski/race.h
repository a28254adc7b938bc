/* The whole table: who has which slope, and what the slopes have to do with each other. */
#pragma once

#include "app/games/shared/lanes.h"
#include "app/games/ski/slope.h"

typedef enum MarkKind { MARK_RIVAL, MARK_PLAYER, MARK_RECORD } MarkKind;

/* Someone who stands beside a slope. */
typedef struct Mark {
    MarkKind kind;
    uint32_t who; /* the level's rival, the seat, or the place in the ranking; from 0 */
    uint32_t metres;
} Mark;

enum { MARK_LIMIT = LEVEL_RIVAL_LIMIT + LANE_LIMIT + RANKING_SIZE };

/* It must stay where it is. */
typedef struct Race {
    Lanes lanes;
    Slope slopes[LANE_LIMIT];
    Honours honours;
} Race;

void race_init(Race *race, const SkiDesign *design, const GameSetup *setup);
void race_tick(Race *race, const TickInput *input, GameEvents *events);

/* Those of one slope, in no order. Returns how many there are. */
uint32_t race_marks(const Race *race, const Slope *slope, Mark marks[MARK_LIMIT]);

void race_hash(const Race *race, Hash *hash);
