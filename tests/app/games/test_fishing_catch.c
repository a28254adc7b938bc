/* Hit points, shares, the special fish, lock-on, combos and the laser. Seat 2 of six fires straight
 * up the middle of the stage, and seat 5 straight down it. */
#include "app/games/fishing/haul.h"
#include "tests/app/games/fishing_parlour.h"

enum { NEAR = 1, FAR = 4 };

static Parlour open_still_water(void **state)
{
    Parlour parlour = open_fishing(state, 6, 1, 0);
    empty_the_sea(&parlour);
    give_shots(&parlour, NEAR, 100000);
    give_shots(&parlour, FAR, 100000);
    return parlour;
}

static const Species *kind_of(const Parlour *parlour, const char *name)
{
    return &world_of(parlour)->rules->species[species_named(parlour, name)];
}

/* Has the near seat catch one in the middle of the stage, whatever its hit points. */
static void land(Parlour *parlour, const char *name, bool on_disc)
{
    Fish *fish = moor_as(parlour, species_named(parlour, name), on_disc, (Vec2){960, 540});
    Moments moments = {.count = 0};
    haul_hurt(sea_of(parlour), fish, NEAR, fish->hit_points, &moments);
    parlour_run(parlour, 1);
}

static void every_species_takes_its_hit_points_and_pays_its_points(void **state)
{
    Parlour parlour = open_still_water(state);
    const FishingRules *rules = world_of(&parlour)->rules;
    const Tally *tally = &parlour.tallies[NEAR];
    for (uint32_t species = 0; species < rules->species_count; species++) {
        empty_the_sea(&parlour);
        parlour_run(&parlour, rules->tuning.combo_time);
        moor_as(&parlour, species, false, (Vec2){960, 540});
        const Tally before = *tally;
        while (tally->won == before.won) {
            assert_true(tally->spent - before.spent < rules->species[species].hit_points);
            sea_of(&parlour)->tide.age = 0;
            shoot(&parlour, NEAR);
        }
        assert_int_equal(tally->spent - before.spent, rules->species[species].hit_points);
        assert_int_equal(tally->won - before.won, rules->species[species].points);
    }
    parlour_close(&parlour);
}

static void each_level_costs_more_and_hits_harder_and_wider(void **state)
{
    Parlour parlour = open_still_water(state);
    const FishingRules *rules = world_of(&parlour)->rules;
    assert_int_equal(rules->cannon_count, 7);
    uint32_t last_damage = 0;
    uint32_t last_width = 0;
    for (uint32_t level = 0; level < rules->cannon_count; level++) {
        empty_the_sea(&parlour);
        for (int x = 0; x < 40; x++) {
            Fish *fish = moor(&parlour, "anthias", 960 + 6 * (float)x, 540);
            fish->hit_points = fish->full_hit_points = 100;
        }
        shoot(&parlour, NEAR);
        const Fish *fish = sea_of(&parlour)->shoal.fish;
        uint32_t width = 0;
        while (fish[width].hit_points < 100) {
            width++;
        }
        assert_true(100 - fish->hit_points > last_damage && width > last_width);
        last_damage = 100 - fish->hit_points;
        last_width = width;
        parlour_tap(&parlour, NEAR, BUTTON_POWER);
    }
    parlour_close(&parlour);
}

static void those_who_hit_one_fish_share_it_by_damage(void **state)
{
    Parlour parlour = open_still_water(state);
    const Species *lionfish = kind_of(&parlour, "lionfish");
    for (uint32_t leaves = 0; leaves < 2; leaves++) {
        memset(parlour.tallies, 0, sizeof parlour.tallies);
        moor(&parlour, "lionfish", 960, 540);
        for (uint32_t hit = 1; hit < lionfish->hit_points; hit++) {
            shoot(&parlour, FAR);
        }
        /* Someone else who sits down there gets nothing of it, and neither does the catcher. */
        parlour.input.seats[FAR].purse.playing = !leaves;
        parlour_run(&parlour, 1);
        give_shots(&parlour, FAR, 100);
        shoot(&parlour, NEAR);
        const uint32_t near = parlour.tallies[NEAR].won;
        assert_near(near, (double)lionfish->points / lionfish->hit_points, 1);
        assert_int_equal(parlour.tallies[FAR].won, leaves ? 0 : lionfish->points - near);
    }
    parlour_close(&parlour);
}

