/* Whole games of the ski race, through its buttons and its purses. */
#include "common/gfx/draw_item.h"
#include "tests/app/games/ski_parlour.h"

static void open_gift(Parlour *parlour, Slope *slope)
{
    lay(&slope->descent, 1, slope->descent.lane, THING_GIFT);
    while (count_news(&slope->news, NEWS_PRIZE) == 0) {
        parlour_run(parlour, 1);
    }
    parlour_run(parlour, 1);
}

static void go_endless(Parlour *parlour, Slope *slope)
{
    slope->phase = PHASE_CLEARED;
    slope_load_level(slope, slope->design->level_count - 1);
    run_until(parlour, slope->seat, PHASE_RUNNING);
    sweep_clean(&slope->descent);
}

/* Bots play, while faults come and games are abandoned at any moment. */
static void every_change_in_the_table_happens_and_no_other(void **state)
{
    Parlour parlour = parlour_open(&ski_game, *state);
    parlour_seat_bots(&parlour, 6);
    Random random = random_seeded(3, 0);
    bool seen[PHASE_COUNT][PHASE_COUNT] = {{false}};
    const uint32_t rarity[PHASE_COUNT] = {8, 600, 900, 9000, 12, 500, 9000};
    Phase phases[LANE_LIMIT] = {PHASE_LOADING};
    for (int tick = 0; tick < 600 * TICKS_PER_SECOND; tick++) {
        parlour.input.paused = random_below(&random, 700) == 0;
        parlour_run(&parlour, 1);
        for (size_t lane = 0; lane < LANE_LIMIT; lane++) {
            const Slope *slope = &race_of(&parlour)->slopes[lane];
            for (const News *news = slope->news.items; news < slope->news.items + slope->news.count;
                 news++) {
                if (news->kind == NEWS_PHASE) {
                    seen[phases[lane]][news->value] = true;
                }
                phases[lane] = news->kind == NEWS_PHASE  ? news->value
                               : news->kind == NEWS_GAME ? PHASE_OVER
                                                         : phases[lane];
            }
            assert_int_equal(phases[lane], slope->phase);
            if (!slope->demo && random_below(&random, rarity[slope->phase]) == 0) {
                parlour.input.seats[slope->seat].purse = (Purse){.credits = 99};
                parlour.tallies[slope->seat] = (Tally){0};
            }
        }
    }
    for (Phase from = 0; from < PHASE_COUNT; from++) {
        for (Phase to = 0; to < PHASE_COUNT; to++) {
            if (seen[from][to] != phase_may_change(from, to)) {
                fail_test("from phase %u to %u: %s", from, to,
                          seen[from][to] ? "not allowed" : "never seen");
            }
        }
    }
    parlour_close(&parlour);
}

static void a_pause_holds_the_run_and_a_countdown_resumes_it(void **state)
{
    Parlour parlour = parlour_open(&ski_game, *state);
    const Slope *slope = start_run(&parlour, 0);
    parlour_run(&parlour, 30);
    const int64_t travelled = slope->descent.travelled;
    parlour.input.paused = true;
    parlour_run(&parlour, 600);
    assert_int_equal(slope->phase, PHASE_PAUSED);
    parlour.input.paused = false;
    uint32_t counts = 0;
    while (slope->phase != PHASE_RUNNING) {
        parlour_run(&parlour, 1);
        counts += count_news(&slope->news, NEWS_COUNT);
    }
    assert_int_equal(counts, 3);
    assert_int_equal(slope->descent.travelled, travelled);
    parlour_close(&parlour);
}

static void distance_pays_and_leads_through_six_levels(void **state)
{
    Parlour parlour = parlour_open(&ski_game, *state);
    Slope *slope = start_run(&parlour, 0);
    const SkiDesign *design = slope->design;
    assert_int_equal(design->level_count, 6);
    uint32_t metres = 0;
    for (uint32_t level = 0; level < 5; level++) {
        uint32_t passed = 0;
        sweep_clean(&slope->descent);
        while (slope->phase == PHASE_RUNNING) {
            parlour_run(&parlour, 1);
            passed += count_news(&slope->news, NEWS_PASS);
        }
        assert_int_equal(slope->phase, PHASE_CLEARED);
        assert_int_equal(passed, design->levels[level].rivals.count);
        metres += design->levels[level].metres;
        run_until(&parlour, 0, PHASE_RUNNING);
        assert_int_equal(slope->level, level + 1);
    }
    assert_int_equal(parlour.tallies[0].won, metres / 30 * design->tuning.points_per_cell);
    assert_int_equal(parlour.tallies[0].spent, 0);
    parlour_close(&parlour);
}

