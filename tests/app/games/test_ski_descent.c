/* A skier on a slope: turning, touching, and going on for an hour. */
#include <malloc.h>

#include "tests/app/games/ski_parlour.h"

static Descent on_bare_snow(const SkiDesign *design, uint32_t level)
{
    Descent descent = descent_new(design, &design->levels[level], 100,
                                  (Source){NULL, ask_nothing, take_bare_snow});
    while (!descent_load(&descent)) {
    }
    return descent;
}

/* Returns how much news of that kind came. */
static uint32_t ski(Descent *descent, uint32_t ticks, uint8_t buttons, NewsKind kind)
{
    uint32_t count = 0;
    for (uint32_t tick = 0; tick < ticks && !descent->fallen; tick++) {
        Newsfeed news = {0};
        descent_tick(descent, buttons, &news);
        count += count_news(&news, kind);
    }
    return count;
}

static void a_turn_is_eased_and_completes(void **state)
{
    Descent descent = on_bare_snow(design_of(state), 0);
    assert_near(descent_x(&descent), 137, 0);
    assert_int_equal(ski(&descent, 5, BUTTON_LEFT | BUTTON_RIGHT, NEWS_TURN), 0);
    assert_int_equal(ski(&descent, 1, BUTTON_RIGHT, NEWS_TURN), 1);
    float steps[TURN_TICKS];
    for (size_t tick = 0; tick < TURN_TICKS; tick++) {
        const float before = descent_x(&descent);
        ski(&descent, 1, tick == 2 ? BUTTON_LEFT : 0, NEWS_TURN);
        steps[tick] = descent_x(&descent) - before;
        assert_true(steps[tick] > 0);
    }
    assert_near(descent_x(&descent), 277, 0);
    assert_true(steps[TURN_TICKS / 2] > 4 * steps[0] &&
                steps[TURN_TICKS / 2] > 4 * steps[TURN_TICKS - 1]);
    ski(&descent, TURN_TICKS, 0, NEWS_TURN);
    assert_near(descent_x(&descent), 137, 0);
}

static void a_rock_ends_the_run_where_the_boxes_meet(void **state)
{
    Descent descent = on_bare_snow(design_of(state), 1);
    lay(&descent, 2, 1, THING_ROCK);
    lay(&descent, 5, 0, THING_ROCK);
    assert_int_equal(ski(&descent, 200, 0, NEWS_CRASH), 1);
    assert_near((double)descent.travelled / UNIT_STEPS, 5 * 120 - (53 + 70) / 2.0, 0);

    descent_revive(&descent);
    lay(&descent, 2, 0, THING_ROCK);
    assert_int_equal(ski(&descent, 200, 0, NEWS_SMASH), 1);
    assert_false(descent.fallen);
    lay(&descent, 2, 0, THING_ROCK);
    assert_int_equal(ski(&descent, 200, 0, NEWS_CRASH), 1);
}

static void a_turn_takes_both_lanes(void **state)
{
    const SkiDesign *design = design_of(state);
    for (uint8_t lane = 0; lane < 2; lane++) {
        Descent descent = on_bare_snow(design, 0);
        lay(&descent, 1, lane, THING_ROCK);
        assert_int_equal(ski(&descent, TURN_TICKS, BUTTON_RIGHT, NEWS_CRASH), 1);
    }
    Descent descent = on_bare_snow(design, 0);
    lay(&descent, 1, 0, THING_GIFT);
    lay(&descent, 1, 1, THING_GIFT);
    assert_int_equal(ski(&descent, 60, BUTTON_RIGHT, NEWS_GIFT), 2);
}

