/* The ski race. docs/ski.md has its rules and its files. */
#pragma once

#include "app/games/shared/game.h"

extern const GameType ski_game;
