/* Hit points, shares, the special fish, lock-on, combos and the laser. Seat 2 of six fires straight
 * up the middle of the stage, and seat 5 straight down it. */
#include "app/games/shared/counters.h"
#include "tests/app/games/fishing_simulation.h"

enum { NEAR = 1, FAR = 4 };

static GameSim open_still_water(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    empty_the_sea(&sim);
    give_shots(&sim, NEAR, 100000);
    give_shots(&sim, FAR, 100000);
    return sim;
}

static const Species *kind_of(const GameSim *sim, const char *name)
{
    return &world_of(sim)->rules->species[species_named(sim, name)];
}

/* Has the near seat catch one in the middle of the stage, whatever its hit points. */
static void land(GameSim *sim, const char *name, bool on_disc)
{
    Fish *fish = add_still_species(sim, species_named(sim, name), on_disc, (Vec2){960, 540});
    FishingEvents events = {.count = 0};
    damage_fish(sea_of(sim), fish, NEAR, fish->hit_points, &events);
    game_sim_run(sim, 1);
}

static void every_species_takes_its_hit_points_and_pays_its_points(void **state)
{
    GameSim sim = open_still_water(state);
    const FishingRules *rules = world_of(&sim)->rules;
    const SeatTotals *tally = &sim.totals[NEAR];
    for (uint32_t species = 0; species < rules->species_count; species++) {
        empty_the_sea(&sim);
        game_sim_run(&sim, rules->tuning.combo_time);
        add_still_species(&sim, species, false, (Vec2){960, 540});
        const SeatTotals before = *tally;
        while (tally->won == before.won) {
            assert_true(tally->spent - before.spent < rules->species[species].hit_points);
            sea_of(&sim)->cycle.age = 0;
            shoot(&sim, NEAR);
        }
        assert_int_equal(tally->spent - before.spent, rules->species[species].hit_points);
        assert_int_equal(tally->won - before.won, rules->species[species].points);
    }
    game_sim_close(&sim);
}

static void each_level_costs_more_and_hits_harder_and_wider(void **state)
{
    GameSim sim = open_still_water(state);
    const FishingRules *rules = world_of(&sim)->rules;
    assert_int_equal(rules->cannon_count, 7);
    uint32_t last_damage = 0;
    uint32_t last_width = 0;
    for (uint32_t level = 0; level < rules->cannon_count; level++) {
        empty_the_sea(&sim);
        for (int x = 0; x < 40; x++) {
            Fish *fish = add_still_fish(&sim, "anthias", 960 + 6 * (float)x, 540);
            fish->hit_points = fish->full_hit_points = 100;
        }
        shoot(&sim, NEAR);
        const Fish *fish = sea_of(&sim)->fish.items;
        uint32_t width = 0;
        while (fish[width].hit_points < 100) {
            width++;
        }
        assert_true(100 - fish->hit_points > last_damage && width > last_width);
        last_damage = 100 - fish->hit_points;
        last_width = width;
        game_sim_tap(&sim, NEAR, BUTTON_POWER);
    }
    game_sim_close(&sim);
}

static void those_who_hit_one_fish_share_it_by_damage(void **state)
{
    GameSim sim = open_still_water(state);
    const Species *lionfish = kind_of(&sim, "lionfish");
    for (uint32_t leaves = 0; leaves < 2; leaves++) {
        memset(sim.totals, 0, sizeof sim.totals);
        add_still_fish(&sim, "lionfish", 960, 540);
        for (uint32_t hit = 1; hit < lionfish->hit_points; hit++) {
            shoot(&sim, FAR);
        }
        /* Someone else who sits down there gets nothing of it, and neither does the catcher. */
        sim.input.seats[FAR].purse.playing = !leaves;
        game_sim_run(&sim, 1);
        give_shots(&sim, FAR, 100);
        shoot(&sim, NEAR);
        const uint32_t near = sim.totals[NEAR].won;
        assert_near(near, (double)lionfish->points / lionfish->hit_points, 1);
        assert_int_equal(sim.totals[FAR].won, leaves ? 0 : lionfish->points - near);
    }
    game_sim_close(&sim);
}

