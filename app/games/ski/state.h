/* What the ski race's GameType points to. */
#pragma once

#include "app/games/ski/presentation.h"

typedef struct Ski {
    SkiRules rules;
    SkiWorld world;
    SkiPresentation presentation;
} Ski;
