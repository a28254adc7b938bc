#include "io_board/firmware/core/supply.h"

enum {
    READY_AFTER_MS = 50,
    DEAD_AFTER_MS = 300,
    /* Fewer may be a player who tugs at a strip, which must not stop the whole table. */
    STRAY_LIMIT = 5,
};

static const uint32_t FORGET_STRAY_MS = 10 * 60000UL;

void supply_tick(Supply *supply, bool cut)
{
    const bool on = supply->trusted && !cut;
    if (on != supply->on) {
        supply->on = on;
        supply->steady_ms = 0;
    } else if (supply->steady_ms < DEAD_AFTER_MS) {
        supply->steady_ms++;
    }
    supply->ready = on && supply->steady_ms >= READY_AFTER_MS;
    supply->dead = !on && supply->steady_ms >= DEAD_AFTER_MS;
    if (supply->strays > 0 && ++supply->calm_ms == FORGET_STRAY_MS) {
        supply->calm_ms = 0;
        supply->strays--;
    }
}

bool supply_note_stray(Supply *supply)
{
    supply->calm_ms = 0;
    if (supply->strays < STRAY_LIMIT) {
        supply->strays++;
    }
    return supply->strays == STRAY_LIMIT;
}

void supply_distrust(Supply *supply)
{
    supply->calm_ms = 0;
    supply->strays = STRAY_LIMIT - 1;
}
