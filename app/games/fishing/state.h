/* What fishing_game.create() returns. Only fishing.c and the tests look inside. */
#pragma once

#include "app/games/fishing/looks.h"

typedef struct Fishing {
    Design design;
    Rules rules;
    Looks looks;
} Fishing;
