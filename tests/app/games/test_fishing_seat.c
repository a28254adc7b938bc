/* A player's game from the first coin to the end, through the buttons and the purse. */
#include "tests/app/games/fishing_simulation.h"

static void a_tap_buys_one_credit_and_fires_one_shot(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    const Purse *purse = &sim.input.seats[4].purse;
    game_sim_tap(&sim, 4, BUTTON_FIRE);
    sim.input.seats[4].purse.credits = 2;
    game_sim_run(&sim, 60);
    assert_false(purse->playing); /* a press from before the coin is forgotten */

    game_sim_tap(&sim, 4, BUTTON_FIRE);
    game_sim_run(&sim, 180);
    assert_int_equal(purse->credits, 1);
    assert_int_equal(purse->shots, fishing_game.shots_per_credit(sim.game) - 1);
    game_sim_close(&sim);
}

static void a_tap_during_the_reload_fires_after_it(void **state)
{
    GameSim sim = open_fishing(state, 1, 1, 0);
    give_shots(&sim, 0, 50);
    game_sim_tap(&sim, 0, BUTTON_FIRE);
    game_sim_tap(&sim, 0, BUTTON_FIRE);
    assert_int_equal(sim.totals[0].firings, 1);
    game_sim_run(&sim, 120);
    assert_int_equal(sim.totals[0].firings, 2);
    game_sim_close(&sim);
}

static void holding_fire_uses_a_credit_a_minute_and_buys_the_next(void **state)
{
    GameSim sim = open_fishing(state, 1, 1, 0);
    empty_the_sea(&sim);
    sim.input.seats[0] = (SeatInput){.held = BUTTON_FIRE, .purse = {.free_play = true}};
    game_sim_run(&sim, 50 * TICKS_PER_SECOND);
    assert_int_equal(sim.totals[0].purchases, 1);
    game_sim_run(&sim, 20 * TICKS_PER_SECOND);
    assert_int_equal(sim.totals[0].purchases, 2);
    assert_int_equal(sim.totals[0].games_over, 0);
    game_sim_close(&sim);
}

static void a_beginner_who_only_holds_fire_catches_something(void **state)
{
    for (uint8_t seat = 0; seat < 3; seat++) {
        GameSim sim = open_fishing(state, 6, seat, 0);
        sim.input.seats[seat] = (SeatInput){.held = BUTTON_FIRE, .purse = {.credits = 1}};
        game_sim_run(&sim, 60 * TICKS_PER_SECOND);
        assert_true(sim.totals[seat].won >= POINTS_PER_TICKET / 2);
        game_sim_close(&sim);
    }
}

static void left_is_the_players_left_at_every_seat(void **state)
{
    GameSim sim = open_fishing(state, 10, 1, 0);
    empty_the_sea(&sim);
    for (uint8_t seat = 0; seat < 10; seat++) {
        give_shots(&sim, seat, 5);
        sim.input.seats[seat].held = BUTTON_LEFT;
        game_sim_run(&sim, 3 * TICKS_PER_SECOND);
        game_sim_tap(&sim, seat, BUTTON_FIRE);

        const Bullets *bullets = &world_of(&sim)->bullets;
        const Bullet *bullet = &bullets->items[bullets->count - 1];
        assert_int_equal(bullet->seat, seat);
        float from_ahead = vec2_angle(bullet->step) - (table_pose(10, seat).angle - PI / 2);
        assert_near(angle_wrap(from_ahead), -RADIANS(world_of(&sim)->rules->tuning.turn_limit),
                    1e-3);
    }
    game_sim_close(&sim);
}

static void power_cycles_and_a_short_purse_fires_what_it_affords(void **state)
{
    GameSim sim = open_fishing(state, 2, 1, 0);
    empty_the_sea(&sim);
    const FishingRules *rules = world_of(&sim)->rules;
    const SeatTotals *tally = &sim.totals[1];
    give_shots(&sim, 1, 200);
    for (uint32_t i = 0; i < 2 * rules->cannon_count - 1; i++) {
        uint32_t before = tally->spent;
        game_sim_tap(&sim, 1, BUTTON_FIRE);
        assert_int_equal(tally->spent - before, rules->cannons[i % rules->cannon_count].cost);
        game_sim_tap(&sim, 1, BUTTON_POWER);
        game_sim_run(&sim, TICKS_PER_SECOND);
    }

    uint32_t firings = tally->firings;
    give_shots(&sim, 1, rules->cannons[2].cost + 1);
    sim.input.seats[1].held = BUTTON_FIRE;
    game_sim_run(&sim, 3 * TICKS_PER_SECOND);
    assert_int_equal(sim.input.seats[1].purse.shots, 0);
    assert_int_equal(tally->firings - firings, 2);
    game_sim_close(&sim);
}

/* Fires a last shot into an empty sea, and returns the ticks until the game is due to end. */
static uint32_t fire_last_shot(GameSim *sim)
{
    const FishingTuning *tuning = &world_of(sim)->rules->tuning;
    empty_the_sea(sim);
    give_shots(sim, 0, 1);
    game_sim_tap(sim, 0, BUTTON_POWER);
    game_sim_tap(sim, 0, BUTTON_FIRE);
    return tuning->bullet_life + tuning->continue_time;
}

static void the_game_ends_once_the_bullets_land_and_the_offer_runs_out(void **state)
{
    GameSim sim = open_fishing(state, 1, 1, 0);
    game_sim_run(&sim, fire_last_shot(&sim) - 3);
    assert_int_equal(sim.totals[0].over_timer + sim.totals[0].games_over, 0);
    game_sim_run(&sim, TICKS_PER_SECOND);
    assert_int_equal(sim.totals[0].games_over, 1);
    assert_int_equal(world_of(&sim)->players[0].level, 0);
    game_sim_close(&sim);
}

static void a_press_in_the_last_moment_continues(void **state)
{
    GameSim sim = open_fishing(state, 1, 1, 0);
    game_sim_run(&sim, fire_last_shot(&sim) - 3);
    sim.input.seats[0].purse.credits = 1;
    game_sim_tap(&sim, 0, BUTTON_FIRE);
    game_sim_run(&sim, TICKS_PER_SECOND);
    assert_int_equal(sim.totals[0].purchases, 1);
    assert_int_equal(sim.totals[0].games_over, 0);
    game_sim_close(&sim);
}

static void a_pause_stops_everything(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    game_sim_seat_bots(&sim, 6);
    game_sim_run(&sim, 200);
    uint64_t before = game_sim_hash(&sim);
    sim.input.paused = true;
    for (int tick = 0; tick < 100; tick++) {
        game_sim_run(&sim, 1);
        assert_int_equal(sim.events.count, 0);
    }
    assert_int_equal(game_sim_hash(&sim), before);
    game_sim_close(&sim);
}

/* The simulation checks each event against the purse. */
static void mashing_every_button_keeps_the_contract(void **state)
{
    GameSim sim = open_fishing(state, 10, 2, 0);
    Random random = random_seeded(5, 0);
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        for (uint8_t seat = 0; seat < 10; seat++) {
            sim.input.seats[seat].held = (uint8_t)(random_u32(&random) & BUTTON_ALL);
            sim.input.seats[seat].purse.credits += random_chance(&random, 0.0005F);
        }
        game_sim_run(&sim, 1);
    }
    uint32_t bought = 0;
    for (uint8_t seat = 0; seat < 10; seat++) {
        bought += sim.totals[seat].purchases;
    }
    assert_true(bought >= 10);
    game_sim_close(&sim);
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
    return cmocka_run_group_tests(tests, load_fishing, game_sim_unload);
}
