#include "tests/io_board/bench.h"

/* How many coins one pulse on the first seat's line adds. */
static uint32_t coins_from_pulse(Bench *bench, uint32_t width_ms)
{
    uint32_t before = desk_counts(&bench->desk)->coins[0];
    bench_close(bench, 0, IO_COIN_LINE, width_ms, 150);
    return desk_counts(&bench->desk)->coins[0] - before;
}

static void assert_width_limits(Bench *bench, uint32_t least, uint32_t most)
{
    assert_int_equal(coins_from_pulse(bench, least - 1), 0);
    assert_int_equal(coins_from_pulse(bench, least), 1);
    assert_int_equal(coins_from_pulse(bench, most), 1);
    assert_int_equal(coins_from_pulse(bench, most + 1), 0);
}

static IoSettings with_widths(uint16_t least, uint16_t most)
{
    IoSettings settings = io_settings_default();
    settings.pulse_min_ms = least;
    settings.pulse_max_ms = most;
    return settings;
}

static void test_only_pulses_of_the_set_width_count(void **state)
{
    Bench *bench = *state;
    assert_width_limits(bench, 20, 500);
    desk_configure(&bench->desk, with_widths(IO_PULSE_LEAST_MS, IO_PULSE_MOST_MS));
    assert_width_limits(bench, IO_PULSE_LEAST_MS, IO_PULSE_MOST_MS);
}

static void test_settings_outlast_a_power_loss(void **state)
{
    Bench *bench = *state;
    desk_configure(&bench->desk, with_widths(60, 90));
    bench->desk.outputs.has_settings = false;
    desk_run(&bench->desk, 600);
    bench_act(bench, SIM_POWER_LOSS, 0, 0);
    desk_run(&bench->desk, 200);
    assert_width_limits(bench, 60, 90);
}

static void test_settings_out_of_range_are_refused(void **state)
{
    Bench *bench = *state;
    bench->desk.outputs.has_settings = true;
    bench->desk.outputs.settings = with_widths(5, 500);
    desk_run(&bench->desk, 500);
    assert_false(desk_report(&bench->desk)->settings_agree);
    assert_width_limits(bench, 20, 500);
}

static void test_a_rain_of_glitches_is_no_coin(void **state)
{
    Bench *bench = *state;
    for (uint32_t i = 0; i < 300; i++) {
        bench_close(bench, 0, IO_COIN_LINE, 1 + i / 30, 1 + i / 30);
    }
    desk_run(&bench->desk, 200);
    assert_int_equal(desk_counts(&bench->desk)->coins[0], 0);
    assert_int_equal(coins_from_pulse(bench, 20), 1);
}

static void test_a_drop_out_neither_splits_nor_loses_a_coin(void **state)
{
    Bench *bench = *state;
    for (uint32_t at = 1; at < 70; at++) {
        bench_close(bench, 0, IO_COIN_LINE, at, 10);
        assert_int_equal(coins_from_pulse(bench, 70 - at), 1);
    }
}

static void test_several_pulses_make_a_coin(void **state)
{
    Bench *bench = *state;
    IoSettings settings = io_settings_default();
    settings.pulses_per_coin = 3;
    desk_configure(&bench->desk, settings);
    for (unsigned pulse = 1; pulse <= 7; pulse++) {
        assert_int_equal(coins_from_pulse(bench, 30), pulse % 3 == 0);
    }
    desk_run(&bench->desk, 1000); /* the odd one is forgotten */
    assert_int_equal(coins_from_pulse(bench, 30), 0);
    bench_act(bench, SIM_RESET, 0, 0);
    desk_run(&bench->desk, 100);
    assert_int_equal(coins_from_pulse(bench, 30), 0);
    assert_int_equal(coins_from_pulse(bench, 30), 1);
}

