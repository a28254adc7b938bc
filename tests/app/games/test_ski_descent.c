/* A skier on a slope: turning, touching, and going on for an hour. */
#include <malloc.h>

#include "tests/app/games/ski_simulation.h"

static Descent on_bare_snow(const SkiRules *rules, uint32_t level)
{
    Descent descent = descent_new(rules, &rules->levels[level], 100,
                                  (SegmentSource){NULL, ask_nothing, take_bare_snow});
    while (!descent_load(&descent)) {
    }
    return descent;
}

/* Returns how many events of that kind came. */
static uint32_t ski(Descent *descent, uint32_t ticks, uint8_t buttons, SkiEventKind kind)
{
    uint32_t count = 0;
    for (uint32_t tick = 0; tick < ticks && !descent->fallen; tick++) {
        SkiEvents events = {0};
        descent_tick(descent, buttons, &events);
        count += count_events(&events, kind);
    }
    return count;
}

static void a_turn_is_eased_and_completes(void **state)
{
    Descent descent = on_bare_snow(rules_of(state), 0);
    assert_near(descent_x(&descent), 137, 0);
    assert_int_equal(ski(&descent, 5, BUTTON_LEFT | BUTTON_RIGHT, SKI_EVENT_TURN), 0);
    assert_int_equal(ski(&descent, 1, BUTTON_RIGHT, SKI_EVENT_TURN), 1);
    float steps[TURN_TICKS];
    for (size_t tick = 0; tick < TURN_TICKS; tick++) {
        const float before = descent_x(&descent);
        ski(&descent, 1, tick == 2 ? BUTTON_LEFT : 0, SKI_EVENT_TURN);
        steps[tick] = descent_x(&descent) - before;
        assert_true(steps[tick] > 0);
    }
    assert_near(descent_x(&descent), 277, 0);
    assert_true(steps[TURN_TICKS / 2] > 4 * steps[0] &&
                steps[TURN_TICKS / 2] > 4 * steps[TURN_TICKS - 1]);
    ski(&descent, TURN_TICKS, 0, SKI_EVENT_TURN);
    assert_near(descent_x(&descent), 137, 0);
}

static void a_rock_ends_the_run_where_the_boxes_meet(void **state)
{
    Descent descent = on_bare_snow(rules_of(state), 1);
    lay(&descent, 2, 1, ITEM_ROCK);
    lay(&descent, 5, 0, ITEM_ROCK);
    assert_int_equal(ski(&descent, 200, 0, SKI_EVENT_CRASH), 1);
    assert_near((double)descent.travelled / UNIT_STEPS, 5 * 120 - (53 + 70) / 2.0, 0);

    descent_revive(&descent);
    lay(&descent, 2, 0, ITEM_ROCK);
    assert_int_equal(ski(&descent, 200, 0, SKI_EVENT_SMASH), 1);
    assert_false(descent.fallen);
    lay(&descent, 2, 0, ITEM_ROCK);
    assert_int_equal(ski(&descent, 200, 0, SKI_EVENT_CRASH), 1);
}

static void a_turn_takes_both_lanes(void **state)
{
    const SkiRules *rules = rules_of(state);
    for (uint8_t lane = 0; lane < 2; lane++) {
        Descent descent = on_bare_snow(rules, 0);
        lay(&descent, 1, lane, ITEM_ROCK);
        assert_int_equal(ski(&descent, TURN_TICKS, BUTTON_RIGHT, SKI_EVENT_CRASH), 1);
    }
    Descent descent = on_bare_snow(rules, 0);
    lay(&descent, 1, 0, ITEM_GIFT);
    lay(&descent, 1, 1, ITEM_GIFT);
    assert_int_equal(ski(&descent, 60, BUTTON_RIGHT, SKI_EVENT_GIFT), 2);
}

static void a_rocket_goes_through_everything_for_ten_seconds(void **state)
{
    Descent descent = on_bare_snow(rules_of(state), 4);
    const uint32_t speed = descent_speed(&descent);
    lay(&descent, 1, 0, ITEM_ROCKET);
    while (ski(&descent, 1, 0, SKI_EVENT_ROCKET) == 0) {
    }
    assert_int_equal(descent_speed(&descent), speed * 180 / 100);
    lay(&descent, 2, 0, ITEM_ROCK);
    lay(&descent, 3, 0, ITEM_GIFT);
    assert_int_equal(ski(&descent, 9 * TICKS_PER_SECOND, 0, SKI_EVENT_GIFT), 1);
    lay(&descent, 2, 0, ITEM_ROCK);
    assert_int_equal(ski(&descent, TICKS_PER_SECOND - 1, 0, SKI_EVENT_SMASH), 1);
    assert_true(descent_speed(&descent) > speed);
    ski(&descent, 1, 0, SKI_EVENT_SMASH);
    assert_int_equal(descent_speed(&descent), speed);
    assert_true(descent.shield > 0 && !descent.fallen);
}

