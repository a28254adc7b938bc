/* The host's fixture, with the simulated board at the end of its cable. */
#pragma once

#include "io_board/sim/board.h"
#include "tests/io_board/host_fixture.h"

typedef struct IoFixture {
    HostFixture pc;
    SimMemory *memory;
    SimBoard *board;
    const SimPanel *panel;
} IoFixture;

/* A blank board that has yet to run. */
IoFixture *io_fixture_new(Micros now, uint32_t first_stamp);
void io_fixture_free(IoFixture *fixture);

/* A test whose state is an IoFixture on which host_fixture_open() has been done. */
#define io_fixture_test(test)                                                                      \
    cmocka_unit_test_setup_teardown(test, io_fixture_set_up, io_fixture_tear_down)
int io_fixture_set_up(void **state);
int io_fixture_tear_down(void **state);

void io_fixture_act(IoFixture *fixture, SimActionKind verb, uint8_t group, uint8_t bits);

/* Offers a coin to the seat's acceptor. */
void io_fixture_coin(IoFixture *fixture, uint8_t seat);

/* Closes lines for exactly `closed_ms`, whatever the lockout, then opens them for `open_ms`. */
void io_fixture_close(IoFixture *fixture, uint8_t group, uint8_t bits, uint32_t closed_ms,
                      uint32_t open_ms);

/* The seats at which the board drives `output` now. */
uint16_t io_fixture_output(const IoFixture *fixture, IoOutput output);

/* Lets everything land, and checks that reports and meters agree with the mechanisms' own totals.
 * The board's counts began at `first_count`. */
void io_fixture_assert_balanced(IoFixture *fixture, uint32_t first_count);
