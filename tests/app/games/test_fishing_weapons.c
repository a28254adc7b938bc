/* Winning each weapon, and what it does. Seat 2 of six faces straight up the middle of the stage,
 * and seat 5 straight down it. */
#include "tests/app/games/fishing_simulation.h"

enum { NEAR = 1, FAR = 4, TOUGH = 10000 };

static const Weapon *weapon_named(const GameSim *sim, const char *name)
{
    const FishingRules *rules = rules_of(sim);
    uint32_t index = 0;
    assert_true(
        index_read(NAMED_ITEMS("weapon", rules->weapons, rules->weapon_count), name, &index, NULL));
    return &rules->weapons[index];
}

static HeldWeapon *held_by(const GameSim *sim, uint8_t seat)
{
    return &world_of(sim)->players[seat].weapon;
}

/* With the weapon in the near seat's hands, and ready. */
static GameSim open_armed(void **state, const char *name)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    empty_the_sea(&sim);
    give_shots(&sim, NEAR, 100);
    game_sim_run(&sim, 1);
    weapon_give(held_by(&sim, NEAR), weapon_named(&sim, name));
    game_sim_run(&sim, ARMING_TICKS + 1);
    return sim;
}

static uint32_t add_tough(GameSim *sim, const char *name, float x, float y)
{
    Fish *fish = add_still_fish(sim, name, x, y);
    fish->hit_points = fish->full_hit_points = TOUGH;
    return fish->serial;
}

static uint32_t lost_by(const GameSim *sim, uint32_t serial)
{
    return TOUGH - health_of(sim, serial);
}

static void use_up(GameSim *sim)
{
    for (int tick = 0; held_by(sim, NEAR)->type; tick++) {
        assert_true(tick < 20 * TICKS_PER_SECOND);
        game_sim_run(sim, 1);
    }
    game_sim_run(sim, TICKS_PER_SECOND);
}

static void a_carriers_weapon_goes_to_the_seat_that_hurt_it_most(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    empty_the_sea(&sim);
    give_shots(&sim, NEAR, 100);
    give_shots(&sim, FAR, 100);
    Fish *carrier = add_still_fish(&sim, "crab", 960, 540);
    carrier->cargo = weapon_named(&sim, "bomb");
    damage_fish(sea_of(&sim), carrier, FAR, carrier->hit_points - 1, &(FishingEvents){0});
    shoot(&sim, NEAR);
    assert_null(held_by(&sim, NEAR)->type);
    assert_ptr_equal(held_by(&sim, FAR)->type, weapon_named(&sim, "bomb"));
    game_sim_close(&sim);
}

static void weapons_that_are_won_together_are_all_kept_in_their_order(void **state)
{
    static const char *const names[] = {"drill", "whirlpool", "harpoon"};
    GameSim sim = open_armed(state, "bomb");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Fish *carrier = add_still_fish(&sim, "crab", 300 + 200 * (float)i, 300);
        carrier->cargo = weapon_named(&sim, names[i]);
        damage_fish(sea_of(&sim), carrier, NEAR, carrier->hit_points, &(FishingEvents){0});
    }
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Weapon *before = held_by(&sim, NEAR)->type;
        for (int tick = 0; held_by(&sim, NEAR)->type == before; tick++) {
            assert_true(tick < 20 * TICKS_PER_SECOND);
            game_sim_run(&sim, 1);
        }
        assert_ptr_equal(held_by(&sim, NEAR)->type, weapon_named(&sim, names[i]));
    }
    game_sim_close(&sim);
}

static void every_carried_weapon_comes_in_its_turn(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    const FishingRules *rules = rules_of(&sim);
    unsigned kinds = 0;
    for (int tick = 0; tick < 120 * TICKS_PER_SECOND; tick++) {
        game_sim_run(&sim, 1);
        for (const Fish *fish = sea_of(&sim)->fish.items;
             fish < sea_of(&sim)->fish.items + sea_of(&sim)->fish.count; fish++) {
            kinds |= fish->cargo && fish_is_in_play(fish) ? 1U << fish->cargo->kind : 0;
        }
    }
    assert_int_equal(kinds | 1U << fishing_rules_charged_weapon(rules)->kind,
                     (1U << WEAPON_KIND_COUNT) - 1);
    game_sim_close(&sim);
}

static void held_fire_neither_wastes_a_weapon_nor_spends_a_shot_while_it_waits(void **state)
{
    GameSim sim = open_armed(state, "drill");
    sim.was_held[NEAR] = sim.input.seats[NEAR].held = BUTTON_FIRE;
    game_sim_run(&sim, rules_of(&sim)->carriers.patience - ARMING_TICKS - 1);
    assert_false(held_by(&sim, NEAR)->launched);
    assert_int_equal(sim.totals[NEAR].spent, 0);
    game_sim_run(&sim, 1);
    assert_true(held_by(&sim, NEAR)->launched);
    game_sim_close(&sim);
}

static void no_weapon_costs_a_shot_or_a_credit_and_no_game_ends_before_it_does(void **state)
{
    const char *const names[] = {"drill", "bomb", "harpoon", "whirlpool", "spread"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        GameSim sim = open_armed(state, names[i]);
        rules_of(&sim)->tuning.continue_time = 2 * TICKS_PER_SECOND;
        sim.input.seats[NEAR].purse = (Purse){.playing = true, .credits = 1};
        const uint32_t fish = add_tough(&sim, "turtle", 960, 550);
        game_sim_tap(&sim, NEAR, BUTTON_FIRE);
        use_up(&sim);
        assert_int_equal(sim.totals[NEAR].purchases + sim.totals[NEAR].games_over, 0);
        assert_int_equal(lost_by(&sim, fish) > 0, strcmp(names[i], "harpoon") != 0);
        game_sim_close(&sim);
    }
}

