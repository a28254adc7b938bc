/* Lamps, acceptors and meters, driven by hand or each in turn. Motors run only in a payout, where
 * the board watches them. Zeroed, all is off. */
#pragma once

#include "common/base/clock.h"
#include "common/link/finding.h"
#include "io_board/drivers/reef/host.h"
#include "io_board/protocol/messages.h"

/* The board's outputs, and then its lights. An acceptor is driven with the seat's second device. */
typedef enum TestOutput {
    DRIVE_MOTOR,
    DRIVE_COIN_METER,
    DRIVE_TICKET_METER,
    DRIVE_LAMP,
    DRIVE_ACCEPTOR,
    DRIVE_FIRE_LAMP,
    DRIVE_POWER_LAMP,
    DRIVE_COLLECT_LAMP,
    DRIVE_STRIP, /* red at the left, and blue at the right */
    DRIVE_COUNT,
} TestOutput;

typedef struct TestOutputs {
    uint16_t masks[DRIVE_COUNT];
} TestOutputs;

typedef struct OutputTest {
    TestOutputs on;
    Micros meters_off_at;
    uint32_t seen; /* of a sweep's outputs, by whoever can see them */

    /* A sweep, which drives each output in turn. */
    TestOutputs waiting;
    uint32_t swept;    /* how many outputs it has come to */
    TestOutput output; /* the last of them */
    uint8_t seat;
    Micros next_at;
    bool sweeping;
} OutputTest;

const char *output_name(TestOutput output);

/* Switches a lamp or an acceptor over. A meter gets one pulse, which the board counts as a test. */
void output_test_drive(OutputTest *test, TestOutput output, uint8_t seat, Micros now);

/* Switches all off, then drives each output of those seats in turn. */
void output_test_sweep(OutputTest *test, uint16_t seats, bool with_meters, Micros now);

void output_test_step(OutputTest *test, Micros now);
void output_test_apply(const OutputTest *test, IoHostOutputs *outputs);

/* The check "outputs". */
void output_test_judge(const OutputTest *test, Findings *findings);
