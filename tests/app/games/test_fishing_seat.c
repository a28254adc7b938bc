/* A player's game from the first coin to the end, through the buttons and the purse. */
#include "tests/app/games/fishing_parlour.h"

static void a_tap_buys_one_credit_and_fires_one_shot(void **state)
{
    Parlour parlour = open_fishing(state, 6, 1, 0);
    const Purse *purse = &parlour.input.seats[4].purse;
    parlour_tap(&parlour, 4, BUTTON_FIRE);
    parlour.input.seats[4].purse.credits = 2;
    parlour_run(&parlour, 60);
    assert_false(purse->playing); /* a press from before the coin is forgotten */

    parlour_tap(&parlour, 4, BUTTON_FIRE);
    parlour_run(&parlour, 180);
    assert_int_equal(purse->credits, 1);
    assert_int_equal(purse->shots, fishing_game.shots_per_credit(parlour.game) - 1);
    parlour_close(&parlour);
}

static void a_tap_during_the_reload_fires_after_it(void **state)
{
    Parlour parlour = open_fishing(state, 1, 1, 0);
    give_shots(&parlour, 0, 50);
    parlour_tap(&parlour, 0, BUTTON_FIRE);
    parlour_tap(&parlour, 0, BUTTON_FIRE);
    assert_int_equal(parlour.tallies[0].firings, 1);
    parlour_run(&parlour, 120);
    assert_int_equal(parlour.tallies[0].firings, 2);
    parlour_close(&parlour);
}

static void holding_fire_uses_a_credit_a_minute_and_buys_the_next(void **state)
{
    Parlour parlour = open_fishing(state, 1, 1, 0);
    empty_the_sea(&parlour);
    parlour.input.seats[0] = (SeatInput){.held = BUTTON_FIRE, .purse = {.free_play = true}};
    parlour_run(&parlour, 50 * TICKS_PER_SECOND);
    assert_int_equal(parlour.tallies[0].purchases, 1);
    parlour_run(&parlour, 20 * TICKS_PER_SECOND);
    assert_int_equal(parlour.tallies[0].purchases, 2);
    assert_int_equal(parlour.tallies[0].games_over, 0);
    parlour_close(&parlour);
}

static void a_beginner_who_only_holds_fire_catches_something(void **state)
{
    for (uint8_t seat = 0; seat < 3; seat++) {
        Parlour parlour = open_fishing(state, 6, seat, 0);
        parlour.input.seats[seat] = (SeatInput){.held = BUTTON_FIRE, .purse = {.credits = 1}};
        parlour_run(&parlour, 60 * TICKS_PER_SECOND);
        assert_true(parlour.tallies[seat].won >= POINTS_PER_TICKET);
        parlour_close(&parlour);
    }
}

static void left_is_the_players_left_at_every_seat(void **state)
{
    Parlour parlour = open_fishing(state, 10, 1, 0);
    empty_the_sea(&parlour);
    for (uint8_t seat = 0; seat < 10; seat++) {
        give_shots(&parlour, seat, 5);
        parlour.input.seats[seat].held = BUTTON_LEFT;
        parlour_run(&parlour, 3 * TICKS_PER_SECOND);
        parlour_tap(&parlour, seat, BUTTON_FIRE);

        const Bullets *bullets = &world_of(&parlour)->bullets;
        const Bullet *bullet = &bullets->items[bullets->count - 1];
        assert_int_equal(bullet->seat, seat);
        float from_ahead = vec2_angle(bullet->step) - (table_pose(10, seat).angle - PI / 2);
        assert_near(angle_wrap(from_ahead), -RADIANS(world_of(&parlour)->rules->tuning.turn_limit),
                    1e-3);
    }
    parlour_close(&parlour);
}

static void power_cycles_and_a_short_purse_fires_what_it_affords(void **state)
{
    Parlour parlour = open_fishing(state, 2, 1, 0);
    empty_the_sea(&parlour);
    const FishingRules *rules = world_of(&parlour)->rules;
    const Tally *tally = &parlour.tallies[1];
    give_shots(&parlour, 1, 200);
    for (uint32_t i = 0; i < 2 * rules->cannon_count - 1; i++) {
        uint32_t before = tally->spent;
        parlour_tap(&parlour, 1, BUTTON_FIRE);
        assert_int_equal(tally->spent - before, rules->cannons[i % rules->cannon_count].cost);
        parlour_tap(&parlour, 1, BUTTON_POWER);
        parlour_run(&parlour, TICKS_PER_SECOND);
    }

    uint32_t firings = tally->firings;
    give_shots(&parlour, 1, rules->cannons[2].cost + 1);
    parlour.input.seats[1].held = BUTTON_FIRE;
    parlour_run(&parlour, 3 * TICKS_PER_SECOND);
    assert_int_equal(parlour.input.seats[1].purse.shots, 0);
    assert_int_equal(tally->firings - firings, 2);
    parlour_close(&parlour);
}

