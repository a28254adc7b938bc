/* Prices, games and tickets, from the coin slot to the dispenser. */
#include "tests/app/till/arcade.h"

static int set_up(void **state)
{
    *state = arcade_new(0);
    return 0;
}

static int tear_down(void **state)
{
    arcade_free(*state);
    return 0;
}

static const Purse *purse(const Arcade *arcade, uint8_t seat)
{
    return &arcade->input.seats[seat].purse;
}

static void start_game(Arcade *arcade, uint8_t seat, uint32_t points)
{
    arcade_insert(arcade, seat, 1);
    arcade_send(arcade, GAME_BUY, seat, 0);
    arcade_send(arcade, GAME_SCORE, seat, points);
}

static void test_a_coin_becomes_shots_and_points_become_tickets(void **state)
{
    Arcade *arcade = *state;
    arcade_boot(arcade);
    arcade_send(arcade, GAME_BUY, 2, 0);
    assert_false(purse(arcade, 2)->playing);
    arcade_insert(arcade, 2, 2);
    assert_int_equal(purse(arcade, 2)->credits, 2);
    arcade_queue(arcade, GAME_BUY, 2, 0);
    arcade_send(arcade, GAME_BUY, 2, 0);
    assert_int_equal(purse(arcade, 2)->credits, 1);

    arcade_queue(arcade, GAME_SPEND, 2, 3);
    arcade_queue(arcade, GAME_SCORE, 2, 350);
    for (int tick = 0; tick < 20; tick++) {
        arcade_tick(arcade);
        assert_int_equal(purse(arcade, 2)->shots, ARCADE_SHOTS - 3);
        assert_int_equal(purse(arcade, 2)->score, 350);
        assert_int_equal(purse(arcade, 2)->tickets_won, 3);
    }
    arcade_tap(arcade, 2, BUTTON_COLLECT);
    assert_int_equal(purse(arcade, 2)->score, 50);
    assert_int_equal(purse(arcade, 2)->tickets_owed, 3);
    assert_true(purse(arcade, 2)->playing);

    arcade_queue(arcade, GAME_SCORE, 2, 170);
    arcade_send(arcade, GAME_OVER, 2, 0);
    arcade_expect_balance(arcade);
    assert_false(purse(arcade, 2)->playing);
    assert_int_equal(purse(arcade, 2)->tickets_owed, 0);
    assert_int_equal(arcade_physical(arcade).tickets_out[2], 5);
    assert_int_equal(arcade_total(arcade, TALLY_GAMES), 1);
}

static void test_price_and_bonus_tiers(void **state)
{
    Arcade *arcade = *state;
    arcade_set(arcade, SETTING_COINS_PER_CREDIT, 2);
    arcade_set(arcade, SETTING_BONUS_1_COINS, 4);
    arcade_set(arcade, SETTING_BONUS_1_CREDITS, 1);
    arcade_set(arcade, SETTING_BONUS_2_COINS, 6);
    arcade_set(arcade, SETTING_BONUS_2_CREDITS, 2);
    arcade_boot(arcade);
    const uint32_t credits[] = {0, 1, 1, 3, 3, 6, 6, 7, 7, 9};
    for (size_t coin = 0; coin < COUNT_OF(credits); coin++) {
        arcade_insert(arcade, 0, 1);
        assert_int_equal(purse(arcade, 0)->credits, credits[coin]);
        assert_int_equal(purse(arcade, 0)->coins_to_credit, coin % 2 ? 2 : 1);
    }
    /* Spending a credit ends the run of coins, but not the coin towards the next credit. */
    arcade_insert(arcade, 1, 3);
    arcade_send(arcade, GAME_BUY, 1, 0);
    arcade_insert(arcade, 1, 1);
    assert_int_equal(purse(arcade, 1)->credits, 1);
}

