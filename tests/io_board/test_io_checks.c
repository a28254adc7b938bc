/* The technician's checks, stepped once a frame as a menu would, against the simulated board. */
#include "tests/io_board/fixture.h"

#include "io_board/checks/selftest.h"

enum { FRAME_MS = 16, TWO_SEATS = 3 };

static void run(IoFixture *fixture, IoTester *tester, uint32_t ms)
{
    HostFixture *pc = &fixture->pc;
    for (uint32_t done = 0; done < ms; done += FRAME_MS) {
        pc->outputs = io_tester_outputs(tester);
        host_fixture_run(pc, FRAME_MS);
        io_tester_step(tester, host_fixture_report(pc), io_host_take_presses(pc->host), pc->now);
    }
}

static IoTester enter_test_mode(IoFixture *fixture)
{
    IoTester tester = {TWO_SEATS, .outputs = {.on = {{[DRIVE_ACCEPTOR] = TWO_SEATS}}}};
    run(fixture, &tester, 2000);
    assert_true(tester.ready);
    return tester;
}

static void assert_says(const IoTester *tester, unsigned checks, Grade grade, const char *words)
{
    Findings findings = {0};
    Buffer all = {0};
    io_tester_judge(tester, checks, &findings);
    for (size_t i = 0; i < findings.count; i++) {
        finding_format(&findings.items[i], findings.items[i].kind->english, &all);
        buffer_add_u8(&all, '\n');
    }
    assert_contains(buffer_text(&all), words);
    assert_null(strchr(buffer_text(&all), '?'));
    assert_int_equal(findings_grade(&findings, NULL), grade);
    buffer_free(&all);
}

static void test_each_pulse_gets_its_advice(void **state)
{
    static const struct {
        uint32_t width_ms;
        Grade grade;
        const char *words;
    } cases[] = {
        {50, GRADE_PASS, "1 pulse of 50 to 50 ms, where 14 to 500 count"},
        {14, GRADE_WARNING, "seat 2 gives pulses of 14 ms, close to the limit of 14"},
        {500, GRADE_WARNING, "close to the limit of 500"},
        {13, GRADE_FAIL, "pulse_min_ms to 12"},
        {1, GRADE_FAIL,
         "down to 1 ms, which cannot count: set the acceptor to a slower pulse; if no coin fell"},
        {501, GRADE_FAIL, "pulse_max_ms to 563"},
        {1500, GRADE_FAIL, "up to 1500 ms, which cannot count: clear the coin path"}};
    IoFixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        IoTester tester = enter_test_mode(fixture);
        tester.seats = 2;
        const uint32_t before = tester.report.test_counts.coins[1];
        sim_board_act(fixture->board, (SimAction){SIM_PULSE, 1, 0, cases[i].width_ms});
        run(fixture, &tester, 2000);
        assert_says(&tester, IO_CHECK_COINS, cases[i].grade, cases[i].words);
        assert_int_equal(tester.report.test_counts.coins[1] - before, cases[i].grade != GRADE_FAIL);
    }
    assert_int_equal(host_fixture_counts(&fixture->pc)->coins[1], 0);
}

static void test_a_chattering_line_is_not_called_short(void **state)
{
    IoFixture *fixture = *state;
    IoTester tester = enter_test_mode(fixture);
    for (int i = 0; i < 10; i++) {
        io_fixture_close(fixture, 0, IO_COIN_LINE, 2, 4);
    }
    run(fixture, &tester, 200);
    assert_says(&tester, IO_CHECK_COINS, GRADE_FAIL, "seat 1 gave 1 pulse too broken to count");
}

static void test_the_histogram_misses_nothing_over_a_lossy_line(void **state)
{
    IoFixture *fixture = *state;
    IoTester tester = enter_test_mode(fixture);
    faulty_set(fixture->pc.cable, (LinkFaults){.drop = 0.2F, .repeat = 0.2F});
    for (int i = 0; i < 60; i++) {
        io_fixture_coin(fixture, (uint8_t)(i % 2));
    }
    run(fixture, &tester, 4000);
    assert_int_equal(PULSE_BINS_MS[5], 45);
    assert_int_equal(tester.pulses.lines[0].bins[5][IO_PULSE_TAKEN], 30);
    assert_int_equal(tester.pulses.lines[1].bins[5][IO_PULSE_TAKEN], 30);
}

