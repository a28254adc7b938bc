/* The master enable, which switches the supply of every dispenser. It is the only hold that the
 * board has on a motor that ignores its own line. Zeroed, it is off. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Supply {
    bool on;
    bool ready;   /* it has been on for long enough for a relay to close and a sensor to wake */
    bool dead;    /* it has been off for long enough for every strip to stand still */
    bool trusted; /* a host has agreed to the wiring since the board started */
    uint8_t strays;
    uint16_t steady_ms;
    uint32_t calm_ms;
} Supply;

/* For every millisecond. */
void supply_tick(Supply *supply, bool cut);

/* A ticket has come unasked, at any seat. True if that is one too many. */
bool supply_note_stray(Supply *supply);

/* The supply is about to come back after a cut. The next stray ticket will be one too many. */
void supply_distrust(Supply *supply);
