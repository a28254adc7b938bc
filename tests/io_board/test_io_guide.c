/* The guided check, with a stand-in at a panel that is miswired in each way. */
#include "tests/io_board/fixture.h"

#include "io_board/checks/guide_report.h"
#include "io_board/checks/stand_in.h"
#include "io_board/drivers/reef/settings.h"

enum {
    FRAME_MS = 16,
    TWO_SEATS = 3,
    LEFT = 0,
    RIGHT = 1,
    FIRE = 4,
    POWER = 5,
    COLLECT = 6,
    TILT = 2
};

typedef struct Walk {
    IoFixture *fixture;
    uint32_t values[REEF_SETTING_COUNT];
    StandIn person;
    bool is_attended;
    Guide guide;
    IoTester tester;
    Findings findings;
    void (*each_frame)(IoHostOutputs *outputs);
} Walk;

static Walk *walk_new(IoFixture *fixture)
{
    Walk *walk = memory_new(1, sizeof *walk);
    *walk = (Walk){
        fixture, {[REEF_STRIP_LEDS] = 24, [REEF_STRIP_BRIGHTNESS] = 40}, .is_attended = true};
    const IoSettings usual = io_settings_default();
    reef_settings_from_board(&usual, walk->values);
    return walk;
}

static void go_round(Walk *walk)
{
    HostFixture *pc = &walk->fixture->pc;
    host_fixture_configure(pc, reef_settings_for_board(walk->values));
    walk->tester = (IoTester){.seats = TWO_SEATS};
    walk->person.serial = 0;
    walk->guide = guide_begin((GuidePlan){.tickets = true, .strip = true}, pc->now);
    while (walk->guide.step != GUIDE_DONE) {
        pc->outputs = io_tester_outputs(&walk->tester);
        reef_settings_fit_outputs(walk->values, &pc->outputs);
        if (walk->each_frame) {
            walk->each_frame(&pc->outputs);
        }
        host_fixture_run(pc, FRAME_MS);
        io_tester_step(&walk->tester, host_fixture_report(pc), io_host_take_presses(pc->host),
                       pc->now);
        guide_step(&walk->guide, &walk->tester, pc->now);
        if (walk->is_attended) {
            stand_in_step(&walk->person, &walk->guide, walk->fixture->board, pc->now);
        }
    }
    walk->findings = (Findings){0};
    guide_judge(&walk->guide, &walk->tester, &walk->findings);
}

/* `expected` is each sentence that is no pass, up to its advice. */
static void assert_finds(Walk *walk, const char *expected)
{
    go_round(walk);
    Buffer found = {0};
    for (size_t i = 0; i < walk->findings.count; i++) {
        const Finding *finding = &walk->findings.items[i];
        Buffer sentence = {0};
        finding_format(finding, finding->kind->english, &sentence);
        const char *text = buffer_text(&sentence);
        assert_null(strchr(text, '?'));
        if (finding->kind->grade != GRADE_PASS) {
            buffer_print(&found, "%.*s. ", (int)strcspn(text, ":"), text);
        }
        buffer_free(&sentence);
    }
    assert_string_equal(buffer_text(&found), expected);
    buffer_free(&found);
}

static void break_part(const Walk *walk, uint8_t seat, SimFlaw flaw)
{
    io_fixture_act(walk->fixture, SIM_BREAK, seat, (uint8_t)flaw);
}

static void a_sound_table_passes_and_nothing_is_booked(void **state)
{
    Walk *walk = walk_new(*state);
    assert_finds(walk, "");
    const SimTotals *totals = &walk->fixture->panel->totals;
    assert_true(totals->coins_in[1] == 1 && totals->tickets_out[1] == GUIDE_TICKET_COUNT);
    assert_int_equal(host_fixture_counts(&walk->fixture->pc)->coins[1], 0);
    free(walk);
}

static void with_nobody_there_nothing_passes_and_no_ticket_comes(void **state)
{
    Walk *walk = walk_new(*state);
    walk->is_attended = false;
    assert_finds(walk,
                 "18 parts got no answer. 2 parts got no answer. 2 parts got no answer. "
                 "10 parts got no answer. ");
    assert_int_equal(findings_grade(&walk->findings, NULL), GRADE_UNTESTED);
    assert_int_equal(walk->fixture->panel->totals.tickets_out[0], 0);
    free(walk);
}

static uint32_t open_ms; /* left until what is normally closed closes again */
static SimBoard *panel;

/* Seat 1 has fire and power swapped, and its collect is normally closed, as tilt and the door are.
 */
