/* The world: who has which slope, and what the slopes have to do with each other. */
#pragma once

#include "app/games/shared/lanes.h"
#include "app/games/ski/marshal.h"

typedef enum MarkerKind { MARKER_RIVAL, MARKER_PLAYER, MARKER_RECORD } MarkerKind;

/* Someone who stands beside a slope. */
typedef struct Marker {
    MarkerKind kind;
    uint32_t who; /* the level's rival, the seat, or the place in the ranking; from 0 */
    uint32_t metres;
} Marker;

enum { MARKER_LIMIT = LEVEL_RIVAL_LIMIT + LANE_LIMIT + RANKING_SIZE };

/* It must stay where it is. */
typedef struct SkiWorld {
    Lanes lanes;
    Slope slopes[LANE_LIMIT];
    SkiRecords records;
    Marshal marshal;
    Segment opening; /* the course that the setup starts on, if it names one */
} SkiWorld;

/* It fails for a setup whose `start` is wrong. That is LEVEL, or LEVEL:COURSE. */
bool ski_world_init(SkiWorld *world, const SkiRules *rules, const GameSetup *setup, Error *error);
void ski_world_tick(SkiWorld *world, const TickInput *input, GameEvents *to_cabinet);

/* Those of one slope, in no order. Returns how many there are. */
uint32_t ski_world_markers(const SkiWorld *world, const Slope *slope, Marker markers[MARKER_LIMIT]);

void ski_world_hash(const SkiWorld *world, Hash *hash);