static void test_switches_that_stick_or_never_show(void **state)
{
    IoFixture *fixture = *state;
    IoTester tester = enter_test_mode(fixture);
    assert_says(&tester, IO_CHECK_SWITCHES, GRADE_UNTESTED, "too short to show a stuck switch");
    io_fixture_act(fixture, SIM_PRESS, 0, BUTTON_ALL & ~BUTTON_POWER);
    io_fixture_act(fixture, SIM_PRESS, IO_SWITCH_GROUP, SWITCH_ALL);
    io_fixture_act(fixture, SIM_PRESS, 5, BUTTON_FIRE); /* no seat of this table */
    run(fixture, &tester, 2000);
    assert_says(&tester, IO_CHECK_SWITCHES, GRADE_PASS, "no switch or coin line of 2 seats");
    run(fixture, &tester, 1500);
    assert_says(&tester, IO_CHECK_SWITCHES, GRADE_FAIL, "seat 1 collect is stuck on");
    assert_says(&tester, IO_CHECK_SWITCHES, GRADE_FAIL, "the tilt switch is stuck on");
    io_fixture_act(fixture, SIM_RELEASE, 0, BUTTON_ALL);
    io_fixture_act(fixture, SIM_RELEASE, IO_SWITCH_GROUP, SWITCH_ALL & ~SWITCH_DOOR);
    run(fixture, &tester, 200);
    assert_says(&tester, IO_CHECK_SWITCHES, GRADE_WARNING, "the door reads as open");
    assert_says(&tester, IO_CHECK_INPUTS, GRADE_UNTESTED, "9 of 18 switches");
    assert_says(&tester, IO_CHECK_EVERY_INPUT, GRADE_FAIL, "seat 1 power was never seen");
    assert_says(&tester, IO_CHECK_EVERY_INPUT, GRADE_FAIL, "no switch of seat 2 was seen");
}

static void test_a_seat_where_no_coin_fell_is_not_tested(void **state)
{
    IoFixture *fixture = *state;
    IoTester tester = enter_test_mode(fixture);
    assert_says(&tester, IO_CHECK_COINS, GRADE_UNTESTED, "no coin line gave a pulse");
    io_fixture_coin(fixture, 0);
    run(fixture, &tester, 1500);
    assert_says(&tester, IO_CHECK_COINS, GRADE_UNTESTED, "seat 2 gave no pulse");
    io_fixture_coin(fixture, 1);
    run(fixture, &tester, 200);
    assert_says(&tester, IO_CHECK_COINS | IO_CHECK_SWITCHES, GRADE_PASS, "2 pulses");
    assert_says(&tester, IO_CHECK_OUTPUTS, GRADE_UNTESTED, "the board cannot sense");
    assert_says(&tester, IO_CHECK_PAYOUT, GRADE_UNTESTED, "no ticket was paid");
}

/* It loses every fifth frame that is written to it. */
static ptrdiff_t (*write_whole)(Transport *self, Bytes bytes);

static ptrdiff_t write_lossily(Transport *self, Bytes bytes)
{
    static unsigned frames;
    return ++frames % 5 == 0 ? (ptrdiff_t)bytes.size : write_whole(self, bytes);
}

static void test_frames_that_are_lost_in_either_direction_fail_the_line(void **state)
{
    IoFixture *fixture = *state;
    Transport *ends[] = {fixture->pc.board_end, fixture->pc.cable};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        IoTester tester = enter_test_mode(fixture);
        run(fixture, &tester, 2000);
        assert_says(&tester, IO_CHECK_LINE, GRADE_PASS, "was damaged or lost");
        tester = (IoTester){.seats = TWO_SEATS};
        write_whole = ends[i]->write;
        ends[i]->write = write_lossily;
        run(fixture, &tester, 20000);
        assert_says(&tester, IO_CHECK_LINE, GRADE_FAIL, "frames were lost (2");
        ends[i]->write = write_whole;
    }
}

