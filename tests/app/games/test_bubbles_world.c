/* Whole games, through the game interface: money, modes, high scores and the picture. */
#include "app/games/shared/table.h"
#include "tests/app/games/bubbles_simulation.h"

/* Fires straight up until the pile crosses the line. */
static void cross(GameSim *sim, const Match *match)
{
    while (match->phase == PHASE_PLAYING) {
        game_sim_tap(sim, match->seat, BUTTON_FIRE);
    }
    assert_int_equal(match->round.result, RESULT_CROSSED);
}

static void lose(GameSim *sim, Match *match)
{
    match->safe = 0;
    cross(sim, match);
}

static void the_first_shots_of_each_credit_are_safe_and_earn_tickets(void **state)
{
    GameSim sim = game_sim_open(&bubbles_game, *state);
    const Match *match = bubbles_start(&sim, 0, MODE_ENDLESS);
    const BubblesTuning *tuning = match->round.tuning;
    const SeatTotals *tally = sim.totals;
    for (uint32_t credit = 1; credit <= 2; credit++) {
        const uint32_t fired = match->round.shots;
        uint32_t rescues = 0;
        for (cross(&sim, match); match_is_saved(match); cross(&sim, match)) {
            assert_true(match->round.shots - fired <= tuning->safe_shots);
            bubbles_await(&sim, match, PHASE_PLAYING);
            rescues++;
        }
        assert_true(rescues > 0 && match->round.shots - fired > tuning->safe_shots);
        assert_true(tally->won >= credit * 7 * POINTS_PER_TICKET);
        bubbles_await(&sim, match, PHASE_OFFER);
        assert_int_equal(tally->purchases, credit);
        sim.input.seats[0].purse.credits = 1;
        game_sim_run(&sim, OFFER_LOCKOUT_TICKS);
        game_sim_tap(&sim, 0, BUTTON_FIRE);
        bubbles_await(&sim, match, PHASE_PLAYING);
    }
    game_sim_close(&sim);
}

static void shots_that_fire_by_themselves_are_neither_paid_nor_safe(void **state)
{
    GameSim sim = game_sim_open(&bubbles_game, *state);
    const Match *match = bubbles_start(&sim, 0, MODE_ENDLESS);
    while (match->phase == PHASE_PLAYING) {
        game_sim_run(&sim, 1);
    }
    assert_false(match_is_saved(match));
    assert_int_equal(sim.totals[0].won, match_score(match) / match->round.tuning->score_per_point);
    game_sim_close(&sim);
}

static void crossing_the_line_costs_the_credit_and_another_goes_on(void **state)
{
    GameSim sim = game_sim_open(&bubbles_game, *state);
    Match *match = bubbles_start(&sim, 4, MODE_ENDLESS);
    match->banked = 5000;
    lose(&sim, match);
    const uint32_t score = match_score(match);
    bubbles_await(&sim, match, PHASE_OFFER);
    assert_int_equal(sim.input.seats[4].purse.shots, 0);
    const BubblesTuning *tuning = match->round.tuning;
    assert_int_equal(sim.totals[4].won, score / tuning->score_per_point +
                                            match->round.shots * tuning->points_per_shot);

    game_sim_run(&sim, OFFER_LOCKOUT_TICKS);
    game_sim_tap(&sim, 4, BUTTON_FIRE);
    bubbles_await(&sim, match, PHASE_PLAYING);
    game_sim_run(&sim, TICKS_PER_SECOND);
    assert_int_equal(sim.totals[4].purchases, 2);
    assert_int_equal(match_score(match), score);
    assert_in_range(board_depth(&match->round.board), 1, BOARD_ROWS / 2);
    assert_int_equal(match->round.turn, TURN_AIMING);
    game_sim_close(&sim);
}

static void a_high_score_is_signed_paid_and_kept_across_a_restart(void **state)
{
    GameSim sim = game_sim_open(&bubbles_game, *state);
    Match *match = bubbles_start(&sim, 0, MODE_ADVENTURE);
    match->banked = 7000;
    sim.input.seats[0].purse.shots = 1;
    game_sim_tap(&sim, 0, BUTTON_FIRE);
    bubbles_await(&sim, match, PHASE_INITIALS);
    const uint32_t score = match_score(match);
    game_sim_tap(&sim, 0, BUTTON_RIGHT);
    bubbles_await(&sim, match, PHASE_OVER);
    assert_true(sim.events.items[0].kind == GAME_SIGNING && sim.events.items[1].kind == GAME_SAVE);
    bubbles_await(&sim, match, PHASE_DEMO);
    assert_true(sim.totals[0].games_over == 1 && sim.totals[0].purchases == 1);
    assert_true(sim.input.seats[0].purse.tickets_owed > 0);

    uint8_t memory[GAME_SAVE_LIMIT];
    ByteWriter writer = bytes_writer(memory, sizeof memory);
    bubbles_game.save(sim.game, &writer);
    game_sim_close(&sim);
    GameSetup setup = *(GameSetup *)*state;
    setup.save_data = bytes_written(&writer);
    sim = game_sim_open(&bubbles_game, &setup);
    const Rank *best = bubbles_world_of(&sim)->context.ranking.places;
    assert_int_equal(best->score, score);
    assert_string_equal(best->initials, "BAA");
    game_sim_close(&sim);
}

