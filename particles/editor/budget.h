/* How many particles the game has room for, asked of the game itself. */
#pragma once

#include "app/preview/preview.h"

/* Each is shared by all the effects that are on screen in that layer. */
typedef struct Budget {
    uint32_t below; /* the fish: a scene's ambience */
    uint32_t above;
} Budget;

Budget budget_of_game(const Preview *preview);
