/* The mark, the sights and the multiplier. Seat 2 of six faces straight up the middle of the stage.
 */
#include "tests/app/games/fishing_simulation.h"

enum { SEAT = 1 };

typedef struct ShootingRange {
    GameSim sim;
    FishingPlayer *player;
    uint32_t mark; /* a fish that takes any number of hits */
} ShootingRange;

static ShootingRange open_range(void **state)
{
    ShootingRange range = {open_fishing(state, 6, 1, 0), NULL, 0};
    clear_the_water(&range.sim);
    rules_of(&range.sim)->mission_count = 0;
    rules_of(&range.sim)->mark.time = INT32_MAX;
    rules_of(&range.sim)->mark.first_sights = 0;
    give_shots(&range.sim, SEAT, 10000);
    Fish *fish = add_still_fish(&range.sim, "crab", 1260, 600);
    fish->hit_points = fish->full_hit_points = 1000;
    range.mark = fish->serial;
    range.player = &world_of(&range.sim)->players[SEAT];
    game_sim_run(&range.sim, 1);
    assert_int_equal(range.player->mark.fish, range.mark);
    return range;
}

static void point_beside_mark(ShootingRange *range, float degrees)
{
    point_at(&range->sim, SEAT, (Vec2){1260, 600});
    range->player->turret.aim += RADIANS(degrees);
}

/* As if the player were catching other fish meanwhile. */
static void shoot_times(ShootingRange *range, uint32_t times)
{
    for (; times > 0; times--) {
        range->player->mark.drought = 0;
        shoot(&range->sim, SEAT);
    }
    game_sim_run(&range->sim, rules_of(&range->sim)->tuning.bullet_life);
}

static void a_shot_with_the_mark_in_the_sights_passes_over_other_fish(void **state)
{
    ShootingRange range = open_range(state);
    const uint32_t between = add_still_fish(&range.sim, "lobster", 1110, 816)->serial;
    const uint32_t whole = health_of(&range.sim, between);
    point_beside_mark(&range, rules_of(&range.sim)->mark.sights - 0.5F);
    shoot_times(&range, 1);
    assert_int_equal(health_of(&range.sim, range.mark), 999);
    assert_int_equal(health_of(&range.sim, between), whole);
    point_beside_mark(&range, rules_of(&range.sim)->mark.sights + 0.5F);
    shoot_times(&range, 1);
    assert_int_equal(health_of(&range.sim, range.mark), 999);
    assert_int_equal(health_of(&range.sim, between), whole - 1);
    game_sim_close(&range.sim);
}

static void aimed_hits_raise_the_multiplier_and_a_run_of_misses_lowers_it(void **state)
{
    ShootingRange range = open_range(state);
    const MarkRules *rules = &rules_of(&range.sim)->mark;
    point_beside_mark(&range, 0);
    for (uint32_t step = 1; step <= rules->multiplier + 1; step++) {
        assert_int_equal(mark_multiplier(&range.player->mark), lesser(step, rules->multiplier));
        shoot_times(&range, rules->hits);
    }
    Fish *catch = add_still_fish(&range.sim, "turtle", 300, 300);
    const uint32_t worth = catch->worth;
    damage_fish(sea_of(&range.sim), catch, SEAT, catch->hit_points, &(FishingEvents){0});
    game_sim_run(&range.sim, 60 * TICKS_PER_SECOND / 4);
    assert_int_equal(range.sim.totals[SEAT].won, worth * rules->multiplier);

    /* Waiting has cost nothing. */
    point_beside_mark(&range, -60);
    shoot_times(&range, rules->misses - 1);
    assert_int_equal(mark_multiplier(&range.player->mark), rules->multiplier);
    shoot_times(&range, 1);
    assert_int_equal(mark_multiplier(&range.player->mark), rules->multiplier - 1);
    game_sim_close(&range.sim);
}

static void a_beginners_wide_shot_bends_to_the_mark_but_has_not_aimed(void **state)
{
    ShootingRange range = open_range(state);
    rules_of(&range.sim)->mark.first_sights = 18;
    point_beside_mark(&range, 17);
    shoot_times(&range, 9);
    assert_int_equal(health_of(&range.sim, range.mark), 991);
    assert_int_equal(mark_multiplier(&range.player->mark), 1);
    range.player->mark.steps = 1;
    shoot_times(&range, 1);
    assert_int_equal(health_of(&range.sim, range.mark), 991);
    game_sim_close(&range.sim);
}

static void only_a_first_catch_or_a_long_wait_has_the_widest_help(void **state)
{
    ShootingRange range = open_range(state);
    rules_of(&range.sim)->mark.first_sights = 18;
    point_beside_mark(&range, -50);
    shoot_times(&range, 1);
    assert_int_equal(health_of(&range.sim, range.mark), 999);
    range.player->mark.has_caught = true;
    shoot_times(&range, 1);
    assert_int_equal(health_of(&range.sim, range.mark), 999);
    game_sim_run(&range.sim, 5 * TICKS_PER_SECOND);
    shoot(&range.sim, SEAT);
    assert_int_equal(health_of(&range.sim, range.mark), 998);
    game_sim_close(&range.sim);
}

