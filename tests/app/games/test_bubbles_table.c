/* What goes on between the seats: ten boards, rivals, and the festival. */
#include "app/games/bubbles/turn.h"
#include "tests/app/games/bubbles_simulation.h"

enum { RED = 1, YELLOW, GREEN, BLUE };

/* A red shot straight up pops three, and drops six. */
static const Board BIG_DROP = {
    .bubbles = {
        GREEN, 0, 0, RED, RED, 0, 0,
        GREEN, [10] = YELLOW, [12] = BLUE, [18] = YELLOW, [21] = BLUE, [25] = GREEN, [29] = GREEN}};
static const Board SMALL_POP = {.bubbles = {GREEN, 0, RED, RED, RED, 0, 0, GREEN}};
static const Board NO_POP = {.bubbles = {GREEN, RED, BLUE, YELLOW, GREEN, BLUE, RED, GREEN}};

static GameSim open_table(void **state, uint8_t seats)
{
    GameSetup setup = *(GameSetup *)*state;
    setup.seat_count = seats;
    return game_sim_open(&bubbles_game, &setup);
}

static void fire(GameSim *sim, Match *match, const Board *board)
{
    Round *round = &match->round;
    round->board = *board;
    round->loaded = RED;
    round->trajectory = trajectory_of_aim(board, AIM_UP);
    game_sim_tap(sim, match->seat, BUTTON_FIRE);
    while (round->turn != TURN_AIMING) {
        game_sim_run(sim, 1);
    }
}

static void ten_bots_at_ten_seats_all_score_within_25_seconds(void **state)
{
    GameSetup setup = *(GameSetup *)*state;
    setup.seat_count = SEAT_LIMIT;
    for (setup.seed = 1; setup.seed <= 3; setup.seed++) {
        GameSim sim = game_sim_open(&bubbles_game, &setup);
        const BubblesWorld *world = bubbles_world_of(&sim);
        game_sim_seat_bots(&sim, SEAT_LIMIT);
        game_sim_run(&sim, 25 * TICKS_PER_SECOND);
        assert_int_equal(world->lanes.waiting, 0);
        for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
            assert_true(match_score(&world->matches[lanes_index_of_seat(&world->lanes, seat)]) > 0);
            assert_true(sim.totals[seat].won > 0);
        }
        game_sim_close(&sim);
    }
}

static void a_big_drop_goes_to_the_rival_on_each_side_and_passes_all_others(void **state)
{
    GameSim sim = open_table(state, SEAT_LIMIT);
    Match *sender = bubbles_start(&sim, 0, MODE_VERSUS);
    const Match *alone = bubbles_start(&sim, 1, MODE_ENDLESS);
    const Match *right = bubbles_start(&sim, 2, MODE_VERSUS);
    const Match *far = bubbles_start(&sim, 5, MODE_VERSUS);
    const Match *left = bubbles_start(&sim, 8, MODE_VERSUS);
    Match *adventurer = bubbles_start(&sim, 9, MODE_ADVENTURE);
    sender->round.ticks = 0;
    fire(&sim, sender, &BIG_DROP);
    assert_true(left->round.incoming == 3 && right->round.incoming == 3);
    assert_int_equal(far->round.incoming + alone->round.incoming + adventurer->round.incoming, 0);

    /* One who is left alone sends nothing either. */
    fire(&sim, adventurer, &BIG_DROP);
    assert_true(sender->round.incoming == 0 && left->round.incoming <= 3);
    game_sim_close(&sim);
}

static void an_attack_waits_for_two_shots_and_a_pop_stops_some_of_it(void **state)
{
    GameSim sim = open_table(state, 2);
    Match *one = bubbles_start(&sim, 0, MODE_VERSUS);
    Match *other = bubbles_start(&sim, 1, MODE_VERSUS);
    fire(&sim, one, &BIG_DROP);
    assert_int_equal(other->round.incoming, 6);
    fire(&sim, other, &SMALL_POP);
    assert_int_equal(other->round.incoming, 4);

    Board deep = NO_POP;
    deep.bubbles[8] = deep.bubbles[16] = deep.bubbles[24] = YELLOW; /* so that no row refills it */
    fire(&sim, other, &deep);
    assert_int_equal(other->round.incoming, 0);
    assert_int_equal(board_count(&other->round.board), board_count(&deep) + 1 + 4);

    /* A drop first stops what is coming, and only the rest goes back. */
    fire(&sim, one, &BIG_DROP);
    fire(&sim, other, &BIG_DROP);
    assert_true(other->round.incoming == 0 && one->round.incoming == 1);
    game_sim_close(&sim);
}

