/* The keyboard as two seats' worth of the simulated panel, and the cabinet's switches. */
#pragma once

#include <SDL_events.h>

#include "app/console/legend.h"
#include "io_board/sim/board.h"

/* A zeroed keyboard is at seats 1 and 2. */
typedef struct Keyboard {
    uint8_t seat; /* of the arrow keys; the letters are at the next */
    bool door_open;
    bool legend_hidden;
} Keyboard;

/* Ignores events that are not the keyboard's. */
void keyboard_take(Keyboard *keyboard, const SDL_Event *event, uint8_t seat_count, SimBoard *board);

/* Which key does what, for the screen. */
Legend keyboard_legend(const Keyboard *keyboard, uint8_t seat_count);
