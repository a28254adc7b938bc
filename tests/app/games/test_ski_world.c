/* Whole games of the ski race, through its buttons and its purses. */
#include "common/gfx/draw_list.h"
#include "tests/app/games/ski_simulation.h"

/* Bots play, while faults come and games are abandoned at any moment. */
static void every_change_in_the_table_happens_and_no_other(void **state)
{
    GameSim sim = game_sim_open(&ski_game, *state);
    game_sim_seat_bots(&sim, 6);
    Random random = random_seeded(3, 0);
    bool seen[PHASE_COUNT][PHASE_COUNT] = {{false}};
    const uint32_t rarity[PHASE_COUNT] = {8, 600, 900, 9000, 12, 500, 9000};
    SlopePhase phases[LANE_LIMIT] = {PHASE_LOADING};
    for (int tick = 0; tick < 600 * TICKS_PER_SECOND; tick++) {
        sim.input.paused = random_below(&random, 700) == 0;
        game_sim_run(&sim, 1);
        for (size_t lane = 0; lane < world_of(&sim)->lanes.count; lane++) {
            const Slope *slope = &world_of(&sim)->slopes[lane];
            for (const SkiEvent *events = slope->events.items;
                 events < slope->events.items + slope->events.count; events++) {
                if (events->kind == SKI_EVENT_PHASE) {
                    seen[phases[lane]][events->value] = true;
                    phases[lane] = events->value;
                } else if (events->kind == SKI_EVENT_GAME) {
                    phases[lane] = PHASE_OVER;
                }
            }
            assert_int_equal(phases[lane], slope->phase);
            if (!slope->demo && random_below(&random, rarity[slope->phase]) == 0) {
                sim.input.seats[slope->seat].purse = (Purse){.credits = 99};
                sim.totals[slope->seat] = (SeatTotals){0};
            }
        }
    }
    for (SlopePhase from = 0; from < PHASE_COUNT; from++) {
        for (SlopePhase to = 0; to < PHASE_COUNT; to++) {
            if (seen[from][to] != phase_may_change(from, to)) {
                fail_test("from phase %u to %u: %s", from, to,
                          seen[from][to] ? "not allowed" : "never seen");
            }
        }
    }
    game_sim_close(&sim);
}

static void a_pause_holds_the_run_and_a_countdown_resumes_it(void **state)
{
    GameSim sim = game_sim_open(&ski_game, *state);
    const Slope *slope = start_run(&sim, 0);
    game_sim_run(&sim, 30);
    const int64_t travelled = slope->descent.travelled;
    sim.input.paused = true;
    game_sim_run(&sim, 600);
    assert_int_equal(slope->phase, PHASE_PAUSED);
    sim.input.paused = false;
    uint32_t counts = 0;
    while (slope->phase != PHASE_RUNNING) {
        game_sim_run(&sim, 1);
        counts += count_events(&slope->events, SKI_EVENT_COUNT);
    }
    assert_int_equal(counts, 3);
    assert_int_equal(slope->descent.travelled, travelled);
    game_sim_close(&sim);
}

static void distance_pays_and_leads_through_six_levels(void **state)
{
    GameSim sim = game_sim_open(&ski_game, *state);
    Slope *slope = start_run(&sim, 0);
    const SkiRules *rules = slope->rules;
    assert_int_equal(rules->level_count, 6);
    uint32_t metres = 0;
    for (uint32_t level = 0; level < 5; level++) {
        uint32_t passed = 0;
        clear_course(&slope->descent);
        while (slope->phase == PHASE_RUNNING) {
            game_sim_run(&sim, 1);
            passed += count_events(&slope->events, SKI_EVENT_PASS);
        }
        assert_int_equal(slope->phase, PHASE_CLEARED);
        assert_int_equal(passed, rules->levels[level].rivals.count);
        metres += rules->levels[level].metres;
        run_until(&sim, 0, PHASE_RUNNING);
        assert_int_equal(slope->level, level + 1);
    }
    assert_int_equal(sim.totals[0].won, metres / 30 * rules->tuning.points_per_cell +
                                            5 * rules->tuning.points_per_win);
    assert_int_equal(sim.totals[0].spent, 0);
    game_sim_close(&sim);
}

