#include "tests/io_board/fixture.h"

static void test_tickets_are_paid_to_the_target_and_stop_on_the_notch(void **state)
{
    IoFixture *fixture = *state;
    HostFixture *pc = &fixture->pc;
    for (uint32_t seat = 0; seat < SEAT_LIMIT; seat++) {
        pc->outputs.control.ticket_targets[seat] = 3 * seat;
    }
    pc->outputs.control.pay = IO_ALL_SEATS ^ seat_bit(4);
    io_fixture_assert_balanced(fixture, 0);
    for (uint32_t seat = 0; seat < SEAT_LIMIT; seat++) {
        assert_int_equal(fixture->panel->totals.tickets_out[seat], seat == 4 ? 0 : 3 * seat);
        assert_in_range(fixture->panel->seats[seat].strip_ms, 0, 4);
    }
    pc->outputs.control.ticket_targets[9] = 5; /* behind the count */
    io_fixture_assert_balanced(fixture, 0);
    assert_int_equal(host_fixture_counts(pc)->tickets[9], 27);
}

static void test_a_jam_is_reported_and_paying_resumes(void **state)
{
    IoFixture *fixture = *state;
    HostFixture *pc = &fixture->pc;
    pc->outputs.control.ticket_targets[6] = pc->outputs.control.ticket_targets[7] = 10;
    host_fixture_await(pc, 500, fixture->panel->totals.tickets_out[6] == 4);
    io_fixture_act(fixture, SIM_JAM, 6, 0);
    host_fixture_run(pc, 1490);
    assert_int_equal(host_fixture_status(pc)->jammed, 0);
    host_fixture_await(pc, 100, host_fixture_status(pc)->jammed == seat_bit(6));
    unsigned running_ms = 0;
    for (unsigned ms = 0; ms < 9000; ms++) {
        host_fixture_run(pc, 1);
        running_ms += io_fixture_output(fixture, IO_MOTORS) != 0;
        assert_int_equal(host_fixture_status(pc)->jammed, seat_bit(6));
    }
    assert_in_range(running_ms, 400, 500);
    assert_int_equal(host_fixture_counts(pc)->tickets[7], 10);
    io_fixture_act(fixture, SIM_REFILL, 6, 0);
    host_fixture_await(pc, 3200, host_fixture_status(pc)->jammed == 0);
    io_fixture_assert_balanced(fixture, 0);
    assert_int_equal(host_fixture_counts(pc)->tickets[6], 10);
}

static void test_the_longest_jam_time_still_ends(void **state)
{
    IoFixture *fixture = *state;
    IoSettings settings = io_settings_default();
    settings.jam_ms = UINT16_MAX;
    host_fixture_configure(&fixture->pc, settings);
    io_fixture_act(fixture, SIM_JAM, 0, 0);
    fixture->pc.outputs.control.ticket_targets[0] = 1;
    host_fixture_run(&fixture->pc, UINT16_MAX);
    assert_int_equal(host_fixture_status(&fixture->pc)->jammed, 0);
    host_fixture_await(&fixture->pc, 100, host_fixture_status(&fixture->pc)->jammed == 1);
}

static void test_a_reset_at_any_moment_pays_no_ticket_twice(void **state)
{
    IoFixture *fixture = *state;
    fixture->pc.outputs.control.ticket_targets[0] = 400;
    for (uint32_t ms = 0; ms < 250; ms++) {
        host_fixture_run(&fixture->pc, 60 + ms);
        io_fixture_act(fixture, SIM_RESET, 0, 0);
    }
    io_fixture_assert_balanced(fixture, 0);
    assert_int_equal(fixture->panel->totals.tickets_out[0], 400);
}

static void test_the_notch_that_a_strip_rests_on_at_power_up_is_no_ticket(void **state)
{
    IoFixture *fixture = *state;
    for (uint32_t ms = 0; ms < 12; ms++) {
        io_fixture_act(fixture, SIM_POWER_LOSS, 0, 0);
        host_fixture_run(&fixture->pc, ms);
        fixture->pc.outputs.control.ticket_targets[0]++;
        io_fixture_assert_balanced(fixture, 0);
    }
    assert_int_equal(fixture->panel->totals.tickets_out[0], 12);
}

static void test_meters_run_at_ten_a_second_and_drop_nothing(void **state)
{
    IoFixture *fixture = *state;
    uint64_t pulses = 0;
    uint32_t since_ms = 100;
    /* Coins come at 25 a second, and a reset falls while the meter is far behind. */
    for (uint32_t ms = 0; ms < 6000; ms++, since_ms++) {
        if (ms < 2000 && ms % 20 == 0) {
            io_fixture_act(fixture, ms % 40 ? SIM_RELEASE : SIM_PRESS, 8, IO_COIN_LINE);
        }
        if (ms == 3000) {
            io_fixture_act(fixture, SIM_RESET, 0, 0);
        }
        host_fixture_run(&fixture->pc, 1);
        if (fixture->panel->totals.coin_meters[8] != pulses) {
            assert_in_range(since_ms, 100, 160);
            pulses++;
            since_ms = 0;
        }
        if (pulses > 0) {
            assert_int_equal(io_fixture_output(fixture, IO_COIN_METERS),
                             since_ms < 50 ? seat_bit(8) : 0);
        }
    }
    assert_int_equal(pulses, 50);
}

static void test_every_output_can_be_inverted(void **state)
{
    IoFixture *fixture = *state;
    HostFixture *pc = &fixture->pc;
    pc->outputs.control.lamps = 0x0F0;
    pc->outputs.control.accept = 0x333;
    const IoOutputLines wanted = {{[IO_LAMPS] = 0x0F0, [IO_ACCEPTORS] = 0x333}};
    for (unsigned line = 0; line < IO_OUTPUT_COUNT * SEAT_LIMIT; line++) {
        IoSettings settings = io_settings_default();
        settings.inverted_outputs.masks[line / SEAT_LIMIT] = seat_bit(line % SEAT_LIMIT);
        host_fixture_configure(pc, settings);
        host_fixture_run(pc, 2);
        for (IoOutput output = 0; output < IO_OUTPUT_COUNT; output++) {
            assert_int_equal(io_fixture_output(fixture, output),
                             wanted.masks[output] ^ settings.inverted_outputs.masks[output]);
        }
    }
}

static void test_an_inverted_notch_counts_at_its_other_edge(void **state)
{
    IoFixture *fixture = *state;
    IoSettings settings = io_settings_default();
    settings.inverted_inputs.notches = 0x2AA;
    host_fixture_configure(&fixture->pc, settings);
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        fixture->pc.outputs.control.ticket_targets[seat] = 2;
    }
    host_fixture_run(&fixture->pc, 1000);
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        assert_int_equal(host_fixture_counts(&fixture->pc)->tickets[seat], 2);
        assert_int_equal(fixture->panel->seats[seat].strip_ms / 20, seat % 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        io_fixture_test(test_tickets_are_paid_to_the_target_and_stop_on_the_notch),
        io_fixture_test(test_a_jam_is_reported_and_paying_resumes),
        io_fixture_test(test_the_longest_jam_time_still_ends),
        io_fixture_test(test_a_reset_at_any_moment_pays_no_ticket_twice),
        io_fixture_test(test_the_notch_that_a_strip_rests_on_at_power_up_is_no_ticket),
        io_fixture_test(test_meters_run_at_ten_a_second_and_drop_nothing),
        io_fixture_test(test_every_output_can_be_inverted),
        io_fixture_test(test_an_inverted_notch_counts_at_its_other_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
