/* Keeps an IO board in test mode, and watches all that it reports. It never waits or prints. Each
 * frame, its owner passes it the host's news and passes its outputs back:
 *
 *     io_tester_step(tester, io_host_report(host), io_host_take_presses(host), now);
 *     const IoHostOutputs outputs = io_tester_outputs(tester);
 *     io_host_set_outputs(host, &outputs);
 *
 * The outputs hold no token, claim or settings, so the board remembers only the tests themselves.
 */
#pragma once

#include "common/link/line_check.h"
#include "io_board/checks/outputs.h"
#include "io_board/checks/payout.h"
#include "io_board/checks/pulses.h"
#include "io_board/checks/switches.h"

typedef enum IoCheck {
    IO_CHECK_BOARD = 1 << 0,
    IO_CHECK_LINE = 1 << 1,
    IO_CHECK_SWITCHES = 1 << 2,
    IO_CHECK_INPUTS = 1 << 3,
    IO_CHECK_EVERY_INPUT = 1 << 4, /* the same, where one that is never seen fails */
    IO_CHECK_COINS = 1 << 5,
    IO_CHECK_OUTPUTS = 1 << 6,
    IO_CHECK_PAYOUT = 1 << 7,
} IoCheck;

/* Start with all zero but `seats`. The owner may read it all, and drive `outputs`. */
typedef struct IoTester {
    uint16_t seats; /* a mask of those that the table has */
    IoReport report;
    bool following; /* the board is there, and sends probes */
    bool ready;     /* and is in test mode */
    bool lost;      /* it has gone or restarted since it was first followed */
    LineCounts from_board;
    LineCounts to_board;
    Micros busy_until; /* with coins or tickets */
    SwitchWatch switches;
    PulseWatch pulses;
    TestPayout payout;
    OutputTest outputs;
} IoTester;

void io_tester_step(IoTester *tester, const IoReport *report, IoPresses presses, Micros now);
IoHostOutputs io_tester_outputs(const IoTester *tester);

/* Starts a test payout at the seats of a mask, if the board is ready. */
void io_tester_pay(IoTester *tester, uint16_t seats, uint32_t tickets, Micros now);

/* Adds how things stand: the connection, and if the board is there each IoCheck in `checks`. */
void io_tester_judge(const IoTester *tester, unsigned checks, Findings *findings);