static void the_balloon_fish_swells_through_its_drawn_sizes_to_a_limit(void **state)
{
    Parlour parlour = open_still_water(state);
    const Species *kind = kind_of(&parlour, "pufferfish");
    const Fish *fish = moor(&parlour, "pufferfish", 960, 540);
    unsigned figures = 1;
    for (uint32_t hit = 1; hit < kind->hit_points; hit++) {
        shoot(&parlour, NEAR);
        assert_near(fish->growth, fminf(1 + kind->growth * (float)hit, kind->growth_limit), 1e-4);
        assert_near(fish->scale * kind->art.items[fish->figure].swim->width,
                    fish->growth * kind->art.items[0].swim->width, 1e-2);
        assert_near(fish->scale, 1, 0.2);
        figures |= 1U << fish->figure;
    }
    assert_near(fish->growth, kind->growth_limit, 0);
    assert_int_equal(figures, 7);
    parlour_close(&parlour);
}

static void the_piranha_grows_on_small_fish_and_is_worth_them(void **state)
{
    Parlour parlour = open_still_water(state);
    const Species *kind = kind_of(&parlour, "piranha");
    const Fish *piranha = moor(&parlour, "piranha", 960, 540);
    const uint32_t crab = moor(&parlour, "crab", 1000, 540)->serial;
    for (int meal = 0; meal < 9; meal++) {
        moor(&parlour, "anthias", 1010, 540);
    }
    parlour_run(&parlour, 10 * TICKS_PER_SECOND);
    const uint32_t meals = (uint32_t)ceilf((kind->growth_limit - 1) / kind->growth);
    assert_near(piranha->growth, kind->growth_limit, 0);
    assert_int_equal(piranha->figure, 2);
    assert_int_equal(sea_of(&parlour)->shoal.count, 2 + 9 - meals);
    assert_int_equal(piranha->worth, kind->points + meals * kind_of(&parlour, "anthias")->points);
    assert_true(health_of(&parlour, crab) > 0);
    parlour_close(&parlour);
}

static void a_disc_catches_all_of_its_species_on_the_stage(void **state)
{
    Parlour parlour = open_still_water(state);
    const uint32_t spared[] = {moor(&parlour, "clownfish", -200, 500)->serial,
                               moor(&parlour, "anthias", 300, 300)->serial};
    moor(&parlour, "clownfish", 50, 50);
    moor(&parlour, "clownfish", 1800, 900);
    land(&parlour, "clownfish", true);
    assert_int_equal(parlour.tallies[NEAR].won, (world_of(&parlour)->rules->disc.multiple + 2) *
                                                    kind_of(&parlour, "clownfish")->points);
    assert_true(health_of(&parlour, spared[0]) > 0 && health_of(&parlour, spared[1]) > 0);
    parlour_close(&parlour);
}

static void a_mine_reaches_what_is_near_and_the_bomb_the_whole_stage(void **state)
{
    Parlour parlour = open_still_water(state);
    const uint32_t full = kind_of(&parlour, "turtle")->hit_points;
    const uint32_t near = moor(&parlour, "turtle", 1200, 540)->serial;
    const uint32_t far = moor(&parlour, "turtle", 30, 30)->serial;
    const uint32_t outside = moor(&parlour, "turtle", -600, 540)->serial;
    land(&parlour, "mine", false);
    assert_int_equal(health_of(&parlour, near), full - kind_of(&parlour, "mine")->power_damage);
    assert_int_equal(health_of(&parlour, far), full);
    land(&parlour, "nautilus", false);
    assert_int_equal(health_of(&parlour, far), full - kind_of(&parlour, "nautilus")->power_damage);
    assert_int_equal(health_of(&parlour, outside), full);

    /* One sets the next off. */
    const uint32_t last = moor(&parlour, "anthias", 460, 540)->serial;
    moor(&parlour, "mine", 700, 540);
    land(&parlour, "mine", false);
    assert_int_equal(health_of(&parlour, last), 0);
    parlour_close(&parlour);
}

