/* The ghost of a level: the fastest run down it, kept as its times at even distances. */
#pragma once

#include "app/games/ski/rules.h"

enum { GHOST_SPLITS = 16 };

typedef struct Ghost {
    uint32_t mark;                /* of the level and the pace that it was skied at; 0 for none */
    uint16_t ticks[GHOST_SPLITS]; /* from the start to the end of each part; 0 until it is skied */
} Ghost;

/* By level. Zeroed, there are none. */
typedef struct Ghosts {
    Ghost items[SKI_LEVEL_LIMIT];
} Ghosts;

/* A run that is about to start. */
Ghost ghost_new(const SkiLevel *level, uint32_t pace);

/* For each tick of that run. True in the tick that makes it whole. */
bool ghost_follow(Ghost *run, const SkiLevel *level, uint32_t clock, int64_t travelled);

/* `record`, if it was skied on the level as it now is; or else the pack's own ghost. */
Ghost ghost_to_beat(const Ghost *record, const SkiRules *rules, const SkiLevel *level,
                    uint32_t pace);

/* The steps that it has gone by then. Beyond the level's end it keeps its last speed. */
int64_t ghost_travelled(const Ghost *ghost, const SkiLevel *level, uint32_t clock);

static inline uint32_t ghost_time(const Ghost *ghost)
{
    return ghost->ticks[GHOST_SPLITS - 1];
}

void ghosts_write(const Ghosts *ghosts, ByteWriter *writer);

/* Bytes that are missing, or of another version, give none. */
Ghosts ghosts_read(ByteReader *reader);
