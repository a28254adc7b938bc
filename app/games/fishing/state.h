/* What fishing_game.create() returns. Only fishing.c, the studio's rehearsals and the tests look
 * inside. */
#pragma once

#include "app/games/fishing/presentation.h"

typedef struct Fishing {
    FishingRules rules;
    FishingWorld world;
    FishingPresentation presentation;
} Fishing;
