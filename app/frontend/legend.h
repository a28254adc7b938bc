/* Shows which key does what. It lies across the middle of the table, the one place that is free in
 * every layout, so during play it folds away into a corner. */
#pragma once

#include "app/cabinet/view.h"
#include "app/games/shared/decor.h"

enum { LEGEND_HEIGHT = 100 };

typedef struct Legend {
    bool open;
    uint8_t seats[2]; /* of the arrow keys, and of the letters */
    Purse purse;      /* of the first, whose next step is lit */
} Legend;

/* When it is open. It starts zeroed. */
typedef struct LegendTimer {
    bool open;
    bool chosen;         /* by F1, after which it neither opens nor folds by itself */
    uint32_t moves_seen; /* of the keys to another seat */
    uint64_t open_until; /* ticks of the game */
    uint64_t folded_until;
} LegendTimer;

/* For F1. */
void legend_toggle(LegendTimer *timer);

/* For each frame with a game. The legend is open once nobody has played for a while, and for some
 * seconds after the keys change seat. */
Legend legend_update(LegendTimer *timer, const KeyboardStatus *keyboard, const GameView *game);

void legend_draw(const Legend *legend, const Decor *decor, DrawList *out);
