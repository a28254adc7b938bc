/* The ski race. docs/ski.md has its rules and its files. */
#pragma once

#include "app/games/game.h"

extern const GameType ski_game;