static void a_friend_who_loses_on_purpose_gives_a_knockout_and_no_points(void **state)
{
    GameSim sim = open_table(state, 2);
    Match *winner = bubbles_start(&sim, 0, MODE_VERSUS);
    Match *friend = bubbles_start(&sim, 1, MODE_VERSUS);
    fire(&sim, winner, &BIG_DROP);
    const uint32_t won = sim.totals[0].won;
    while (friend->phase == PHASE_PLAYING) {
        winner->round.ticks = 0;
        game_sim_tap(&sim, 1, BUTTON_FIRE);
    }
    game_sim_run(&sim, RESULT_TICKS);
    assert_int_equal(winner->knockouts, 1);
    assert_int_equal(sim.totals[0].won, won);
    game_sim_close(&sim);
}

static double points_a_shot(void **state, MatchMode mode)
{
    GameSim sim = open_table(state, 2);
    bubbles_start(&sim, 0, mode);
    bubbles_start(&sim, 1, mode);
    game_sim_seat_bots(&sim, 2);
    uint32_t won = 0;
    uint32_t spent = 0;
    game_sim_run(&sim, 12 * 60 * TICKS_PER_SECOND);
    for (uint8_t seat = 0; seat < 2; seat++) {
        won += sim.totals[seat].won;
        spent += sim.totals[seat].spent;
    }
    game_sim_close(&sim);
    return (double)won / spent;
}

static void two_who_feed_each_other_bubbles_win_no_more_than_two_apart(void **state)
{
    const double apart = points_a_shot(state, MODE_ENDLESS);
    const double together = points_a_shot(state, MODE_VERSUS);
    print_message("points a shot: %.1f apart, %.1f as rivals\n", apart, together);
    assert_true(together < 1.1 * apart);
}

static void await_festival(GameSim *sim, FestivalPhase phase)
{
    for (uint32_t tick = 0; bubbles_world_of(sim)->festival.phase != phase; tick++) {
        assert_true(tick < 300 * TICKS_PER_SECOND);
        game_sim_run(sim, 1);
    }
}

static void the_whole_table_clears_one_board_for_free_and_goes_back_to_its_own(void **state)
{
    GameSim sim = open_table(state, SEAT_LIMIT);
    const BubblesWorld *world = bubbles_world_of(&sim);
    game_sim_seat_bots(&sim, SEAT_LIMIT);
    await_festival(&sim, FESTIVAL_PLAYING);
    const uint32_t bubbles = festival_bubbles_left(&world->festival);
    const GameSim before = sim;
    const Match *first = world->matches;
    while (first->phase != PHASE_FESTIVAL) {
        first++;
    }
    const Board own = first->round.board;
    while (world->festival.phase == FESTIVAL_PLAYING) {
        game_sim_run(&sim, 1);
    }
    assert_int_equal(world->festival.phase, FESTIVAL_WON);
    uint32_t cleared = 0;
    for (const Match *match = world->matches; match < world->matches + SEAT_LIMIT; match++) {
        if (match->phase == PHASE_FESTIVAL) {
            assert_int_equal(board_count(&match->guest.round.board), 0);
            assert_true((match->bonus > 0) == (match->guest.cleared > 0));
            cleared += match->guest.cleared;
        }
    }
    /* Each pop takes its shot with it. */
    assert_in_range(cleared, bubbles + 1, 2 * bubbles);
    assert_int_equal(sim.totals[first->seat].spent, before.totals[first->seat].spent);
    await_festival(&sim, FESTIVAL_WAXING);
    assert_int_equal(first->phase, PHASE_PLAYING);
    assert_memory_equal(first->round.board.bubbles, own.bubbles, CELL_COUNT);
    game_sim_close(&sim);
}