static void an_abandoned_board_spends_nothing_and_comes_free(void **state)
{
    GameSim sim = game_sim_open(&bubbles_game, *state);
    const Match *match = bubbles_start(&sim, 2, MODE_ADVENTURE);
    game_sim_run(&sim, 30 * TICKS_PER_SECOND);
    assert_true(match->round.shots > 1 && sim.totals[2].firings == 0);
    sim.input.seats[2].purse = (Purse){0};
    bubbles_await(&sim, match, PHASE_DEMO);
    assert_null(lanes_of_seat(&bubbles_world_of(&sim)->lanes, 2));
    game_sim_close(&sim);
}

static void in_a_duel_rivals_share_an_opening_trade_drops_and_one_wins(void **state)
{
    GameSim sim = game_sim_open(&bubbles_game, *state);
    BubblesTuning *tuning = &((Bubbles *)sim.game)->rules.tuning;
    tuning->rivalry = RIVALRY_DUEL;
    tuning->win_score = 1000;
    Match *one = bubbles_start(&sim, 0, MODE_VERSUS);
    assert_null(one->rival);
    Match *other = bubbles_start(&sim, 3, MODE_VERSUS);
    assert_ptr_equal(one->rival, other);
    assert_memory_equal(one->round.board.bubbles, other->round.board.bubbles, CELL_COUNT);

    one->round.board = (Board){.bubbles = {3, 0, 0, 1, 1, 0, 0, 3, [10] = 2, [12] = 4, [18] = 2}};
    one->round.loaded = 1;
    one->round.trajectory = trajectory_of_aim(&one->round.board, AIM_UP);
    game_sim_tap(&sim, 0, BUTTON_FIRE);
    game_sim_run(&sim, TICKS_PER_SECOND);
    assert_int_equal(other->round.incoming, 3);

    const uint32_t score = match_score(one);
    lose(&sim, other);
    assert_true(one->round.result == RESULT_WON && !one->rival);
    assert_true(match_score(one) >= score + one->round.tuning->win_score);
    game_sim_close(&sim);
}

static void an_adventure_goes_from_level_to_level_and_then_on_for_ever(void **state)
{
    GameSim sim = game_sim_open(&bubbles_game, *state);
    Match *match = bubbles_start(&sim, 0, MODE_ADVENTURE);
    game_sim_seat_bots(&sim, 1);
    bubbles_await(&sim, match, PHASE_READY);
    assert_true(match->level == 1 && match->banked > match->round.tuning->clear_score);
    match->level = bubbles_world_of(&sim)->context.rules->level_count - 1;
    bubbles_await(&sim, match, PHASE_RESULT);
    bubbles_await(&sim, match, PHASE_READY);
    assert_int_equal(match->round.level.goal, GOAL_NONE);
    game_sim_close(&sim);
}

static void a_pause_stops_everything(void **state)
{
    GameSim sim = game_sim_open(&bubbles_game, *state);
    game_sim_seat_bots(&sim, 6);
    game_sim_run(&sim, 10 * TICKS_PER_SECOND);
    const uint64_t hash = game_sim_hash(&sim);
    sim.input.paused = true;
    game_sim_run(&sim, 30 * TICKS_PER_SECOND);
    assert_int_equal(game_sim_hash(&sim), hash);
    assert_int_equal(sim.events.count, 0);
    game_sim_close(&sim);
}

static void the_demonstration_and_the_burn_in_touch_no_money_and_make_no_noise(void **state)
{
    GameSetup setup = *(GameSetup *)*state;
    for (setup.load = 0; setup.load < 2; setup.load++) {
        GameSim sim = game_sim_open(&bubbles_game, &setup);
        game_sim_seat_bots(&sim, setup.load > 0 ? 6 : 0);
        game_sim_run(&sim, 1);
        assert_true(sim.events.count == 1 && sim.events.items[0].cue.sound);
        uint32_t best = 0;
        for (uint32_t tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
            game_sim_run(&sim, 1);
            assert_int_equal(sim.events.count, 0);
            best |= match_score(bubbles_world_of(&sim)->matches);
        }
        assert_true(best > 0);
        game_sim_close(&sim);
    }
}

