/* One firing of an effect, stepped as the game steps it. It can seek to any time, and is the
 * same whenever it gets there. No window takes part. */
#pragma once

#include "particles/lib/system.h"

enum {
    PLAYER_STEPS_A_SECOND = 60,
    /* A pool well beyond the game's, to see how many particles an effect asks for. */
    DEMAND_LIMIT = 10000,
    STATS_COLUMNS = 240,
};

/* Set the first fields, then call player_seek(). It must not be moved after that. */
typedef struct EffectPlayer {
    Effect effect; /* call player_seek() after changing it */
    uint32_t limit;
    Vec2 home;
    bool circling; /* round its home, to show the trail that it leaves */

    Particles *particles;
    EffectHandle handle;
    double time;
} EffectPlayer;

void player_free(EffectPlayer *player);

/* Fires afresh, and runs to the step nearest to `seconds`. */
void player_seek(EffectPlayer *player, double seconds);
void player_step(EffectPlayer *player, double seconds);

Vec2 player_place(const EffectPlayer *player);

/* What an effect does, from its firing until it is over or steady. */
typedef struct EffectStats {
    float span; /* seconds */
    uint32_t peak;
    uint32_t counts[STATS_COLUMNS]; /* the most alive in each part of the span */
    Vec2 least;                     /* the corners of all that it draws, from the emitter */
    Vec2 most;
} EffectStats;

/* Emitters that have no sprite count as points. */
EffectStats effect_stats(const Effect *effect);