static void a_drought_brings_a_small_mark_unless_the_player_keeps_hitting(void **state)
{
    ShootingRange range = open_range(state);
    const uint32_t small = add_still_fish(&range.sim, "anthias", 760, 700)->serial;
    range.player->mark.steps = 3;
    point_beside_mark(&range, 0);
    range.sim.input.seats[SEAT].held = BUTTON_FIRE;
    game_sim_run(&range.sim, 10 * TICKS_PER_SECOND);
    assert_int_equal(range.player->mark.fish, range.mark);
    range.sim.input.seats[SEAT].held = 0;
    game_sim_run(&range.sim, 4 * TICKS_PER_SECOND);
    assert_int_equal(range.player->mark.fish, small);
    assert_int_equal(mark_multiplier(&range.player->mark), 4);
    game_sim_close(&range.sim);
}

static void a_locked_cannon_hits_but_has_not_aimed(void **state)
{
    ShootingRange range = open_range(state);
    game_sim_tap(&range.sim, SEAT, BUTTON_UP);
    game_sim_run(&range.sim, 30);
    shoot_times(&range, 9);
    assert_int_equal(health_of(&range.sim, range.mark), 991);
    assert_int_equal(mark_multiplier(&range.player->mark), 1);
    game_sim_close(&range.sim);
}

static void a_near_miss_is_told_and_a_wide_one_is_not(void **state)
{
    ShootingRange range = open_range(state);
    const float offs[] = {12, 40};
    for (size_t i = 0; i < COUNT_OF(offs); i++) {
        point_beside_mark(&range, -offs[i]);
        game_sim_tap(&range.sim, SEAT, BUTTON_FIRE);
        assert_int_equal(count_events_for(&range.sim, FISHING_EVENT_NEAR_MISS, 150), i == 0);
    }
    assert_int_equal(health_of(&range.sim, range.mark), 1000);
    game_sim_close(&range.sim);
}

static void the_multiplier_outlasts_a_continue_but_not_the_game(void **state)
{
    ShootingRange range = open_range(state);
    point_beside_mark(&range, 0);
    give_shots(&range.sim, SEAT, rules_of(&range.sim)->mark.hits);
    shoot_times(&range, rules_of(&range.sim)->mark.hits);
    give_shots(&range.sim, SEAT, 5);
    game_sim_run(&range.sim, 1);
    assert_int_equal(mark_multiplier(&range.player->mark), 2);
    range.sim.input.seats[SEAT].purse = (Purse){0};
    game_sim_run(&range.sim, 1);
    assert_int_equal(mark_multiplier(&range.player->mark), 1);
    game_sim_close(&range.sim);
}

static void a_new_mark_is_never_where_the_cannon_points_already(void **state)
{
    GameSim sim = open_fishing(state, 10, 1, 0);
    uint32_t marks = 0;
    for (uint8_t seat = 0; seat < 10; seat++) {
        give_shots(&sim, seat, 1);
    }
    for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
        game_sim_run(&sim, 1);
        for (uint8_t seat = 0; seat < 10; seat++) {
            const Mark *mark = &world_of(&sim)->players[seat].mark;
            if (mark->fish != 0 && mark->age == 0) {
                assert_true(fabsf(mark->off) >= RADIANS(rules_of(&sim)->mark.least_turn));
                marks++;
            }
        }
    }
    assert_true(marks >= 50);
    game_sim_close(&sim);
}

/* What one level wins for each shot of 16 firings, from fish that stand in a heap. */
static double worth_of_level(void **state, uint8_t level, const char *species, int count,
                             uint32_t *won)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    empty_the_sea(&sim);
    give_shots(&sim, SEAT, 10000);
    game_sim_run(&sim, 1);
    world_of(&sim)->players[SEAT].level = level;
    for (int shot = 0; shot < 16; shot++) {
        while (sea_of(&sim)->fish.count < (uint32_t)count) {
            add_still_fish(&sim, species, 960, 600);
        }
        shoot(&sim, SEAT);
    }
    *won = sim.totals[SEAT].won;
    const double worth = (double)*won / sim.totals[SEAT].spent;
    game_sim_close(&sim);
    return worth;
}

static void no_level_is_best_for_everything(void **state)
{
    enum { TOP = 6 };
    uint32_t won = 0;
    assert_true(worth_of_level(state, 0, "anthias", 3, &won) >
                3 * worth_of_level(state, TOP, "anthias", 3, &won));
    /* The first level does not land a manta in the time that one takes to pass. */
    worth_of_level(state, 0, "manta", 1, &won);
    assert_int_equal(won, 0);
    assert_true(worth_of_level(state, TOP, "manta", 1, &won) > 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_with_the_mark_in_the_sights_passes_over_other_fish),
        cmocka_unit_test(aimed_hits_raise_the_multiplier_and_a_run_of_misses_lowers_it),
        cmocka_unit_test(a_beginners_wide_shot_bends_to_the_mark_but_has_not_aimed),
        cmocka_unit_test(only_a_first_catch_or_a_long_wait_has_the_widest_help),
        cmocka_unit_test(a_drought_brings_a_small_mark_unless_the_player_keeps_hitting),
        cmocka_unit_test(a_locked_cannon_hits_but_has_not_aimed),
        cmocka_unit_test(a_near_miss_is_told_and_a_wide_one_is_not),
        cmocka_unit_test(the_multiplier_outlasts_a_continue_but_not_the_game),
        cmocka_unit_test(a_new_mark_is_never_where_the_cannon_points_already),
        cmocka_unit_test(no_level_is_best_for_everything),
    };
    return cmocka_run_group_tests(tests, load_fishing, game_sim_unload);
}