static void gifts_follow_their_odds_and_each_has_points(void **state)
{
    enum { GIFTS = 1000 };
    GameSim sim = game_sim_open(&ski_game, *state);
    tuning_of(&sim)->points_per_cell = tuning_of(&sim)->last_metres = 0;
    Slope *slope = start_run(&sim, 0);
    go_endless(&sim, slope);
    uint32_t counts[PRIZE_COUNT] = {0};
    for (int gift = 0; gift < GIFTS; gift++) {
        open_gift(&sim, slope);
        counts[PRIZE_NOTHING]++;
        for (Prize prize = 0; prize < PRIZE_NOTHING; prize++) {
            counts[prize] += slope->bag[prize];
            counts[PRIZE_NOTHING] -= slope->bag[prize];
            slope->bag[prize] = 0;
        }
    }
    const SkiLevel *level = slope->descent.level;
    const double firework = level->firework / 4.0;
    const double badge = level->badge / 3.0;
    const double percent[PRIZE_COUNT] = {firework,     firework,      firework,      firework,
                                         badge,        badge,         badge,         level->outfit,
                                         level->smoke, level->revive, level->nothing};
    for (Prize prize = 0; prize < PRIZE_COUNT; prize++) {
        const double expected = percent[prize] * GIFTS / 100;
        assert_int_equal(counts[prize] > 0, prize != PRIZE_NOTHING);
        assert_near(counts[prize], expected, 3.5 * sqrt(expected));
    }
    const uint32_t badges = counts[PRIZE_BADGE] + counts[PRIZE_BADGE + 1] + counts[PRIZE_BADGE + 2];
    assert_true(tuning_of(&sim)->points_per_gift > 0);
    assert_int_equal(sim.totals[0].won, (GIFTS + 2 * badges) * tuning_of(&sim)->points_per_gift);
    game_sim_close(&sim);
}

static bool shows(const GameSim *sim, const Sprite *sprite, uint32_t frame)
{
    DrawList *list = draw_list_new(4096);
    ski_game.draw(sim->game, list);
    assert_int_equal(draw_list_dropped(list), 0);
    bool found = false;
    for (uint32_t i = 0; i < draw_list_count(list); i++) {
        found |= draw_list_items(list)[i].frame == &sprite->frames[frame];
    }
    draw_list_free(list);
    return found;
}

static void four_pieces_make_the_second_outfit(void **state)
{
    GameSim sim = game_sim_open(&ski_game, *state);
    Slope *slope = start_run(&sim, 0);
    SkiRules *rules = &((Ski *)sim.game)->rules;
    rules->levels[0] = (SkiLevel){.speed = 360, .metres = 9000, .outfit = 1};
    for (uint8_t gift = 1; gift <= OUTFIT_PIECES + 1; gift++) {
        open_gift(&sim, slope);
        assert_int_equal(shows(&sim, rules->outfits[1].ahead, 0), gift >= OUTFIT_PIECES);
    }
    const SkiHud *hud = &((Ski *)sim.game)->presentation.slopes[slope - world_of(&sim)->slopes].hud;
    assert_int_equal(hud->bag[PRIZE_OUTFIT], OUTFIT_PIECES);
    assert_int_equal(hud->metres, descent_metres(&slope->descent));
    game_sim_close(&sim);
}

static void smoke_clouds_a_rival_for_a_moment(void **state)
{
    GameSim sim = game_sim_open(&ski_game, *state);
    const Slope *rival = start_run(&sim, 1);
    Slope *slope = start_run(&sim, 0);
    game_sim_tap(&sim, 0, BUTTON_POWER);
    assert_int_equal(rival->clouded, 0);
    slope->bag[PRIZE_SMOKE] = 2;
    game_sim_tap(&sim, 0, BUTTON_POWER);
    assert_true(rival->clouded > 0 && slope->clouded == 0);
    assert_int_equal(slope->bag[PRIZE_SMOKE], 1);
    game_sim_run(&sim, 30);
    assert_true(shows(&sim, slope->rules->art.cloud, 0));
    game_sim_run(&sim, slope->rules->tuning.smoke_time);
    assert_false(shows(&sim, slope->rules->art.cloud, 0));
    game_sim_tap(&sim, 0, BUTTON_POWER);
    assert_int_equal(rival->clouded, 0);
    game_sim_run(&sim, rival->spared);
    slope->bag[PRIZE_SMOKE] = 1;
    game_sim_tap(&sim, 0, BUTTON_POWER);
    assert_true(rival->clouded > 0);
    game_sim_close(&sim);
}

