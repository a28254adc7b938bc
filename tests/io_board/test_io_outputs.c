#include "tests/io_board/bench.h"

static void test_tickets_are_paid_to_the_target_and_stop_on_the_notch(void **state)
{
    Bench *bench = *state;
    Desk *desk = &bench->desk;
    for (uint32_t seat = 0; seat < SEAT_LIMIT; seat++) {
        desk->outputs.control.ticket_targets[seat] = 3 * seat;
    }
    desk->outputs.control.pay = IO_ALL_SEATS ^ seat_bit(4);
    bench_assert_balanced(bench, 0);
    for (uint32_t seat = 0; seat < SEAT_LIMIT; seat++) {
        assert_int_equal(bench->panel->totals.tickets_out[seat], seat == 4 ? 0 : 3 * seat);
        assert_in_range(bench->panel->seats[seat].strip_ms, 0, 4);
    }
    desk->outputs.control.ticket_targets[9] = 5; /* behind the count */
    bench_assert_balanced(bench, 0);
    assert_int_equal(desk_counts(desk)->tickets[9], 27);
}

static void test_a_jam_is_reported_and_paying_resumes(void **state)
{
    Bench *bench = *state;
    Desk *desk = &bench->desk;
    desk->outputs.control.ticket_targets[6] = desk->outputs.control.ticket_targets[7] = 10;
    desk_await(desk, 500, bench->panel->totals.tickets_out[6] == 4);
    bench_act(bench, SIM_JAM, 6, 0);
    desk_run(desk, 1490);
    assert_int_equal(desk_status(desk)->jammed, 0);
    desk_await(desk, 100, desk_status(desk)->jammed == seat_bit(6));
    unsigned running_ms = 0;
    for (unsigned ms = 0; ms < 9000; ms++) {
        desk_run(desk, 1);
        running_ms += bench_output(bench, IO_MOTORS) != 0;
        assert_int_equal(desk_status(desk)->jammed, seat_bit(6));
    }
    assert_in_range(running_ms, 1400, 1500);
    assert_int_equal(desk_counts(desk)->tickets[7], 10);
    bench_act(bench, SIM_REFILL, 6, 0);
    desk_await(desk, 3200, desk_status(desk)->jammed == 0);
    bench_assert_balanced(bench, 0);
    assert_int_equal(desk_counts(desk)->tickets[6], 10);
}

static void test_the_longest_jam_time_still_ends(void **state)
{
    Bench *bench = *state;
    IoSettings settings = io_settings_default();
    settings.jam_ms = UINT16_MAX;
    desk_configure(&bench->desk, settings);
    bench_act(bench, SIM_JAM, 0, 0);
    bench->desk.outputs.control.ticket_targets[0] = 1;
    desk_run(&bench->desk, UINT16_MAX);
    assert_int_equal(desk_status(&bench->desk)->jammed, 0);
    desk_await(&bench->desk, 100, desk_status(&bench->desk)->jammed == 1);
}

static void test_a_reset_at_any_moment_pays_no_ticket_twice(void **state)
{
    Bench *bench = *state;
    bench->desk.outputs.control.ticket_targets[0] = 400;
    for (uint32_t ms = 0; ms < 250; ms++) {
        desk_run(&bench->desk, 60 + ms);
        bench_act(bench, SIM_RESET, 0, 0);
    }
    bench_assert_balanced(bench, 0);
    assert_int_equal(bench->panel->totals.tickets_out[0], 400);
}

static void test_the_notch_that_a_strip_rests_on_at_power_up_is_no_ticket(void **state)
{
    Bench *bench = *state;
    for (uint32_t ms = 0; ms < 12; ms++) {
        bench_act(bench, SIM_POWER_LOSS, 0, 0);
        desk_run(&bench->desk, ms);
        bench->desk.outputs.control.ticket_targets[0]++;
        bench_assert_balanced(bench, 0);
    }
    assert_int_equal(bench->panel->totals.tickets_out[0], 12);
}

static void test_meters_run_at_ten_a_second_and_drop_nothing(void **state)
{
    Bench *bench = *state;
    uint64_t pulses = 0;
    uint32_t since_ms = 100;
    /* Coins come at 25 a second, and a reset falls while the meter is far behind. */
    for (uint32_t ms = 0; ms < 6000; ms++, since_ms++) {
        if (ms < 2000 && ms % 20 == 0) {
            bench_act(bench, ms % 40 ? SIM_RELEASE : SIM_PRESS, 8, IO_COIN_LINE);
        }
        if (ms == 3000) {
            bench_act(bench, SIM_RESET, 0, 0);
        }
        desk_run(&bench->desk, 1);
        if (bench->panel->totals.coin_meters[8] != pulses) {
            assert_in_range(since_ms, 100, 160);
            pulses++;
            since_ms = 0;
        }
        if (pulses > 0) {
            assert_int_equal(bench_output(bench, IO_COIN_METERS), since_ms < 50 ? seat_bit(8) : 0);
        }
    }
    assert_int_equal(pulses, 50);
}

static void test_every_output_can_be_inverted(void **state)
{
    Bench *bench = *state;
    Desk *desk = &bench->desk;
    desk->outputs.control.lamps = 0x0F0;
    desk->outputs.control.accept = 0x333;
    const IoOutputLines wished = {{[IO_LAMPS] = 0x0F0, [IO_ACCEPTORS] = 0x333}};
    for (unsigned line = 0; line < IO_OUTPUT_COUNT * SEAT_LIMIT; line++) {
        IoSettings settings = io_settings_default();
        settings.inverted_outputs.masks[line / SEAT_LIMIT] = seat_bit(line % SEAT_LIMIT);
        desk_configure(desk, settings);
        desk_run(desk, 2);
        for (IoOutput output = 0; output < IO_OUTPUT_COUNT; output++) {
            assert_int_equal(bench_output(bench, output),
                             wished.masks[output] ^ settings.inverted_outputs.masks[output]);
        }
    }
}

static void test_an_inverted_notch_counts_at_its_other_edge(void **state)
{
    Bench *bench = *state;
    IoSettings settings = io_settings_default();
    settings.inverted_inputs.notches = 0x2AA;
    desk_configure(&bench->desk, settings);
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        bench->desk.outputs.control.ticket_targets[seat] = 2;
    }
    desk_run(&bench->desk, 1000);
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        assert_int_equal(desk_counts(&bench->desk)->tickets[seat], 2);
        assert_int_equal(bench->panel->seats[seat].strip_ms / 20, seat % 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        bench_test(test_tickets_are_paid_to_the_target_and_stop_on_the_notch),
        bench_test(test_a_jam_is_reported_and_paying_resumes),
        bench_test(test_the_longest_jam_time_still_ends),
        bench_test(test_a_reset_at_any_moment_pays_no_ticket_twice),
        bench_test(test_the_notch_that_a_strip_rests_on_at_power_up_is_no_ticket),
        bench_test(test_meters_run_at_ten_a_second_and_drop_nothing),
        bench_test(test_every_output_can_be_inverted),
        bench_test(test_an_inverted_notch_counts_at_its_other_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
