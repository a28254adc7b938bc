/* The real host on a virtual clock, with an owner who repeats its outputs, at one end of a cable
 * that can be spoiled. Any board can be at the other end. */
#pragma once

#include "tests/support/test.h"

#include "common/link/faulty.h"
#include "io_board/drivers/reef/host.h"

enum { HOST_FIXTURE_TOKEN = 0x5EEFCADE };

typedef struct HostFixture {
    IoHost *host;
    Transport *cable;     /* for faulty_set() */
    Transport *board_end; /* for the board to take over */
    Micros now;
    IoHostOutputs outputs;
    bool owner_hung; /* its outputs are not repeated */
    bool host_hung;  /* nothing is sent or read */

    /* For the caller to set: brings the board up to `now`. */
    void (*run_board)(void *board, Micros now);
    void *board;
} HostFixture;

/* Free `host` when done. */
HostFixture host_fixture_new(Micros now, uint32_t first_stamp);

void host_fixture_run(HostFixture *pc, uint32_t ms);

/* Runs until `condition` holds, and fails the test if it does not within `ms`. */
#define host_fixture_await(pc, ms, condition)                                                      \
    for (uint32_t waited = 0; !(condition); waited++, host_fixture_run(pc, 1)) {                   \
        if (waited == (ms)) {                                                                      \
            fail_test("not within %u ms: %s", waited, #condition);                                 \
        }                                                                                          \
    }

/* Claims a blank board, outputs every seat to accept and pay, and waits until they do. */
void host_fixture_open(HostFixture *pc);

/* Asks for `settings`, and waits until the board has them. */
void host_fixture_configure(HostFixture *pc, IoSettings settings);

const IoReport *host_fixture_report(HostFixture *pc);
const IoHeartbeat *host_fixture_status(HostFixture *pc);
const IoCounts *host_fixture_counts(HostFixture *pc);

static inline uint16_t seat_bit(unsigned seat)
{
    return (uint16_t)(1U << seat);
}
