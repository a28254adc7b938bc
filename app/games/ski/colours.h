/* The game's own colours. Those that all games share are in looks.h. */
#pragma once

#include "app/games/shared/looks.h"

typedef struct SkiColours {
#define COLOUR_KEY COLOUR_MEMBER
#include "app/games/ski/colours.def"
#undef COLOUR_KEY
} SkiColours;