/* The last of these speeds covers three cells in a tick, far beyond what a level may ask. */
static void no_speed_passes_through_anything(void **state)
{
    SkiRules *rules = rules_of(state);
    const uint32_t speeds[] = {120, 720 * 110 / 100 * 180 / 100, 2500, 2 * TOUCH_STEPS + 1,
                               3 * CELL_STEPS};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        for (uint32_t offset = 0; offset < speeds[i]; offset += speeds[i] / 37) {
            Descent descent = on_bare_snow(rules, 0);
            SkiLevel level = *descent.level;
            level.speed = speeds[i];
            descent.level = &level;
            descent.stream.end = STREAM_CELLS / 2;
            descent.travelled = offset % CELL_STEPS;
            lay(&descent, 3, 0, ITEM_GIFT);
            lay(&descent, 4, 0, ITEM_GIFT);
            lay(&descent, 5, 0, ITEM_ROCK);
            assert_int_equal(ski(&descent, 1000, 0, SKI_EVENT_GIFT), 2);
            assert_true(descent.fallen);
            assert_int_equal(descent.travelled, 5 * CELL_STEPS - TOUCH_STEPS);
        }
    }
}

static void a_ramp_carries_the_skier_over_three_cells_and_faster(void **state)
{
    const SkiRules *rules = rules_of(state);
    for (int64_t beyond = JUMP_CELLS; beyond <= JUMP_CELLS + 1; beyond++) {
        Descent descent = on_bare_snow(rules, 0);
        lay(&descent, 1, 0, ITEM_RAMP);
        lay(&descent, 2, 0, ITEM_HAZARD);
        lay(&descent, 1 + beyond, 0, ITEM_ROCK);
        assert_int_equal(ski(&descent, 20, 0, SKI_EVENT_JUMP), 1);
        assert_true(descent_speed(&descent) > descent.level->speed);
        assert_int_equal(ski(&descent, 200, 0, SKI_EVENT_HAZARD), 0);
        assert_int_equal(descent.fallen, beyond > JUMP_CELLS);
    }
}

static void a_tuck_builds_up_speed_which_a_turn_takes_away(void **state)
{
    Descent descent = on_bare_snow(rules_of(state), 1);
    ski(&descent, TUCK_TICKS / 2, BUTTON_UP, SKI_EVENT_TURN);
    assert_int_equal(descent_speed(&descent), 430);
    ski(&descent, 2 * TUCK_TICKS, BUTTON_UP, SKI_EVENT_TURN);
    assert_int_equal(descent_speed(&descent), 460);
    assert_int_equal(ski(&descent, TURN_TICKS, BUTTON_UP | BUTTON_RIGHT, SKI_EVENT_TURN), 1);
    assert_int_equal(descent_speed(&descent), 400);
}

static void gates_make_a_chain_and_a_miss_breaks_it_and_costs_time(void **state)
{
    Descent descent = on_bare_snow(rules_of(state), 0);
    for (uint32_t gate = 1; gate <= CHAIN_LIMIT + 1; gate++) {
        lay(&descent, 2, 0, ITEM_GATE);
        assert_int_equal(ski(&descent, 60, 0, SKI_EVENT_GATE), 1);
        assert_int_equal(descent.chain, gate < CHAIN_LIMIT ? gate : CHAIN_LIMIT);
    }
    lay(&descent, 2, 1, ITEM_GATE);
    assert_int_equal(ski(&descent, 60, 0, SKI_EVENT_MISS), 1);
    assert_int_equal(descent.chain, 0);
    assert_true(descent_speed(&descent) < descent.level->speed);
    ski(&descent, 60, 0, SKI_EVENT_MISS);
    assert_int_equal(descent_speed(&descent), descent.level->speed);
}