static void press_mendable(SimBoard *board, uint8_t group, uint8_t index)
{
    if ((group == 0 && index == COLLECT) || (group == IO_SWITCH_GROUP && index >= TILT)) {
        sim_board_act(board, (SimAction){SIM_RELEASE, group, (uint8_t)(1U << index), 0});
        open_ms = 6 * FRAME_MS;
    } else {
        stand_in_press(board, group,
                       group == 0 && (index == FIRE || index == POWER) ? index ^ 1 : index);
    }
}

static void close_again(IoHostOutputs *outputs)
{
    (void)outputs;
    open_ms -= open_ms > 0 ? FRAME_MS : 0;
    if (open_ms == 0) {
        sim_board_act(panel, (SimAction){SIM_PRESS, 0, BUTTON_COLLECT, 0});
        sim_board_act(panel, (SimAction){SIM_PRESS, IO_SWITCH_GROUP, SWITCH_TILT | SWITCH_DOOR, 0});
    }
}

static void the_offered_settings_mend_swapped_and_inverted_lines(void **state)
{
    Walk *walk = walk_new(*state);
    panel = walk->fixture->board;
    walk->person.press = press_mendable;
    walk->each_frame = close_again;
    walk->values[REEF_INVERT_OUTPUTS + IO_LAMPS] = 2;
    walk->values[REEF_PULSE_MIN_MS] = 60;
    break_part(walk, 0, SIM_ACCEPTOR_REVERSED);
    break_part(walk, 0, SIM_NOTCH_REVERSED);
    break_part(walk, 1, SIM_COIN_REVERSED);
    break_part(walk, 1, SIM_ACCEPTOR_STUCK_ON);
    assert_finds(walk,
                 "seat 1 notch sensor is the wrong way round. "
                 "seat 1 fire and power have changed places. "
                 "seat 1 collect is on until it is pressed. "
                 "the tilt switch is on until it is worked. "
                 "the door reads as open while it is shut. "
                 "seat 1 gave 1 short pulse, down to 50 ms, which cannot count. "
                 "seat 1 takes coins only while it is locked out. "
                 "seat 2 coin line is on at rest. "
                 "seat 1 counted its tickets, but they did not come out there. "
                 "seat 2 credit lamp is lit while it is off. ");
    guide_mend(&walk->guide, &walk->tester, walk->values);
    assert_finds(walk, "seat 2 takes coins while it is locked out. ");
    free(walk);
}

/* Seat 1's left is dead, and its collect comes in at seat 2. A hand slips once at seat 2. */
static void press_broken(SimBoard *board, uint8_t group, uint8_t index)
{
    static bool has_slipped;
    if (group == 1 && index == LEFT && !has_slipped) {
        has_slipped = true;
        stand_in_press(board, group, RIGHT);
    } else if (group == 0 && index == COLLECT) {
        stand_in_press(board, 2, index);
    } else if (group != 0 || index != LEFT) {
        stand_in_press(board, group, index);
    }
}

static void drive_broken(IoHostOutputs *outputs)
{
    SeatLights *seats = outputs->lights.table.seats;
    seats[0].buttons =
        (uint8_t)((seats[0].buttons & BUTTON_POWER) >> 1 | (seats[0].buttons & BUTTON_COLLECT));
    seats[1].spot_from = 128;
    outputs->control.lamps &= 1;
}

static void what_no_setting_mends_is_named(void **state)
{
    Walk *walk = walk_new(*state);
    walk->person.press = press_broken;
    walk->each_frame = drive_broken;
    io_fixture_act(walk->fixture, SIM_PRESS, IO_SWITCH_GROUP, SWITCH_DOOR);
    break_part(walk, 0, SIM_COIN_DEAD);
    break_part(walk, 1, SIM_ACCEPTOR_STUCK_ON);
    io_fixture_act(walk->fixture, SIM_JAM, 1, 0);
    assert_finds(walk,
                 "seat 1 left was never seen. "
                 "seat 1 collect comes in as seat 3 collect. "
                 "seat 1 counted neither coin. "
                 "seat 2 takes coins while it is locked out. "
                 "seat 2 dispenser is jammed or empty, and paid 0 of 4. "
                 "seat 1 fire lamp stays dark. "
                 "the line of seat 1 power lamp lights seat 1 fire. "
                 "seat 2 credit lamp stays dark. "
                 "the strip is wrong at seat 2. ");
    uint32_t mended[REEF_SETTING_COUNT];
    memcpy(mended, walk->values, sizeof mended);
    guide_mend(&walk->guide, &walk->tester, mended);
    assert_memory_equal(mended, walk->values, sizeof mended);
    free(walk);
}

