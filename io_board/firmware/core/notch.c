#include "io_board/firmware/core/notch.h"

enum { NOTCH_STEADY_MS = 3 };

bool notch_tick(NotchSensor *sensor, bool line, const Supply *supply)
{
    if (line == sensor->on) {
        sensor->unsteady_ms = 0;
        return false;
    }
    if (++sensor->unsteady_ms < NOTCH_STEADY_MS) {
        return false;
    }
    sensor->unsteady_ms = 0;
    sensor->on = line;
    /* The sensor lives on the motors' supply. So the notch that a strip rests on goes and comes
     * with that supply, and is no ticket. */
    const bool comes_back = sensor->went_dark && supply->on && !supply->ready;
    sensor->went_dark = !line && !supply->ready;
    return line && !comes_back;
}
