/* What bubbles_game's functions are given. */
#pragma once

#include "app/games/bubbles/presentation.h"

typedef struct Bubbles {
    BubblesRules rules;
    BubblesWorld world;
    BubblesPresentation presentation;
} Bubbles;
