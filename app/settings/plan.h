/* The settings that a game is made with. */
#pragma once

#include "app/settings/settings.h"

/* All that is chosen for a game when it is made. */
typedef struct GamePlan {
    const GameType *type;
    uint8_t seat_count;
    Difficulty difficulty;
    uint32_t settings[GAME_SETTING_LIMIT];
} GamePlan;

/* `seat_count` is 0 for the operator's. */
GamePlan game_plan_for(const GameType *type, uint8_t seat_count, const Settings *settings);

bool game_plans_are_equal(const GamePlan *a, const GamePlan *b);

/* A setup that has the plan's choices, and nothing else. */
GameSetup game_plan_setup(const GamePlan *plan);
