/* The real firmware, in simulation, against the real host. */
#include "tests/io_board/desk.h"

#include "common/base/random.h"
#include "tests/io_board/mega.h"

static void run_mega(void *board, Micros now)
{
    (void)now;
    mega_run_ms(board);
}

static int set_up(void **state)
{
    Desk *desk = *state = memory_new(1, sizeof *desk);
    *desk = desk_new(0, 1000);
    desk->board = mega_new(desk->board_end);
    desk->run_board = run_mega;
    desk_open(desk);
    return 0;
}

static int tear_down(void **state)
{
    Desk *desk = *state;
    io_host_free(desk->host);
    mega_free(desk->board);
    free(desk);
    return 0;
}

static void drop_coins(Mega *mega, unsigned rounds)
{
    for (unsigned i = 0; i < rounds * SEAT_LIMIT; i++) {
        sim_panel_pulse(&mega->panel, (uint8_t)(i % SEAT_LIMIT), SIM_COIN_MS);
    }
}

static void owe_tickets(Desk *desk, uint32_t count)
{
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        desk->outputs.control.ticket_targets[seat] += count;
    }
}

static void assert_balanced(Desk *desk)
{
    const SimTotals *totals = &((const Mega *)desk->board)->panel.totals;
    assert_true(desk_report(desk)->present);
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        assert_int_equal(desk_counts(desk)->coins[seat], totals->coins_in[seat]);
        assert_int_equal(desk_counts(desk)->tickets[seat], totals->tickets_out[seat]);
        assert_int_equal(desk->outputs.control.ticket_targets[seat], totals->tickets_out[seat]);
        assert_int_equal(totals->coin_meters[seat], totals->coins_in[seat]);
        assert_int_equal(totals->ticket_meters[seat], totals->tickets_out[seat]);
    }
}

static void test_every_line_is_where_the_wiring_says(void **state)
{
    Desk *desk = *state;
    Mega *mega = desk->board;
    assert_false(desk_report(desk)->link.identity.simulated);
    for (unsigned line = 0; line < SEAT_LIMIT * BUTTON_COUNT + SWITCH_COUNT; line++) {
        IoControls only = {0};
        only.groups[line / BUTTON_COUNT] = (uint8_t)(1U << line % BUTTON_COUNT);
        mega->panel.down = only;
        desk_run(desk, 24);
        IoPresses seen = io_host_take_presses(desk->host);
        assert_memory_equal(&seen.pressed, &only, sizeof only);
    }
    for (uint8_t seat = 0; seat < (uint8_t)SEAT_LIMIT; seat++) {
        desk->outputs.control.lamps = desk->outputs.control.accept = seat_bit(seat);
        desk->outputs.control.ticket_targets[seat] = 1;
        desk_run(desk, 10);
        const IoOutputLines on = {{seat_bit(seat), 0, 0, seat_bit(seat), seat_bit(seat)}};
        assert_memory_equal(&mega->outputs, &on, sizeof on);
        drop_coins(mega, 1);
        desk_run(desk, 220);
        assert_balanced(desk);
        assert_int_equal(desk_counts(desk)->coins[seat], 1);
    }
}

static void test_ten_seats_at_once_leave_time_and_stack_to_spare(void **state)
{
    Desk *desk = *state;
    Mega *mega = desk->board;
    drop_coins(mega, 20);
    owe_tickets(desk, 20);
    IoSettings settings = io_settings_default();
    for (unsigned change = 0; change < 40; change++) {
        settings.jam_ms++;
        desk_configure(desk, settings);
    }
    desk_run(desk, 1000);
    assert_balanced(desk);
    assert_int_equal(desk_counts(desk)->coins[9], 20);

    desk->outputs.control.test_mode = true;
    desk_await(desk, 1600, desk_status(desk)->test_mode);
    drop_coins(mega, 2);
    desk_await(desk, 300, desk_report(desk)->test_counts.coins[9] == 2);

    print_message("longest pass %.2f ms; %zu bytes of RAM never touched\n",
                  (double)mega->longest_pass / MEGA_CYCLES_A_MS, mega_unused_ram(mega));
    assert_in_range(mega->longest_pass, 1, 4 * MEGA_CYCLES_A_MS);
    assert_in_range(mega_unused_ram(mega), 2048, 8192);
    assert_int_equal(desk_report(desk)->frames.frames_bad, 0);
    assert_int_equal(mega->starts, 1);
}

