/* The fishing game, for any layout of table.h. docs/fishing.md has its rules and its data. */
#pragma once

#include "app/games/shared/game.h"

extern const GameType fishing_game;
