#include "tests/io_board/fixture.h"

/* How many coins one pulse on the first seat's line adds. */
static uint32_t coins_from_pulse(IoFixture *fixture, uint32_t width_ms)
{
    uint32_t before = host_fixture_counts(&fixture->pc)->coins[0];
    io_fixture_close(fixture, 0, IO_COIN_LINE, width_ms, 150);
    return host_fixture_counts(&fixture->pc)->coins[0] - before;
}

static void assert_width_limits(IoFixture *fixture, uint32_t least, uint32_t most)
{
    assert_int_equal(coins_from_pulse(fixture, least - 1), 0);
    assert_int_equal(coins_from_pulse(fixture, least), 1);
    assert_int_equal(coins_from_pulse(fixture, most), 1);
    assert_int_equal(coins_from_pulse(fixture, most + 1), 0);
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
    IoFixture *fixture = *state;
    assert_width_limits(fixture, 14, 500);
    host_fixture_configure(&fixture->pc, with_widths(IO_PULSE_LEAST_MS, IO_PULSE_MOST_MS));
    assert_width_limits(fixture, IO_PULSE_LEAST_MS, IO_PULSE_MOST_MS);
}

static void test_settings_outlast_a_power_loss(void **state)
{
    IoFixture *fixture = *state;
    host_fixture_configure(&fixture->pc, with_widths(60, 90));
    fixture->pc.outputs.has_settings = false;
    host_fixture_run(&fixture->pc, 600);
    io_fixture_act(fixture, SIM_POWER_LOSS, 0, 0);
    host_fixture_run(&fixture->pc, 200);
    assert_width_limits(fixture, 60, 90);
}

static void test_settings_out_of_range_are_refused(void **state)
{
    IoFixture *fixture = *state;
    fixture->pc.outputs.has_settings = true;
    fixture->pc.outputs.settings = with_widths(5, 500);
    host_fixture_run(&fixture->pc, 500);
    assert_false(host_fixture_report(&fixture->pc)->settings_agree);
    assert_width_limits(fixture, 14, 500);
}

static void test_a_rain_of_glitches_is_no_coin(void **state)
{
    IoFixture *fixture = *state;
    for (uint32_t i = 0; i < 300; i++) {
        io_fixture_close(fixture, 0, IO_COIN_LINE, 1 + i / 30, 1 + i / 30);
    }
    host_fixture_run(&fixture->pc, 200);
    assert_int_equal(host_fixture_counts(&fixture->pc)->coins[0], 0);
    assert_int_equal(coins_from_pulse(fixture, 20), 1);
}

/* A half wave, and up to 3 ms more for an input that turns on early and off late. */
static void test_mains_hum_is_no_coin(void **state)
{
    IoFixture *fixture = *state;
    const uint32_t on_and_off_ms[][2] = {{10, 10}, {13, 7}, {8, 9}, {11, 6}, {5, 5}, {4, 4}};
    for (size_t i = 0; i < COUNT_OF(on_and_off_ms); i++) {
        for (unsigned wave = 0; wave < 20; wave++) {
            io_fixture_close(fixture, 0, IO_COIN_LINE, on_and_off_ms[i][0], on_and_off_ms[i][1]);
        }
        host_fixture_run(&fixture->pc, 200);
        assert_int_equal(host_fixture_counts(&fixture->pc)->coins[0], 0);
    }
    assert_int_equal(coins_from_pulse(fixture, 16), 1);
}

static void test_a_drop_out_neither_splits_nor_loses_a_coin(void **state)
{
    IoFixture *fixture = *state;
    for (uint32_t at = 1; at < 70; at++) {
        io_fixture_close(fixture, 0, IO_COIN_LINE, at, 10);
        assert_int_equal(coins_from_pulse(fixture, 70 - at), 1);
    }
}

static void test_several_pulses_make_a_coin(void **state)
{
    IoFixture *fixture = *state;
    IoSettings settings = io_settings_default();
    settings.pulses_per_coin = 3;
    host_fixture_configure(&fixture->pc, settings);
    for (unsigned pulse = 1; pulse <= 7; pulse++) {
        assert_int_equal(coins_from_pulse(fixture, 30), pulse % 3 == 0);
    }
    host_fixture_run(&fixture->pc, 1000); /* the odd one is forgotten */
    assert_int_equal(coins_from_pulse(fixture, 30), 0);
    io_fixture_act(fixture, SIM_RESET, 0, 0);
    host_fixture_run(&fixture->pc, 100);
    assert_int_equal(coins_from_pulse(fixture, 30), 0);
    assert_int_equal(coins_from_pulse(fixture, 30), 1);
}

