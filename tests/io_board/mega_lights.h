/* The lights of the simulated Mega: a chain of 74HC595s for the buttons' lamps, and a strip of
 * APA102s on the SPI pins. */
#pragma once

#include "io_board/protocol/messages.h"

enum { MEGA_LED_COUNT = SEAT_LIMIT * IO_SEGMENT_LED_LIMIT };

typedef struct MegaLights {
    /* For the test to read. */
    uint8_t buttons[SEAT_LIMIT]; /* Button bits */
    LedColour leds[MEGA_LED_COUNT];
    unsigned pictures;

    uint8_t port;
    uint32_t shifted;
    uint64_t sent_at; /* the cycle at which the SPI has sent its byte */
    uint8_t word[4];
    unsigned word_size;
    unsigned next_led;
} MegaLights;

struct avr_t;

void mega_lights_wire(MegaLights *lights, struct avr_t *avr);
