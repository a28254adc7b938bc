/* A test of the IO board that runs to an end by itself: it waits for the board and for test mode,
 * does what its plan says, and judges. Step it after each io_tester_step(). */
#pragma once

#include "io_board/checks/tester.h"

enum {
    IO_SELFTEST_CHECKS = IO_CHECK_BOARD | IO_CHECK_LINE | IO_CHECK_SWITCHES | IO_CHECK_INPUTS |
                         IO_CHECK_COINS | IO_CHECK_PAYOUT,
};

typedef struct IoTestPlan {
    unsigned checks;  /* IoCheck bits */
    Micros watch;     /* in test mode; IO_CHECK_EVERY_INPUT ends it once all are seen */
    uint32_t tickets; /* from each seat; 0 runs no motor */
    bool meters;      /* IO_CHECK_OUTPUTS steps the meters too */
    bool searches;    /* the host tries several ports */
} IoTestPlan;

typedef enum IoPhase {
    IO_PHASE_CONNECTING,
    IO_PHASE_ENTERING, /* test mode */
    IO_PHASE_TESTING,
    IO_PHASE_DONE,
} IoPhase;

typedef struct IoSelftest {
    IoTestPlan plan;
    IoPhase phase;
    Micros phase_began;
    Micros found_at;
    bool never_entered;
} IoSelftest;

IoSelftest io_selftest_begin(IoTestPlan plan, Micros now);
void io_selftest_step(IoSelftest *test, IoTester *tester, Micros now);

/* At the end, or before it for how things stand. */
void io_selftest_judge(const IoSelftest *test, const IoTester *tester, Findings *findings);
