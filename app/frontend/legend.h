/* Shows which key does what. It lies across the middle of the table, the one place that is free in
 * every layout, so during play it folds away into a corner. */
#pragma once

#include "app/games/shared/decor.h"
#include "app/games/shared/game.h"

enum { LEGEND_HEIGHT = 100 };

typedef struct Legend {
    bool open;
    uint8_t seats[2]; /* of the arrow keys, and of the letters */
    Purse purse;      /* of the first, whose next step is lit */
} Legend;

void legend_draw(const Legend *legend, const Decor *decor, DrawList *out);
