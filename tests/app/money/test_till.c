/* Prices, games and tickets, from the coin slot to the dispenser. */
#include "tests/app/money/fixture.h"

static int set_up(void **state)
{
    *state = fixture_new(0);
    return 0;
}

static int tear_down(void **state)
{
    fixture_free(*state);
    return 0;
}

static const Purse *purse(const MoneyFixture *fixture, uint8_t seat)
{
    return &fixture->input.seats[seat].purse;
}

static void start_game(MoneyFixture *fixture, uint8_t seat, uint32_t points)
{
    fixture_insert(fixture, seat, 1);
    fixture_send(fixture, GAME_BUY, seat, 0);
    fixture_send(fixture, GAME_SCORE, seat, points);
}

static void test_a_coin_becomes_shots_and_points_become_tickets(void **state)
{
    MoneyFixture *fixture = *state;
    fixture_boot(fixture);
    fixture_send(fixture, GAME_BUY, 2, 0);
    assert_false(purse(fixture, 2)->playing);
    fixture_insert(fixture, 2, 2);
    assert_int_equal(purse(fixture, 2)->credits, 2);
    fixture_queue(fixture, GAME_BUY, 2, 0);
    fixture_send(fixture, GAME_BUY, 2, 0);
    assert_int_equal(purse(fixture, 2)->credits, 1);

    fixture_queue(fixture, GAME_SPEND, 2, 3);
    fixture_queue(fixture, GAME_SCORE, 2, 350);
    for (int tick = 0; tick < 20; tick++) {
        fixture_tick(fixture);
        assert_int_equal(purse(fixture, 2)->shots, FIXTURE_SHOTS - 3);
        assert_int_equal(purse(fixture, 2)->score, 350);
        assert_int_equal(purse(fixture, 2)->tickets_won, 3);
    }
    fixture_tap(fixture, 2, BUTTON_COLLECT);
    assert_int_equal(purse(fixture, 2)->score, 50);
    assert_int_equal(purse(fixture, 2)->tickets_owed, 3);
    assert_true(purse(fixture, 2)->playing);

    fixture_queue(fixture, GAME_SCORE, 2, 170);
    fixture_send(fixture, GAME_OVER, 2, 0);
    fixture_expect_balance(fixture);
    assert_false(purse(fixture, 2)->playing);
    assert_int_equal(purse(fixture, 2)->tickets_owed, 0);
    assert_int_equal(fixture_physical(fixture).tickets_out[2], 5);
    assert_int_equal(fixture_total(fixture, TALLY_GAMES), 1);
}

static void test_price_and_bonus_tiers(void **state)
{
    MoneyFixture *fixture = *state;
    fixture_set(fixture, SETTING_COINS_PER_CREDIT, 2);
    fixture_set(fixture, SETTING_BONUS_1_COINS, 4);
    fixture_set(fixture, SETTING_BONUS_1_CREDITS, 1);
    fixture_set(fixture, SETTING_BONUS_2_COINS, 6);
    fixture_set(fixture, SETTING_BONUS_2_CREDITS, 2);
    fixture_boot(fixture);
    const uint32_t credits[] = {0, 1, 1, 3, 3, 6, 6, 7, 7, 9};
    for (size_t coin = 0; coin < COUNT_OF(credits); coin++) {
        fixture_insert(fixture, 0, 1);
        assert_int_equal(purse(fixture, 0)->credits, credits[coin]);
        assert_int_equal(purse(fixture, 0)->coins_to_credit, coin % 2 ? 2 : 1);
    }
    /* Spending a credit ends the run of coins, but not the coin towards the next credit. */
    fixture_insert(fixture, 1, 3);
    fixture_send(fixture, GAME_BUY, 1, 0);
    fixture_insert(fixture, 1, 1);
    assert_int_equal(purse(fixture, 1)->credits, 1);
}

static void test_the_cap_and_unused_seats_lock_out_but_credit_what_gets_in(void **state)
{
    MoneyFixture *fixture = *state;
    fixture_set(fixture, SETTING_CREDIT_CAP, 2);
    fixture_boot(fixture);
    fixture_insert(fixture, 0, 4);
    fixture_insert(fixture, 7, 1);
    assert_int_equal(fixture_total(fixture, TALLY_COINS), 2);

    /* Two coins close together both pass before the lockout shuts. */
    fixture_insert(fixture, 1, 1);
    sim_board_act(fixture->board, (SimAction){SIM_PULSE, 1, 0, SIM_COIN_MS});
    fixture_insert(fixture, 1, 1);
    assert_int_equal(purse(fixture, 1)->credits, 3);

    /* A lockout that is wired the wrong way round lets them in at an unused seat. */
    fixture_crash(fixture);
    fixture_set(fixture, setting_find("invert_accept"), 1 << 7);
    fixture_boot(fixture);
    fixture_insert(fixture, 7, 1);
    assert_int_equal(account_credits(fixture_account(fixture, 7)), 1);
    fixture_expect_balance(fixture);
}