static void the_balloon_fish_swells_through_its_drawn_sizes_to_a_limit(void **state)
{
    GameSim sim = open_still_water(state);
    const Species *kind = kind_of(&sim, "pufferfish");
    const Fish *fish = add_still_fish(&sim, "pufferfish", 960, 540);
    unsigned figures = 1;
    for (uint32_t hit = 1; hit < kind->hit_points; hit++) {
        shoot(&sim, NEAR);
        assert_near(fish->growth, fminf(1 + kind->growth * (float)hit, kind->growth_limit), 1e-4);
        assert_near(fish->scale * kind->art.items[fish->art_index].swim->width,
                    fish->growth * kind->art.items[0].swim->width, 1e-2);
        assert_near(fish->scale, 1, 0.2);
        figures |= 1U << fish->art_index;
    }
    assert_near(fish->growth, kind->growth_limit, 0);
    assert_int_equal(figures, 7);
    game_sim_close(&sim);
}

static void the_piranha_grows_on_small_fish_and_is_worth_them(void **state)
{
    GameSim sim = open_still_water(state);
    const Species *kind = kind_of(&sim, "piranha");
    const Fish *piranha = add_still_fish(&sim, "piranha", 960, 540);
    const uint32_t crab = add_still_fish(&sim, "crab", 1000, 540)->serial;
    for (int meal = 0; meal < 9; meal++) {
        add_still_fish(&sim, "anthias", 1010, 540);
    }
    game_sim_run(&sim, 10 * TICKS_PER_SECOND);
    const uint32_t meals = (uint32_t)ceilf((kind->growth_limit - 1) / kind->growth);
    assert_near(piranha->growth, kind->growth_limit, 0);
    assert_int_equal(piranha->art_index, 2);
    assert_int_equal(sea_of(&sim)->fish.count, 2 + 9 - meals);
    assert_int_equal(piranha->worth, kind->points + meals * kind_of(&sim, "anthias")->points);
    assert_true(health_of(&sim, crab) > 0);
    game_sim_close(&sim);
}

static void a_disc_catches_all_of_its_species_on_the_stage(void **state)
{
    GameSim sim = open_still_water(state);
    const uint32_t spared[] = {add_still_fish(&sim, "clownfish", -200, 500)->serial,
                               add_still_fish(&sim, "anthias", 300, 300)->serial};
    add_still_fish(&sim, "clownfish", 50, 50);
    add_still_fish(&sim, "clownfish", 1800, 900);
    land(&sim, "clownfish", true);
    assert_int_equal(sim.totals[NEAR].won, (world_of(&sim)->rules->disc.multiple + 2) *
                                               kind_of(&sim, "clownfish")->points);
    assert_true(health_of(&sim, spared[0]) > 0 && health_of(&sim, spared[1]) > 0);
    game_sim_close(&sim);
}

static void a_mine_reaches_what_is_near_and_the_bomb_the_whole_stage(void **state)
{
    GameSim sim = open_still_water(state);
    const uint32_t full = kind_of(&sim, "turtle")->hit_points;
    const uint32_t near = add_still_fish(&sim, "turtle", 1200, 540)->serial;
    const uint32_t far = add_still_fish(&sim, "turtle", 30, 30)->serial;
    const uint32_t outside = add_still_fish(&sim, "turtle", -600, 540)->serial;
    land(&sim, "mine", false);
    assert_int_equal(health_of(&sim, near), full - kind_of(&sim, "mine")->power_damage);
    assert_int_equal(health_of(&sim, far), full);
    land(&sim, "nautilus", false);
    assert_int_equal(health_of(&sim, far), full - kind_of(&sim, "nautilus")->power_damage);
    assert_int_equal(health_of(&sim, outside), full);

    /* One sets the next off, if that is hurt already. */
    const uint32_t last = add_still_fish(&sim, "anthias", 460, 540)->serial;
    add_still_fish(&sim, "mine", 700, 540)->hit_points /= 2;
    land(&sim, "mine", false);
    assert_int_equal(health_of(&sim, last), 0);
    game_sim_close(&sim);
}

static void a_bombs_victims_are_shared_as_the_bomb_is(void **state)
{
    GameSim sim = open_still_water(state);
    for (int i = 0; i < 40; i++) {
        add_still_fish(&sim, "anthias", 100 + 40 * (float)i, 200);
    }
    Fish *bomb = add_still_fish(&sim, "nautilus", 960, 540);
    FishingEvents events = {.count = 0};
    damage_fish(sea_of(&sim), bomb, FAR, bomb->hit_points * 3 / 4, &events);
    damage_fish(sea_of(&sim), bomb, NEAR, bomb->hit_points, &events);
    game_sim_run(&sim, 1);
    const uint32_t all = kind_of(&sim, "nautilus")->points + 40 * kind_of(&sim, "anthias")->points;
    assert_int_equal(sim.totals[NEAR].won + sim.totals[FAR].won, all);
    assert_near(sim.totals[FAR].won, 0.75 * all, 0.06 * all);
    game_sim_close(&sim);
}

