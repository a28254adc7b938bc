/* Game controllers and plain joysticks. Each takes the first seat that has none when it is plugged
 * in, and keeps it until it is unplugged. One with no buttons takes no seat. */
#pragma once

#include <SDL_events.h>

#include "common/base/error.h"
#include "common/base/panel_input.h"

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

/* Returns a mask of the seats whose coin button went down. It ignores events that are not pads'. */
uint16_t pads_take(Pads *pads, const SDL_Event *event);

/* Button bits. */
uint8_t pads_held(const Pads *pads, uint8_t seat);
