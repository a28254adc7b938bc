/* The line to an IO board, real or simulated, with a tester and a monitor on it. The simulated
 * board's memory is in RAM alone, so no cabinet ever meets it. */
#pragma once

#include "io_board/checks/tester.h"
#include "io_board/drivers/reef/settings.h"
#include "io_board/sim/board.h"
#include "tools/diag/monitor.h"
#include "tools/diag/options.h"

typedef struct IoConnection {
    IoHost *host;
    IoTester tester;
    Monitor monitor;
    Settings settings;
    SimMemory *memory;
    SimBoard *sim; /* NULL for a real board */
    bool virtual_clock;
    Micros began;
    Micros now;
} IoConnection;

/* If `virtual_clock`, a simulated board runs on a virtual clock. */
IoConnection *io_connection_new(const DiagOptions *options, bool virtual_clock);

/* Lets the board out of test mode. */
void io_connection_free(IoConnection *connection);

/* Waits a few milliseconds at most, and takes what has come. */
void io_connection_step(IoConnection *connection);

/* The values of the board's own driver. */
const uint32_t *io_connection_reef_settings(const IoConnection *connection);

/* Whether a simulated board shows that output at the seat. */
bool io_connection_sees(IoConnection *connection, TestOutput output, uint8_t seat);

/* At a simulated board: presses every switch, and drops a coin at each seat. */
void io_connection_simulate_inputs(IoConnection *connection);
