#include "io_board/firmware/core/meter.h"

bool meter_tick(Meter *meter)
{
    if ((meter->busy_ms > 0 && --meter->busy_ms > 0) || meter->due == 0) {
        return false;
    }
    meter->due--;
    meter->busy_ms = METER_PERIOD_MS;
    return true;
}
