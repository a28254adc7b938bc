/* What the table should be running, by the command line and the operator's settings. */
#pragma once

#include "app/cabinet/options.h"
#include "app/money/ledger.h"
#include "app/settings/plan.h"

/* Whether the run must stay with the plan that it starts with: a recording has no place for a
 * change, and loose files are for one game. */
bool game_plan_is_fixed(const Options *options);

/* The game that the command line or the operator names, or NULL if it is left to the players. */
const GameType *game_plan_named(const Options *options, const Settings *settings);

/* The game to start with. That is the one that was on when the cabinet stopped, if players may
 * choose or have games to finish, and unless the pack has `failed` to give a game. */
const GameType *game_plan_first(const Options *options, const Ledger *ledger, bool failed);

/* The plan as the books know it. */
GameChoice game_plan_choice(const GamePlan *plan, uint32_t shots_per_credit);
