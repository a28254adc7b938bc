/* One ticket dispenser: its motor, its notch sensor, and jams. Zeroed, it is at rest. */
#pragma once

#include "io_board/protocol/messages.h"

/* How long after its motor stops a notch still counts. */
enum { DISPENSER_COAST_MS = 200 };

typedef struct Dispenser {
    bool motor;
    bool jammed; /* or empty; it tries again every few seconds, and the first notch clears this */
    bool on_notch;
    uint8_t unsteady_ms;
    uint8_t coast_ms;
    uint16_t waited_ms; /* for a notch */
} Dispenser;

/* For every millisecond, first. True when a ticket has come out. */
bool dispenser_sense(Dispenser *dispenser, bool notch);

/* For every millisecond, second: sets `motor`. */
void dispenser_drive(Dispenser *dispenser, bool wanted, const IoSettings *settings);
