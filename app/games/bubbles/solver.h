/* Finds a good shot by trying every aim with both bubbles, and works the stick to take it. It sees
 * no more than a player does. */
#pragma once

#include "app/games/bubbles/round.h"

ShotPlan solver_plan(const Round *round);

/* The same, but `miss_rate` of its shots go a little astray. */
ShotPlan solver_plan_roughly(const Round *round, Random *random, float miss_rate);

/* The buttons to hold for the next tick. With a `miss_rate` above 0, it takes its time as a person
 * does, and that share of its shots goes a little astray. */
uint8_t solver_play(const Round *round, BotState *bot, float miss_rate);

/* Drops the shot that it had planned, which was for another board. */
void solver_forget(BotState *bot);