static void gifts_follow_their_odds_and_pay_nothing(void **state)
{
    enum { GIFTS = 1000 };
    Parlour parlour = parlour_open(&ski_game, *state);
    ((Ski *)parlour.game)->design.tuning.points_per_cell = 0;
    Slope *slope = start_run(&parlour, 0);
    go_endless(&parlour, slope);
    uint32_t counts[PRIZE_COUNT] = {0};
    for (int gift = 0; gift < GIFTS; gift++) {
        open_gift(&parlour, slope);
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
        assert_true(counts[prize] > 0);
        assert_near(counts[prize], expected, 3.5 * sqrt(expected));
    }
    assert_int_equal(parlour.tallies[0].won, 0);
    parlour_close(&parlour);
}

static bool shows(const Parlour *parlour, const Sprite *sprite, uint32_t frame)
{
    DrawList *list = draw_list_new(4096);
    ski_game.draw(parlour->game, list);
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
    Parlour parlour = parlour_open(&ski_game, *state);
    Slope *slope = start_run(&parlour, 0);
    SkiDesign *design = &((Ski *)parlour.game)->design;
    design->levels[0] = (SkiLevel){.speed = 360, .metres = 9000, .outfit = 1};
    for (uint8_t gift = 1; gift <= OUTFIT_PIECES + 1; gift++) {
        open_gift(&parlour, slope);
        assert_int_equal(shows(&parlour, design->outfits[1].ahead, 0), gift >= OUTFIT_PIECES);
    }
    const SkiDisplay *display =
        &((Ski *)parlour.game)->looks.slopes[slope - race_of(&parlour)->slopes].display;
    assert_int_equal(display->bag[PRIZE_OUTFIT], OUTFIT_PIECES);
    assert_int_equal(display->metres, descent_metres(&slope->descent));
    parlour_close(&parlour);
}

static void smoke_clouds_a_rival_for_a_moment(void **state)
{
    Parlour parlour = parlour_open(&ski_game, *state);
    const Slope *rival = start_run(&parlour, 1);
    Slope *slope = start_run(&parlour, 0);
    parlour_tap(&parlour, 0, BUTTON_POWER);
    assert_int_equal(rival->clouded, 0);
    slope->bag[PRIZE_SMOKE] = 2;
    parlour_tap(&parlour, 0, BUTTON_POWER);
    assert_true(rival->clouded > 0 && slope->clouded == 0);
    assert_int_equal(slope->bag[PRIZE_SMOKE], 1);
    parlour_run(&parlour, 30);
    assert_true(shows(&parlour, slope->design->art.cloud, 0));
    parlour_run(&parlour, slope->design->tuning.smoke_time);
    assert_false(shows(&parlour, slope->design->art.cloud, 0));
    parlour_tap(&parlour, 0, BUTTON_POWER);
    assert_int_equal(rival->clouded, 0);
    parlour_run(&parlour, rival->spared);
    slope->bag[PRIZE_SMOKE] = 1;
    parlour_tap(&parlour, 0, BUTTON_POWER);
    assert_true(rival->clouded > 0);
    parlour_close(&parlour);
}

static void a_revive_card_goes_on_from_the_spot(void **state)
{
    Parlour parlour = parlour_open(&ski_game, *state);
    Slope *slope = start_run(&parlour, 0);
    slope->bag[PRIZE_REVIVE] = 1;
    crash(&parlour, 0);
    const int64_t travelled = slope->descent.travelled;
    run_until(&parlour, 0, PHASE_RUNNING);
    assert_true(travelled > 0 && slope->descent.travelled == travelled);
    assert_int_equal(slope->bag[PRIZE_REVIVE] + parlour.tallies[0].spent, 0);
    parlour_close(&parlour);
}

static void a_fall_starts_the_level_again_unless_a_credit_is_chosen(void **state)
{
    Parlour parlour = parlour_open(&ski_game, *state);
    const Slope *slope = start_run(&parlour, 0);
    Purse *purse = &parlour.input.seats[0].purse;
    purse->credits = 1;
    crash(&parlour, 0);
    parlour_tap(&parlour, 0, BUTTON_FIRE);
    run_until(&parlour, 0, PHASE_RUNNING);
    assert_true(slope->descent.travelled == 0 && purse->credits == 1 && purse->shots == 2);

    crash(&parlour, 0);
    const int64_t travelled = slope->descent.travelled;
    parlour_tap(&parlour, 0, BUTTON_RIGHT);
    parlour_tap(&parlour, 0, BUTTON_FIRE);
    run_until(&parlour, 0, PHASE_RUNNING);
    assert_true(slope->descent.travelled == travelled && purse->credits == 0 && purse->shots == 4);
    parlour_close(&parlour);
}

