/* How the fish come, swim and go. */
#include "tests/app/games/fishing_simulation.h"

static uint32_t count_on_stage(const FishList *fish_list, uint32_t size)
{
    uint32_t count = 0;
    for (const Fish *fish = fish_list->items; fish < fish_list->items + fish_list->count; fish++) {
        count +=
            stage_holds(fish->pose.at, 0) && fish_list->rules->species[fish->species].size == size;
    }
    return count;
}

/* Runs a tick, and checks that fish come and go only out of sight, and that none jumps. Returns how
 * many arrived. */
static uint32_t watch_a_tick(GameSim *sim, Fish *before)
{
    const FishList *fish_list = &sea_of(sim)->fish;
    fish_list_sweep(&sea_of(sim)->fish);
    const uint32_t count = fish_list->count;
    memcpy(before, fish_list->items, count * sizeof(Fish));
    world_of(sim)->idle_ticks = 0;
    game_sim_run(sim, 1);
    const Fish *now = fish_list->items;
    const Fish *end = fish_list->items + fish_list->count;
    for (const Fish *was = before; was < before + count; was++) {
        /* Its last step may be the one that takes it out of sight. */
        const bool seen = stage_holds(was->pose.at, fish_reach(fish_list->rules, was) - 16);
        if (now < end && now->serial == was->serial) {
            assert_true(!seen || vec2_length(vec2_subtract(now->pose.at, was->pose.at)) < 16);
            now++;
        } else {
            assert_false(seen);
        }
    }
    const uint32_t arrivals = (uint32_t)(end - now);
    for (; now < end; now++) {
        assert_false(stage_holds(now->pose.at, fish_reach(fish_list->rules, now) - 1));
    }
    return arrivals;
}

static void the_stage_starts_full_and_nothing_pops_in_or_out(void **state)
{
    GameSim sim = open_fishing(state, 6, 7, 0);
    Sea *sea = sea_of(&sim);
    /* A boss that fights makes an entrance of its own. */
    rules_of(&sim)->boss_count = 0;
    assert_true(count_on_stage(&sea->fish, SIZE_SMALL) >= 15);
    Fish *before = memory_new(sea->fish.capacity, sizeof(Fish));
    uint32_t arrivals = 0;
    bool met[SPECIES_LIMIT] = {false};
    while (sea->cycle.changes < sea->rules->scene_count) {
        arrivals += watch_a_tick(&sim, before);
        for (uint32_t i = 0; i < sea->fish.count; i++) {
            met[sea->fish.items[i].species] |= fish_is_in_play(&sea->fish.items[i]);
        }
    }
    assert_true(arrivals > 1000);
    assert_true(sea->rules->scene_count >= 5 && sea->rules->species_count >= 24);
    for (uint32_t species = 0; species < sea->rules->species_count; species++) {
        assert_int_equal(met[species], !sea->rules->species[species].is_prop);
    }
    free(before);
    game_sim_close(&sim);
}

static void a_rider_that_overhangs_its_disc_arrives_out_of_sight(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    FishingRules *rules = &((Fishing *)sim.game)->rules;
    Sea *sea = sea_of(&sim);
    rules->disc.rider = 500;
    empty_the_sea(&sim);
    spawner_send(&sea->spawner, &sea->fish, species_named(&sim, "hammerhead"), true);
    const Fish *fish = sea->fish.items;
    const float reach = fish_art(rules, fish)->reach * fish->scale;
    assert_true(reach > rules->disc.reach);
    assert_false(stage_holds(fish->pose.at, reach + SHADOW_REACH));
    game_sim_close(&sim);
}

static void every_formation_crosses_the_stage_from_out_of_sight(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    const FishingRules *rules = sea_of(&sim)->rules;
    assert_true(rules->formation_count >= 6);
    for (uint32_t i = 0; i < rules->formation_count; i++) {
        FormationRun formation_run = {
            .formation = &rules->formations[i], .margin = 120, .reversed = i % 2};
        for (uint32_t place = 0; place < formation_run.formation->count; place++) {
            bool shown = false;
            for (formation_run.age = 0; formation_run.age <= formation_run.formation->time;
                 formation_run.age += 10) {
                shown = shown || stage_holds(formation_run_pose(&formation_run, place).at, 0);
            }
            assert_true(shown);
            assert_false(stage_holds(formation_run_pose(&formation_run, place).at,
                                     formation_run.margin - 1));
            formation_run.age = 0;
            assert_false(stage_holds(formation_run_pose(&formation_run, place).at,
                                     formation_run.margin - 1));
        }
    }
    game_sim_close(&sim);
}

