/* Whole games, through the game interface: money, modes, high scores and the picture. */
#include "app/games/shared/table.h"
#include "tests/app/games/bubbles_parlour.h"

static Festival *festival_of(const Parlour *parlour)
{
    return &((Bubbles *)parlour->game)->festival;
}

static void await(Parlour *parlour, const Match *match, Phase phase)
{
    for (uint32_t tick = 0; match->phase != phase; tick++) {
        assert_true(tick < 120 * TICKS_PER_SECOND);
        parlour_run(parlour, 1);
    }
}

static Match *start(Parlour *parlour, uint8_t seat, Mode mode)
{
    Festival *festival = festival_of(parlour);
    parlour->input.seats[seat].purse.credits = 2;
    parlour_tap(parlour, seat, BUTTON_FIRE);
    Match *match =
        &festival->matches[lanes_of_seat(&festival->lanes, seat) - festival->lanes.items];
    await(parlour, match, PHASE_CHOOSING);
    parlour_run(parlour, TICKS_PER_SECOND);
    for (Mode step = 0; step < mode; step++) {
        parlour_tap(parlour, seat, BUTTON_DOWN);
    }
    parlour_tap(parlour, seat, BUTTON_FIRE);
    await(parlour, match, PHASE_PLAYING);
    return match;
}

/* Fires straight up until the pile crosses the line. */
static void cross(Parlour *parlour, const Match *match)
{
    while (match->phase == PHASE_PLAYING) {
        parlour_tap(parlour, match->seat, BUTTON_FIRE);
    }
    assert_int_equal(match->round.ending, ENDING_CROSSED);
}

static void lose(Parlour *parlour, Match *match)
{
    match->safe = 0;
    cross(parlour, match);
}

static void the_first_shots_of_each_credit_are_safe_and_earn_tickets(void **state)
{
    Parlour parlour = parlour_open(&bubbles_game, *state);
    const Match *match = start(&parlour, 0, MODE_ENDLESS);
    const Tuning *tuning = match->round.tuning;
    const Tally *tally = parlour.tallies;
    for (uint32_t credit = 1; credit <= 2; credit++) {
        const uint32_t fired = match->round.shots;
        uint32_t rescues = 0;
        for (cross(&parlour, match); match_is_saved(match); cross(&parlour, match)) {
            assert_true(match->round.shots - fired <= tuning->safe_shots);
            await(&parlour, match, PHASE_PLAYING);
            rescues++;
        }
        assert_true(rescues > 0 && match->round.shots - fired > tuning->safe_shots);
        assert_true(tally->won >= credit * 3 * POINTS_PER_TICKET);
        await(&parlour, match, PHASE_OFFER);
        assert_int_equal(tally->purchases, credit);
        parlour.input.seats[0].purse.credits = 1;
        parlour_run(&parlour, OFFER_DEAF_TICKS);
        parlour_tap(&parlour, 0, BUTTON_FIRE);
        await(&parlour, match, PHASE_PLAYING);
    }
    parlour_close(&parlour);
}

static void shots_that_fire_by_themselves_are_neither_paid_nor_safe(void **state)
{
    Parlour parlour = parlour_open(&bubbles_game, *state);
    const Match *match = start(&parlour, 0, MODE_ENDLESS);
    while (match->phase == PHASE_PLAYING) {
        parlour_run(&parlour, 1);
    }
    assert_false(match_is_saved(match));
    assert_int_equal(parlour.tallies[0].won,
                     match_score(match) / match->round.tuning->score_per_point);
    parlour_close(&parlour);
}

static void crossing_the_line_costs_the_credit_and_another_goes_on(void **state)
{
    Parlour parlour = parlour_open(&bubbles_game, *state);
    Match *match = start(&parlour, 4, MODE_ENDLESS);
    match->banked = 5000;
    lose(&parlour, match);
    const uint32_t score = match_score(match);
    await(&parlour, match, PHASE_OFFER);
    assert_int_equal(parlour.input.seats[4].purse.shots, 0);
    const Tuning *tuning = match->round.tuning;
    assert_int_equal(parlour.tallies[4].won, score / tuning->score_per_point +
                                                 match->round.shots * tuning->points_per_shot);

    parlour_run(&parlour, OFFER_DEAF_TICKS);
    parlour_tap(&parlour, 4, BUTTON_FIRE);
    await(&parlour, match, PHASE_PLAYING);
    parlour_run(&parlour, TICKS_PER_SECOND);
    assert_int_equal(parlour.tallies[4].purchases, 2);
    assert_int_equal(match_score(match), score);
    assert_in_range(board_depth(&match->round.board), 1, BOARD_ROWS / 2);
    assert_int_equal(match->round.turn, TURN_AIMING);
    parlour_close(&parlour);
}