static void the_drill_goes_through_fish_and_ricochets(void **state)
{
    GameSim sim = open_armed(state, "drill");
    const Weapon *drill = held_by(&sim, NEAR)->type;
    const uint32_t fish[] = {add_tough(&sim, "crab", 960, 700), add_tough(&sim, "crab", 960, 200),
                             add_tough(&sim, "crab", 1300, 500)};
    game_sim_tap(&sim, NEAR, BUTTON_FIRE);
    assert_int_equal(count_events_for(&sim, FISHING_EVENT_RICOCHET, drill->time), drill->count + 1);
    assert_true(lost_by(&sim, fish[0]) >= drill->count * drill->damage &&
                lost_by(&sim, fish[1]) >= drill->count * drill->damage);
    assert_int_equal(lost_by(&sim, fish[2]), 0);
    game_sim_close(&sim);
}

static void the_bomb_is_thrown_over_near_fish_as_far_as_the_stick_says(void **state)
{
    GameSim sim = open_armed(state, "bomb");
    const Weapon *bomb = held_by(&sim, NEAR)->type;
    const uint32_t near = add_tough(&sim, "crab", 960, 620);
    const uint32_t far = add_tough(&sim, "crab", 1100, 150);
    sim.input.seats[NEAR].held = BUTTON_UP;
    game_sim_run(&sim, 50);
    assert_int_equal(world_of(&sim)->players[NEAR].turret.target, 0);
    game_sim_tap(&sim, NEAR, BUTTON_FIRE);
    use_up(&sim);
    assert_int_equal(lost_by(&sim, near), 0);
    assert_int_equal(lost_by(&sim, far), bomb->damage);
    game_sim_close(&sim);
}

static void the_harpoon_pulls_only_when_fire_is_timed(void **state)
{
    for (int hammers = 0; hammers < 2; hammers++) {
        GameSim sim = open_armed(state, "harpoon");
        const Weapon *harpoon = held_by(&sim, NEAR)->type;
        const uint32_t small = add_tough(&sim, "clownfish", 960, 700);
        const uint32_t large = add_tough(&sim, "turtle", 960, 300);
        game_sim_tap(&sim, NEAR, BUTTON_FIRE);
        while (held_by(&sim, NEAR)->type) {
            game_sim_tap(&sim, NEAR,
                         hammers || weapon_pull_is_due(held_by(&sim, NEAR)) ? BUTTON_FIRE : 0);
        }
        assert_int_equal(lost_by(&sim, small), 0);
        assert_int_equal(lost_by(&sim, large), hammers ? 0 : harpoon->count * harpoon->damage);
        assert_int_equal(fish_list_find(&sea_of(&sim)->fish, large)->pose.at.y > 400, !hammers);
        game_sim_close(&sim);
    }
}

static void the_whirlpool_draws_fish_in_and_lets_them_go(void **state)
{
    GameSim sim = open_armed(state, "whirlpool");
    const Weapon *whirlpool = held_by(&sim, NEAR)->type;
    const Vec2 eye = weapon_aim_point(held_by(&sim, NEAR), &world_of(&sim)->players[NEAR].turret);
    const float start = eye.x + whirlpool->width * 0.7F;
    const uint32_t serial = add_tough(&sim, "anthias", start, eye.y);
    game_sim_tap(&sim, NEAR, BUTTON_FIRE);
    game_sim_run(&sim, whirlpool->time - 3);
    const Fish *fish = fish_list_find(&sea_of(&sim)->fish, serial);
    assert_true(vec2_length(vec2_subtract(fish->pose.at, eye)) < whirlpool->width / 2);
    assert_true(lost_by(&sim, serial) > 0);
    game_sim_run(&sim, 15 * TICKS_PER_SECOND);
    assert_near(fish->pose.at.x, start, 2);
    game_sim_close(&sim);
}

static void the_spread_covers_its_fan_and_no_more(void **state)
{
    GameSim sim = open_armed(state, "spread");
    const uint32_t fish[] = {add_tough(&sim, "crab", 830, 460), add_tough(&sim, "crab", 1090, 460),
                             add_tough(&sim, "crab", 1500, 600)};
    game_sim_tap(&sim, NEAR, BUTTON_FIRE);
    use_up(&sim);
    assert_true(lost_by(&sim, fish[0]) > 10 && lost_by(&sim, fish[1]) > 10);
    assert_int_equal(lost_by(&sim, fish[2]), 0);
    game_sim_close(&sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_carriers_weapon_goes_to_the_seat_that_hurt_it_most),
        cmocka_unit_test(weapons_that_are_won_together_are_all_kept_in_their_order),
        cmocka_unit_test(every_carried_weapon_comes_in_its_turn),
        cmocka_unit_test(held_fire_neither_wastes_a_weapon_nor_spends_a_shot_while_it_waits),
        cmocka_unit_test(no_weapon_costs_a_shot_or_a_credit_and_no_game_ends_before_it_does),
        cmocka_unit_test(the_drill_goes_through_fish_and_ricochets),
        cmocka_unit_test(the_bomb_is_thrown_over_near_fish_as_far_as_the_stick_says),
        cmocka_unit_test(the_harpoon_pulls_only_when_fire_is_timed),
        cmocka_unit_test(the_whirlpool_draws_fish_in_and_lets_them_go),
        cmocka_unit_test(the_spread_covers_its_fan_and_no_more),
    };
    return cmocka_run_group_tests(tests, load_fishing, game_sim_unload);
}