static void test_an_inverted_line_counts_openings(void **state)
{
    IoFixture *fixture = *state;
    HostFixture *pc = &fixture->pc;
    for (uint8_t seat = 0; seat < (uint8_t)SEAT_LIMIT; seat++) {
        /* The line is on for as long as a coin when its sense is turned round. */
        io_fixture_act(fixture, SIM_PRESS, seat, IO_COIN_LINE);
        host_fixture_run(pc, 50);
        IoSettings settings = io_settings_default();
        memset(settings.inverted_inputs.seats, IO_COIN_LINE, seat + 1U);
        host_fixture_configure(pc, settings);
        host_fixture_run(pc, 200);
        assert_int_equal(host_fixture_counts(pc)->coins[seat], 0);
        io_fixture_act(fixture, SIM_RELEASE, seat, IO_COIN_LINE);
        host_fixture_run(pc, 50);
        io_fixture_act(fixture, SIM_PRESS, seat, IO_COIN_LINE);
        host_fixture_await(pc, 150, host_fixture_counts(pc)->coins[seat] == 1);
    }
}

static void test_a_stuck_line_is_one_seats_fault(void **state)
{
    IoFixture *fixture = *state;
    HostFixture *pc = &fixture->pc;
    io_fixture_act(fixture, SIM_PRESS, 3, IO_COIN_LINE);
    host_fixture_await(pc, 1100, host_fixture_status(pc)->coin_stuck == seat_bit(3));
    io_fixture_coin(fixture, 4);
    host_fixture_run(pc, 70000); /* more milliseconds than 16 bits hold */
    assert_int_equal(host_fixture_status(pc)->coin_stuck, seat_bit(3));
    assert_int_equal(io_fixture_output(fixture, IO_ACCEPTORS), IO_ALL_SEATS ^ seat_bit(3));
    io_fixture_act(fixture, SIM_RELEASE, 3, IO_COIN_LINE);
    host_fixture_await(pc, 100, host_fixture_status(pc)->coin_stuck == 0);
    io_fixture_coin(fixture, 3);
    io_fixture_assert_balanced(fixture, 0);
    assert_int_equal(host_fixture_counts(pc)->coins[3], 1);
    assert_int_equal(host_fixture_counts(pc)->coins[4], 1);
}

static void test_coins_are_locked_out_until_the_host_is_ready(void **state)
{
    IoFixture *fixture = *state;
    fixture->pc.host_hung = true;
    io_fixture_act(fixture, SIM_POWER_LOSS, 0, 0);
    host_fixture_run(&fixture->pc, 1);
    for (unsigned ms = 0; ms < 2000; ms++) {
        host_fixture_run(&fixture->pc, 1);
        assert_int_equal(io_fixture_output(fixture, IO_ACCEPTORS), 0);
    }
    fixture->pc.host_hung = false;
    fixture->pc.outputs.control.accept = 0x155;
    host_fixture_await(&fixture->pc, 100, io_fixture_output(fixture, IO_ACCEPTORS) == 0x155);
}

static void test_silence_shuts_everything_but_a_falling_coin_counts(void **state)
{
    IoFixture *fixture = *state;
    HostFixture *pc = &fixture->pc;
    pc->outputs.control.lamps = IO_ALL_SEATS;
    pc->outputs.control.ticket_targets[1] = 30;
    host_fixture_run(pc, 1);
    pc->host_hung = true;
    host_fixture_run(pc, 995);
    assert_int_equal(io_fixture_output(fixture, IO_ACCEPTORS), IO_ALL_SEATS);
    assert_int_equal(io_fixture_output(fixture, IO_MOTORS), seat_bit(1));
    io_fixture_coin(fixture, 0);
    io_fixture_coin(fixture, 0); /* too late: it is handed back */
    host_fixture_run(pc, 10);
    assert_int_equal(io_fixture_output(fixture, IO_ACCEPTORS), 0);
    assert_int_equal(io_fixture_output(fixture, IO_MOTORS), 0);
    assert_int_equal(io_fixture_output(fixture, IO_LAMPS), 0);
    host_fixture_run(pc, 1000);
    pc->host_hung = false;
    io_fixture_assert_balanced(fixture, 0);
    assert_int_equal(host_fixture_counts(pc)->coins[0], 1);
    assert_int_equal(host_fixture_counts(pc)->tickets[1], 30);
}

static void test_outputs_lapse(void **state)
{
    IoFixture *fixture = *state;
    fixture->pc.owner_hung = true;
    host_fixture_run(&fixture->pc, 990);
    assert_int_equal(io_fixture_output(fixture, IO_ACCEPTORS), IO_ALL_SEATS);
    host_fixture_run(&fixture->pc, 20);
    assert_int_equal(io_fixture_output(fixture, IO_ACCEPTORS), 0);
    assert_true(host_fixture_report(&fixture->pc)->present);
}