typedef struct Huddle {
    float spread;    /* the mean distance from the school's middle */
    float closest;   /* of any two */
    float alignment; /* 1 if all head the same way */
    Vec2 middle;
} Huddle;

static Huddle huddle_of(const FishList *fish_list)
{
    const float share = 1 / (float)fish_list->count;
    Huddle huddle = {.closest = INFINITY};
    Vec2 heading = {0, 0};
    for (const Fish *fish = fish_list->items; fish < fish_list->items + fish_list->count; fish++) {
        huddle.middle = vec2_add(huddle.middle, vec2_scale(fish->pose.at, share));
        heading = vec2_add(heading, vec2_scale(fish->heading, share));
    }
    for (const Fish *fish = fish_list->items; fish < fish_list->items + fish_list->count; fish++) {
        huddle.spread += share * vec2_length(vec2_subtract(fish->pose.at, huddle.middle));
        for (const Fish *other = fish_list->items; other < fish; other++) {
            huddle.closest =
                fminf(huddle.closest, vec2_length(vec2_subtract(fish->pose.at, other->pose.at)));
        }
    }
    huddle.alignment = vec2_length(heading);
    return huddle;
}

static void a_school_keeps_together_scatters_from_a_net_and_re_forms(void **state)
{
    GameSim sim = open_fishing(state, 1, 1, 0);
    Sea *sea = sea_of(&sim);
    empty_the_sea(&sim);
    give_shots(&sim, 0, 1);
    spawner_send(&sea->spawner, &sea->fish, species_named(&sim, "anthias"), false);
    game_sim_run(&sim, 6 * TICKS_PER_SECOND);
    const Huddle calm = huddle_of(&sea->fish);
    assert_true(calm.spread < 130 && calm.closest > 30 && calm.alignment > 0.85F);

    FishingEvents events = {.count = 0};
    damage_by_net(sea, (Circle){calm.middle, sea->rules->cannons[0].net_radius}, 1, 0, &events);
    game_sim_run(&sim, 30);
    assert_true(huddle_of(&sea->fish).spread > calm.spread * 1.3F);

    /* It needs its leader no longer. */
    sea->fish.items[0].gone = true;
    game_sim_run(&sim, 5 * TICKS_PER_SECOND);
    const Huddle again = huddle_of(&sea->fish);
    assert_true(again.spread < calm.spread * 1.15F && again.alignment > 0.85F);
    game_sim_close(&sim);
}

static void the_wave_waits_for_its_scene_and_sweeps_every_fish_away(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    Sea *sea = sea_of(&sim);
    const FishingRules *rules = sea->rules;
    game_sim_run(&sim, 1);
    assert_int_equal(sim.input.loaded, 1);
    sim.loader_stalled = true;
    sea->cycle.age = rules->scenes[0].time - 10;
    game_sim_run(&sim, 200);
    assert_int_equal(sea->cycle.wave, 0);
    assert_string_equal(fishing_game.wanted_group(sim.game, 1), rules->scenes[1].group);

    sim.loader_stalled = false;
    const uint32_t last_old = sea->fish.last_serial;
    game_sim_run(&sim, rules->wave.time + 2 * TICKS_PER_SECOND);
    assert_int_equal(sea->cycle.changes, 1);
    assert_int_equal(sim.input.loaded, 2);
    assert_true(sea->fish.items[0].serial > last_old);
    assert_int_equal(sea->fish.items[0].motion, MOTION_FORMATION);
    game_sim_close(&sim);
}

static void a_boss_that_does_not_fight_is_announced_and_comes_back_with_its_wounds(void **state)
{
    GameSim sim = open_fishing(state, 1, 1, 0);
    Sea *sea = sea_of(&sim);
    rules_of(&sim)->boss_count = 0;
    const uint32_t due = sea->rules->scenes[0].boss_time;
    empty_the_sea(&sim);
    sim.input.seats[0].held = BUTTON_DOWN;
    give_shots(&sim, 0, 1);
    game_sim_run(&sim, due - 1);
    assert_null(sea_boss(sea));
    assert_true(((const Fishing *)sim.game)->presentation.warning > 0);
    game_sim_run(&sim, 1);
    Fish *boss = sea->fish.items;
    assert_ptr_equal(sea_boss(sea), boss);
    boss->hit_points = 7;
    boss->course.progress = 1e5F;
    game_sim_run(&sim, 10 * TICKS_PER_SECOND);
    assert_true(fish_is_in_play(boss));
    assert_int_equal(health_of(&sim, boss->serial), 7);
    game_sim_close(&sim);
}