static void a_high_score_is_signed_paid_and_kept_across_a_restart(void **state)
{
    Parlour parlour = parlour_open(&bubbles_game, *state);
    Match *match = start(&parlour, 0, MODE_ADVENTURE);
    match->banked = 7000;
    parlour.input.seats[0].purse.shots = 1;
    parlour_tap(&parlour, 0, BUTTON_FIRE);
    await(&parlour, match, PHASE_INITIALS);
    const uint32_t score = match_score(match);
    parlour_tap(&parlour, 0, BUTTON_RIGHT);
    await(&parlour, match, PHASE_OVER);
    assert_int_equal(parlour.events.items[0].kind, GAME_SAVE);
    await(&parlour, match, PHASE_DEMO);
    assert_true(parlour.tallies[0].games_over == 1 && parlour.tallies[0].purchases == 1);
    assert_true(parlour.input.seats[0].purse.tickets_owed > 0);

    uint8_t memory[GAME_MEMORY_LIMIT];
    ByteWriter writer = bytes_writer(memory, sizeof memory);
    bubbles_game.save(parlour.game, &writer);
    parlour_close(&parlour);
    GameSetup setup = *(GameSetup *)*state;
    setup.memory = bytes_written(&writer);
    parlour = parlour_open(&bubbles_game, &setup);
    const Rank *best = festival_of(&parlour)->house.ranking.places;
    assert_int_equal(best->score, score);
    assert_string_equal(best->initials, "BAA");
    parlour_close(&parlour);
}

static void an_abandoned_board_spends_nothing_and_comes_free(void **state)
{
    Parlour parlour = parlour_open(&bubbles_game, *state);
    const Match *match = start(&parlour, 2, MODE_ADVENTURE);
    parlour_run(&parlour, 30 * TICKS_PER_SECOND);
    assert_true(match->round.shots > 1 && parlour.tallies[2].firings == 0);
    parlour.input.seats[2].purse = (Purse){0};
    await(&parlour, match, PHASE_DEMO);
    assert_null(lanes_of_seat(&festival_of(&parlour)->lanes, 2));
    parlour_close(&parlour);
}

static void rivals_share_an_opening_trade_drops_and_one_wins(void **state)
{
    Parlour parlour = parlour_open(&bubbles_game, *state);
    Match *one = start(&parlour, 0, MODE_VERSUS);
    assert_null(one->rival);
    Match *other = start(&parlour, 3, MODE_VERSUS);
    assert_ptr_equal(one->rival, other);
    assert_memory_equal(one->round.board.bubbles, other->round.board.bubbles, CELL_COUNT);

    one->round.board = (Board){.bubbles = {3, 0, 0, 1, 1, 0, 0, 3, [10] = 2, [12] = 4, [18] = 2}};
    one->round.loaded = 1;
    one->round.flight = flight_of_aim(&one->round.board, AIM_UP);
    parlour_tap(&parlour, 0, BUTTON_FIRE);
    parlour_run(&parlour, TICKS_PER_SECOND);
    assert_int_equal(other->round.incoming, 3);

    const uint32_t score = match_score(one);
    lose(&parlour, other);
    assert_true(one->round.ending == ENDING_WON && !one->rival);
    assert_true(match_score(one) >= score + one->round.tuning->win_score);
    parlour_close(&parlour);
}

