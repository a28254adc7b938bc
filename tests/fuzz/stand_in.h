/* A game's group with no art: its real data files, and a plain square and a click under every name
 * that they mention. */
#pragma once

#include "app/games/shared/game.h"

/* For assets_free(). */
Assets *stand_in_for(const GameType *game);