static void test_a_reset_at_any_moment_loses_no_coin(void **state)
{
    IoFixture *fixture = *state;
    for (uint32_t ms = 1; ms <= 200; ms++) {
        io_fixture_coin(fixture, 5);
        host_fixture_run(&fixture->pc, ms);
        io_fixture_act(fixture, SIM_RESET, 0, 0);
        host_fixture_run(&fixture->pc, 300);
    }
    io_fixture_assert_balanced(fixture, 0);
    assert_int_equal(host_fixture_counts(&fixture->pc)->coins[5], 200);
    assert_int_equal(host_fixture_status(&fixture->pc)->start, IO_START_RESET);
}

static void enter_test_mode(HostFixture *pc)
{
    pc->outputs.control.test_mode = true;
    host_fixture_await(pc, 1600, host_fixture_status(pc)->test_mode);
}

static void test_test_mode_has_its_own_counters_and_no_meters(void **state)
{
    IoFixture *fixture = *state;
    HostFixture *pc = &fixture->pc;
    enter_test_mode(pc);
    io_fixture_coin(fixture, 2);
    pc->outputs.control.ticket_targets[7] = 4;
    host_fixture_run(pc, 1000);
    assert_int_equal(host_fixture_report(pc)->test_counts.coins[2], 1);
    assert_int_equal(host_fixture_report(pc)->test_counts.tickets[7], 4);
    assert_int_equal(fixture->panel->totals.tickets_out[7], 4);

    pc->outputs.control.ticket_targets[7] = 0;
    io_fixture_coin(fixture, 2);
    host_fixture_run(pc, 30);
    io_fixture_act(fixture, SIM_RESET, 0, 0);
    host_fixture_run(pc, 300);
    assert_int_equal(fixture->panel->totals.coins_in[2], 2);

    pc->host_hung = true;
    host_fixture_run(pc, 2600);
    pc->host_hung = false;
    host_fixture_await(pc, 100, !host_fixture_status(pc)->test_mode);
    assert_memory_equal(&host_fixture_report(pc)->test_counts, &(IoCounts){0}, sizeof(IoCounts));
    assert_memory_equal(host_fixture_counts(pc), &(IoCounts){0}, sizeof(IoCounts));
    assert_int_equal(fixture->panel->totals.coin_meters[2], 0);
    assert_int_equal(fixture->panel->totals.ticket_meters[7], 0);
}

static void test_a_falling_coin_lands_where_it_was_put_in(void **state)
{
    IoFixture *fixture = *state;
    HostFixture *pc = &fixture->pc;
    pc->outputs.control.test_mode = true;
    host_fixture_run(pc, 900);
    assert_int_equal(io_fixture_output(fixture, IO_ACCEPTORS), 0);
    assert_int_equal(coins_from_pulse(fixture, 500), 1);
    enter_test_mode(pc);
    assert_int_equal(host_fixture_report(pc)->test_counts.coins[0], 0);

    pc->outputs.control.test_mode = false;
    host_fixture_run(pc, 900);
    assert_int_equal(io_fixture_output(fixture, IO_ACCEPTORS), 0);
    io_fixture_close(fixture, 0, IO_COIN_LINE, 500, 20);
    assert_int_equal(host_fixture_report(pc)->test_counts.coins[0], 1);
    host_fixture_await(pc, 200, !host_fixture_status(pc)->test_mode);
    assert_int_equal(coins_from_pulse(fixture, 50), 1);
    assert_int_equal(host_fixture_counts(pc)->coins[0], 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        io_fixture_test(test_only_pulses_of_the_set_width_count),
        io_fixture_test(test_settings_outlast_a_power_loss),
        io_fixture_test(test_settings_out_of_range_are_refused),
        io_fixture_test(test_a_rain_of_glitches_is_no_coin),
        io_fixture_test(test_mains_hum_is_no_coin),
        io_fixture_test(test_a_drop_out_neither_splits_nor_loses_a_coin),
        io_fixture_test(test_several_pulses_make_a_coin),
        io_fixture_test(test_an_inverted_line_counts_openings),
        io_fixture_test(test_a_stuck_line_is_one_seats_fault),
        io_fixture_test(test_coins_are_locked_out_until_the_host_is_ready),
        io_fixture_test(test_silence_shuts_everything_but_a_falling_coin_counts),
        io_fixture_test(test_outputs_lapse),
        io_fixture_test(test_a_reset_at_any_moment_loses_no_coin),
        io_fixture_test(test_test_mode_has_its_own_counters_and_no_meters),
        io_fixture_test(test_a_falling_coin_lands_where_it_was_put_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
