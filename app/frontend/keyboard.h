/* The keyboard as two seats' worth of the simulated panel, and the cabinet's switches. */
#pragma once

#include <SDL_events.h>

#include "app/cabinet/session.h"
#include "app/frontend/legend.h"
#include "io_board/sim/board.h"

/* A zeroed keyboard is at seats 1 and 2. */
typedef struct Keyboard {
    uint8_t seat; /* of the arrow keys; the letters are at the next */
    bool door_open;

    bool legend_open;
    bool legend_chosen;  /* by F1, after which it neither opens nor folds by itself */
    bool moved;          /* to another seat, since the legend was last drawn */
    uint64_t open_until; /* ticks of the game */
    uint64_t folded_until;
} Keyboard;

/* Ignores events that are not the keyboard's. */
void keyboard_take(Keyboard *keyboard, const SDL_Event *event, uint8_t seat_count, SimBoard *board);

/* Call it for each frame. The legend is open once nobody has played for a while, and for some
 * seconds after the keys change seat. */
Legend keyboard_legend(Keyboard *keyboard, const Session *session);