static void one_may_sit_the_festival_out_and_one_that_nobody_plays_ends_unpaid(void **state)
{
    GameSim sim = open_table(state, 2);
    BubblesWorld *world = bubbles_world_of(&sim);
    const Match *shy = bubbles_start(&sim, 0, MODE_ENDLESS);
    const Match *idle = bubbles_start(&sim, 1, MODE_ENDLESS);
    world->festival.pops = world->festival.pops_needed;
    game_sim_run(&sim, TICKS_PER_SECOND);
    assert_true(shy->phase == PHASE_FESTIVAL && idle->phase == PHASE_FESTIVAL);
    game_sim_tap(&sim, 0, BUTTON_POWER);
    await_festival(&sim, FESTIVAL_LOST);
    assert_true(shy->phase == PHASE_PLAYING && idle->bonus == 0);
    bubbles_await(&sim, idle, PHASE_PLAYING);
    game_sim_close(&sim);
}

static void a_lone_player_is_never_called_to_a_festival(void **state)
{
    GameSim sim = open_table(state, SEAT_LIMIT);
    game_sim_seat_bots(&sim, 1);
    game_sim_run(&sim, 30 * TICKS_PER_SECOND);
    assert_true(sim.totals[0].won > 0 && bubbles_world_of(&sim)->festival.pops == 0);
    game_sim_close(&sim);
}

/* The slowest way to play: the board is kept shallow, as by the best luck, every shot is left to
 * the clock, and the table is called to a festival every two minutes. */
static void a_game_that_is_drawn_out_ends_with_its_bubbles(void **state)
{
    GameSim sim = open_table(state, 2);
    BubblesWorld *world = bubbles_world_of(&sim);
    Match *match = bubbles_start(&sim, 0, MODE_ENDLESS);
    Match *other = bubbles_start(&sim, 1, MODE_ENDLESS);
    const BubblesTuning *tuning = match->round.tuning;
    const Board opening = match->round.board;
    for (uint32_t second = 1; match->phase != PHASE_OFFER; second++) {
        assert_true(second < 45 * 60);
        turn_share_board(&match->round, &opening);
        turn_share_board(&other->round, &opening);
        world->festival.pops = second % 120 == 0 ? world->festival.pops_needed : 0;
        game_sim_run(&sim, TICKS_PER_SECOND);
    }
    assert_int_equal(match->round.shots, tuning->shots_per_credit + tuning->idle_shots);
    game_sim_close(&sim);
}

static void the_choice_of_a_mode_cannot_be_put_off(void **state)
{
    GameSim sim = open_table(state, 2);
    const Match *match = bubbles_world_of(&sim)->matches;
    sim.input.seats[0].purse.credits = 1;
    game_sim_tap(&sim, 0, BUTTON_FIRE);
    bubbles_await(&sim, match, PHASE_CHOOSING);
    for (uint32_t tick = 0; tick <= CHOOSE_TICKS; tick++) {
        sim.input.seats[0].held = tick % 2 ? BUTTON_UP : BUTTON_DOWN;
        game_sim_run(&sim, 1);
    }
    assert_int_equal(match->phase, PHASE_READY);
    game_sim_close(&sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_bots_at_ten_seats_all_score_within_25_seconds),
        cmocka_unit_test(a_big_drop_goes_to_the_rival_on_each_side_and_passes_all_others),
        cmocka_unit_test(an_attack_waits_for_two_shots_and_a_pop_stops_some_of_it),
        cmocka_unit_test(a_friend_who_loses_on_purpose_gives_a_knockout_and_no_points),
        cmocka_unit_test(two_who_feed_each_other_bubbles_win_no_more_than_two_apart),
        cmocka_unit_test(the_whole_table_clears_one_board_for_free_and_goes_back_to_its_own),
        cmocka_unit_test(one_may_sit_the_festival_out_and_one_that_nobody_plays_ends_unpaid),
        cmocka_unit_test(a_lone_player_is_never_called_to_a_festival),
        cmocka_unit_test(a_game_that_is_drawn_out_ends_with_its_bubbles),
        cmocka_unit_test(the_choice_of_a_mode_cannot_be_put_off),
    };
    return cmocka_run_group_tests(tests, bubbles_load, game_sim_unload);
}
