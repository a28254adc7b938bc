#include "io_board/firmware/core/meter.h"

bool meter_tick(Meter *meter, uint8_t pulse_ms)
{
    if ((meter->busy_ms > 0 && --meter->busy_ms > 0) || meter->due == 0) {
        return false;
    }
    meter->due--;
    meter->pulse_ms = pulse_ms;
    meter->busy_ms = (uint8_t)(2 * pulse_ms);
    return true;
}
