/* Moon Pop, the bubble shooter. docs/bubbles.md has its rules. */
#pragma once

#include "app/games/shared/game.h"

extern const GameType bubbles_game;