/* The simulation checks every event against game.h meanwhile. */
static void mashing_on_any_table_shows_every_phase_in_both_languages(void **state)
{
    GameSetup setup = *(GameSetup *)*state;
    Translations words = *setup.words;
    DrawList *list = draw_list_new(8192);
    Random random = random_seeded(4, 0);
    unsigned phases = 0;
    setup.words = &words;
    for (setup.seat_count = 1; setup.seat_count <= SEAT_LIMIT; setup.seat_count++) {
        if (!table_has_layout(setup.seat_count)) {
            continue;
        }
        GameSim sim = game_sim_open(&bubbles_game, &setup);
        game_sim_seat_bots(&sim, setup.seat_count);
        sim.bot_count = 0;
        ((Bubbles *)sim.game)->rules.tuning.safe_shots = 15;
        ((Bubbles *)sim.game)->rules.tuning.festival_pops = 20;
        ((Bubbles *)sim.game)->rules.tuning.festival_time = 5 * TICKS_PER_SECOND;
        for (uint32_t step = 0; step < 800; step++) {
            for (uint8_t seat = 0; seat < setup.seat_count; seat++) {
                const bool buys =
                    sim.input.seats[seat].purse.shots > 0 || step % 200 < 20 || step % 200 > 150;
                sim.input.seats[seat].held = (uint8_t)(random_u32(&random) & BUTTON_ALL &
                                                       (buys ? ~0U : ~(unsigned)BUTTON_FIRE));
            }
            game_sim_run(&sim, 9);
            phases |= 1U << bubbles_world_of(&sim)->matches[0].phase;
            const uint64_t hash = game_sim_hash(&sim);
            words.language = step % LANGUAGE_COUNT;
            draw_list_clear(list);
            bubbles_game.draw(sim.game, list);
            bubbles_game.draw_debug(sim.game, list);
            assert_true(draw_list_count(list) > 100 && draw_list_dropped(list) == 0);
            assert_int_equal(game_sim_hash(&sim), hash);
        }
        game_sim_close(&sim);
    }
    assert_int_equal(phases, (2 << PHASE_FESTIVAL) - 1);
    draw_list_free(list);
}

static void a_restart_gives_no_more_room_and_no_more_safe_shots(void **state)
{
    GameSim sim = game_sim_open(&bubbles_game, *state);
    const Match *match = bubbles_start(&sim, 0, MODE_ADVENTURE);
    while (board_depth(&match->round.board) < BOARD_ROWS - 1) {
        game_sim_tap(&sim, 0, BUTTON_FIRE);
    }
    const int depth = board_depth(&match->round.board);
    const uint32_t safe = match->safe;
    assert_true(safe < match->round.tuning->safe_shots);
    game_sim_restart(&sim, *state, 0);
    const BubblesWorld *world = bubbles_world_of(&sim);
    match = &world->matches[lanes_index_of_seat(&world->lanes, 0)];
    bubbles_await(&sim, match, PHASE_PLAYING);
    assert_int_equal(match->mode, MODE_ENDLESS);
    assert_int_equal(board_depth(&match->round.board), depth);
    assert_int_equal(match->safe, safe);
    game_sim_close(&sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_shots_of_each_credit_are_safe_and_earn_tickets),
        cmocka_unit_test(shots_that_fire_by_themselves_are_neither_paid_nor_safe),
        cmocka_unit_test(crossing_the_line_costs_the_credit_and_another_goes_on),
        cmocka_unit_test(a_high_score_is_signed_paid_and_kept_across_a_restart),
        cmocka_unit_test(an_abandoned_board_spends_nothing_and_comes_free),
        cmocka_unit_test(in_a_duel_rivals_share_an_opening_trade_drops_and_one_wins),
        cmocka_unit_test(an_adventure_goes_from_level_to_level_and_then_on_for_ever),
        cmocka_unit_test(a_restart_gives_no_more_room_and_no_more_safe_shots),
        cmocka_unit_test(a_pause_stops_everything),
        cmocka_unit_test(the_demonstration_and_the_burn_in_touch_no_money_and_make_no_noise),
        cmocka_unit_test(mashing_on_any_table_shows_every_phase_in_both_languages),
    };
    return cmocka_run_group_tests(tests, bubbles_load, game_sim_unload);
}