static void a_rocket_goes_through_everything_for_ten_seconds(void **state)
{
    Descent descent = on_bare_snow(design_of(state), 4);
    const uint32_t speed = descent_speed(&descent);
    lay(&descent, 1, 0, THING_ROCKET);
    while (ski(&descent, 1, 0, NEWS_ROCKET) == 0) {
    }
    assert_int_equal(descent_speed(&descent), speed * 180 / 100);
    lay(&descent, 2, 0, THING_ROCK);
    lay(&descent, 3, 0, THING_GIFT);
    assert_int_equal(ski(&descent, 9 * TICKS_PER_SECOND, 0, NEWS_GIFT), 1);
    lay(&descent, 2, 0, THING_ROCK);
    assert_int_equal(ski(&descent, TICKS_PER_SECOND - 1, 0, NEWS_SMASH), 1);
    assert_true(descent_speed(&descent) > speed);
    ski(&descent, 1, 0, NEWS_SMASH);
    assert_int_equal(descent_speed(&descent), speed);
    assert_true(descent.shield > 0 && !descent.fallen);
}

/* The last of these speeds covers three cells in a tick, far beyond what a level may ask. */
static void no_speed_passes_through_anything(void **state)
{
    SkiDesign *design = design_of(state);
    const uint32_t speeds[] = {120, 720 * 110 / 100 * 180 / 100, 2500, 2 * TOUCH_STEPS + 1,
                               3 * CELL_STEPS};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        for (uint32_t offset = 0; offset < speeds[i]; offset += speeds[i] / 37) {
            Descent descent = on_bare_snow(design, 0);
            SkiLevel level = *descent.level;
            level.speed = speeds[i];
            descent.level = &level;
            descent.stream.end = STREAM_CELLS / 2;
            descent.travelled = offset % CELL_STEPS;
            lay(&descent, 3, 0, THING_GIFT);
            lay(&descent, 4, 0, THING_GIFT);
            lay(&descent, 5, 0, THING_ROCK);
            assert_int_equal(ski(&descent, 1000, 0, NEWS_GIFT), 2);
            assert_true(descent.fallen);
            assert_int_equal(descent.travelled, 5 * CELL_STEPS - TOUCH_STEPS);
        }
    }
}

/* Each row of the slope's pictures moves down by just as much as the skier has gone on. */
static int64_t row_at_top(int64_t travelled)
{
    const Scroll scroll = ski_scroll(travelled);
    return (int64_t)scroll.tile * TILE_UNITS + SLOPE_TOP - scroll.top;
}

static void an_endless_hour_is_exact_and_takes_no_memory(void **state)
{
    Parlour parlour =
        parlour_open(&ski_game, &(GameSetup){((GameSetup *)*state)->assets, .seat_count = 1});
    Slope *slope = start_run(&parlour, 0);
    slope->phase = PHASE_CLEARED;
    slope_load_level(slope, slope->design->level_count - 1);
    run_until(&parlour, 0, PHASE_RUNNING);

    const Descent *descent = &slope->descent;
    const int64_t loop = (int64_t)SLOPE_TILES * TILE_UNITS;
    const size_t memory = mallinfo2().uordblks;
    BotState mind = {0};
    int64_t steps = 0;
    for (int tick = 0; tick < 3600 * TICKS_PER_SECOND; tick++) {
        steps += descent_speed(descent);
        parlour.input.seats[0].held = pilot_steer(descent, &mind, false);
        parlour_run(&parlour, 1);
        if (descent->travelled != steps ||
            (row_at_top(steps) + steps / UNIT_STEPS - row_at_top(0)) % loop != 0) {
            fail_test("it is out at tick %d", tick);
        }
    }
    assert_int_equal(mallinfo2().uordblks, memory);
    assert_int_equal(slope->phase, PHASE_RUNNING);
    assert_true(descent_metres(descent) > 600000 && descent->count < ITEM_POOL / 2);
    assert_int_equal(descent->stream.stand_ins, 0);
    assert_int_equal(parlour.tallies[0].won,
                     steps / CELL_STEPS * slope->design->tuning.points_per_cell);
    parlour_close(&parlour);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_is_eased_and_completes),
        cmocka_unit_test(a_rock_ends_the_run_where_the_boxes_meet),
        cmocka_unit_test(a_turn_takes_both_lanes),
        cmocka_unit_test(a_rocket_goes_through_everything_for_ten_seconds),
        cmocka_unit_test(no_speed_passes_through_anything),
        cmocka_unit_test(an_endless_hour_is_exact_and_takes_no_memory),
    };
    return cmocka_run_group_tests(tests, load_ski, parlour_unload);
}