static void lightning_jumps_to_the_nearest_so_far_and_so_often(void **state)
{
    GameSim sim = open_still_water(state);
    const Species *ray = kind_of(&sim, "electric-ray");
    const uint32_t full = kind_of(&sim, "turtle")->hit_points;
    for (uint32_t i = 1; i <= ray->power_jumps + 2; i++) {
        add_still_fish(&sim, "turtle", 960 + 70 * (float)i, 540);
    }
    land(&sim, "electric-ray", false);
    for (uint32_t i = 0; i < ray->power_jumps + 2; i++) {
        assert_int_equal(sea_of(&sim)->fish.items[i].hit_points,
                         full - (i < ray->power_jumps ? ray->power_damage : 0));
    }
    empty_the_sea(&sim);
    const uint32_t beyond = add_still_fish(&sim, "turtle", 961 + ray->power_reach, 540)->serial;
    land(&sim, "electric-ray", false);
    assert_int_equal(health_of(&sim, beyond), full);
    game_sim_close(&sim);
}

static void a_freeze_holds_every_fish_for_its_time(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    const FishList *fish_list = &sea_of(&sim)->fish;
    give_shots(&sim, NEAR, 1);
    land(&sim, "sea-angel", false);
    Hash views[3] = {{0}};
    const uint32_t waits[] = {1, kind_of(&sim, "sea-angel")->power_time - 1, 1};
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        game_sim_run(&sim, waits[i]);
        fish_list_hash(fish_list, &views[i]);
    }
    assert_true(fish_list->count > 20);
    assert_int_equal(views[1].value, views[0].value);
    assert_int_not_equal(views[2].value, views[0].value);
    game_sim_close(&sim);
}

static void up_locks_on_to_each_fish_in_turn_and_down_lets_go(void **state)
{
    GameSim sim = open_still_water(state);
    const Turret *turret = &world_of(&sim)->players[NEAR].turret;
    const uint32_t crab = add_still_fish(&sim, "crab", 730, 720)->serial;
    const uint32_t turtle = add_still_fish(&sim, "turtle", 400, 300)->serial;
    add_still_fish(&sim, "manta", -700, 300);
    const uint32_t order[] = {turtle, crab, turtle};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        game_sim_tap(&sim, NEAR, BUTTON_UP);
        assert_int_equal(turret->target, order[i]);
    }
    /* The crab is in the way, and the bullet passes over it. */
    shoot(&sim, NEAR);
    game_sim_run(&sim, 40);
    assert_near(turret->aim, turret_aim_at(turret, (Vec2){400, 300}), 1e-4);
    assert_int_equal(health_of(&sim, turtle), kind_of(&sim, "turtle")->hit_points - 1);
    assert_int_equal(health_of(&sim, crab), kind_of(&sim, "crab")->hit_points);
    game_sim_tap(&sim, NEAR, BUTTON_DOWN);
    shoot(&sim, NEAR);
    assert_int_equal(health_of(&sim, crab), kind_of(&sim, "crab")->hit_points - 1);
    game_sim_close(&sim);
}

static void catches_in_quick_succession_earn_a_bonus_up_to_a_limit(void **state)
{
    GameSim sim = open_still_water(state);
    const FishingTuning *tuning = &world_of(&sim)->rules->tuning;
    const uint32_t points = kind_of(&sim, "lionfish")->points;
    for (uint32_t caught = 0; caught <= 40; caught++) {
        uint32_t bonus = caught / tuning->combo_step * tuning->combo_percent;
        bonus = caught == 40 ? 0 : lesser(bonus, tuning->combo_limit);
        sea_of(&sim)->cycle.age = 0;
        game_sim_run(&sim, caught == 40 ? tuning->combo_time : tuning->combo_time - 2);
        const uint32_t before = sim.totals[NEAR].won;
        land(&sim, "lionfish", false);
        assert_int_equal(sim.totals[NEAR].won - before, points + points * bonus / 100);
    }
    game_sim_close(&sim);
}