static void test_glitches_count_for_nothing(void **state)
{
    Desk *desk = *state;
    Mega *mega = desk->board;
    Random random = random_seeded(1, 0);
    IoInputLines lines = {.switches = SWITCH_ALL};
    memset(lines.seats, IO_COIN_LINE, SEAT_LIMIT);
    owe_tickets(desk, 15);
    for (Cycles tenths = 1; tenths <= 100; tenths++) {
        mega_short(mega, lines, random_below(&random, MEGA_CYCLES_A_MS),
                   tenths * MEGA_CYCLES_A_MS / 10);
        desk_run(desk, 25);
    }
    desk_run(desk, 100);
    assert_balanced(desk);
    assert_int_equal(io_host_take_presses(desk->host).pressed.groups[IO_SWITCH_GROUP], 0);

    mega_short(mega, lines, 0, 25 * MEGA_CYCLES_A_MS);
    desk_await(desk, 150, desk_counts(desk)->coins[9] == 1);
    assert_int_equal(io_host_take_presses(desk->host).pressed.groups[IO_SWITCH_GROUP], SWITCH_ALL);
}

static void test_a_line_held_for_a_minute_and_a_jam(void **state)
{
    Desk *desk = *state;
    Mega *mega = desk->board;
    sim_panel_pulse(&mega->panel, 8, 60000);
    mega->panel.seats[2].jammed = true;
    owe_tickets(desk, 5);
    for (unsigned second = 2; second < 60; second += 2) {
        sim_panel_pulse(&mega->panel, 0, SIM_COIN_MS);
        desk_run(desk, 2000);
        assert_int_equal(desk_status(desk)->coin_stuck, seat_bit(8));
        assert_int_equal(mega->outputs.masks[IO_ACCEPTORS], IO_ALL_SEATS ^ seat_bit(8));
        assert_int_equal(desk_status(desk)->jammed, second <= 10 ? seat_bit(2) : 0);
        mega->panel.seats[2].jammed = second < 10;
    }
    desk_await(desk, 2100, desk_status(desk)->coin_stuck == 0);
    sim_panel_pulse(&mega->panel, 8, SIM_COIN_MS);
    desk_run(desk, 300);
    assert_balanced(desk);
    assert_int_equal(desk_counts(desk)->coins[8], 1);
    assert_int_equal(desk_counts(desk)->coins[0], 29);
}

/* Returns when ten coins are counted in RAM and none is in the EEPROM, with tickets under way. */
static void reach_the_worst_moment(Desk *desk)
{
    Mega *mega = desk->board;
    const uint32_t reported = desk_counts(desk)->coins[9];
    owe_tickets(desk, 1);
    drop_coins(mega, 1);
    desk_await(desk, 100, mega->outputs.masks[IO_COIN_METERS] == IO_ALL_SEATS);
    desk_run(desk, 1);
    assert_int_equal(desk_counts(desk)->coins[9], reported);
    assert_int_equal(mega->outputs.masks[IO_MOTORS], IO_ALL_SEATS);
}

static void assert_restarts(Desk *desk, IoStart cause)
{
    const uint32_t first_stamp = desk_status(desk)->first_stamp;
    desk_await(desk, 300, desk_status(desk)->first_stamp != first_stamp);
    assert_int_equal(desk_status(desk)->start, cause);
    desk_run(desk, 400);
    assert_balanced(desk);
}

static void test_no_reset_loses_a_count(void **state)
{
    Desk *desk = *state;
    Mega *mega = desk->board;
    for (unsigned bootloader = 0; bootloader < 2; bootloader++) {
        mega->bootloader = bootloader;
        reach_the_worst_moment(desk);
        mega_hang(mega);
        desk_await(desk, 40, mega->outputs.masks[IO_MOTORS] == 0);
        assert_restarts(desk, IO_START_WATCHDOG);

        reach_the_worst_moment(desk);
        mega_press_reset(mega);
        assert_restarts(desk, IO_START_RESET);
    }
    assert_int_equal(desk_counts(desk)->coins[0], 4);
    assert_int_equal(mega->starts, 5);
}

static void test_the_eeprom_outlasts_the_power(void **state)
{
    Desk *desk = *state;
    Mega *mega = desk->board;
    IoSettings settings = io_settings_default();
    settings.inverted_outputs.masks[IO_LAMPS] = 0x201;
    desk_configure(desk, settings);
    desk->outputs = (IoHostOutputs){.control = desk->outputs.control};
    for (unsigned bootloader = 0; bootloader < 2; bootloader++) {
        drop_coins(mega, 3);
        owe_tickets(desk, 4);
        desk_run(desk, 900);
        mega->bootloader = bootloader;
        mega_cycle_power(mega);
        desk->host_hung = true;
        desk_run(desk, 100);
        assert_memory_equal(&mega->outputs, &settings.inverted_outputs, sizeof mega->outputs);
        desk->host_hung = false;
        assert_restarts(desk, IO_START_POWER);
    }
    assert_int_equal(desk_counts(desk)->coins[0], 6);
    assert_int_equal(desk_report(desk)->counters.token, DESK_TOKEN);
}

