/* The real firmware, in simulation, against the real host. */

#include "common/base/random.h"
#include "tests/io_board/mega_fixture.h"

static void try_every_line(HostFixture *pc, uint8_t seat_count)
{
    Mega *mega = pc->board;
    assert_false(host_fixture_report(pc)->link.identity.simulated);
    for (unsigned line = 0; line < SEAT_LIMIT * BUTTON_COUNT + SWITCH_COUNT; line++) {
        IoControls only = {0};
        only.groups[line / BUTTON_COUNT] = (uint8_t)(1U << line % BUTTON_COUNT);
        if (line / BUTTON_COUNT >= seat_count && line / BUTTON_COUNT != IO_SWITCH_GROUP) {
            continue;
        }
        mega->panel.down = only;
        host_fixture_run(pc, 24);
        IoPresses seen = io_host_take_presses(pc->host);
        assert_memory_equal(&seen.pressed, &only, sizeof only);
    }
    host_fixture_configure(pc, settings_with_line_2());
    for (uint8_t seat = 0; seat < seat_count; seat++) {
        pc->outputs.control.lamps = pc->outputs.control.accept = seat_bit(seat);
        pc->outputs.control.ticket_targets[seat] = 1;
        host_fixture_run(pc, 10);
        const IoOutputLines on = {
            {seat_bit(seat), 0, 0, seat_bit(seat), seat_bit(seat), seat_bit(seat)}};
        assert_memory_equal(&mega->outputs, &on, sizeof on);
        drop_coins(mega, 1);
        swipe_cards(mega, 1);
        host_fixture_run(pc, 400);
        assert_balanced(pc);
        assert_int_equal(host_fixture_counts(pc)->coins[seat], 1);
        assert_int_equal(host_fixture_counts(pc)->coins[IO_LINE_2 + seat], 1);
    }
}

static void test_every_line_is_where_the_wiring_says(void **state)
{
    try_every_line(*state, SEAT_LIMIT);
}

static void test_ten_seats_at_once_leave_time_and_stack_to_spare(void **state)
{
    HostFixture *pc = *state;
    Mega *mega = pc->board;
    const uint64_t bootloaders_bytes = host_fixture_report(pc)->frames.frames_bad;
    IoSettings settings = settings_with_line_2();
    host_fixture_configure(pc, settings);
    drop_coins(mega, 20);
    swipe_cards(mega, 20);
    owe_tickets(pc, 20);
    for (unsigned change = 0; change < 40; change++) {
        settings.jam_ms++;
        host_fixture_configure(pc, settings);
    }
    host_fixture_run(pc, 1000);
    assert_balanced(pc);
    assert_int_equal(host_fixture_counts(pc)->coins[9], 20);

    pc->outputs.control.test_mode = true;
    host_fixture_await(pc, 1600, host_fixture_status(pc)->test_mode);
    drop_coins(mega, 2);
    swipe_cards(mega, 2);
    host_fixture_await(pc, 300, host_fixture_report(pc)->test_counts.coins[IO_LINE_2 + 9] == 2);

    print_message("longest pass %.2f ms; %zu bytes of RAM never touched\n",
                  (double)mega->longest_pass / MEGA_CYCLES_A_MS, mega_unused_ram(mega));
    assert_in_range(mega->longest_pass, 1, 4 * MEGA_CYCLES_A_MS);
    assert_in_range(mega_unused_ram(mega), 2048, 8192);
    assert_int_equal(host_fixture_report(pc)->frames.frames_bad, bootloaders_bytes);
    assert_int_equal(host_fixture_report(pc)->frames.frames_missed, 0);
    assert_int_equal(mega->starts, 1);
}

static void test_glitches_count_for_nothing(void **state)
{
    HostFixture *pc = *state;
    Mega *mega = pc->board;
    Random random = random_seeded(1, 0);
    IoInputLines lines = {.switches = SWITCH_ALL};
    memset(lines.seats, IO_COIN_LINE, SEAT_LIMIT);
    owe_tickets(pc, 15);
    for (Cycles tenths = 1; tenths <= 100; tenths++) {
        mega_short(mega, lines, random_below(&random, MEGA_CYCLES_A_MS),
                   tenths * MEGA_CYCLES_A_MS / 10);
        host_fixture_run(pc, 25);
    }
    host_fixture_run(pc, 100);
    assert_balanced(pc);
    assert_int_equal(io_host_take_presses(pc->host).pressed.groups[IO_SWITCH_GROUP], 0);

    mega_short(mega, lines, 0, 25 * MEGA_CYCLES_A_MS);
    host_fixture_await(pc, 150, host_fixture_counts(pc)->coins[9] == 1);
    assert_int_equal(io_host_take_presses(pc->host).pressed.groups[IO_SWITCH_GROUP], SWITCH_ALL);
}

