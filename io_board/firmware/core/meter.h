/* One electromechanical counter, which can follow only ten pulses a second. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { METER_PERIOD_MS = 100 };

typedef struct Meter {
    uint32_t due;    /* pulses still to give */
    uint8_t busy_ms; /* left of the present pulse and its pause */
} Meter;

/* For every millisecond. True if a pulse has just begun. */
bool meter_tick(Meter *meter);

static inline bool meter_is_on(const Meter *meter)
{
    return meter->busy_ms > METER_PERIOD_MS / 2;
}
