#include "io_board/firmware/core/controls.h"

#include <string.h>

/* A button is held off for the rest of one period and all of the next: 8 to 16 ms. That takes two
 * bytes a seat, where a timer for each button would take seventy. */
enum { HOLD_OFF_PERIOD_MS = 8, SWITCH_STEADY_MS = 20 };

/* A button counts at its first edge, and its bounces are then ignored. That adds no delay. */
bool controls_scan(Controls *controls, const IoInputLines *lines)
{
    bool any = false;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        uint8_t changed = (uint8_t)((lines->seats[seat] ^ controls->state.groups[seat]) &
                                    ~controls->held_off[seat] & BUTTON_ALL);
        if (changed) {
            controls->state.groups[seat] ^= changed;
            controls->held_off[seat] |= changed;
            controls->just_changed[seat] |= changed;
            any = true;
        }
    }
    return any;
}

bool controls_tick(Controls *controls, const IoInputLines *lines)
{
    if (++controls->period_ms == HOLD_OFF_PERIOD_MS) {
        controls->period_ms = 0;
        memcpy(controls->held_off, controls->just_changed, SEAT_LIMIT);
        memset(controls->just_changed, 0, SEAT_LIMIT);
    }
    /* The cabinet's switches are in no hurry, so they count only once they have been steady. */
    uint8_t *switches = &controls->state.groups[IO_SWITCH_GROUP];
    const uint8_t before = *switches;
    for (uint8_t i = 0, bit = 1; i < SWITCH_COUNT; i++, bit = (uint8_t)(bit << 1)) {
        if (!((lines->switches ^ before) & bit)) {
            controls->unsteady_ms[i] = 0;
        } else if (++controls->unsteady_ms[i] == SWITCH_STEADY_MS) {
            controls->unsteady_ms[i] = 0;
            *switches ^= bit;
        }
    }
    return *switches != before;
}
