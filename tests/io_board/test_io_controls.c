#include "tests/io_board/bench.h"

static IoPresses presses(Bench *bench)
{
    return io_host_take_presses(bench->desk.host);
}

static void test_every_button_arrives_in_its_first_millisecond(void **state)
{
    Bench *bench = *state;
    for (unsigned line = 0; line < SEAT_LIMIT * BUTTON_COUNT; line++) {
        const uint8_t seat = (uint8_t)(line / BUTTON_COUNT);
        IoControls only = {0};
        only.groups[seat] = (uint8_t)(1U << line % BUTTON_COUNT);
        bench_act(bench, SIM_PRESS, seat, only.groups[seat]);
        desk_run(&bench->desk, 1);
        IoPresses seen = presses(bench);
        assert_memory_equal(&seen.pressed, &only, sizeof only);
        assert_memory_equal(&seen.held, &only, sizeof only);
        desk_run(&bench->desk, 20);
        bench_act(bench, SIM_RELEASE, seat, only.groups[seat]);
        desk_run(&bench->desk, 1);
        assert_int_equal(presses(bench).held.groups[seat], 0);
    }
}

/* Bounces for 8 ms, ends as `verb` says, and returns how many presses the host saw. */
static unsigned bounce(Bench *bench, SimVerb verb)
{
    const SimVerb other = verb == SIM_PRESS ? SIM_RELEASE : SIM_PRESS;
    unsigned count = 0;
    for (unsigned ms = 0; ms < 40; ms++) {
        bench_act(bench, ms < 8 && ms % 2 ? other : verb, 2, BUTTON_FIRE);
        desk_run(&bench->desk, 1);
        IoPresses seen = presses(bench);
        count += seen.pressed.groups[2] != 0;
        assert_int_equal(seen.held.groups[2], verb == SIM_PRESS ? BUTTON_FIRE : 0);
    }
    return count;
}

static void test_bounce_is_held_off_at_every_phase(void **state)
{
    Bench *bench = *state;
    for (unsigned phase = 0; phase < 16; phase++) {
        assert_int_equal(bounce(bench, SIM_PRESS), 1);
        assert_int_equal(bounce(bench, SIM_RELEASE), 0);
        desk_run(&bench->desk, 1);
    }
}

static void test_a_press_shorter_than_a_tick_is_seen_once(void **state)
{
    Bench *bench = *state;
    bench_close(bench, 9, BUTTON_COLLECT, 1, 30);
    IoPresses seen = presses(bench);
    assert_int_equal(seen.pressed.groups[9], BUTTON_COLLECT);
    assert_int_equal(seen.held.groups[9], BUTTON_COLLECT);
    assert_int_equal(presses(bench).held.groups[9], 0);
}

static void test_switches_reject_glitches(void **state)
{
    Bench *bench = *state;
    for (uint32_t ms = 1; ms < 20; ms++) {
        bench_close(bench, IO_SWITCH_GROUP, SWITCH_ALL, ms, 1);
    }
    assert_int_equal(presses(bench).held.groups[IO_SWITCH_GROUP], 0);
    for (unsigned i = 0; i < SWITCH_COUNT; i++) {
        bench_close(bench, IO_SWITCH_GROUP, (uint8_t)(1U << i), 20, 30);
        assert_int_equal(presses(bench).pressed.groups[IO_SWITCH_GROUP], 1U << i);
    }
}

static void test_every_control_can_be_inverted(void **state)
{
    Bench *bench = *state;
    for (unsigned line = 0; line < SEAT_LIMIT * BUTTON_COUNT + SWITCH_COUNT; line++) {
        const uint8_t group = (uint8_t)(line / BUTTON_COUNT);
        const uint8_t bit = (uint8_t)(1U << line % BUTTON_COUNT);
        IoSettings settings = io_settings_default();
        IoInputLines *inverted = &settings.inverted_inputs;
        *(group == IO_SWITCH_GROUP ? &inverted->switches : &inverted->seats[group]) = bit;
        desk_configure(&bench->desk, settings);
        desk_run(&bench->desk, 30);
        IoControls only = {0};
        only.groups[group] = bit;
        IoPresses seen = presses(bench);
        assert_memory_equal(&seen.held, &only, sizeof only);
        bench_close(bench, group, bit, 30, 0);
        assert_int_equal(presses(bench).held.groups[group], 0);
        desk_run(&bench->desk, 30);
        assert_int_equal(presses(bench).pressed.groups[group], bit);
    }
}

static void test_the_heartbeat_mends_a_lost_release(void **state)
{
    Bench *bench = *state;
    bench_close(bench, 0, BUTTON_LEFT, 30, 0);
    presses(bench);
    faulty_set(bench->desk.cable, (LinkFaults){.drop = 1});
    desk_run(&bench->desk, 5);
    assert_int_equal(presses(bench).held.groups[0], BUTTON_LEFT);
    faulty_set(bench->desk.cable, (LinkFaults){0});
    desk_await(&bench->desk, 50, presses(bench).held.groups[0] == 0);
}

static void test_nothing_is_held_while_the_board_is_away(void **state)
{
    Bench *bench = *state;
    bench_act(bench, SIM_PRESS, 4, BUTTON_FIRE);
    desk_run(&bench->desk, 5);
    faulty_set(bench->desk.cable, (LinkFaults){.unplugged = true});
    desk_run(&bench->desk, 1);
    assert_int_equal(presses(bench).held.groups[4], 0);
    faulty_set(bench->desk.cable, (LinkFaults){0});
    desk_await(&bench->desk, 600, presses(bench).held.groups[4] == BUTTON_FIRE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        bench_test(test_every_button_arrives_in_its_first_millisecond),
        bench_test(test_bounce_is_held_off_at_every_phase),
        bench_test(test_a_press_shorter_than_a_tick_is_seen_once),
        bench_test(test_switches_reject_glitches),
        bench_test(test_every_control_can_be_inverted),
        bench_test(test_the_heartbeat_mends_a_lost_release),
        bench_test(test_nothing_is_held_while_the_board_is_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