static void the_laser_is_earned_costs_nothing_and_goes_through_all_in_its_way(void **state)
{
    GameSim sim = open_still_water(state);
    const Weapon *laser = fishing_rules_charged_weapon(rules_of(&sim));
    const uint32_t full = kind_of(&sim, "manta")->hit_points;
    for (uint32_t caught = 0; caught < laser->charge; caught++) {
        land(&sim, "anthias", false);
    }
    const uint32_t serials[] = {add_still_fish(&sim, "manta", 960, 700)->serial,
                                add_still_fish(&sim, "manta", 960, 150)->serial,
                                add_still_fish(&sim, "manta", 1400, 400)->serial};
    sim.input.seats[NEAR].held = BUTTON_FIRE;
    game_sim_run(&sim, laser->wind_up);
    assert_int_equal(health_of(&sim, serials[0]), full);
    game_sim_run(&sim, laser->time - 1);
    const uint32_t burnt = (laser->time + laser->pulse - 1) / laser->pulse * laser->damage;
    assert_int_equal(health_of(&sim, serials[0]), full - burnt);
    assert_int_equal(health_of(&sim, serials[1]), full - burnt);
    assert_int_equal(health_of(&sim, serials[2]), full);
    assert_int_equal(sim.totals[NEAR].spent, 0);
    game_sim_run(&sim, 2);
    assert_int_equal(sim.totals[NEAR].spent, 1);
    game_sim_close(&sim);
}

static void one_seat_cannot_use_up_the_tables_bullets(void **state)
{
    GameSim sim = open_fishing(state, 10, 1, 0);
    const FishingWorld *world = world_of(&sim);
    empty_the_sea(&sim);
    for (uint8_t seat = 0; seat < 10; seat++) {
        give_shots(&sim, seat, 100);
        sim.input.seats[seat].held = BUTTON_FIRE;
    }
    rules_of(&sim)->tuning.bullet_life = 4 * TICKS_PER_SECOND;
    rules_of(&sim)->tuning.bounces = 9;
    game_sim_run(&sim, world->rules->tuning.bullet_life - 1);
    assert_int_equal(world->bullets.count, 100);
    for (uint8_t seat = 0; seat < 10; seat++) {
        assert_int_equal(sim.totals[seat].spent, 10);
    }
    game_sim_close(&sim);
}

static uint32_t shots_to_catch(void **state, Difficulty difficulty)
{
    GameSetup setup = *(const GameSetup *)*state;
    setup.seat_count = 1;
    setup.difficulty = difficulty;
    GameSim sim = game_sim_open(&fishing_game, &setup);
    empty_the_sea(&sim);
    give_shots(&sim, 0, 100);
    const uint32_t serial = add_still_fish(&sim, "jellyfish", STAGE_CENTRE.x, 700)->serial;
    uint32_t shots = 0;
    for (; health_of(&sim, serial) > 0 && shots < 50; shots++) {
        shoot(&sim, 0);
    }
    assert_int_equal(sim.totals[0].won, kind_of(&sim, "jellyfish")->points);
    game_sim_close(&sim);
    return shots;
}

static void difficulty_sets_the_hits_that_a_fish_takes_and_not_its_points(void **state)
{
    assert_int_equal(shots_to_catch(state, DIFFICULTY_EASY), 14);
    assert_int_equal(shots_to_catch(state, DIFFICULTY_NORMAL), 18);
    assert_int_equal(shots_to_catch(state, DIFFICULTY_HARD), 23);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(difficulty_sets_the_hits_that_a_fish_takes_and_not_its_points),
        cmocka_unit_test(every_species_takes_its_hit_points_and_pays_its_points),
        cmocka_unit_test(each_level_costs_more_and_hits_harder_and_wider),
        cmocka_unit_test(those_who_hit_one_fish_share_it_by_damage),
        cmocka_unit_test(the_balloon_fish_swells_through_its_drawn_sizes_to_a_limit),
        cmocka_unit_test(the_piranha_grows_on_small_fish_and_is_worth_them),
        cmocka_unit_test(a_disc_catches_all_of_its_species_on_the_stage),
        cmocka_unit_test(a_mine_reaches_what_is_near_and_the_bomb_the_whole_stage),
        cmocka_unit_test(a_bombs_victims_are_shared_as_the_bomb_is),
        cmocka_unit_test(lightning_jumps_to_the_nearest_so_far_and_so_often),
        cmocka_unit_test(a_freeze_holds_every_fish_for_its_time),
        cmocka_unit_test(up_locks_on_to_each_fish_in_turn_and_down_lets_go),
        cmocka_unit_test(catches_in_quick_succession_earn_a_bonus_up_to_a_limit),
        cmocka_unit_test(the_laser_is_earned_costs_nothing_and_goes_through_all_in_its_way),
        cmocka_unit_test(one_seat_cannot_use_up_the_tables_bullets),
    };
    return cmocka_run_group_tests(tests, load_fishing, game_sim_unload);
}
