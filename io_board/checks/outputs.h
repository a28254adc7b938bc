/* Lamps, acceptors and meters, driven by hand or each in turn. Motors run only in a payout, where
 * the board watches them. Zeroed, all is off. */
#pragma once

#include "common/base/clock.h"
#include "common/link/finding.h"
#include "io_board/protocol/messages.h"

typedef struct OutputTest {
    IoOutputLines on;
    Micros meters_off_at;

    /* A sweep, which drives each output in turn. */
    IoOutputLines waiting;
    uint32_t swept;  /* how many outputs it has come to */
    IoOutput output; /* the last of them */
    uint8_t seat;
    Micros next_at;
    bool sweeping;
} OutputTest;

const char *output_name(IoOutput output);

/* Switches a lamp or an acceptor over. A meter gets one pulse, which the board counts as a test. */
void output_test_drive(OutputTest *test, IoOutput output, uint8_t seat, Micros now);

/* Switches all off, then drives each output of those seats in turn. */
void output_test_sweep(OutputTest *test, uint16_t seats, bool with_meters, Micros now);

void output_test_step(OutputTest *test, Micros now);
void output_test_apply(const OutputTest *test, IoControl *control);

/* The check "outputs". */
void output_test_judge(const OutputTest *test, Findings *findings);