static void every_seat_of_every_layout_is_sent_its_share(void **state)
{
    GameSim sim = open_fishing(state, 10, 1, 0);
    const FishingRules *rules = world_of(&sim)->rules;
    assert_true(rules->paths.count >= 60);
    for (size_t path = 0; path < rules->paths.count; path++) {
        assert_true(rules->paths.paths[path].kind_count > 0 && rules->paths.paths[path].seats != 0);
    }
    const Fish fish = {.species = 0, .scale = 1, .hit_points = 1};
    for (uint8_t seats = 1; seats <= (uint8_t)SEAT_LIMIT; seats++) {
        if (!table_has_layout(seats)) {
            continue;
        }
        Spawner spawner = spawner_new(random_seeded(seats, 0), seats);
        for (int group = 0; group < 600; group++) {
            spawner_choose_course(&spawner, rules, &fish, 1);
        }
        for (uint8_t seat = 0; seat < seats; seat++) {
            /* The middle one of three is sent a fifth less, which is counted twice. */
            const double share = seats == 3 && seat == 1 ? 2 * 0.8 : 1;
            assert_near((double)spawner.supplied[seat], share * (double)spawner.supplied[0],
                        0.1 * (double)spawner.supplied[0]);
        }
    }
    game_sim_close(&sim);
}

static uint64_t hash_after_play(void **state, uint64_t seed, bool stir_the_looks)
{
    GameSim sim = open_fishing(state, 6, seed, 0);
    if (stir_the_looks) {
        ((Fishing *)sim.game)->presentation.random = random_seeded(99, 99);
    }
    game_sim_seat_bots(&sim, 6);
    game_sim_run(&sim, 15 * TICKS_PER_SECOND);
    uint64_t hash = game_sim_hash(&sim);
    game_sim_close(&sim);
    return hash;
}

static void the_seed_decides_the_game_and_the_presentation_does_not(void **state)
{
    uint64_t first = hash_after_play(state, 3, false);
    assert_int_equal(hash_after_play(state, 3, true), first);
    assert_int_not_equal(hash_after_play(state, 4, false), first);
}

static void a_burn_in_keeps_the_stage_full_and_asks_for_no_money(void **state)
{
    const uint32_t load = 2;
    GameSim sim = open_fishing(state, 6, 1, load);
    const Fishing *game = sim.game;
    game_sim_seat_bots(&sim, 6);
    for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
        assert_int_equal(count_on_stage(&game->world.sea.fish, SIZE_SMALL), 52 * load);
        assert_int_equal(count_on_stage(&game->world.sea.fish, SIZE_MEDIUM), 20 * load);
        assert_int_equal(count_on_stage(&game->world.sea.fish, SIZE_LARGE), 8 * load);
        assert_int_equal(game->world.sea.fish.count, 80 * load);
        assert_int_equal(game->world.bullets.count, 100 * load);
        assert_in_range(particles_alive(game->presentation.above), 1180 * load, 1200 * load);
        game_sim_run(&sim, 1);
        for (uint32_t i = 0; i < sim.events.count; i++) {
            assert_in_range(sim.events.items[i].kind, GAME_SOUND, GAME_MUSIC);
        }
    }
    game_sim_close(&sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stage_starts_full_and_nothing_pops_in_or_out),
        cmocka_unit_test(a_rider_that_overhangs_its_disc_arrives_out_of_sight),
        cmocka_unit_test(every_formation_crosses_the_stage_from_out_of_sight),
        cmocka_unit_test(a_school_keeps_together_scatters_from_a_net_and_re_forms),
        cmocka_unit_test(the_wave_waits_for_its_scene_and_sweeps_every_fish_away),
        cmocka_unit_test(a_boss_that_does_not_fight_is_announced_and_comes_back_with_its_wounds),
        cmocka_unit_test(every_seat_of_every_layout_is_sent_its_share),
        cmocka_unit_test(the_seed_decides_the_game_and_the_presentation_does_not),
        cmocka_unit_test(a_burn_in_keeps_the_stage_full_and_asks_for_no_money),
    };
    return cmocka_run_group_tests(tests, load_fishing, game_sim_unload);
}