static void a_revive_card_goes_on_from_the_spot(void **state)
{
    GameSim sim = game_sim_open(&ski_game, *state);
    Slope *slope = start_run(&sim, 0);
    slope->bag[PRIZE_REVIVE] = 1;
    crash(&sim, 0);
    const int64_t travelled = slope->descent.travelled;
    run_until(&sim, 0, PHASE_RUNNING);
    assert_true(travelled > 0 && slope->descent.travelled == travelled);
    assert_int_equal(slope->bag[PRIZE_REVIVE] + sim.totals[0].spent, 0);
    game_sim_close(&sim);
}

static void a_try_earns_its_points_only_as_it_is_spent(void **state)
{
    GameSim sim = game_sim_open(&ski_game, *state);
    tuning_of(&sim)->points_per_cell = 0;
    Slope *slope = start_run(&sim, 0);
    slope->bag[PRIZE_REVIVE] = 1;
    for (uint32_t spent = 0; spent < 2; spent++) {
        crash(&sim, 0);
        run_until(&sim, 0, PHASE_RUNNING);
        assert_int_equal(sim.totals[0].spent, spent);
        assert_int_equal(sim.totals[0].won, tuning_of(&sim)->points_per_try * spent);
    }
    game_sim_close(&sim);
}

static void with_a_choice_a_fall_starts_the_level_again_unless_a_credit_is_chosen(void **state)
{
    GameSim sim = game_sim_open(&ski_game, *state);
    do_without_races(&sim);
    const Slope *slope = start_run(&sim, 0);
    Purse *purse = &sim.input.seats[0].purse;
    purse->credits = 1;
    crash(&sim, 0);
    game_sim_tap(&sim, 0, BUTTON_FIRE);
    run_until(&sim, 0, PHASE_RUNNING);
    assert_true(slope->descent.travelled == 0 && purse->credits == 1 && purse->shots == 2);

    crash(&sim, 0);
    const int64_t travelled = slope->descent.travelled;
    game_sim_tap(&sim, 0, BUTTON_RIGHT);
    game_sim_tap(&sim, 0, BUTTON_FIRE);
    run_until(&sim, 0, PHASE_RUNNING);
    assert_true(slope->descent.travelled == travelled && purse->credits == 0 && purse->shots == 4);
    game_sim_close(&sim);
}

static void the_last_fall_offers_to_go_on_and_then_pays(void **state)
{
    GameSim sim = game_sim_open(&ski_game, *state);
    const Slope *slope = start_run(&sim, 0);
    Purse *purse = &sim.input.seats[0].purse;
    for (uint32_t fall = 1; fall <= 6; fall++) {
        crash(&sim, 0);
        assert_int_equal(slope->over_step == OVER_OFFERING, fall % 3 == 0);
        if (fall == 3) {
            purse->credits = 1;
            game_sim_run(&sim, OFFER_LOCKOUT_TICKS);
            game_sim_tap(&sim, 0, BUTTON_FIRE);
            run_until(&sim, 0, PHASE_COUNTDOWN);
            assert_true(slope->descent.travelled > 0);
        }
    }
    game_sim_run(&sim, OFFER_TICKS + RESULTS_TICKS);
    assert_true(slope->demo && !purse->playing);
    assert_int_equal(sim.totals[0].games_over, 1);
    assert_null(lanes_of_seat(&world_of(&sim)->lanes, 0));
    game_sim_close(&sim);
}

static void records_and_stars_outlast_a_restart(void **state)
{
    GameSim sim = game_sim_open(&ski_game, *state);
    do_without_races(&sim);
    Slope *slope = start_run(&sim, 0);
    go_endless(&sim, slope);
    slope->descent.travelled = 15 * CELL_STEPS;
    slope->descent.next_cell = 22;
    slope->bag[PRIZE_FIREWORK + 2] = slope->bag[PRIZE_BADGE + 1] = 1;
    sim.input.seats[0].purse.shots = 1;
    crash(&sim, 0);
    game_sim_run(&sim, OFFER_TICKS);
    assert_int_equal(slope->over_step, OVER_INITIALS);
    game_sim_tap(&sim, 0, BUTTON_DOWN);
    game_sim_run(&sim, INITIALS_TICKS);
    uint8_t memory[GAME_SAVE_LIMIT];
    ByteWriter writer = bytes_writer(memory, sizeof memory);
    ski_game.save(sim.game, &writer);
    game_sim_close(&sim);

    const uint8_t golden[155] = {1,   0xEE, 1,        0, 0, 2,   0,   'B',
                                 'A', 'A',  [73] = 1, 1, 2, 'B', 'A', 'A'};
    assert_int_equal(writer.at, sizeof golden);
    assert_memory_equal(memory, golden, sizeof golden);

    GameSetup setup = *(GameSetup *)*state;
    setup.save_data = (Bytes){golden, sizeof golden};
    sim = game_sim_open(&ski_game, &setup);
    assert_string_equal(world_of(&sim)->records.sky.stars[0].initials, "BAA");
    slope = start_run(&sim, 2);
    go_endless(&sim, slope);
    while (count_events(&slope->events, SKI_EVENT_PASS) == 0) {
        game_sim_run(&sim, 1);
    }
    assert_in_range(descent_metres(&slope->descent), 494, 497);
    game_sim_close(&sim);
}

