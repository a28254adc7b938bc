/* What bubbles_game's functions are given. */
#pragma once

#include "app/games/bubbles/pageant.h"

typedef struct Bubbles {
    Programme programme;
    Festival festival;
    Pageant pageant;
} Bubbles;
