/* A menu's input from the panel's sticks and buttons. Any seat may work it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "common/base/clock.h"
#include "common/base/panel.h"

typedef struct StickMove {
    int right; /* -1, 0 or 1 */
    int down;
    bool choose; /* fire */
    bool back;   /* power */
} StickMove;

/* Zeroed, nothing is held. */
typedef struct Stick {
    uint8_t seat;   /* that last pressed anything */
    uint8_t button; /* what it pressed, while that is still down */
    Micros pressed_at;
    uint32_t held_ticks;
} Stick;

/* For each tick, with each seat's Button bits. A direction that is held repeats, ever faster. Only
 * the last press counts, so a stuck switch is harmless. */
StickMove stick_step(Stick *stick, const uint8_t held[SEAT_LIMIT],
                     const uint8_t pressed[SEAT_LIMIT], Micros now);

/* `index` moved by `step` among `count`, round the ends. */
static inline int stick_wrap(int index, int step, int count)
{
    return count > 0 ? ((index + step) % count + count) % count : 0;
}
