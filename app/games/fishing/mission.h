/* The mission that a seat is on. */
#pragma once

#include "app/games/fishing/rules.h"

/* One that gets no further for so long gives way to the next, so that it is always a short goal. */
enum { MISSION_PATIENCE_TICKS = 25 * TICKS_PER_SECOND };

/* Zeroed, it is the first, just begun. */
typedef struct MissionRun {
    uint32_t done; /* in this game, or given up */
    uint32_t progress;
    uint32_t stalled; /* ticks of play since it last got further */
} MissionRun;

/* For each kind of mission, what a seat did in one tick, or where it now stands. */
typedef struct MissionFeats {
    uint32_t of_kind[MISSION_KIND_COUNT];
    bool has_shots;
} MissionFeats;

/* NULL in a pack that has none. */
const Mission *mission_of(const MissionRun *run, const FishingRules *rules);

/* Returns the mission if this completes it, and moves on to the next. */
const Mission *mission_advance(MissionRun *run, const FishingRules *rules,
                               const MissionFeats *feats);