static void press_bridged(SimBoard *board, uint8_t group, uint8_t index)
{
    stand_in_press(board, group, index);
    if (group == 0 && index <= RIGHT) {
        stand_in_press(board, group, index ^ 1);
    }
}

/* There is no strip, seat 1's lamp has a shorted driver, and seat 7's coin line gives spikes. */
static void drive_shorted(IoHostOutputs *outputs)
{
    static unsigned frames;
    outputs->control.lamps |= 1;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        outputs->lights.table.seats[seat] =
            (SeatLights){.buttons = outputs->lights.table.seats[seat].buttons};
    }
    if (frames++ % 20 == 0) {
        sim_board_act(panel, (SimAction){SIM_PULSE, 6, 0, 1});
    }
}

static void shorts_fail_and_no_setting_hides_one(void **state)
{
    Walk *walk = walk_new(*state);
    panel = walk->fixture->board;
    walk->person.press = press_bridged;
    walk->each_frame = drive_shorted;
    io_fixture_act(walk->fixture, SIM_PRESS, 1, IO_COIN_LINE);
    assert_finds(walk,
                 "seat 1 left brings seat 1 right with it. "
                 "seat 1 right brings seat 1 left with it. "
                 "seat 2 coin line is on at rest. "
                 "the strip stayed dark. "
                 "seat 1 credit lamp never goes out. ");
    guide_mend(&walk->guide, &walk->tester, walk->values);
    assert_int_equal(walk->values[REEF_INVERT_COIN], 0);
    assert_int_equal(walk->values[REEF_STRIP_LEDS], 0);
    free(walk);
}

static void press_but_stuck(SimBoard *board, uint8_t group, uint8_t index)
{
    if (group != 1 || index != RIGHT) {
        stand_in_press(board, group, index);
    }
}

static void a_stuck_switch_and_crossed_motors_are_told_apart_from_others(void **state)
{
    Walk *walk = walk_new(*state);
    walk->person.press = press_but_stuck;
    io_fixture_act(walk->fixture, SIM_PRESS, 1, BUTTON_RIGHT);
    break_part(walk, 0, SIM_MOTOR_SWAPPED);
    assert_finds(walk,
                 "seat 2 right is stuck on. "
                 "seat 1's motor line gives notches at seat 2. "
                 "seat 2's motor line gives notches at seat 1. ");
    free(walk);
}

static void a_runaway_is_named_though_the_door_is_closed_afterwards(void **state)
{
    Walk *walk = walk_new(*state);
    break_part(walk, 0, SIM_MOTOR_RUNAWAY);
    go_round(walk);
    assert_int_equal(findings_grade(&walk->findings, "board"), GRADE_FAIL);
    assert_int_equal(findings_grade(&walk->findings, "payout"), GRADE_UNTESTED);
    free(walk);
}

static void a_second_money_line_is_tried_if_it_is_in_use(void **state)
{
    Walk *walk = walk_new(*state);
    walk->values[REEF_LINE_2_KIND] = 1 + MONEY_CARD;
    walk->values[REEF_LINE_2_MIN_MS] = 100;
    walk->values[REEF_LINE_2_MAX_MS] = 500;
    assert_finds(walk,
                 "seat 1 second money line gave 1 pulse of 50 to 50 ms, which cannot count. "
                 "seat 2 second money line gave 1 pulse of 50 to 50 ms, which cannot count. ");
    guide_mend(&walk->guide, &walk->tester, walk->values);
    assert_finds(walk, "");

    walk->values[REEF_INVERT_OUTPUTS + IO_LINE_2_ACCEPTORS] = 2;
    assert_finds(walk, "seat 2 second money line gave no pulse. ");
    assert_int_equal(host_fixture_counts(&walk->fixture->pc)->coins[IO_LINE_2], 0);
    free(walk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        io_fixture_test(a_sound_table_passes_and_nothing_is_booked),
        io_fixture_test(with_nobody_there_nothing_passes_and_no_ticket_comes),
        io_fixture_test(the_offered_settings_mend_swapped_and_inverted_lines),
        io_fixture_test(shorts_fail_and_no_setting_hides_one),
        io_fixture_test(a_second_money_line_is_tried_if_it_is_in_use),
        io_fixture_test(what_no_setting_mends_is_named),
        io_fixture_test(a_stuck_switch_and_crossed_motors_are_told_apart_from_others),
        io_fixture_test(a_runaway_is_named_though_the_door_is_closed_afterwards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
