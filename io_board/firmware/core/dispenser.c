#include "io_board/firmware/core/dispenser.h"

enum { NOTCH_STEADY_MS = 3, JAM_REST_MS = 2500, JAM_TRY_MS = 500 };

bool dispenser_sense(Dispenser *dispenser, bool notch)
{
    if (notch == dispenser->on_notch) {
        dispenser->unsteady_ms = 0;
        return false;
    }
    if (++dispenser->unsteady_ms < NOTCH_STEADY_MS) {
        return false;
    }
    dispenser->unsteady_ms = 0;
    dispenser->on_notch = notch;
    /* A notch that passes a motor at rest is someone threading a new strip. */
    if (!notch || dispenser->coast_ms == 0) {
        return false;
    }
    dispenser->jammed = false;
    dispenser->waited_ms = 0;
    return true;
}

void dispenser_drive(Dispenser *dispenser, bool wanted, const IoSettings *settings)
{
    if (!wanted) {
        dispenser->jammed = false;
        dispenser->waited_ms = 0;
    } else if (dispenser->waited_ms++ >=
               (dispenser->jammed ? JAM_REST_MS + JAM_TRY_MS : settings->jam_ms)) {
        dispenser->jammed = true;
        dispenser->waited_ms = 0;
    }
    /* A jammed motor rests, and then tries briefly, so that it goes on by itself after a refill. */
    dispenser->motor = wanted && (!dispenser->jammed || dispenser->waited_ms > JAM_REST_MS);
    if (dispenser->motor) {
        /* The strip runs on after the motor stops, and a notch in that time still counts. */
        dispenser->coast_ms = DISPENSER_COAST_MS;
    } else if (dispenser->coast_ms > 0) {
        dispenser->coast_ms--;
    }
}