static void test_an_inverted_line_counts_openings(void **state)
{
    Bench *bench = *state;
    Desk *desk = &bench->desk;
    for (uint8_t seat = 0; seat < (uint8_t)SEAT_LIMIT; seat++) {
        /* The line is on for as long as a coin when its sense is turned round. */
        bench_act(bench, SIM_PRESS, seat, IO_COIN_LINE);
        desk_run(desk, 50);
        IoSettings settings = io_settings_default();
        memset(settings.inverted_inputs.seats, IO_COIN_LINE, seat + 1U);
        desk_configure(desk, settings);
        desk_run(desk, 200);
        assert_int_equal(desk_counts(desk)->coins[seat], 0);
        bench_act(bench, SIM_RELEASE, seat, IO_COIN_LINE);
        desk_run(desk, 50);
        bench_act(bench, SIM_PRESS, seat, IO_COIN_LINE);
        desk_await(desk, 150, desk_counts(desk)->coins[seat] == 1);
    }
}

static void test_a_stuck_line_is_one_seats_fault(void **state)
{
    Bench *bench = *state;
    Desk *desk = &bench->desk;
    bench_act(bench, SIM_PRESS, 3, IO_COIN_LINE);
    desk_await(desk, 1100, desk_status(desk)->coin_stuck == seat_bit(3));
    bench_coin(bench, 4);
    desk_run(desk, 70000); /* more milliseconds than 16 bits hold */
    assert_int_equal(desk_status(desk)->coin_stuck, seat_bit(3));
    assert_int_equal(bench_output(bench, IO_ACCEPTORS), IO_ALL_SEATS ^ seat_bit(3));
    bench_act(bench, SIM_RELEASE, 3, IO_COIN_LINE);
    desk_await(desk, 100, desk_status(desk)->coin_stuck == 0);
    bench_coin(bench, 3);
    bench_assert_balanced(bench, 0);
    assert_int_equal(desk_counts(desk)->coins[3], 1);
    assert_int_equal(desk_counts(desk)->coins[4], 1);
}

static void test_coins_are_locked_out_until_the_host_is_ready(void **state)
{
    Bench *bench = *state;
    bench->desk.host_hung = true;
    bench_act(bench, SIM_POWER_LOSS, 0, 0);
    desk_run(&bench->desk, 1);
    for (unsigned ms = 0; ms < 2000; ms++) {
        desk_run(&bench->desk, 1);
        assert_int_equal(bench_output(bench, IO_ACCEPTORS), 0);
    }
    bench->desk.host_hung = false;
    bench->desk.outputs.control.accept = 0x155;
    desk_await(&bench->desk, 100, bench_output(bench, IO_ACCEPTORS) == 0x155);
}

static void test_silence_shuts_everything_but_a_falling_coin_counts(void **state)
{
    Bench *bench = *state;
    Desk *desk = &bench->desk;
    desk->outputs.control.lamps = IO_ALL_SEATS;
    desk->outputs.control.ticket_targets[1] = 30;
    desk_run(desk, 1);
    desk->host_hung = true;
    desk_run(desk, 995);
    assert_int_equal(bench_output(bench, IO_ACCEPTORS), IO_ALL_SEATS);
    assert_int_equal(bench_output(bench, IO_MOTORS), seat_bit(1));
    bench_coin(bench, 0);
    bench_coin(bench, 0); /* too late: it is handed back */
    desk_run(desk, 10);
    assert_int_equal(bench_output(bench, IO_ACCEPTORS), 0);
    assert_int_equal(bench_output(bench, IO_MOTORS), 0);
    assert_int_equal(bench_output(bench, IO_LAMPS), 0);
    desk_run(desk, 1000);
    desk->host_hung = false;
    bench_assert_balanced(bench, 0);
    assert_int_equal(desk_counts(desk)->coins[0], 1);
    assert_int_equal(desk_counts(desk)->tickets[1], 30);
}

static void test_wishes_lapse(void **state)
{
    Bench *bench = *state;
    bench->desk.owner_hung = true;
    desk_run(&bench->desk, 990);
    assert_int_equal(bench_output(bench, IO_ACCEPTORS), IO_ALL_SEATS);
    desk_run(&bench->desk, 20);
    assert_int_equal(bench_output(bench, IO_ACCEPTORS), 0);
    assert_true(desk_report(&bench->desk)->present);
}