static void test_a_motor_that_runs_away_fails_the_board(void **state)
{
    IoFixture *fixture = *state;
    IoTester tester = enter_test_mode(fixture);
    assert_says(&tester, IO_CHECK_BOARD, GRADE_PASS, "its memory works");
    io_fixture_act(fixture, SIM_BREAK, 1, SIM_MOTOR_RUNAWAY);
    run(fixture, &tester, 1000);
    assert_says(&tester, IO_CHECK_BOARD, GRADE_FAIL, "seat 2 ticket motor ran unasked");
}

static void test_a_restart_does_not_pay_again(void **state)
{
    IoFixture *fixture = *state;
    IoTester tester = enter_test_mode(fixture);
    io_tester_pay(&tester, 1, 20, fixture->pc.now);
    run(fixture, &tester, 1000);
    io_fixture_act(fixture, SIM_RESET, 0, 0);
    run(fixture, &tester, 5000);
    assert_in_range(fixture->panel->totals.tickets_out[0], 9, 11);
    assert_says(&tester, IO_CHECK_PAYOUT, GRADE_FAIL, "restarted during the test");
    assert_int_equal(host_fixture_counts(&fixture->pc)->tickets[0], 0);
}

static void test_a_second_tester_pays_from_the_count_that_it_finds(void **state)
{
    IoFixture *fixture = *state;
    for (uint64_t round = 1; round <= 2; round++) {
        IoTester tester = enter_test_mode(fixture);
        io_tester_pay(&tester, TWO_SEATS, 3, fixture->pc.now);
        run(fixture, &tester, 1000);
        assert_says(&tester, IO_CHECK_PAYOUT, GRADE_PASS, "6 test tickets came from 2");
        assert_int_equal(fixture->panel->totals.tickets_out[1], 3 * round);
    }
    assert_int_equal(fixture->panel->totals.ticket_meters[1], 0);
}

static void test_a_tour_steps_meters_only_if_asked(void **state)
{
    IoFixture *fixture = *state;
    for (int meters = 0; meters <= 1; meters++) {
        IoTester tester = {.seats = TWO_SEATS};
        IoSelftest test =
            io_selftest_begin((IoTestPlan){IO_CHECK_OUTPUTS, .meters = meters}, fixture->pc.now);
        IoOutputLines driven = {{0}};
        while (test.phase != IO_PHASE_DONE) {
            run(fixture, &tester, FRAME_MS);
            io_selftest_step(&test, &tester, fixture->pc.now);
            for (IoOutput output = 0; output < IO_OUTPUT_COUNT; output++) {
                driven.masks[output] |= io_fixture_output(fixture, output);
            }
        }
        assert_int_equal(driven.masks[IO_LAMPS], TWO_SEATS);
        assert_int_equal(driven.masks[IO_MOTORS], 0);
        assert_int_equal(fixture->panel->totals.coin_meters[1], meters);
        assert_int_equal(fixture->panel->totals.ticket_meters[0], meters);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        io_fixture_test(test_each_pulse_gets_its_advice),
        io_fixture_test(test_a_chattering_line_is_not_called_short),
        io_fixture_test(test_the_histogram_misses_nothing_over_a_lossy_line),
        io_fixture_test(test_switches_that_stick_or_never_show),
        io_fixture_test(test_a_seat_where_no_coin_fell_is_not_tested),
        io_fixture_test(test_frames_that_are_lost_in_either_direction_fail_the_line),
        io_fixture_test(test_a_motor_that_runs_away_fails_the_board),
        io_fixture_test(test_a_restart_does_not_pay_again),
        io_fixture_test(test_a_second_tester_pays_from_the_count_that_it_finds),
        io_fixture_test(test_a_tour_steps_meters_only_if_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
