#include "tests/io_board/fixture.h"

static IoPresses presses(IoFixture *fixture)
{
    return io_host_take_presses(fixture->pc.host);
}

static void test_every_button_arrives_in_its_first_millisecond(void **state)
{
    IoFixture *fixture = *state;
    for (unsigned line = 0; line < SEAT_LIMIT * BUTTON_COUNT; line++) {
        const uint8_t seat = (uint8_t)(line / BUTTON_COUNT);
        IoControls only = {0};
        only.groups[seat] = (uint8_t)(1U << line % BUTTON_COUNT);
        io_fixture_act(fixture, SIM_PRESS, seat, only.groups[seat]);
        host_fixture_run(&fixture->pc, 1);
        IoPresses seen = presses(fixture);
        assert_memory_equal(&seen.pressed, &only, sizeof only);
        assert_memory_equal(&seen.held, &only, sizeof only);
        host_fixture_run(&fixture->pc, 20);
        io_fixture_act(fixture, SIM_RELEASE, seat, only.groups[seat]);
        host_fixture_run(&fixture->pc, 1);
        assert_int_equal(presses(fixture).held.groups[seat], 0);
    }
}

/* Bounces for 8 ms, ends as `verb` says, and returns how many presses the host saw. */
static unsigned bounce(IoFixture *fixture, SimActionKind verb)
{
    const SimActionKind other = verb == SIM_PRESS ? SIM_RELEASE : SIM_PRESS;
    unsigned count = 0;
    for (unsigned ms = 0; ms < 40; ms++) {
        io_fixture_act(fixture, ms < 8 && ms % 2 ? other : verb, 2, BUTTON_FIRE);
        host_fixture_run(&fixture->pc, 1);
        IoPresses seen = presses(fixture);
        count += seen.pressed.groups[2] != 0;
        assert_int_equal(seen.held.groups[2], verb == SIM_PRESS ? BUTTON_FIRE : 0);
    }
    return count;
}

static void test_bounce_is_held_off_at_every_phase(void **state)
{
    IoFixture *fixture = *state;
    for (unsigned phase = 0; phase < 16; phase++) {
        assert_int_equal(bounce(fixture, SIM_PRESS), 1);
        assert_int_equal(bounce(fixture, SIM_RELEASE), 0);
        host_fixture_run(&fixture->pc, 1);
    }
}

static void test_a_press_shorter_than_a_tick_is_seen_once(void **state)
{
    IoFixture *fixture = *state;
    io_fixture_close(fixture, 9, BUTTON_COLLECT, 1, 30);
    IoPresses seen = presses(fixture);
    assert_int_equal(seen.pressed.groups[9], BUTTON_COLLECT);
    assert_int_equal(seen.held.groups[9], BUTTON_COLLECT);
    assert_int_equal(presses(fixture).held.groups[9], 0);
}

static void test_switches_reject_glitches(void **state)
{
    IoFixture *fixture = *state;
    for (uint32_t ms = 1; ms < 20; ms++) {
        io_fixture_close(fixture, IO_SWITCH_GROUP, SWITCH_ALL, ms, 1);
    }
    assert_int_equal(presses(fixture).held.groups[IO_SWITCH_GROUP], 0);
    for (unsigned i = 0; i < SWITCH_COUNT; i++) {
        io_fixture_close(fixture, IO_SWITCH_GROUP, (uint8_t)(1U << i), 20, 30);
        assert_int_equal(presses(fixture).pressed.groups[IO_SWITCH_GROUP], 1U << i);
    }
}

static void test_every_control_can_be_inverted(void **state)
{
    IoFixture *fixture = *state;
    for (unsigned line = 0; line < SEAT_LIMIT * BUTTON_COUNT + SWITCH_COUNT; line++) {
        const uint8_t group = (uint8_t)(line / BUTTON_COUNT);
        const uint8_t bit = (uint8_t)(1U << line % BUTTON_COUNT);
        IoSettings settings = io_settings_default();
        IoInputLines *inverted = &settings.inverted_inputs;
        *(group == IO_SWITCH_GROUP ? &inverted->switches : &inverted->seats[group]) = bit;
        host_fixture_configure(&fixture->pc, settings);
        host_fixture_run(&fixture->pc, 30);
        IoControls only = {0};
        only.groups[group] = bit;
        IoPresses seen = presses(fixture);
        assert_memory_equal(&seen.held, &only, sizeof only);
        io_fixture_close(fixture, group, bit, 30, 0);
        assert_int_equal(presses(fixture).held.groups[group], 0);
        host_fixture_run(&fixture->pc, 30);
        assert_int_equal(presses(fixture).pressed.groups[group], bit);
    }
}

static void test_the_heartbeat_mends_a_lost_release(void **state)
{
    IoFixture *fixture = *state;
    io_fixture_close(fixture, 0, BUTTON_LEFT, 30, 0);
    presses(fixture);
    faulty_set(fixture->pc.cable, (LinkFaults){.drop = 1});
    host_fixture_run(&fixture->pc, 5);
    assert_int_equal(presses(fixture).held.groups[0], BUTTON_LEFT);
    faulty_set(fixture->pc.cable, (LinkFaults){0});
    host_fixture_await(&fixture->pc, 50, presses(fixture).held.groups[0] == 0);
}

static void test_nothing_is_held_while_the_board_is_away(void **state)
{
    IoFixture *fixture = *state;
    io_fixture_act(fixture, SIM_PRESS, 4, BUTTON_FIRE);
    host_fixture_run(&fixture->pc, 5);
    faulty_set(fixture->pc.cable, (LinkFaults){.unplugged = true});
    host_fixture_run(&fixture->pc, 1);
    assert_int_equal(presses(fixture).held.groups[4], 0);
    faulty_set(fixture->pc.cable, (LinkFaults){0});
    host_fixture_await(&fixture->pc, 600, presses(fixture).held.groups[4] == BUTTON_FIRE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        io_fixture_test(test_every_button_arrives_in_its_first_millisecond),
        io_fixture_test(test_bounce_is_held_off_at_every_phase),
        io_fixture_test(test_a_press_shorter_than_a_tick_is_seen_once),
        io_fixture_test(test_switches_reject_glitches),
        io_fixture_test(test_every_control_can_be_inverted),
        io_fixture_test(test_the_heartbeat_mends_a_lost_release),
        io_fixture_test(test_nothing_is_held_while_the_board_is_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
