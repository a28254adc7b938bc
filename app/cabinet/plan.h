/* What the table should be running, by the command line and the operator's settings. */
#pragma once

#include "app/cabinet/options.h"
#include "app/settings/settings.h"

typedef struct Plan {
    const GameType *type;
    uint8_t seat_count;
    Difficulty difficulty;
} Plan;

/* Whether the run must stay with the plan that it starts with: a recording has no place for a
 * change, and loose files are for one game. */
bool plan_is_fixed(const Options *options);

/* The game that the command line or the operator names, or NULL if it is left to the players. */
const GameType *plan_named_game(const Options *options, const Settings *settings);

Plan plan_for(const GameType *type, const Options *options, const Settings *settings);

static inline bool plans_are_equal(Plan a, Plan b)
{
    return a.type == b.type && a.seat_count == b.seat_count && a.difficulty == b.difficulty;
}