static void test_free_play_pays_tickets_only_if_set(void **state)
{
    MoneyFixture *fixture = *state;
    fixture_set(fixture, SETTING_FREE_PLAY, 1);
    fixture_set(fixture, SETTING_MERCY_TICKETS, 1);
    for (uint32_t pays = 0; pays < 2; pays++) {
        fixture_set(fixture, SETTING_FREE_PLAY_TICKETS, pays);
        fixture_boot(fixture);
        start_game(fixture, 0, 500);
        assert_int_equal(purse(fixture, 0)->shots, FIXTURE_SHOTS);
        assert_int_equal(fixture->input.no_tickets, !pays);
        fixture_send(fixture, GAME_OVER, 0, 0);
        fixture_expect_balance(fixture);
        assert_int_equal(fixture_total(fixture, TALLY_TICKETS_PAID), 5 * pays);
        assert_int_equal(fixture_total(fixture, TALLY_COINS), 0);
        fixture_crash(fixture);
    }
}

static void test_points_go_by_the_terms_that_they_were_won_on(void **state)
{
    MoneyFixture *fixture = *state;
    /* A paid game goes on for free, and then for a coin again. */
    const uint32_t points[] = {300, 5000, 200};
    for (uint32_t part = 0; part < COUNT_OF(points); part++) {
        fixture_set(fixture, SETTING_FREE_PLAY, part == 1);
        fixture_boot(fixture);
        start_game(fixture, 0, points[part]);
        fixture_run(fixture, SECONDS(2));
        fixture_crash(fixture);
    }
    fixture_boot(fixture);
    fixture_send(fixture, GAME_OVER, 0, 0);
    fixture_expect_balance(fixture);
    assert_int_equal(fixture_total(fixture, TALLY_TICKETS_PAID), 5);
}

static void test_mercy_cap_and_no_tickets(void **state)
{
    MoneyFixture *fixture = *state;
    fixture_set(fixture, SETTING_POINTS_PER_TICKET, 10);
    fixture_set(fixture, SETTING_MERCY_TICKETS, 3);
    fixture_set(fixture, SETTING_TICKET_CAP, 8);
    fixture_boot(fixture);
    const uint32_t points[] = {0, 15, 50, 500};
    const uint64_t tickets[] = {3, 3, 5, 8};
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        const uint8_t seat = (uint8_t)i;
        start_game(fixture, seat, points[seat] / 2);
        fixture_tap(fixture, seat, BUTTON_COLLECT);
        fixture_queue(fixture, GAME_SCORE, seat, points[seat] - points[seat] / 2);
        fixture_send(fixture, GAME_OVER, seat, 0);
        fixture_expect_balance(fixture);
        assert_int_equal(fixture_physical(fixture).tickets_out[seat], tickets[seat]);
    }
    fixture_crash(fixture);
    fixture_set(fixture, SETTING_TICKETS, 0);
    fixture_boot(fixture);
    start_game(fixture, 5, 500);
    assert_true(fixture->input.no_tickets);
    fixture_send(fixture, GAME_OVER, 5, 0);
    fixture_expect_balance(fixture);
    assert_int_equal(fixture_physical(fixture).tickets_out[5], 0);
}

static void test_service_credits_go_to_a_seat_with_no_game_and_are_no_income(void **state)
{
    MoneyFixture *fixture = *state;
    fixture_boot(fixture);
    start_game(fixture, 0, 0);
    fixture_tap(fixture, IO_SWITCH_GROUP, SWITCH_SERVICE);
    fixture_tap(fixture, IO_SWITCH_GROUP, SWITCH_SERVICE);
    fixture_tap(fixture, 0, BUTTON_FIRE);
    fixture_tap(fixture, 4, BUTTON_FIRE);
    fixture_tap(fixture, 3, BUTTON_FIRE);
    assert_int_equal(purse(fixture, 0)->credits, 0);
    assert_int_equal(purse(fixture, 4)->credits, 2);
    assert_int_equal(purse(fixture, 3)->credits, 0);
    assert_int_equal(fixture_total(fixture, TALLY_COINS), 1);
    assert_int_equal(fixture_total(fixture, TALLY_CREDITS_SERVICE), 2);
}