static void test_a_reset_at_any_moment_loses_no_coin(void **state)
{
    Bench *bench = *state;
    for (uint32_t ms = 1; ms <= 200; ms++) {
        bench_coin(bench, 5);
        desk_run(&bench->desk, ms);
        bench_act(bench, SIM_RESET, 0, 0);
        desk_run(&bench->desk, 300);
    }
    bench_assert_balanced(bench, 0);
    assert_int_equal(desk_counts(&bench->desk)->coins[5], 200);
    assert_int_equal(desk_status(&bench->desk)->start, IO_START_RESET);
}

static void enter_test_mode(Desk *desk)
{
    desk->outputs.control.test_mode = true;
    desk_await(desk, 1600, desk_status(desk)->test_mode);
}

static void test_test_mode_has_its_own_counters_and_no_meters(void **state)
{
    Bench *bench = *state;
    Desk *desk = &bench->desk;
    enter_test_mode(desk);
    bench_coin(bench, 2);
    desk->outputs.control.ticket_targets[7] = 4;
    desk_run(desk, 1000);
    assert_int_equal(desk_report(desk)->test_counts.coins[2], 1);
    assert_int_equal(desk_report(desk)->test_counts.tickets[7], 4);
    assert_int_equal(bench->panel->totals.tickets_out[7], 4);

    desk->outputs.control.ticket_targets[7] = 0;
    bench_coin(bench, 2);
    desk_run(desk, 30);
    bench_act(bench, SIM_RESET, 0, 0);
    desk_run(desk, 300);
    assert_int_equal(bench->panel->totals.coins_in[2], 2);

    desk->host_hung = true;
    desk_run(desk, 2600);
    desk->host_hung = false;
    desk_await(desk, 100, !desk_status(desk)->test_mode);
    assert_memory_equal(&desk_report(desk)->test_counts, &(IoCounts){0}, sizeof(IoCounts));
    assert_memory_equal(desk_counts(desk), &(IoCounts){0}, sizeof(IoCounts));
    assert_int_equal(bench->panel->totals.coin_meters[2], 0);
    assert_int_equal(bench->panel->totals.ticket_meters[7], 0);
}

static void test_a_falling_coin_lands_where_it_was_put_in(void **state)
{
    Bench *bench = *state;
    Desk *desk = &bench->desk;
    desk->outputs.control.test_mode = true;
    desk_run(desk, 900);
    assert_int_equal(bench_output(bench, IO_ACCEPTORS), 0);
    assert_int_equal(coins_from_pulse(bench, 500), 1);
    enter_test_mode(desk);
    assert_int_equal(desk_report(desk)->test_counts.coins[0], 0);

    desk->outputs.control.test_mode = false;
    desk_run(desk, 900);
    assert_int_equal(bench_output(bench, IO_ACCEPTORS), 0);
    bench_close(bench, 0, IO_COIN_LINE, 500, 20);
    assert_int_equal(desk_report(desk)->test_counts.coins[0], 1);
    desk_await(desk, 200, !desk_status(desk)->test_mode);
    assert_int_equal(coins_from_pulse(bench, 50), 1);
    assert_int_equal(desk_counts(desk)->coins[0], 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        bench_test(test_only_pulses_of_the_set_width_count),
        bench_test(test_settings_outlast_a_power_loss),
        bench_test(test_settings_out_of_range_are_refused),
        bench_test(test_a_rain_of_glitches_is_no_coin),
        bench_test(test_a_drop_out_neither_splits_nor_loses_a_coin),
        bench_test(test_several_pulses_make_a_coin),
        bench_test(test_an_inverted_line_counts_openings),
        bench_test(test_a_stuck_line_is_one_seats_fault),
        bench_test(test_coins_are_locked_out_until_the_host_is_ready),
        bench_test(test_silence_shuts_everything_but_a_falling_coin_counts),
        bench_test(test_wishes_lapse),
        bench_test(test_a_reset_at_any_moment_loses_no_coin),
        bench_test(test_test_mode_has_its_own_counters_and_no_meters),
        bench_test(test_a_falling_coin_lands_where_it_was_put_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