static void test_the_cap_and_unused_seats_lock_out_but_credit_what_gets_in(void **state)
{
    Arcade *arcade = *state;
    arcade_set(arcade, SETTING_CREDIT_CAP, 2);
    arcade_boot(arcade);
    arcade_insert(arcade, 0, 4);
    arcade_insert(arcade, 7, 1);
    assert_int_equal(arcade_total(arcade, TALLY_COINS), 2);

    /* Two coins close together both pass before the lockout shuts. */
    arcade_insert(arcade, 1, 1);
    sim_board_act(arcade->board, (SimAction){SIM_PULSE, 1, 0, SIM_COIN_MS});
    arcade_insert(arcade, 1, 1);
    assert_int_equal(purse(arcade, 1)->credits, 3);

    /* A lockout that is wired the wrong way round lets them in at an unused seat. */
    arcade_crash(arcade);
    arcade_set(arcade, setting_find("invert_accept"), 1 << 7);
    arcade_boot(arcade);
    arcade_insert(arcade, 7, 1);
    assert_int_equal(account_credits(arcade_account(arcade, 7)), 1);
    arcade_expect_balance(arcade);
}

static void test_free_play_pays_tickets_only_if_set(void **state)
{
    Arcade *arcade = *state;
    arcade_set(arcade, SETTING_FREE_PLAY, 1);
    arcade_set(arcade, SETTING_MERCY_TICKETS, 1);
    for (uint32_t pays = 0; pays < 2; pays++) {
        arcade_set(arcade, SETTING_FREE_PLAY_TICKETS, pays);
        arcade_boot(arcade);
        start_game(arcade, 0, 500);
        assert_int_equal(purse(arcade, 0)->shots, ARCADE_SHOTS);
        assert_int_equal(arcade->input.no_tickets, !pays);
        arcade_send(arcade, GAME_OVER, 0, 0);
        arcade_expect_balance(arcade);
        assert_int_equal(arcade_total(arcade, TALLY_TICKETS_PAID), 5 * pays);
        assert_int_equal(arcade_total(arcade, TALLY_COINS), 0);
        arcade_crash(arcade);
    }
}

static void test_points_go_by_the_terms_that_they_were_won_on(void **state)
{
    Arcade *arcade = *state;
    /* A paid game goes on for free, and then for a coin again. */
    const uint32_t points[] = {300, 5000, 200};
    for (uint32_t part = 0; part < COUNT_OF(points); part++) {
        arcade_set(arcade, SETTING_FREE_PLAY, part == 1);
        arcade_boot(arcade);
        start_game(arcade, 0, points[part]);
        arcade_run(arcade, SECONDS(2));
        arcade_crash(arcade);
    }
    arcade_boot(arcade);
    arcade_send(arcade, GAME_OVER, 0, 0);
    arcade_expect_balance(arcade);
    assert_int_equal(arcade_total(arcade, TALLY_TICKETS_PAID), 5);
}

static void test_mercy_cap_and_no_tickets(void **state)
{
    Arcade *arcade = *state;
    arcade_set(arcade, SETTING_POINTS_PER_TICKET, 10);
    arcade_set(arcade, SETTING_MERCY_TICKETS, 3);
    arcade_set(arcade, SETTING_TICKET_CAP, 8);
    arcade_boot(arcade);
    const uint32_t points[] = {0, 15, 50, 500};
    const uint64_t tickets[] = {3, 3, 5, 8};
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        const uint8_t seat = (uint8_t)i;
        start_game(arcade, seat, points[seat] / 2);
        arcade_tap(arcade, seat, BUTTON_COLLECT);
        arcade_queue(arcade, GAME_SCORE, seat, points[seat] - points[seat] / 2);
        arcade_send(arcade, GAME_OVER, seat, 0);
        arcade_expect_balance(arcade);
        assert_int_equal(arcade_physical(arcade).tickets_out[seat], tickets[seat]);
    }
    arcade_crash(arcade);
    arcade_set(arcade, SETTING_TICKETS, 0);
    arcade_boot(arcade);
    start_game(arcade, 5, 500);
    assert_true(arcade->input.no_tickets);
    arcade_send(arcade, GAME_OVER, 5, 0);
    arcade_expect_balance(arcade);
    assert_int_equal(arcade_physical(arcade).tickets_out[5], 0);
}

static void test_a_service_credit_goes_to_the_next_fire_and_is_no_income(void **state)
{
    Arcade *arcade = *state;
    arcade_boot(arcade);
    arcade_tap(arcade, IO_SWITCH_GROUP, SWITCH_SERVICE);
    arcade_tap(arcade, 4, BUTTON_FIRE);
    arcade_tap(arcade, 3, BUTTON_FIRE);
    assert_int_equal(purse(arcade, 4)->credits, 1);
    assert_int_equal(purse(arcade, 3)->credits, 0);
    assert_int_equal(arcade_total(arcade, TALLY_COINS), 0);
    assert_int_equal(arcade_total(arcade, TALLY_CREDITS_SERVICE), 1);
}