/* In the left lane, just after it has met the hazard. */
static Descent meet(SkiRules *rules, Hazard hazard)
{
    rules->levels[0].hazard = hazard;
    Descent descent = on_bare_snow(rules, 0);
    lay(&descent, 1, 0, ITEM_HAZARD);
    assert_int_equal(ski(&descent, 11, 0, SKI_EVENT_HAZARD), 1);
    return descent;
}

static void hazards_trouble_the_steering_for_a_moment_and_fell_nobody(void **state)
{
    SkiRules *rules = rules_of(state);
    Descent descent = meet(rules, HAZARD_DRIFT);
    ski(&descent, rules->tuning.hazard_time, 0, SKI_EVENT_TURN);
    assert_true(descent_speed(&descent) < descent.level->speed && !descent.fallen);

    descent = meet(rules, HAZARD_GUST);
    ski(&descent, 1, 0, SKI_EVENT_TURN);
    assert_int_equal(descent.lane, 1);

    descent = meet(rules, HAZARD_ICE);
    assert_int_equal(ski(&descent, 20, BUTTON_RIGHT, SKI_EVENT_TURN), 0);
    assert_int_equal(ski(&descent, 20, 0, SKI_EVENT_TURN), 1);

    descent = meet(rules, HAZARD_WHIRL);
    ski(&descent, 1, BUTTON_LEFT, SKI_EVENT_TURN);
    assert_int_equal(descent.lane, 1);
    ski(&descent, rules->tuning.hazard_time, BUTTON_LEFT, SKI_EVENT_TURN);
    assert_int_equal(descent.lane, 0);
}

/* Each row of the slope's pictures moves down by just as much as the skier has gone on. */
static int64_t row_at_top(int64_t travelled)
{
    const Scroll scroll = ski_scroll(&FULL_FORM, travelled);
    return (int64_t)scroll.tile * TILE_UNITS + SLOPE_TOP - scroll.top;
}

static void an_endless_hour_is_exact_and_takes_no_memory(void **state)
{
    GameSim sim =
        game_sim_open(&ski_game, &(GameSetup){((GameSetup *)*state)->assets, .seat_count = 1});
    SkiTuning *tuning = tuning_of(&sim);
    tuning->last_metres = tuning->points_per_gift = tuning->points_per_gate =
        tuning->points_per_jump = 0;
    Slope *slope = start_run(&sim, 0);
    go_endless(&sim, slope);
    slope->descent.stream.source =
        level_source_start(&slope->level_source, slope->descent.level, random_seeded(1, 0));

    const Descent *descent = &slope->descent;
    const int64_t loop = (int64_t)SLOPE_TILES * TILE_UNITS;
    const size_t memory = mallinfo2().uordblks;
    BotState bot = {0};
    int64_t steps = 0;
    for (int tick = 0; tick < 3600 * TICKS_PER_SECOND; tick++) {
        steps += descent_speed(descent);
        sim.input.seats[0].held = ski_solver_steer(descent, &bot, false);
        game_sim_run(&sim, 1);
        if (descent->travelled != steps ||
            (row_at_top(steps) + steps / UNIT_STEPS - row_at_top(0)) % loop != 0) {
            fail_test("it is out at tick %d", tick);
        }
    }
    assert_int_equal(mallinfo2().uordblks, memory);
    assert_int_equal(slope->phase, PHASE_RUNNING);
    assert_true(descent_metres(descent) > 600000 && descent->count < ITEM_POOL / 2);
    assert_int_equal(descent->stream.fallbacks, 0);
    assert_int_equal(sim.totals[0].won, steps / CELL_STEPS * slope->rules->tuning.points_per_cell);
    game_sim_close(&sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_is_eased_and_completes),
        cmocka_unit_test(a_rock_ends_the_run_where_the_boxes_meet),
        cmocka_unit_test(a_turn_takes_both_lanes),
        cmocka_unit_test(a_rocket_goes_through_everything_for_ten_seconds),
        cmocka_unit_test(no_speed_passes_through_anything),
        cmocka_unit_test(a_ramp_carries_the_skier_over_three_cells_and_faster),
        cmocka_unit_test(a_tuck_builds_up_speed_which_a_turn_takes_away),
        cmocka_unit_test(gates_make_a_chain_and_a_miss_breaks_it_and_costs_time),
        cmocka_unit_test(hazards_trouble_the_steering_for_a_moment_and_fell_nobody),
        cmocka_unit_test(an_endless_hour_is_exact_and_takes_no_memory),
    };
    return cmocka_run_group_tests(tests, load_ski, game_sim_unload);
}
