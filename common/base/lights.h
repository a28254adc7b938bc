/* The table's lights: a lamp in each button, and a strip of LEDs with a segment for each seat.
 * Freestanding. Zeroed, all is dark. */
#pragma once

#include <stdint.h>

#include "common/base/panel.h"

enum { LIT_BUTTONS = BUTTON_FIRE | BUTTON_POWER | BUTTON_COLLECT, LIT_BUTTON_COUNT = 3 };

typedef struct LedColour {
    uint8_t red;
    uint8_t green;
    uint8_t blue;
} LedColour;

/* A place on a segment is in 256ths of its length, from the player's left. */
typedef struct SeatLights {
    uint8_t buttons; /* the LIT_BUTTONS whose lamp is on */
    LedColour ground;
    LedColour spot;
    uint8_t spot_from;
    uint8_t spot_length; /* what runs off the right end comes in at the left */
} SeatLights;

typedef struct TableLights {
    SeatLights seats[SEAT_LIMIT];
} TableLights;

static inline const LedColour *seat_lights_at(const SeatLights *lights, uint8_t place)
{
    return (uint8_t)(place - lights->spot_from) < lights->spot_length ? &lights->spot
                                                                      : &lights->ground;
}