static void test_a_worn_byte_is_reported_and_stops_the_money(void **state)
{
    Desk *desk = *state;
    Mega *mega = desk->board;
    mega->worn = true;
    sim_panel_pulse(&mega->panel, 0, SIM_COIN_MS);
    desk_await(desk, 200, desk_status(desk)->memory_failed);
    owe_tickets(desk, 1);
    desk_run(desk, 300);
    assert_int_equal(mega->outputs.masks[IO_ACCEPTORS], 0);
    assert_int_equal(mega->panel.totals.tickets_out[0], 0);
    assert_int_equal(desk_counts(desk)->coins[0], 0);
    assert_int_equal(mega->panel.totals.coin_meters[0], 1);
}

/* Returns the mean in milliseconds. Each press is shorter than the hold-off. */
static double time_presses(Desk *desk, bool busy)
{
    enum { PRESSES = 400 };
    Mega *mega = desk->board;
    Random random = random_seeded(2, busy);
    Cycles total = 0;
    Cycles worst = 0;
    for (unsigned press = 0; press < PRESSES; press++) {
        if (busy && press % 4 == 0) {
            drop_coins(mega, 1);
            owe_tickets(desk, 1);
        }
        IoInputLines lines = {0};
        lines.seats[press % SEAT_LIMIT] = BUTTON_FIRE;
        mega_short(mega, lines, random_below(&random, MEGA_CYCLES_A_MS), 7 * MEGA_CYCLES_A_MS);
        desk_await(desk, 8, mega->inputs_sent_at > mega->short_from);
        const Cycles delay = mega->inputs_sent_at - mega->short_from;
        total += delay;
        worst = delay > worst ? delay : worst;
        desk_run(desk, 22 + random_below(&random, 4));
        assert_int_equal(io_host_take_presses(desk->host).pressed.groups[press % SEAT_LIMIT],
                         BUTTON_FIRE);
    }
    const double mean = (double)total / PRESSES / MEGA_CYCLES_A_MS;
    print_message("edge to last byte, %s: mean %.2f ms, worst %.2f ms\n", busy ? "busy" : "at rest",
                  mean, (double)worst / MEGA_CYCLES_A_MS);
    return mean;
}

static void test_a_press_leaves_within_0_8_ms(void **state)
{
    Desk *desk = *state;
    assert_true(time_presses(desk, false) < 0.8);
    assert_true(time_presses(desk, true) < 0.8);
    /* The chip holds two bytes, so a simulator that took more would be faster than the line. */
    assert_in_range(((const Mega *)desk->board)->longest_queue, MEGA_CYCLES_A_BYTE,
                    2 * MEGA_CYCLES_A_BYTE);
}

#define mega_test(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

static void test_probes_tell_of_every_pulse(void **state)
{
    Desk *desk = *state;
    Mega *mega = desk->board;
    desk->outputs.control.test_mode = true;
    desk_await(desk, 2000, desk_status(desk)->test_mode && desk_status(desk)->accepting);
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        sim_panel_pulse(&mega->panel, seat, seat == 2 ? 8 : SIM_COIN_MS);
    }
    desk_run(desk, 1000);
    const IoReport *report = desk_report(desk);
    assert_int_equal(report->probe.pulse_count, SEAT_LIMIT);
    for (size_t i = 0; i < SEAT_LIMIT; i++) {
        const IoPulse pulse = report->probe.pulses[i];
        assert_int_equal(pulse.fate, pulse.seat == 2 ? IO_PULSE_SHORT : IO_PULSE_TAKEN);
        assert_near(pulse.width_ms, pulse.seat == 2 ? 8 : SIM_COIN_MS, 2);
    }
    assert_true(report->trips.count > 40 && report->trips.least < MILLISECONDS(10));
    print_message("round trip: mean %.1f ms, worst %.1f ms\n",
                  (double)report->trips.total / report->trips.count / 1e3,
                  (double)report->trips.worst / 1e3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        mega_test(test_every_line_is_where_the_wiring_says),
        mega_test(test_ten_seats_at_once_leave_time_and_stack_to_spare),
        mega_test(test_glitches_count_for_nothing),
        mega_test(test_no_reset_loses_a_count),
        mega_test(test_the_eeprom_outlasts_the_power),
        mega_test(test_a_worn_byte_is_reported_and_stops_the_money),
        mega_test(test_a_press_leaves_within_0_8_ms),
        mega_test(test_a_line_held_for_a_minute_and_a_jam),
        mega_test(test_probes_tell_of_every_pulse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