static void win_and_collect(MoneyFixture *fixture, uint32_t points)
{
    fixture_send(fixture, GAME_SCORE, 0, points);
    fixture_tap(fixture, 0, BUTTON_COLLECT);
    fixture_run(fixture, SECONDS(1));
}

static void test_a_held_game_pays_no_more_until_the_attendant_has_come(void **state)
{
    MoneyFixture *fixture = *state;
    fixture_boot(fixture);
    start_game(fixture, 0, 0);
    win_and_collect(fixture, 50000);
    win_and_collect(fixture, 100);
    win_and_collect(fixture, 40000);
    assert_int_equal(account_tickets_held(fixture_account(fixture, 0)), 401);
    commands_add(&fixture->flow.commands, &(LedgerCommand){.kind = COMMAND_APPROVE_TICKETS});
    win_and_collect(fixture, 9900);
    assert_int_equal(account_tickets_held(fixture_account(fixture, 0)), 0);
    win_and_collect(fixture, 100);
    assert_int_equal(account_tickets_held(fixture_account(fixture, 0)), 1);
}

static void test_a_game_is_held_above_500_tickets_however_often_it_collects(void **state)
{
    MoneyFixture *fixture = *state;
    fixture_boot(fixture);
    start_game(fixture, 0, 50100);
    fixture_send(fixture, GAME_OVER, 0, 0);
    start_game(fixture, 1, 50000);
    fixture_tap(fixture, 1, BUTTON_COLLECT);
    assert_int_equal(account_tickets_held(fixture_account(fixture, 1)), 0);
    fixture_send(fixture, GAME_SCORE, 1, 300);
    fixture_tap(fixture, 1, BUTTON_COLLECT);
    fixture_run(fixture, SECONDS(2));
    fixture_crash(fixture);

    /* The next player at that seat is paid as usual. */
    fixture_boot(fixture);
    start_game(fixture, 0, 700);
    fixture_send(fixture, GAME_OVER, 0, 0);
    fixture_run(fixture, SECONDS(70));
    assert_int_equal(fixture_physical(fixture).tickets_out[0], 7);
    assert_int_equal(fixture_physical(fixture).tickets_out[1], 500);
    assert_int_equal(account_tickets_held(fixture_account(fixture, 0)), 501);
    assert_int_equal(account_tickets_held(fixture_account(fixture, 1)), 3);
    assert_int_equal(fixture->alarms.places[FAULT_WIN_HELD], 3);
}

static void test_lamps_show_credit_and_blink_for_tickets(void **state)
{
    MoneyFixture *fixture = *state;
    fixture_boot(fixture);
    fixture_insert(fixture, 0, 1);
    start_game(fixture, 1, 9900);
    fixture_send(fixture, GAME_OVER, 1, 0);
    unsigned lit[3] = {0};
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        fixture_tick(fixture);
        for (size_t seat = 0; seat < COUNT_OF(lit); seat++) {
            lit[seat] += (unsigned)fixture->flow.outputs.lamps >> seat & 1U;
        }
    }
    assert_int_equal(lit[0], 2 * TICKS_PER_SECOND);
    assert_int_equal(lit[1], TICKS_PER_SECOND);
    assert_int_equal(lit[2], 0);
}

static void restart(MoneyFixture *fixture)
{
    fixture_crash(fixture);
    fixture_boot(fixture);
}

static void test_a_restart_gives_what_was_left_of_a_game(void **state)
{
    MoneyFixture *fixture = *state;
    fixture_boot(fixture);
    start_game(fixture, 0, 250);
    start_game(fixture, 1, 0);
    start_game(fixture, 2, 100);
    start_game(fixture, 5, 250);
    fixture_send(fixture, GAME_SPEND, 0, 39);
    fixture_send(fixture, GAME_BOOKMARK, 0, 7 | BOOKMARK_SHOT_BEGUN);
    fixture_send(fixture, GAME_SPEND, 2, FIXTURE_SHOTS - 1);
    fixture_send(fixture, GAME_BOOKMARK, 2, BOOKMARK_SHOT_BEGUN);
    fixture_send(fixture, GAME_SPEND, 5, 1);
    fixture_run(fixture, SECONDS(2));

    /* The shot that was begun is spent once, however often the cabinet starts. */
    fixture->choice.seat_count = 4;
    restart(fixture);
    restart(fixture);
    assert_int_equal(purse(fixture, 0)->shots, FIXTURE_SHOTS - 40);
    assert_int_equal(purse(fixture, 0)->score, 250);
    assert_int_equal(purse(fixture, 0)->bookmark, 7);
    assert_false(purse(fixture, 2)->playing);
    assert_int_equal(fixture_total(fixture, TALLY_CREDITS_REFUNDED), 0);

    fixture->choice = (GameChoice){"another", .shots_per_credit = 10, .seat_count = 4};
    restart(fixture);
    assert_int_equal(purse(fixture, 0)->shots, 6);
    assert_int_equal(purse(fixture, 0)->score, 0);
    assert_int_equal(purse(fixture, 0)->bookmark, 0);
    assert_false(purse(fixture, 1)->playing);
    assert_int_equal(purse(fixture, 1)->credits, 1);
    assert_int_equal(fixture_total(fixture, TALLY_CREDITS_REFUNDED), 1);
    fixture_expect_balance(fixture);
    assert_int_equal(fixture_total(fixture, TALLY_TICKETS_PAID), 2 + 1 + 2);
}

