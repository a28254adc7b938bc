/* The fish, the bullets and the bots. */
#include "tests/app/games/fishing_parlour.h"

static uint32_t count_on_stage(const Shoal *shoal, uint32_t size)
{
    uint32_t count = 0;
    for (const Fish *fish = shoal->fish; fish < shoal->fish + shoal->count; fish++) {
        count +=
            stage_holds(fish->pose.at, 0) && shoal->design->species[fish->species].size == size;
    }
    return count;
}

/* Puts a fish that stays still at `at`, lying across the stage: beside the point of a path that is
 * level with it. */
static void moor(Parlour *parlour, uint32_t species, Vec2 at)
{
    Shoal *shoal = &rules_of(parlour)->shoal;
    for (uint32_t path = 0; path < shoal->design->paths.count; path++) {
        const BakedPath *baked = &shoal->design->baked[path];
        for (int distance = 0; distance < (int)baked->length; distance++) {
            Pose pose = path_pose_at(baked, (float)distance);
            Vec2 away = vec2_turn(vec2_subtract(at, pose.at), vec2_from_angle(-pose.angle));
            if (fabsf(away.x) < 1 && fabsf(pose.angle) < 0.2F) {
                shoal_add(shoal, species, path, (float)distance, away.y);
                shoal->fish[shoal->count - 1].step = 0;
                return;
            }
        }
    }
    fail_test("no path runs across the stage there");
}

static void every_species_takes_its_hit_points_and_pays_its_points(void **state)
{
    Parlour parlour = open_fishing(state, 1, 1, 0);
    const Design *design = rules_of(&parlour)->design;
    const Tally *tally = &parlour.tallies[0];
    assert_true(design->species_count >= 6);
    give_shots(&parlour, 0, 10000);
    for (uint32_t species = 0; species < design->species_count; species++) {
        empty_the_sea(&parlour);
        moor(&parlour, species, (Vec2){960, 540});
        Tally before = *tally;
        while (tally->won == before.won) {
            assert_true(tally->spent - before.spent < design->species[species].hit_points);
            parlour_tap(&parlour, 0, BUTTON_FIRE);
            parlour_run(&parlour, 40);
        }
        assert_int_equal(tally->spent - before.spent, design->species[species].hit_points);
        assert_int_equal(tally->won - before.won, design->species[species].points);
    }
    parlour_close(&parlour);
}

static void a_higher_level_hits_harder_and_wider(void **state)
{
    Parlour parlour = open_fishing(state, 1, 1, 0);
    const Shoal *shoal = &rules_of(&parlour)->shoal;
    const Design *design = shoal->design;
    const Cannon *best = &design->cannons[design->cannon_count - 1];
    uint32_t boss = design->species_count - 1;
    empty_the_sea(&parlour);
    give_shots(&parlour, 0, 100);
    moor(&parlour, boss, (Vec2){960, 540});
    Vec2 impact = {960, 540 + design->species[boss].body.y / 2};
    moor(&parlour, 0, (Vec2){impact.x + best->net_radius + 10, impact.y});

    parlour_tap(&parlour, 0, BUTTON_FIRE);
    parlour_run(&parlour, 60);
    assert_int_equal(shoal->fish[0].hit_points, design->species[boss].hit_points - 1);
    assert_int_equal(shoal->fish[1].hit_points, design->species[0].hit_points);

    for (uint32_t level = 1; level < design->cannon_count; level++) {
        parlour_tap(&parlour, 0, BUTTON_POWER);
    }
    parlour_tap(&parlour, 0, BUTTON_FIRE);
    parlour_run(&parlour, 60);
    assert_int_equal(shoal->fish[0].hit_points,
                     design->species[boss].hit_points - 1 - best->damage);
    assert_int_equal(parlour.tallies[0].won, design->species[0].points);
    parlour_close(&parlour);
}

static void a_bullet_bounces_off_every_edge_and_keeps_its_speed(void **state)
{
    Parlour parlour = open_fishing(state, 1, 1, 0);
    const Bullets *bullets = &rules_of(&parlour)->bullets;
    empty_the_sea(&parlour);
    give_shots(&parlour, 0, 1);
    parlour.input.seats[0].held = BUTTON_RIGHT;
    parlour_run(&parlour, 26);
    parlour_tap(&parlour, 0, BUTTON_FIRE);
    Vec2 first = bullets->items[0].step;
    unsigned headings = 0;
    while (bullets->count > 0) {
        Vec2 step = bullets->items[0].step;
        assert_true(stage_holds(bullets->items[0].at, 0.01F));
        assert_true(fabsf(step.x) == fabsf(first.x) && fabsf(step.y) == fabsf(first.y));
        headings |= 1U << (2 * (step.x > 0) + (step.y > 0));
        parlour_run(&parlour, 1);
    }
    assert_int_equal(headings, 0xF);
    parlour_close(&parlour);
}

