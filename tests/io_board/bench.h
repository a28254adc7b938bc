/* A desk with the simulated board at the end of its cable. */
#pragma once

#include "io_board/sim/board.h"
#include "tests/io_board/desk.h"

typedef struct Bench {
    Desk desk;
    SimMemory *memory;
    SimBoard *board;
    const SimPanel *panel;
} Bench;

/* A blank board that has yet to run. */
Bench *bench_new(Micros now, uint32_t first_stamp);
void bench_free(Bench *bench);

/* A test whose state is a Bench on which desk_open() has been done. */
#define bench_test(test) cmocka_unit_test_setup_teardown(test, bench_set_up, bench_tear_down)
int bench_set_up(void **state);
int bench_tear_down(void **state);

void bench_act(Bench *bench, SimVerb verb, uint8_t group, uint8_t bits);

/* Offers a coin to the seat's acceptor. */
void bench_coin(Bench *bench, uint8_t seat);

/* Closes lines for exactly `closed_ms`, whatever the lockout, then opens them for `open_ms`. */
void bench_close(Bench *bench, uint8_t group, uint8_t bits, uint32_t closed_ms, uint32_t open_ms);

/* The seats at which the board drives `output` now. */
uint16_t bench_output(const Bench *bench, IoOutput output);

/* Lets everything land, and checks that reports and meters agree with the mechanisms' own totals.
 * The board's counts began at `first_count`. */
void bench_assert_balanced(Bench *bench, uint32_t first_count);