static void test_switching_off_after_each_miss_takes_back_only_the_first(void **state)
{
    MoneyFixture *fixture = *state;
    fixture_boot(fixture);
    start_game(fixture, 0, 0);
    fixture_run(fixture, SECONDS(2));
    for (int miss = 0; miss < 5; miss++) {
        fixture_queue(fixture, GAME_SPEND, 0, 10);
        fixture_tick(fixture);
        fixture_tick(fixture);
        restart(fixture);
    }
    assert_int_equal(purse(fixture, 0)->shots, FIXTURE_SHOTS - 40);
}

/* Each timer is measured while the host's and the board's clocks cross `crossing`, and while the
 * wall clock jumps about. */
static void check_timers(Micros crossing)
{
    const int64_t walls[] = {0, 1806195599, 1806192000, INT32_MAX, INT32_MAX + 1LL, -5, 1LL << 33};
    MoneyFixture *fixture = fixture_new(crossing - SECONDS(8));
    fixture_boot(fixture);
    start_game(fixture, 0, 420);
    fixture_tap(fixture, 0, BUTTON_LEFT);
    const Micros left_alone = fixture->now;
    fixture_tap(fixture, IO_SWITCH_GROUP, SWITCH_TILT | SWITCH_DOOR);
    const Micros tilted = fixture->now;
    for (size_t i = 0; purse(fixture, 0)->playing; i++) {
        fixture_wall_seconds = walls[i % COUNT_OF(walls)];
        const bool locked = fixture->now - tilted < MILLISECONDS(9800);
        const int64_t coins = fixture_total(fixture, TALLY_COINS);
        fixture_insert(fixture, 1, i < 50);
        fixture_run(fixture, MILLISECONDS(200));
        assert_int_equal(fixture_total(fixture, TALLY_COINS), coins + (i < 50 && !locked));
    }
    assert_in_range(fixture->now - left_alone, MILLISECONDS(59800), MILLISECONDS(60200));
    fixture_expect_balance(fixture);
    assert_int_equal(fixture_total(fixture, TALLY_TICKETS_PAID), 4);
    assert_int_equal(fixture_logged(fixture, FAULT_TILT), 1);
    assert_int_equal(fixture_logged(fixture, FAULT_DOOR), 1);
    assert_false(fixture->alarms.seen[FAULT_IO_MISSING]);
    fixture_free(fixture);
}

static void test_tilt_and_abandoned_games_keep_time_whatever_the_clocks(void **state)
{
    (void)state;
    check_timers(SECONDS(8));
    check_timers(MILLISECONDS(1LL << 31));
    check_timers(MILLISECONDS(1LL << 32));
}

int main(void)
{
#define ARCADE_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        ARCADE_TEST(test_a_coin_becomes_shots_and_points_become_tickets),
        ARCADE_TEST(test_price_and_bonus_tiers),
        ARCADE_TEST(test_the_cap_and_unused_seats_lock_out_but_credit_what_gets_in),
        ARCADE_TEST(test_free_play_pays_tickets_only_if_set),
        ARCADE_TEST(test_points_go_by_the_terms_that_they_were_won_on),
        ARCADE_TEST(test_mercy_cap_and_no_tickets),
        ARCADE_TEST(test_service_credits_go_to_a_seat_with_no_game_and_are_no_income),
        ARCADE_TEST(test_a_held_game_pays_no_more_until_the_attendant_has_come),
        ARCADE_TEST(test_a_game_is_held_above_500_tickets_however_often_it_collects),
        ARCADE_TEST(test_lamps_show_credit_and_blink_for_tickets),
        ARCADE_TEST(test_a_restart_gives_what_was_left_of_a_game),
        ARCADE_TEST(test_switching_off_after_each_miss_takes_back_only_the_first),
        cmocka_unit_test(test_tilt_and_abandoned_games_keep_time_whatever_the_clocks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
