/* One electromechanical counter, which can follow only a few pulses a second. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Meter {
    uint32_t due;     /* pulses still to give */
    uint8_t busy_ms;  /* left of the present pulse and its pause */
    uint8_t pulse_ms; /* of that pulse, and of the pause too */
} Meter;

/* For every millisecond. True if a pulse has just begun. */
bool meter_tick(Meter *meter, uint8_t pulse_ms);

static inline bool meter_is_on(const Meter *meter)
{
    return meter->busy_ms > meter->pulse_ms;
}
