/* What the ski race's GameType points to. */
#pragma once

#include "app/games/ski/looks.h"

typedef struct Ski {
    SkiDesign design;
    Race race;
    SkiLooks looks;
} Ski;
