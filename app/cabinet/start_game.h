/* Which game --scene or --level is meant for. */
#pragma once

#include "app/cabinet/options.h"

/* Sets the options' game to the first that has their `start` as a `kind`, "scene" or "level". Where
 * only one game has that kind, the name is left to be checked when the game is made. */
bool start_game_choose(Options *options, const char *kind, Error *error);
