/* One firing of an effect, stepped as the game steps it. It can be wound to any time, and is the
 * same whenever it gets there. No window takes part. */
#pragma once

#include "particles/lib/system.h"

enum {
    PLAYER_STEPS_A_SECOND = 60,
    /* A pool well beyond the game's, to see how many particles an effect asks for. */
    DEMAND_LIMIT = 10000,
    SURVEY_COLUMNS = 240,
};

/* Set the first fields, then call player_wind(). It must not be moved after that. */
typedef struct Player {
    Effect effect; /* call player_wind() after changing it */
    uint32_t limit;
    Vec2 home;
    bool circling; /* round its home, to show the trail that it leaves */

    Particles *particles;
    EffectHandle handle;
    double time;
} Player;

void player_free(Player *player);

/* Fires afresh, and runs to the step nearest to `seconds`. */
void player_wind(Player *player, double seconds);
void player_step(Player *player, double seconds);

Vec2 player_place(const Player *player);

/* What an effect does, from its firing until it is over or steady. */
typedef struct Survey {
    float span; /* seconds */
    uint32_t peak;
    uint32_t counts[SURVEY_COLUMNS]; /* the most alive in each part of the span */
    Vec2 least;                      /* the corners of all that it draws, from the emitter */
    Vec2 most;
} Survey;

/* Emitters that have no sprite count as points. */
Survey survey_effect(const Effect *effect);