static void the_last_fall_offers_to_go_on_and_then_pays(void **state)
{
    Parlour parlour = parlour_open(&ski_game, *state);
    const Slope *slope = start_run(&parlour, 0);
    Purse *purse = &parlour.input.seats[0].purse;
    for (uint32_t fall = 1; fall <= 6; fall++) {
        crash(&parlour, 0);
        assert_int_equal(slope->aftermath, fall % 3 ? AFTER_CHOOSING : AFTER_OFFERING);
        if (fall == 3) {
            purse->credits = 1;
            parlour_run(&parlour, OFFER_DEAF_TICKS);
            parlour_tap(&parlour, 0, BUTTON_FIRE);
            run_until(&parlour, 0, PHASE_COUNTDOWN);
            assert_true(slope->descent.travelled > 0);
        }
    }
    parlour_run(&parlour, OFFER_TICKS + PARTING_TICKS);
    assert_true(slope->demo && !purse->playing);
    assert_int_equal(parlour.tallies[0].games_over, 1);
    assert_null(lanes_of_seat(&race_of(&parlour)->lanes, 0));
    parlour_close(&parlour);
}

static void records_and_stars_outlast_a_restart(void **state)
{
    Parlour parlour = parlour_open(&ski_game, *state);
    Slope *slope = start_run(&parlour, 0);
    go_endless(&parlour, slope);
    slope->descent.travelled = 15 * CELL_STEPS;
    slope->descent.next_cell = 22;
    slope->bag[PRIZE_FIREWORK + 2] = slope->bag[PRIZE_BADGE + 1] = 1;
    parlour.input.seats[0].purse.shots = 1;
    crash(&parlour, 0);
    parlour_run(&parlour, OFFER_TICKS);
    assert_int_equal(slope->aftermath, AFTER_SIGNING);
    parlour_tap(&parlour, 0, BUTTON_DOWN);
    parlour_run(&parlour, INITIALS_TICKS);
    uint8_t memory[GAME_MEMORY_LIMIT];
    ByteWriter writer = bytes_writer(memory, sizeof memory);
    ski_game.save(parlour.game, &writer);
    parlour_close(&parlour);

    const uint8_t golden[155] = {1,   0xEE, 1,        0, 0, 2,   0,   'B',
                                 'A', 'A',  [73] = 1, 1, 2, 'B', 'A', 'A'};
    assert_int_equal(writer.at, sizeof golden);
    assert_memory_equal(memory, golden, sizeof golden);

    GameSetup setup = *(GameSetup *)*state;
    setup.memory = (Bytes){golden, sizeof golden};
    parlour = parlour_open(&ski_game, &setup);
    assert_string_equal(race_of(&parlour)->honours.sky.stars[0].initials, "BAA");
    slope = start_run(&parlour, 2);
    go_endless(&parlour, slope);
    while (count_news(&slope->news, NEWS_PASS) == 0) {
        parlour_run(&parlour, 1);
    }
    assert_in_range(descent_metres(&slope->descent), 494, 497);
    parlour_close(&parlour);
}

/* Once no game is on, the cabinet may put another in this one's place. */
static void a_game_ends_only_when_what_was_won_is_saved(void **state)
{
    for (int abandoned = 0; abandoned < 2; abandoned++) {
        Parlour parlour = parlour_open(&ski_game, *state);
        Purse *purse = &parlour.input.seats[0].purse;
        start_run(&parlour, 0)->bag[PRIZE_FIREWORK] = 1;
        purse->shots = 1;
        crash(&parlour, 0);
        purse->playing = !abandoned;
        do {
            parlour_run(&parlour, 1);
        } while (purse->playing);
        assert_string_equal(race_of(&parlour)->honours.sky.stars[0].initials,
                            abandoned ? "---" : "AAA");
        parlour_close(&parlour);
    }
}

static uint64_t hash_after_play(GameSetup setup, uint64_t seed, Difficulty difficulty,
                                bool low_quality)
{
    setup.seed = seed;
    setup.difficulty = difficulty;
    Parlour parlour = parlour_open(&ski_game, &setup);
    parlour.input.low_quality = low_quality;
    parlour_seat_bots(&parlour, 6);
    parlour_run(&parlour, 40 * TICKS_PER_SECOND);
    const uint64_t hash = parlour_hash(&parlour);
    assert_int_equal(race_of(&parlour)->lanes.waiting, 2);
    parlour_close(&parlour);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_change_in_the_table_happens_and_no_other),
        cmocka_unit_test(a_pause_holds_the_run_and_a_countdown_resumes_it),
        cmocka_unit_test(distance_pays_and_leads_through_six_levels),
        cmocka_unit_test(gifts_follow_their_odds_and_pay_nothing),
        cmocka_unit_test(four_pieces_make_the_second_outfit),
        cmocka_unit_test(smoke_clouds_a_rival_for_a_moment),
        cmocka_unit_test(a_revive_card_goes_on_from_the_spot),
        cmocka_unit_test(a_fall_starts_the_level_again_unless_a_credit_is_chosen),
        cmocka_unit_test(the_last_fall_offers_to_go_on_and_then_pays),
        cmocka_unit_test(records_and_stars_outlast_a_restart),
        cmocka_unit_test(a_game_ends_only_when_what_was_won_is_saved),
        cmocka_unit_test(a_game_follows_from_its_setup_alone),
    };
    return cmocka_run_group_tests(tests, load_ski, parlour_unload);
}
