/* Somebody to work a simulated panel through a guided check. It goes by what it is asked and by
 * what it can see there, as a person would. Zeroed, it is ready. */
#pragma once

#include "io_board/checks/guide.h"
#include "io_board/sim/board.h"

typedef struct StandIn {
    /* NULL, or how the panel is miswired: it does what a press of that button comes to. */
    void (*press)(SimBoard *board, uint8_t group, uint8_t index);
    uint32_t serial; /* of what it has been asked */
    unsigned moves;  /* that it has made since */
    SimTotals before;
} StandIn;

/* The board must not be on a thread of its own. */
void stand_in_step(StandIn *person, const Guide *guide, SimBoard *board, Micros now);

/* A press and a release, on a panel that is wired as it should be. */
void stand_in_press(SimBoard *board, uint8_t group, uint8_t index);