static void the_stage_starts_full_and_nothing_pops_in_or_out(void **state)
{
    Parlour parlour = open_fishing(state, 6, 7, 0);
    const Shoal *shoal = &rules_of(&parlour)->shoal;
    const Design *design = shoal->design;
    assert_true(count_on_stage(shoal, SIZE_SMALL) >= 20);
    Fish *before = memory_new(shoal->capacity, sizeof(Fish));
    uint32_t arrivals = 0;
    for (int tick = 0; tick < 120 * TICKS_PER_SECOND; tick++) {
        uint32_t count = shoal->count;
        memcpy(before, shoal->fish, count * sizeof(Fish));
        parlour_run(&parlour, 1);
        const Fish *now = shoal->fish;
        const Fish *end = shoal->fish + shoal->count;
        for (const Fish *was = before; was < before + count; was++) {
            if (now < end && now->serial == was->serial) {
                assert_true(vec2_length(vec2_subtract(now++->pose.at, was->pose.at)) < 8);
            } else {
                assert_false(stage_holds(was->pose.at, design->species[was->species].reach));
            }
        }
        for (; now < end; now++, arrivals++) {
            assert_false(stage_holds(now->pose.at, design->species[now->species].reach));
        }
    }
    assert_true(arrivals > 200);
    free(before);
    parlour_close(&parlour);
}

static void the_paths_start_and_end_off_the_stage_and_pass_every_seat(void **state)
{
    Parlour parlour = open_fishing(state, 10, 1, 0);
    const Design *design = rules_of(&parlour)->design;
    assert_true(design->paths.count >= 12);
    uint32_t passes[SEAT_LIMIT] = {0};
    for (size_t i = 0; i < design->paths.count; i++) {
        const BakedPath *path = &design->baked[i];
        assert_false(stage_holds(path_pose_at(path, 0).at, 250));
        assert_false(stage_holds(path_pose_at(path, path->length).at, 250));
        for (uint8_t seat = 0; seat < (uint8_t)SEAT_LIMIT; seat++) {
            float nearest = INFINITY;
            for (int step = 0; step < 100; step++) {
                Vec2 at = path_pose_at(path, path->length * (float)step / 100).at;
                nearest = fminf(nearest, vec2_length(vec2_subtract(at, table_pose(10, seat).at)));
            }
            passes[seat] += nearest < 500;
        }
    }
    for (uint8_t seat = 0; seat < (uint8_t)SEAT_LIMIT; seat++) {
        assert_true(passes[seat] >= design->paths.count / 4);
    }
    parlour_close(&parlour);
}

static void bots_win_about_ten_points_a_shot_on_every_seat(void **state)
{
    for (uint8_t count = 2; count <= 10; count += 4) {
        Parlour parlour = open_fishing(state, count, 1, 0);
        parlour_seat_bots(&parlour, count);
        parlour_run(&parlour, 120 * TICKS_PER_SECOND);
        for (uint8_t seat = 0; seat < count; seat++) {
            const Tally *tally = &parlour.tallies[seat];
            assert_in_range(tally->won / tally->spent, 5, 20);
            assert_in_range(tally->purchases, 2, 4);
        }
        parlour_close(&parlour);
    }
}

static uint64_t hash_after_play(void **state, uint64_t seed, bool stir_the_looks)
{
    Parlour parlour = open_fishing(state, 6, seed, 0);
    if (stir_the_looks) {
        ((Fishing *)parlour.game)->looks.random = random_seeded(99, 99);
    }
    parlour_seat_bots(&parlour, 6);
    parlour_run(&parlour, 15 * TICKS_PER_SECOND);
    uint64_t hash = parlour_hash(&parlour);
    parlour_close(&parlour);
    return hash;
}

static void the_seed_decides_the_game_and_the_looks_do_not(void **state)
{
    uint64_t first = hash_after_play(state, 3, false);
    assert_int_equal(hash_after_play(state, 3, true), first);
    assert_int_not_equal(hash_after_play(state, 4, false), first);
}

static void a_burn_in_keeps_the_stage_full_and_asks_for_no_money(void **state)
{
    const uint32_t load = 2;
    Parlour parlour = open_fishing(state, 6, 1, load);
    const Fishing *game = parlour.game;
    parlour_seat_bots(&parlour, 6);
    for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
        assert_int_equal(count_on_stage(&game->rules.shoal, SIZE_SMALL), 52 * load);
        assert_int_equal(count_on_stage(&game->rules.shoal, SIZE_MEDIUM), 20 * load);
        assert_int_equal(count_on_stage(&game->rules.shoal, SIZE_LARGE), 8 * load);
        assert_int_equal(game->rules.shoal.count, 80 * load);
        assert_int_equal(game->rules.bullets.count, 100 * load);
        assert_in_range(particles_alive(game->looks.above), 1180 * load, 1200 * load);
        parlour_run(&parlour, 1);
        for (uint32_t i = 0; i < parlour.events.count; i++) {
            assert_in_range(parlour.events.items[i].kind, GAME_SOUND, GAME_MUSIC);
        }
    }
    parlour_close(&parlour);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_species_takes_its_hit_points_and_pays_its_points),
        cmocka_unit_test(a_higher_level_hits_harder_and_wider),
        cmocka_unit_test(a_bullet_bounces_off_every_edge_and_keeps_its_speed),
        cmocka_unit_test(the_stage_starts_full_and_nothing_pops_in_or_out),
        cmocka_unit_test(the_paths_start_and_end_off_the_stage_and_pass_every_seat),
        cmocka_unit_test(bots_win_about_ten_points_a_shot_on_every_seat),
        cmocka_unit_test(the_seed_decides_the_game_and_the_looks_do_not),
        cmocka_unit_test(a_burn_in_keeps_the_stage_full_and_asks_for_no_money),
    };
    return cmocka_run_group_tests(tests, load_fishing, parlour_unload);
}