static void test_lamps_show_credit_and_blink_for_tickets(void **state)
{
    Arcade *arcade = *state;
    arcade_boot(arcade);
    arcade_insert(arcade, 0, 1);
    start_game(arcade, 1, 9900);
    arcade_send(arcade, GAME_OVER, 1, 0);
    unsigned lit[3] = {0};
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        arcade_tick(arcade);
        for (size_t seat = 0; seat < COUNT_OF(lit); seat++) {
            lit[seat] += (unsigned)arcade->flow.outputs.lamps >> seat & 1U;
        }
    }
    assert_int_equal(lit[0], 2 * TICKS_PER_SECOND);
    assert_int_equal(lit[1], TICKS_PER_SECOND);
    assert_int_equal(lit[2], 0);
}

static void test_a_game_resumes_or_gives_its_credit_back(void **state)
{
    Arcade *arcade = *state;
    arcade_boot(arcade);
    start_game(arcade, 0, 250);
    start_game(arcade, 5, 250);
    arcade_send(arcade, GAME_SPEND, 0, 7);
    arcade_run(arcade, SECONDS(2));
    arcade_crash(arcade);

    arcade->choice.seat_count = 4;
    arcade_boot(arcade);
    assert_int_equal(purse(arcade, 0)->shots, ARCADE_SHOTS - 7);
    assert_int_equal(purse(arcade, 0)->score, 250);
    assert_int_equal(purse(arcade, 0)->credits, 0);
    assert_int_equal(account_credits(arcade_account(arcade, 5)), 1);
    arcade_crash(arcade);

    arcade->choice.resumable = false;
    arcade_boot(arcade);
    assert_false(purse(arcade, 0)->playing);
    assert_int_equal(purse(arcade, 0)->credits, 1);
    arcade_expect_balance(arcade);
    assert_int_equal(arcade_total(arcade, TALLY_TICKETS_PAID), 4);
}

/* Each timer is measured while the host's and the board's clocks cross `crossing`, and while the
 * wall clock jumps about. */
static void check_timers(Micros crossing)
{
    const int64_t walls[] = {0, 1806195599, 1806192000, INT32_MAX, INT32_MAX + 1LL, -5, 1LL << 33};
    Arcade *arcade = arcade_new(crossing - SECONDS(8));
    arcade_boot(arcade);
    start_game(arcade, 0, 420);
    arcade_tap(arcade, 0, BUTTON_LEFT);
    const Micros left_alone = arcade->now;
    arcade_tap(arcade, IO_SWITCH_GROUP, SWITCH_TILT | SWITCH_DOOR);
    const Micros tilted = arcade->now;
    for (size_t i = 0; purse(arcade, 0)->playing; i++) {
        arcade_wall_seconds = walls[i % COUNT_OF(walls)];
        const bool locked = arcade->now - tilted < MILLISECONDS(9800);
        const int64_t coins = arcade_total(arcade, TALLY_COINS);
        arcade_insert(arcade, 1, i < 50);
        arcade_run(arcade, MILLISECONDS(200));
        assert_int_equal(arcade_total(arcade, TALLY_COINS), coins + (i < 50 && !locked));
    }
    assert_in_range(arcade->now - left_alone, MILLISECONDS(59800), MILLISECONDS(60200));
    arcade_expect_balance(arcade);
    assert_int_equal(arcade_total(arcade, TALLY_TICKETS_PAID), 4);
    assert_int_equal(arcade_logged(arcade, FAULT_TILT), 1);
    assert_int_equal(arcade_logged(arcade, FAULT_DOOR), 1);
    assert_false(arcade->alarms.seen[FAULT_IO_MISSING]);
    arcade_free(arcade);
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
        ARCADE_TEST(test_a_service_credit_goes_to_the_next_fire_and_is_no_income),
        ARCADE_TEST(test_lamps_show_credit_and_blink_for_tickets),
        ARCADE_TEST(test_a_game_resumes_or_gives_its_credit_back),
        cmocka_unit_test(test_tilt_and_abandoned_games_keep_time_whatever_the_clocks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