static void a_bombs_victims_are_shared_as_the_bomb_is(void **state)
{
    Parlour parlour = open_still_water(state);
    for (int i = 0; i < 40; i++) {
        moor(&parlour, "anthias", 100 + 40 * (float)i, 200);
    }
    Fish *bomb = moor(&parlour, "nautilus", 960, 540);
    Moments moments = {.count = 0};
    haul_hurt(sea_of(&parlour), bomb, FAR, bomb->hit_points * 3 / 4, &moments);
    haul_hurt(sea_of(&parlour), bomb, NEAR, bomb->hit_points, &moments);
    parlour_run(&parlour, 1);
    const uint32_t all =
        kind_of(&parlour, "nautilus")->points + 40 * kind_of(&parlour, "anthias")->points;
    assert_int_equal(parlour.tallies[NEAR].won + parlour.tallies[FAR].won, all);
    assert_near(parlour.tallies[FAR].won, 0.75 * all, 0.06 * all);
    parlour_close(&parlour);
}

static void lightning_jumps_to_the_nearest_so_far_and_so_often(void **state)
{
    Parlour parlour = open_still_water(state);
    const Species *ray = kind_of(&parlour, "electric-ray");
    const uint32_t full = kind_of(&parlour, "turtle")->hit_points;
    for (uint32_t i = 1; i <= ray->power_jumps + 2; i++) {
        moor(&parlour, "turtle", 960 + 70 * (float)i, 540);
    }
    land(&parlour, "electric-ray", false);
    for (uint32_t i = 0; i < ray->power_jumps + 2; i++) {
        assert_int_equal(sea_of(&parlour)->shoal.fish[i].hit_points,
                         full - (i < ray->power_jumps ? ray->power_damage : 0));
    }
    empty_the_sea(&parlour);
    const uint32_t beyond = moor(&parlour, "turtle", 961 + ray->power_reach, 540)->serial;
    land(&parlour, "electric-ray", false);
    assert_int_equal(health_of(&parlour, beyond), full);
    parlour_close(&parlour);
}

static void a_freeze_holds_every_fish_for_its_time(void **state)
{
    Parlour parlour = open_fishing(state, 6, 1, 0);
    const Shoal *shoal = &sea_of(&parlour)->shoal;
    give_shots(&parlour, NEAR, 1);
    land(&parlour, "sea-angel", false);
    Hash views[3] = {{0}};
    const uint32_t waits[] = {1, kind_of(&parlour, "sea-angel")->power_time - 1, 1};
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        parlour_run(&parlour, waits[i]);
        shoal_hash(shoal, &views[i]);
    }
    assert_true(shoal->count > 20);
    assert_int_equal(views[1].value, views[0].value);
    assert_int_not_equal(views[2].value, views[0].value);
    parlour_close(&parlour);
}

static void up_locks_on_to_each_fish_in_turn_and_down_lets_go(void **state)
{
    Parlour parlour = open_still_water(state);
    const Mount *mount = &world_of(&parlour)->gunners[NEAR].mount;
    const uint32_t crab = moor(&parlour, "crab", 730, 720)->serial;
    const uint32_t turtle = moor(&parlour, "turtle", 400, 300)->serial;
    moor(&parlour, "manta", -700, 300);
    const uint32_t order[] = {turtle, crab, turtle};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        parlour_tap(&parlour, NEAR, BUTTON_UP);
        assert_int_equal(mount->target, order[i]);
    }
    /* The crab is in the way, and the bullet passes over it. */
    shoot(&parlour, NEAR);
    parlour_run(&parlour, 40);
    assert_near(mount->aim, mount_aim_at(mount, (Vec2){400, 300}), 1e-4);
    assert_int_equal(health_of(&parlour, turtle), kind_of(&parlour, "turtle")->hit_points - 1);
    assert_int_equal(health_of(&parlour, crab), kind_of(&parlour, "crab")->hit_points);
    parlour_tap(&parlour, NEAR, BUTTON_DOWN);
    shoot(&parlour, NEAR);
    assert_int_equal(health_of(&parlour, crab), kind_of(&parlour, "crab")->hit_points - 1);
    parlour_close(&parlour);
}

