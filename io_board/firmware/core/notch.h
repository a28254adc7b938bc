/* One dispenser's notch sensor, debounced. Zeroed, it sees no notch. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "io_board/firmware/core/supply.h"

typedef struct NotchSensor {
    bool on;
    bool went_dark; /* it lost its notch when the supply went, and will find it again */
    uint8_t unsteady_ms;
} NotchSensor;

/* For every millisecond. True when a new notch has reached the sensor. */
bool notch_tick(NotchSensor *sensor, bool line, const Supply *supply);