static void an_adventure_goes_from_level_to_level_and_then_on_for_ever(void **state)
{
    Parlour parlour = parlour_open(&bubbles_game, *state);
    Match *match = start(&parlour, 0, MODE_ADVENTURE);
    parlour_seat_bots(&parlour, 1);
    await(&parlour, match, PHASE_READY);
    assert_true(match->level == 1 && match->banked > match->round.tuning->clear_score);
    match->level = festival_of(&parlour)->house.programme->level_count - 1;
    await(&parlour, match, PHASE_VERDICT);
    await(&parlour, match, PHASE_READY);
    assert_int_equal(match->round.level.goal, GOAL_NONE);
    parlour_close(&parlour);
}

static void a_pause_stops_everything(void **state)
{
    Parlour parlour = parlour_open(&bubbles_game, *state);
    parlour_seat_bots(&parlour, 6);
    parlour_run(&parlour, 10 * TICKS_PER_SECOND);
    const uint64_t hash = parlour_hash(&parlour);
    parlour.input.paused = true;
    parlour_run(&parlour, 30 * TICKS_PER_SECOND);
    assert_int_equal(parlour_hash(&parlour), hash);
    assert_int_equal(parlour.events.count, 0);
    parlour_close(&parlour);
}

static void the_demonstration_and_the_burn_in_touch_no_money_and_make_no_noise(void **state)
{
    GameSetup setup = *(GameSetup *)*state;
    for (setup.load = 0; setup.load < 2; setup.load++) {
        Parlour parlour = parlour_open(&bubbles_game, &setup);
        parlour_seat_bots(&parlour, setup.load > 0 ? 6 : 0);
        parlour_run(&parlour, 1);
        assert_true(parlour.events.count == 1 && parlour.events.items[0].cue.sound);
        uint32_t best = 0;
        for (uint32_t tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
            parlour_run(&parlour, 1);
            assert_int_equal(parlour.events.count, 0);
            best |= match_score(festival_of(&parlour)->matches);
        }
        assert_true(best > 0);
        parlour_close(&parlour);
    }
}

/* The parlour checks every event against game.h meanwhile. */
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
        Parlour parlour = parlour_open(&bubbles_game, &setup);
        parlour_seat_bots(&parlour, setup.seat_count);
        parlour.bot_count = 0;
        ((Bubbles *)parlour.game)->programme.tuning.safe_shots = 15;
        for (uint32_t step = 0; step < 800; step++) {
            for (uint8_t seat = 0; seat < setup.seat_count; seat++) {
                const bool buys = parlour.input.seats[seat].purse.shots > 0 || step % 200 < 20 ||
                                  step % 200 > 150;
                parlour.input.seats[seat].held = (uint8_t)(random_u32(&random) & BUTTON_ALL &
                                                           (buys ? ~0U : ~(unsigned)BUTTON_FIRE));
            }
            parlour_run(&parlour, 9);
            phases |= 1U << festival_of(&parlour)->matches[0].phase;
            const uint64_t hash = parlour_hash(&parlour);
            words.language = step % LANGUAGE_COUNT;
            draw_list_clear(list);
            bubbles_game.draw(parlour.game, list);
            bubbles_game.draw_debug(parlour.game, list);
            assert_true(draw_list_count(list) > 100 && draw_list_dropped(list) == 0);
            assert_int_equal(parlour_hash(&parlour), hash);
        }
        parlour_close(&parlour);
    }
    assert_int_equal(phases, (2 << PHASE_OVER) - 1);
    draw_list_free(list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_shots_of_each_credit_are_safe_and_earn_tickets),
        cmocka_unit_test(shots_that_fire_by_themselves_are_neither_paid_nor_safe),
        cmocka_unit_test(crossing_the_line_costs_the_credit_and_another_goes_on),
        cmocka_unit_test(a_high_score_is_signed_paid_and_kept_across_a_restart),
        cmocka_unit_test(an_abandoned_board_spends_nothing_and_comes_free),
        cmocka_unit_test(rivals_share_an_opening_trade_drops_and_one_wins),
        cmocka_unit_test(an_adventure_goes_from_level_to_level_and_then_on_for_ever),
        cmocka_unit_test(a_pause_stops_everything),
        cmocka_unit_test(the_demonstration_and_the_burn_in_touch_no_money_and_make_no_noise),
        cmocka_unit_test(mashing_on_any_table_shows_every_phase_in_both_languages),
    };
    return cmocka_run_group_tests(tests, bubbles_load, parlour_unload);
}