/* Fires a last shot into an empty sea, and returns the ticks until the game is due to end. */
static uint32_t fire_last_shot(Parlour *parlour)
{
    const Tuning *tuning = &world_of(parlour)->rules->tuning;
    empty_the_sea(parlour);
    give_shots(parlour, 0, 1);
    parlour_tap(parlour, 0, BUTTON_POWER);
    parlour_tap(parlour, 0, BUTTON_FIRE);
    return tuning->bullet_life + tuning->continue_time;
}

static void the_game_ends_once_the_bullets_land_and_the_offer_runs_out(void **state)
{
    Parlour parlour = open_fishing(state, 1, 1, 0);
    parlour_run(&parlour, fire_last_shot(&parlour) - 3);
    assert_int_equal(parlour.tallies[0].over_timer + parlour.tallies[0].games_over, 0);
    parlour_run(&parlour, TICKS_PER_SECOND);
    assert_int_equal(parlour.tallies[0].games_over, 1);
    assert_int_equal(world_of(&parlour)->gunners[0].level, 0);
    parlour_close(&parlour);
}

static void a_press_in_the_last_moment_continues(void **state)
{
    Parlour parlour = open_fishing(state, 1, 1, 0);
    parlour_run(&parlour, fire_last_shot(&parlour) - 3);
    parlour.input.seats[0].purse.credits = 1;
    parlour_tap(&parlour, 0, BUTTON_FIRE);
    parlour_run(&parlour, TICKS_PER_SECOND);
    assert_int_equal(parlour.tallies[0].purchases, 1);
    assert_int_equal(parlour.tallies[0].games_over, 0);
    parlour_close(&parlour);
}

static void a_pause_stops_everything(void **state)
{
    Parlour parlour = open_fishing(state, 6, 1, 0);
    parlour_seat_bots(&parlour, 6);
    parlour_run(&parlour, 200);
    uint64_t before = parlour_hash(&parlour);
    parlour.input.paused = true;
    for (int tick = 0; tick < 100; tick++) {
        parlour_run(&parlour, 1);
        assert_int_equal(parlour.events.count, 0);
    }
    assert_int_equal(parlour_hash(&parlour), before);
    parlour_close(&parlour);
}

/* The parlour checks each event against the purse. */
static void mashing_every_button_keeps_the_contract(void **state)
{
    Parlour parlour = open_fishing(state, 10, 2, 0);
    Random random = random_seeded(5, 0);
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        for (uint8_t seat = 0; seat < 10; seat++) {
            parlour.input.seats[seat].held = (uint8_t)(random_u32(&random) & BUTTON_ALL);
            parlour.input.seats[seat].purse.credits += random_chance(&random, 0.0005F);
        }
        parlour_run(&parlour, 1);
    }
    uint32_t bought = 0;
    for (uint8_t seat = 0; seat < 10; seat++) {
        bought += parlour.tallies[seat].purchases;
    }
    assert_true(bought >= 10);
    parlour_close(&parlour);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_buys_one_credit_and_fires_one_shot),
        cmocka_unit_test(a_tap_during_the_reload_fires_after_it),
        cmocka_unit_test(holding_fire_uses_a_credit_a_minute_and_buys_the_next),
        cmocka_unit_test(a_beginner_who_only_holds_fire_catches_something),
        cmocka_unit_test(left_is_the_players_left_at_every_seat),
        cmocka_unit_test(power_cycles_and_a_short_purse_fires_what_it_affords),
        cmocka_unit_test(the_game_ends_once_the_bullets_land_and_the_offer_runs_out),
        cmocka_unit_test(a_press_in_the_last_moment_continues),
        cmocka_unit_test(a_pause_stops_everything),
        cmocka_unit_test(mashing_every_button_keeps_the_contract),
    };
    return cmocka_run_group_tests(tests, load_fishing, parlour_unload);
}
