/* The real firmware's lamps and strip, and what they cost a press. */
#include "tests/io_board/mega_fixture.h"

/* Every seat has other colours and lamps, and its spot is the second quarter, moved by `turn`. */
static IoLights rainbow(uint8_t segment_leds, uint8_t turn)
{
    IoLights lights = {segment_leds, .seat_count = SEAT_LIMIT};
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        lights.table.seats[seat] =
            (SeatLights){(uint8_t)((seat + turn + 1) * BUTTON_FIRE & LIT_BUTTONS),
                         {seat, 20, 30},
                         {200, seat, 100},
                         (uint8_t)(64 + turn),
                         64};
    }
    return lights;
}

static size_t count_lit(const Mega *mega)
{
    size_t count = 0;
    for (size_t i = 0; i < MEGA_LED_COUNT; i++) {
        count += mega->lights.leds[i].blue != 0;
    }
    return count;
}

static void assert_lamps(const HostFixture *pc, size_t seat_count)
{
    for (size_t seat = 0; seat < seat_count; seat++) {
        assert_int_equal(((const Mega *)pc->board)->lights.buttons[seat],
                         pc->outputs.lights.table.seats[seat].buttons);
    }
}

static void test_each_seat_has_its_lamps_and_its_segment(void **state)
{
    HostFixture *pc = *state;
    const Mega *mega = pc->board;
    /* A strip that gets shorter leaves nothing lit beyond its end. */
    const uint8_t lengths[] = {IO_SEGMENT_LED_LIMIT, 32, 4};
    for (size_t turn = 0; turn < COUNT_OF(lengths); turn++) {
        const uint8_t leds = lengths[turn];
        pc->outputs.lights = rainbow(leds, 0);
        host_fixture_run(pc, 400);
        assert_lamps(pc, SEAT_LIMIT);
        assert_int_equal(count_lit(mega), leds * SEAT_LIMIT);
        for (size_t i = 0; i < (size_t)leds * SEAT_LIMIT; i++) {
            const SeatLights *seat = &pc->outputs.lights.table.seats[i / leds];
            const bool is_spot = i % leds * 4 / leds == 1;
            assert_memory_equal(&mega->lights.leds[i], is_spot ? &seat->spot : &seat->ground, 3);
        }
    }
}

static void test_the_lights_go_out_with_the_host_and_after_a_reset(void **state)
{
    HostFixture *pc = *state;
    Mega *mega = pc->board;
    for (unsigned resets = 0; resets < 2; resets++) {
        pc->host_hung = false;
        pc->outputs.lights = rainbow(24, 0);
        host_fixture_await(pc, 1000, count_lit(mega) == 240);
        pc->host_hung = true;
        if (resets) {
            mega_hang(mega);
        }
        host_fixture_await(pc, resets ? 300 : 1200, count_lit(mega) == 0);
        assert_int_equal(mega->lights.buttons[0], 0);
    }
}

static void test_two_seats_have_their_lamps_on_the_megas_own_pins(void **state)
{
    HostFixture *pc = *state = mega_fixture_new(IO_WIRING_DIRECT);
    host_fixture_open(pc);
    for (uint8_t turn = 0; turn < 8; turn++) {
        pc->outputs.lights = rainbow(24, turn);
        host_fixture_run(pc, 50);
        assert_lamps(pc, IO_DIRECT_SEATS);
        assert_int_equal(((const Mega *)pc->board)->outputs.masks[IO_MOTORS], 0);
    }
}

/* Returns the mean in milliseconds. Each press is shorter than the hold-off. */
static double time_presses(HostFixture *pc, bool busy)
{
    enum { PRESSES = 400 };
    Mega *mega = pc->board;
    const unsigned pictures = mega->lights.pictures;
    const Micros began = pc->now;
    Random random = random_seeded(2, busy);
    Cycles total = 0;
    Cycles worst = 0;
    for (unsigned press = 0; press < PRESSES; press++) {
        if (busy && press % 4 == 0) {
            (press % 8 ? drop_coins : swipe_cards)(mega, 1);
            owe_tickets(pc, 1);
        }
        IoInputLines lines = {0};
        lines.seats[press % SEAT_LIMIT] = BUTTON_FIRE;
        mega_short(mega, lines, random_below(&random, MEGA_CYCLES_A_MS), 7 * MEGA_CYCLES_A_MS);
        host_fixture_await(pc, 8, mega->inputs_sent_at > mega->short_from);
        const Cycles delay = mega->inputs_sent_at - mega->short_from;
        total += delay;
        worst = delay > worst ? delay : worst;
        pc->outputs.lights = rainbow(24, (uint8_t)press);
        host_fixture_run(pc, 22 + random_below(&random, 4));
        assert_int_equal(io_host_take_presses(pc->host).pressed.groups[press % SEAT_LIMIT],
                         BUTTON_FIRE);
    }
    const double mean = (double)total / PRESSES / MEGA_CYCLES_A_MS;
    print_message("edge to last byte, %s: mean %.2f ms, worst %.2f ms\n", busy ? "busy" : "at rest",
                  mean, (double)worst / MEGA_CYCLES_A_MS);
    const double rate = (mega->lights.pictures - pictures) * 1e6 / (double)(pc->now - began);
    print_message("the strip is painted %.0f times a second meanwhile\n", rate);
    assert_true(rate > (busy ? 2 : 15));
    return mean;
}

static void test_a_press_leaves_within_0_8_ms_with_the_lights_running(void **state)
{
    HostFixture *pc = *state;
    host_fixture_configure(pc, settings_with_line_2());
    assert_true(time_presses(pc, false) < 0.8);
    assert_true(time_presses(pc, true) < 0.8);
    const Mega *mega = pc->board;
    /* The chip holds two bytes, so a simulator that took more would be faster than the line. */
    assert_in_range(mega->longest_queue, MEGA_CYCLES_A_BYTE, 2 * MEGA_CYCLES_A_BYTE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        mega_test(test_each_seat_has_its_lamps_and_its_segment),
        mega_test(test_the_lights_go_out_with_the_host_and_after_a_reset),
        cmocka_unit_test_teardown(test_two_seats_have_their_lamps_on_the_megas_own_pins,
                                  mega_tear_down),
        mega_test(test_a_press_leaves_within_0_8_ms_with_the_lights_running),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
