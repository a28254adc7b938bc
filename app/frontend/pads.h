/* Game controllers and plain joysticks at the simulated panel. Each takes the first seat that has
 * none when it is plugged in, and keeps it until it is unplugged. */
#pragma once

#include <SDL_events.h>

#include "io_board/sim/board.h"

typedef struct Pad {
    SDL_Joystick *joystick;         /* NULL while the seat has none */
    SDL_GameController *controller; /* NULL for a joystick whose layout SDL does not know */
    uint8_t by_buttons;             /* Button bits, by what holds them */
    uint8_t by_hat;
    uint8_t by_stick;
} Pad;

typedef struct Pads {
    Pad seats[SEAT_LIMIT];
} Pads;

/* Starts SDL's joysticks. Those already plugged in then arrive as events. */
bool pads_open(Pads *pads, Error *error);
void pads_close(Pads *pads);

/* Ignores events that are not a pad's. */
void pads_take(Pads *pads, const SDL_Event *event, SimBoard *board);
