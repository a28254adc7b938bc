#include "tests/io_board/bench.h"

static void run_board(void *board, Micros now)
{
    sim_board_run_until(board, now);
}

Bench *bench_new(Micros now, uint32_t first_stamp)
{
    Bench *bench = memory_new(1, sizeof *bench);
    Error error;
    bench->memory = sim_memory_open(NULL, &error);
    assert_done(bench->memory, error);
    bench->desk = desk_new(now, first_stamp);
    bench->desk.board = bench->board = sim_board_new(bench->desk.board_end, bench->memory, now);
    bench->desk.run_board = run_board;
    bench->panel = sim_board_panel(bench->board);
    return bench;
}

void bench_free(Bench *bench)
{
    io_host_free(bench->desk.host);
    sim_board_free(bench->board);
    sim_memory_close(bench->memory);
    free(bench);
}

int bench_set_up(void **state)
{
    Bench *bench = bench_new(0, 1000);
    desk_open(&bench->desk);
    *state = bench;
    return 0;
}

int bench_tear_down(void **state)
{
    bench_free(*state);
    return 0;
}

void bench_act(Bench *bench, SimVerb verb, uint8_t group, uint8_t bits)
{
    assert_true(sim_board_act(bench->board, (SimAction){verb, group, bits, 0}));
}

void bench_coin(Bench *bench, uint8_t seat)
{
    assert_true(sim_board_act(bench->board, (SimAction){SIM_PULSE, seat, 0, SIM_COIN_MS}));
}

void bench_close(Bench *bench, uint8_t group, uint8_t bits, uint32_t closed_ms, uint32_t open_ms)
{
    bench_act(bench, SIM_PRESS, group, bits);
    desk_run(&bench->desk, closed_ms);
    bench_act(bench, SIM_RELEASE, group, bits);
    desk_run(&bench->desk, open_ms);
}

uint16_t bench_output(const Bench *bench, IoOutput output)
{
    return bench->panel->outputs_before.masks[output];
}

void bench_assert_balanced(Bench *bench, uint32_t first_count)
{
    Desk *desk = &bench->desk;
    desk_run(desk, 2000);
    desk_await(desk, 60000, sim_board_is_settled(bench->board));
    desk_run(desk, 300);
    assert_true(desk_report(desk)->present);
    const SimTotals *totals = &bench->panel->totals;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        assert_int_equal(desk_counts(desk)->coins[seat] - first_count, totals->coins_in[seat]);
        assert_int_equal(desk_counts(desk)->tickets[seat] - first_count, totals->tickets_out[seat]);
        assert_int_equal(totals->coin_meters[seat], totals->coins_in[seat]);
        assert_int_equal(totals->ticket_meters[seat], totals->tickets_out[seat]);
    }
}