static void test_a_line_held_for_a_minute_and_a_jam(void **state)
{
    HostFixture *pc = *state;
    Mega *mega = pc->board;
    sim_panel_pulse(&mega->panel, 8, 60000);
    mega->panel.seats[2].jammed = true;
    owe_tickets(pc, 5);
    for (unsigned second = 2; second < 60; second += 2) {
        sim_panel_pulse(&mega->panel, 0, SIM_COIN_MS);
        host_fixture_run(pc, 2000);
        assert_int_equal(host_fixture_status(pc)->coin_stuck, seat_bit(8));
        assert_int_equal(mega->outputs.masks[IO_ACCEPTORS], IO_ALL_SEATS ^ seat_bit(8));
        assert_int_equal(host_fixture_status(pc)->jammed, second <= 10 ? seat_bit(2) : 0);
        mega->panel.seats[2].jammed = second < 10;
        pc->outputs.control.visits = second == 10 ? seat_bit(2) : 0;
    }
    host_fixture_await(pc, 2100, host_fixture_status(pc)->coin_stuck == 0);
    sim_panel_pulse(&mega->panel, 8, SIM_COIN_MS);
    host_fixture_run(pc, 300);
    assert_balanced(pc);
    assert_int_equal(host_fixture_counts(pc)->coins[8], 1);
    assert_int_equal(host_fixture_counts(pc)->coins[0], 29);
}

/* Returns when ten coins are counted in RAM and none is in the EEPROM, with tickets under way. */
static void reach_the_worst_moment(HostFixture *pc)
{
    Mega *mega = pc->board;
    const uint32_t reported = host_fixture_counts(pc)->coins[9];
    owe_tickets(pc, 1);
    drop_coins(mega, 1);
    host_fixture_await(pc, 100, mega->outputs.masks[IO_COIN_METERS] == IO_ALL_SEATS);
    host_fixture_run(pc, 1);
    assert_int_equal(host_fixture_counts(pc)->coins[9], reported);
    assert_int_equal(mega->outputs.masks[IO_MOTORS], IO_ALL_SEATS);
}

static void assert_restarts(HostFixture *pc, IoStart cause, uint32_t within_ms)
{
    const uint32_t first_stamp = host_fixture_status(pc)->first_stamp;
    const Micros began = pc->now;
    host_fixture_await(pc, within_ms,
                       host_fixture_status(pc)->first_stamp != first_stamp &&
                           host_fixture_report(pc)->present);
    print_message("back after %.2f s\n", (double)(pc->now - began) / 1e6);
    assert_int_equal(host_fixture_status(pc)->start, cause);
    host_fixture_run(pc, 400);
    assert_balanced(pc);
}

/* The host goes on sending all the while. */
static void test_no_reset_loses_a_count_or_keeps_the_board_away(void **state)
{
    HostFixture *pc = *state;
    Mega *mega = pc->board;
    reach_the_worst_moment(pc);
    mega_hang(mega);
    host_fixture_await(pc, 40, mega->outputs.masks[IO_MOTORS] == 0);
    /* Too soon for the host to have had a hand in it. */
    assert_restarts(pc, IO_START_WATCHDOG, 150);

    reach_the_worst_moment(pc);
    mega_press_reset(mega);
    assert_restarts(pc, IO_START_RESET, 2000);
    assert_int_equal(host_fixture_counts(pc)->coins[0], 2);
    assert_int_equal(mega->starts, 3);
}

static void test_the_eeprom_outlasts_the_power(void **state)
{
    HostFixture *pc = *state;
    Mega *mega = pc->board;
    IoSettings settings = io_settings_default();
    settings.inverted_outputs.masks[IO_LAMPS] = 0x201;
    host_fixture_configure(pc, settings);
    pc->outputs = (IoHostOutputs){.control = pc->outputs.control};
    for (unsigned has_host = 0; has_host < 2; has_host++) {
        drop_coins(mega, 3);
        owe_tickets(pc, 4);
        host_fixture_run(pc, 1500);
        pc->host_hung = !has_host;
        host_fixture_run(pc, 5);
        mega_cycle_power(mega);
        if (!has_host) {
            host_fixture_await(pc, 1500, mega->outputs.masks[IO_LAMPS] == 0x201);
            assert_memory_equal(&mega->outputs, &settings.inverted_outputs, sizeof mega->outputs);
        }
        pc->host_hung = false;
        assert_restarts(pc, IO_START_POWER, 2000);
    }
    assert_int_equal(host_fixture_counts(pc)->coins[0], 6);
    assert_int_equal(host_fixture_report(pc)->counters.token, HOST_FIXTURE_TOKEN);
}

static void test_the_master_enable_is_off_unless_the_firmware_runs_for_a_host(void **state)
{
    HostFixture *pc = *state;
    Mega *mega = pc->board;
    host_fixture_await(pc, 5, mega->master_enable);
    mega_hang(mega);
    pc->host_hung = true;
    host_fixture_await(pc, 40, !mega->master_enable);
    for (unsigned ms = 0; ms < 600; ms++) {
        if (ms == 300) {
            mega_cycle_power(mega);
        }
        host_fixture_run(pc, 1);
        assert_false(mega->master_enable);
    }
    pc->host_hung = false;
    host_fixture_await(pc, 2000, mega->master_enable);
}

