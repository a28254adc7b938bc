/* The real host on a virtual clock, with an owner who repeats its outputs, at one end of a cable
 * that can be spoiled. Any board can be at the other end. */
#pragma once

#include "tests/support/test.h"

#include "common/link/faulty.h"
#include "io_board/drivers/reef/host.h"

enum { DESK_TOKEN = 0x5EEFCADE };

typedef struct Desk {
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
} Desk;

/* Free `host` when done. */
Desk desk_new(Micros now, uint32_t first_stamp);

void desk_run(Desk *desk, uint32_t ms);

/* Runs until `condition` holds, and fails the test if it does not within `ms`. */
#define desk_await(desk, ms, condition)                                                            \
    for (uint32_t waited = 0; !(condition); waited++, desk_run(desk, 1)) {                         \
        if (waited == (ms)) {                                                                      \
            fail_test("not within %u ms: %s", waited, #condition);                                 \
        }                                                                                          \
    }

/* Claims a blank board, outputs every seat to accept and pay, and waits until they do. */
void desk_open(Desk *desk);

/* Wishes for `settings`, and waits until the board has them. */
void desk_configure(Desk *desk, IoSettings settings);

const IoReport *desk_report(Desk *desk);
const IoHeartbeat *desk_status(Desk *desk);
const IoCounts *desk_counts(Desk *desk);

static inline uint16_t seat_bit(unsigned seat)
{
    return (uint16_t)(1U << seat);
}
