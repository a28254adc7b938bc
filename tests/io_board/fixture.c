#include "tests/io_board/fixture.h"

static void run_board(void *board, Micros now)
{
    sim_board_run_until(board, now);
}

IoFixture *io_fixture_new(Micros now, uint32_t first_stamp)
{
    IoFixture *fixture = memory_new(1, sizeof *fixture);
    Error error;
    fixture->memory = sim_memory_open(NULL, &error);
    assert_done(fixture->memory, error);
    fixture->pc = host_fixture_new(now, first_stamp);
    fixture->pc.board = fixture->board = sim_board_new(fixture->pc.board_end, fixture->memory, now);
    fixture->pc.run_board = run_board;
    fixture->panel = sim_board_panel(fixture->board);
    return fixture;
}

void io_fixture_free(IoFixture *fixture)
{
    io_host_free(fixture->pc.host);
    sim_board_free(fixture->board);
    sim_memory_close(fixture->memory);
    free(fixture);
}

int io_fixture_set_up(void **state)
{
    IoFixture *fixture = io_fixture_new(0, 1000);
    host_fixture_open(&fixture->pc);
    *state = fixture;
    return 0;
}

int io_fixture_tear_down(void **state)
{
    io_fixture_free(*state);
    return 0;
}

void io_fixture_act(IoFixture *fixture, SimActionKind verb, uint8_t group, uint8_t bits)
{
    assert_true(sim_board_act(fixture->board, (SimAction){verb, group, bits, 0}));
}

void io_fixture_coin(IoFixture *fixture, uint8_t seat)
{
    assert_true(sim_board_act(fixture->board, (SimAction){SIM_PULSE, seat, 0, SIM_COIN_MS}));
}

void io_fixture_close(IoFixture *fixture, uint8_t group, uint8_t bits, uint32_t closed_ms,
                      uint32_t open_ms)
{
    io_fixture_act(fixture, SIM_PRESS, group, bits);
    host_fixture_run(&fixture->pc, closed_ms);
    io_fixture_act(fixture, SIM_RELEASE, group, bits);
    host_fixture_run(&fixture->pc, open_ms);
}

uint16_t io_fixture_output(const IoFixture *fixture, IoOutput output)
{
    return fixture->panel->outputs_before.masks[output];
}

void io_fixture_assert_balanced(IoFixture *fixture, uint32_t first_count)
{
    HostFixture *pc = &fixture->pc;
    host_fixture_run(pc, 2000);
    host_fixture_await(pc, 60000, sim_board_is_settled(fixture->board));
    host_fixture_run(pc, 300);
    assert_true(host_fixture_report(pc)->present);
    const SimTotals *totals = &fixture->panel->totals;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        assert_int_equal(host_fixture_counts(pc)->coins[seat] - first_count,
                         totals->coins_in[seat]);
        assert_int_equal(host_fixture_counts(pc)->tickets[seat] - first_count,
                         totals->tickets_out[seat]);
        assert_int_equal(totals->coin_meters[seat], totals->coins_in[seat]);
        assert_int_equal(totals->ticket_meters[seat], totals->tickets_out[seat]);
    }
}