static void catches_in_quick_succession_earn_a_bonus_up_to_a_limit(void **state)
{
    Parlour parlour = open_still_water(state);
    const Tuning *tuning = &world_of(&parlour)->rules->tuning;
    const uint32_t points = kind_of(&parlour, "lionfish")->points;
    for (uint32_t caught = 0; caught <= 40; caught++) {
        uint32_t bonus = caught / tuning->combo_step * tuning->combo_percent;
        bonus = caught == 40 ? 0 : bonus > tuning->combo_limit ? tuning->combo_limit : bonus;
        sea_of(&parlour)->tide.age = 0;
        parlour_run(&parlour, caught == 40 ? tuning->combo_time : tuning->combo_time - 2);
        const uint32_t before = parlour.tallies[NEAR].won;
        land(&parlour, "lionfish", false);
        assert_int_equal(parlour.tallies[NEAR].won - before, points + points * bonus / 100);
    }
    parlour_close(&parlour);
}

static void the_laser_is_earned_costs_nothing_and_goes_through_all_in_its_way(void **state)
{
    Parlour parlour = open_still_water(state);
    const Laser *laser = &world_of(&parlour)->rules->laser;
    const uint32_t full = kind_of(&parlour, "manta")->hit_points;
    for (uint32_t caught = 0; caught < laser->charge; caught++) {
        land(&parlour, "anthias", false);
    }
    const uint32_t serials[] = {moor(&parlour, "manta", 960, 700)->serial,
                                moor(&parlour, "manta", 960, 150)->serial,
                                moor(&parlour, "manta", 1400, 400)->serial};
    parlour.input.seats[NEAR].held = BUTTON_FIRE;
    parlour_run(&parlour, laser->wind_up);
    assert_int_equal(health_of(&parlour, serials[0]), full);
    parlour_run(&parlour, laser->time - 1);
    const uint32_t burnt = (laser->time + laser->pulse - 1) / laser->pulse * laser->damage;
    assert_int_equal(health_of(&parlour, serials[0]), full - burnt);
    assert_int_equal(health_of(&parlour, serials[1]), full - burnt);
    assert_int_equal(health_of(&parlour, serials[2]), full);
    assert_int_equal(parlour.tallies[NEAR].spent, 0);
    parlour_run(&parlour, 2);
    assert_int_equal(parlour.tallies[NEAR].spent, 1);
    parlour_close(&parlour);
}

static void one_seat_cannot_use_up_the_tables_bullets(void **state)
{
    Parlour parlour = open_fishing(state, 10, 1, 0);
    const FishingWorld *world = world_of(&parlour);
    empty_the_sea(&parlour);
    for (uint8_t seat = 0; seat < 10; seat++) {
        give_shots(&parlour, seat, 100);
        parlour.input.seats[seat].held = BUTTON_FIRE;
    }
    parlour_run(&parlour, world->rules->tuning.bullet_life - 1);
    assert_int_equal(world->bullets.count, 100);
    for (uint8_t seat = 0; seat < 10; seat++) {
        assert_int_equal(parlour.tallies[seat].spent, 10);
    }
    parlour_close(&parlour);
}

static uint32_t shots_to_catch(void **state, Difficulty difficulty)
{
    GameSetup setup = *(const GameSetup *)*state;
    setup.seat_count = 1;
    setup.difficulty = difficulty;
    Parlour parlour = parlour_open(&fishing_game, &setup);
    empty_the_sea(&parlour);
    give_shots(&parlour, 0, 100);
    const uint32_t serial = moor(&parlour, "jellyfish", STAGE_CENTRE.x, 700)->serial;
    uint32_t shots = 0;
    for (; health_of(&parlour, serial) > 0 && shots < 50; shots++) {
        shoot(&parlour, 0);
    }
    assert_int_equal(parlour.tallies[0].won, 120);
    parlour_close(&parlour);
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
    return cmocka_run_group_tests(tests, load_fishing, parlour_unload);
}