static void test_a_worn_byte_is_reported_and_stops_the_money(void **state)
{
    HostFixture *pc = *state;
    Mega *mega = pc->board;
    mega->worn = true;
    sim_panel_pulse(&mega->panel, 0, SIM_COIN_MS);
    host_fixture_await(pc, 200, host_fixture_status(pc)->memory_failed);
    owe_tickets(pc, 1);
    host_fixture_run(pc, 300);
    assert_int_equal(mega->outputs.masks[IO_ACCEPTORS], 0);
    assert_int_equal(mega->panel.totals.tickets_out[0], 0);
    assert_int_equal(host_fixture_counts(pc)->coins[0], 0);
    assert_int_equal(mega->panel.totals.coin_meters[0], 1);
}

static void test_probes_tell_of_every_pulse(void **state)
{
    HostFixture *pc = *state;
    Mega *mega = pc->board;
    pc->outputs.control.test_mode = true;
    host_fixture_await(pc, 2000,
                       host_fixture_status(pc)->test_mode && host_fixture_status(pc)->accepting);
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        sim_panel_pulse(&mega->panel, seat, seat == 2 ? 8 : SIM_COIN_MS);
    }
    host_fixture_run(pc, 1000);
    const IoReport *report = host_fixture_report(pc);
    assert_int_equal(report->probe.pulse_count, SEAT_LIMIT);
    for (size_t i = 0; i < SEAT_LIMIT; i++) {
        const IoPulse pulse = report->probe.pulses[i];
        assert_int_equal(pulse.fate, pulse.line == 2 ? IO_PULSE_SHORT : IO_PULSE_TAKEN);
        assert_near(pulse.width_ms, pulse.line == 2 ? 8 : SIM_COIN_MS, 2);
    }
    assert_true(report->trips.count > 40 && report->trips.least < MILLISECONDS(10));
    print_message("round trip: mean %.1f ms, worst %.1f ms\n",
                  (double)report->trips.total / report->trips.count / 1e3,
                  (double)report->trips.worst / 1e3);
}

static void test_two_seats_work_on_the_megas_own_pins(void **state)
{
    HostFixture *pc = *state = mega_fixture_new(IO_WIRING_DIRECT);
    Mega *mega = pc->board;
    host_fixture_open(pc);
    assert_int_equal(host_fixture_status(pc)->wiring, IO_WIRING_DIRECT);
    try_every_line(pc, IO_DIRECT_SEATS);
    mega_hang(mega);
    host_fixture_await(pc, 40, !mega->master_enable && !mega->outputs.masks[IO_ACCEPTORS]);
    assert_restarts(pc, IO_START_WATCHDOG, 150);
}

static void test_an_unknown_wiring_is_reported_and_drives_nothing(void **state)
{
    HostFixture *pc = *state = mega_fixture_new(3);
    Mega *mega = pc->board;
    pc->outputs.control = (IoControl){.test_mode = true, .accept = 1, .lamps = 1};
    host_fixture_await(pc, 3000, host_fixture_status(pc)->test_mode);
    host_fixture_run(pc, 200);
    assert_int_equal(host_fixture_status(pc)->wiring, 3);
    assert_int_equal(host_fixture_status(pc)->accepting, 0);
    assert_false(mega->master_enable || mega->outputs.masks[IO_LAMPS]);
}

static void test_a_slow_meter_gets_longer_pulses(void **state)
{
    HostFixture *pc = *state;
    const Mega *mega = pc->board;
    pc->outputs.control.meter_ms = 100;
    drop_coins(pc->board, 2);
    unsigned on_ms = 0;
    for (unsigned ms = 0; ms < 600; ms++) {
        host_fixture_run(pc, 1);
        on_ms += mega->outputs.masks[IO_COIN_METERS] & 1;
    }
    assert_near(on_ms, 200, 4);
    assert_balanced(pc);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        mega_test(test_every_line_is_where_the_wiring_says),
        cmocka_unit_test_teardown(test_two_seats_work_on_the_megas_own_pins, mega_tear_down),
        cmocka_unit_test_teardown(test_an_unknown_wiring_is_reported_and_drives_nothing,
                                  mega_tear_down),
        mega_test(test_a_slow_meter_gets_longer_pulses),
        mega_test(test_ten_seats_at_once_leave_time_and_stack_to_spare),
        mega_test(test_glitches_count_for_nothing),
        mega_test(test_no_reset_loses_a_count_or_keeps_the_board_away),
        mega_test(test_the_eeprom_outlasts_the_power),
        mega_test(test_the_master_enable_is_off_unless_the_firmware_runs_for_a_host),
        mega_test(test_a_worn_byte_is_reported_and_stops_the_money),
        mega_test(test_a_line_held_for_a_minute_and_a_jam),
        mega_test(test_probes_tell_of_every_pulse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