/* Once no game is on, the cabinet may put another in this one's place. */
static void a_game_ends_only_when_what_was_won_is_saved(void **state)
{
    for (int abandoned = 0; abandoned < 2; abandoned++) {
        GameSim sim = game_sim_open(&ski_game, *state);
        Purse *purse = &sim.input.seats[0].purse;
        start_run(&sim, 0)->bag[PRIZE_FIREWORK] = 1;
        purse->shots = 1;
        crash(&sim, 0);
        purse->playing = !abandoned;
        do {
            game_sim_run(&sim, 1);
        } while (purse->playing);
        assert_string_equal(world_of(&sim)->records.sky.stars[0].initials,
                            abandoned ? "---" : "AAA");
        game_sim_close(&sim);
    }
}

static uint64_t hash_after_play(GameSetup setup, uint64_t seed, Difficulty difficulty,
                                bool low_quality)
{
    setup.seed = seed;
    setup.difficulty = difficulty;
    GameSim sim = game_sim_open(&ski_game, &setup);
    sim.input.low_quality = low_quality;
    game_sim_seat_bots(&sim, 6);
    game_sim_run(&sim, 40 * TICKS_PER_SECOND);
    const uint64_t hash = game_sim_hash(&sim);
    game_sim_close(&sim);
    return hash;
}

static void a_game_follows_from_its_setup_alone(void **state)
{
    const GameSetup *setup = *state;
    const uint64_t hash = hash_after_play(*setup, 1, DIFFICULTY_NORMAL, false);
    assert_int_equal(hash, hash_after_play(*setup, 1, DIFFICULTY_NORMAL, true));
    assert_int_not_equal(hash, hash_after_play(*setup, 2, DIFFICULTY_NORMAL, false));
    assert_int_not_equal(hash, hash_after_play(*setup, 1, DIFFICULTY_HARD, false));
}

static void a_restart_does_not_lead_back_to_the_easy_slopes(void **state)
{
    GameSim sim = game_sim_open(&ski_game, *state);
    Slope *slope = start_run(&sim, 0);
    go_endless(&sim, slope);
    const uint32_t level = slope->level;
    assert_int_equal(sim.totals[0].bookmark, level | BOOKMARK_SHOT_BEGUN);
    lay(&slope->descent, 2, slope->descent.lane, ITEM_ROCK);
    run_until(&sim, 0, PHASE_COUNTDOWN);
    assert_int_equal(sim.totals[0].bookmark, level);
    game_sim_restart(&sim, *state, 0);
    assert_int_equal(slope_of(&sim, 0)->level, level);
    game_sim_close(&sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_change_in_the_table_happens_and_no_other),
        cmocka_unit_test(a_pause_holds_the_run_and_a_countdown_resumes_it),
        cmocka_unit_test(distance_pays_and_leads_through_six_levels),
        cmocka_unit_test(gifts_follow_their_odds_and_each_has_points),
        cmocka_unit_test(four_pieces_make_the_second_outfit),
        cmocka_unit_test(smoke_clouds_a_rival_for_a_moment),
        cmocka_unit_test(a_revive_card_goes_on_from_the_spot),
        cmocka_unit_test(a_try_earns_its_points_only_as_it_is_spent),
        cmocka_unit_test(with_a_choice_a_fall_starts_the_level_again_unless_a_credit_is_chosen),
        cmocka_unit_test(the_last_fall_offers_to_go_on_and_then_pays),
        cmocka_unit_test(a_restart_does_not_lead_back_to_the_easy_slopes),
        cmocka_unit_test(records_and_stars_outlast_a_restart),
        cmocka_unit_test(a_game_ends_only_when_what_was_won_is_saved),
        cmocka_unit_test(a_game_follows_from_its_setup_alone),
    };
    return cmocka_run_group_tests(tests, load_ski, game_sim_unload);
}
