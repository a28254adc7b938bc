/* Races: the common start, places, ghosts, what players do to each other, and the end of it all. */
#include "tests/app/games/ski_simulation.h"

static GameSim open_table(void **state, uint8_t seats)
{
    GameSetup setup = *(GameSetup *)*state;
    setup.seat_count = seats;
    return game_sim_open(&ski_game, &setup);
}

/* The first seats start one race, on bare snow, where only places pay. */
static GameSim start_race(void **state, uint8_t racers)
{
    GameSim sim = open_table(state, 6);
    tuning_of(&sim)->points_per_cell = tuning_of(&sim)->points_per_try = 0;
    for (uint8_t seat = 0; seat < racers; seat++) {
        join_game(&sim, seat);
    }
    run_until(&sim, 0, PHASE_RUNNING);
    for (uint8_t seat = 0; seat < racers; seat++) {
        clear_course(&slope_of(&sim, seat)->descent);
    }
    return sim;
}

static void ten_bots_at_ten_seats_all_score_within_25_seconds(void **state)
{
    GameSim sim = open_table(state, SEAT_LIMIT);
    game_sim_seat_bots(&sim, SEAT_LIMIT);
    game_sim_run(&sim, 25 * TICKS_PER_SECOND);
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        assert_true(sim.totals[seat].won > 0);
        assert_int_equal(slope_of(&sim, seat)->race->count, SEAT_LIMIT);
    }
    game_sim_close(&sim);
}

static void those_who_come_together_start_in_one_tick_on_one_course(void **state)
{
    GameSim sim = open_table(state, 6);
    const Slope *first = join_game(&sim, 0);
    game_sim_run(&sim, 2 * TICKS_PER_SECOND);
    const Slope *second = join_game(&sim, 4);
    run_until(&sim, 0, PHASE_RUNNING);
    assert_true(second->phase == PHASE_RUNNING && second->age == 0);
    assert_true(first->race == second->race && first->race->count == 2);
    assert_true(first->descent.stream.end > 10);
    assert_memory_equal(first->descent.stream.cells, second->descent.stream.cells,
                        sizeof first->descent.stream.cells);

    /* A latecomer holds nobody up, and has a ghost for a rival. */
    const Slope *late = start_run(&sim, 2);
    assert_true(late->race != first->race && late->race->count == 2);
    assert_int_equal(late->race->racers[1].seat, GHOST_SEAT);
    game_sim_close(&sim);
}

static void the_start_waits_for_a_credit_at_another_seat_but_not_for_ever(void **state)
{
    for (uint32_t credits = 0; credits < 2; credits++) {
        GameSim sim = open_table(state, 6);
        sim.input.seats[3].purse.credits = credits;
        const Slope *slope = join_game(&sim, 0);
        game_sim_run(&sim, READY_TICKS + 10);
        assert_int_equal(slope->phase, credits ? PHASE_READY : PHASE_COUNTDOWN);
        game_sim_run(&sim, tuning_of(&sim)->race_wait - READY_TICKS);
        assert_int_not_equal(slope->phase, PHASE_READY);
        game_sim_close(&sim);
    }
}

static void places_follow_the_finish_and_pay_for_each_rival_beaten(void **state)
{
    GameSim sim = start_race(state, 3);
    lay(&slope_of(&sim, 0)->descent, 2, 0, ITEM_ROCK);
    lay(&slope_of(&sim, 2)->descent, 2, 1, ITEM_GATE);
    game_sim_run(&sim, 5 * TICKS_PER_SECOND);
    const uint32_t places[] = {3, 1, 2};
    for (uint8_t seat = 0; seat < 3; seat++) {
        assert_int_equal(slope_of(&sim, seat)->race_place, places[seat]);
    }
    run_until(&sim, 0, PHASE_CLEARED);
    for (uint8_t seat = 0; seat < 3; seat++) {
        assert_int_equal(sim.totals[seat].won,
                         tuning_of(&sim)->points_per_win * (3 - places[seat]) / 2);
    }
    /* The winner waits at the next start for the one who fell. */
    run_until(&sim, 1, PHASE_RUNNING);
    assert_int_equal(slope_of(&sim, 1)->race->count, 3);
    game_sim_close(&sim);
}

static void a_dead_heat_favours_no_seat_and_a_pause_changes_no_time(void **state)
{
    uint32_t times[2];
    for (int paused = 0; paused < 2; paused++) {
        GameSim sim = start_race(state, 2);
        game_sim_run(&sim, 100);
        sim.input.paused = paused;
        game_sim_run(&sim, 100);
        sim.input.paused = false;
        run_until(&sim, 0, PHASE_CLEARED);
        assert_true(slope_of(&sim, 0)->race_place == 1 && slope_of(&sim, 1)->race_place == 1);
        assert_int_equal(sim.totals[0].won, sim.totals[1].won);
        times[paused] = slope_of(&sim, 0)->racer->time;
        game_sim_close(&sim);
    }
    assert_int_equal(times[0], times[1]);
}

static void a_gift_settles_a_dead_heat(void **state)
{
    GameSim sim = start_race(state, 2);
    open_gift(&sim, slope_of(&sim, 1));
    run_until(&sim, 0, PHASE_CLEARED);
    assert_true(slope_of(&sim, 0)->race_place == 2 && slope_of(&sim, 1)->race_place == 1);
    game_sim_close(&sim);
}

static void a_record_outlasts_a_restart_as_the_ghost_of_its_level_and_pace(void **state)
{
    GameSim sim = start_race(state, 1);
    Slope *slope = slope_of(&sim, 0);
    lay(&slope->descent, 1, 0, ITEM_ROCKET);
    run_until(&sim, 0, PHASE_CLEARED);
    const uint32_t record = slope->racer->time;
    uint8_t memory[GAME_SAVE_LIMIT];
    ByteWriter writer = bytes_writer(memory, sizeof memory);
    ski_game.save(sim.game, &writer);
    game_sim_close(&sim);

    GameSetup setup = *(GameSetup *)*state;
    setup.save_data = (Bytes){memory, writer.at};
    for (int is_easy = 0; is_easy < 2; is_easy++) {
        setup.difficulty = is_easy ? DIFFICULTY_EASY : DIFFICULTY_NORMAL;
        sim = game_sim_open(&ski_game, &setup);
        slope = start_run(&sim, 0);
        run_until(&sim, 0, PHASE_CLEARED);
        assert_int_equal(slope->race->racers[1].time == record, !is_easy);
        assert_int_equal(slope->race_place, is_easy ? 1 : 2);
        game_sim_close(&sim);
    }
}

static void smoke_goes_to_a_rival_who_can_fan_it_away(void **state)
{
    GameSim sim = start_race(state, 2);
    const Slope *rival = slope_of(&sim, 1);
    slope_of(&sim, 0)->bag[PRIZE_SMOKE] = 1;
    game_sim_tap(&sim, 0, BUTTON_POWER);
    uint32_t taps = 0;
    for (; rival->clouded > 0; taps++) {
        game_sim_tap(&sim, 1, BUTTON_FIRE);
    }
    assert_int_equal(taps, 5);
    game_sim_close(&sim);
}

static void a_snowfall_clouds_and_a_thief_steals_unless_the_suit_wards_it_off(void **state)
{
    for (uint8_t pieces = 0; pieces <= OUTFIT_PIECES; pieces += OUTFIT_PIECES) {
        GameSim sim = start_race(state, 1);
        Slope *slope = slope_of(&sim, 0);
        slope->bag[PRIZE_OUTFIT] = pieces;
        slope->bag[PRIZE_REVIVE] = 1;
        const Hazard hazards[] = {HAZARD_THIEF, HAZARD_SNOWFALL};
        for (size_t i = 0; i < COUNT_OF(hazards); i++) {
            ((Ski *)sim.game)->rules.levels[0].hazard = hazards[i];
            lay(&slope->descent, 2, 0, ITEM_HAZARD);
            game_sim_run(&sim, TICKS_PER_SECOND);
        }
        assert_int_equal(slope->bag[PRIZE_REVIVE], pieces > 0);
        /* That has cost the suit a piece, so the snowfall comes through. */
        assert_int_equal(slope->bag[PRIZE_OUTFIT], pieces - (pieces > 0));
        assert_true(slope->clouded > 0);
        game_sim_close(&sim);
    }
}

/* One who never errs, and one who hammers on every button, with no second credit. */
static void no_game_can_be_drawn_out_for_ever(void **state)
{
    GameSim sim = open_table(state, 2);
    const Slope *flawless = join_game(&sim, 0);
    join_game(&sim, 1);
    BotState bot = {0};
    Random random = random_seeded(1, 0);
    uint32_t record = 0;
    for (int tick = 0; sim.totals[0].games_over + sim.totals[1].games_over < 2; tick++) {
        assert_true(tick < 10 * 60 * TICKS_PER_SECOND);
        sim.input.seats[0].held = ski_solver_steer(&flawless->descent, &bot, false);
        sim.input.seats[1].held = (uint8_t)random_below(&random, 2 * BUTTON_POWER);
        game_sim_run(&sim, 1);
        record = flawless->demo ? record : flawless->record;
    }
    assert_int_equal(record, tuning_of(&sim)->last_metres);
    assert_int_equal(sim.totals[0].spent, tuning_of(&sim)->tries_per_credit);
    print_message("a flawless game wins %u points\n", sim.totals[0].won);
    game_sim_close(&sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_bots_at_ten_seats_all_score_within_25_seconds),
        cmocka_unit_test(those_who_come_together_start_in_one_tick_on_one_course),
        cmocka_unit_test(the_start_waits_for_a_credit_at_another_seat_but_not_for_ever),
        cmocka_unit_test(places_follow_the_finish_and_pay_for_each_rival_beaten),
        cmocka_unit_test(a_dead_heat_favours_no_seat_and_a_pause_changes_no_time),
        cmocka_unit_test(a_gift_settles_a_dead_heat),
        cmocka_unit_test(a_record_outlasts_a_restart_as_the_ghost_of_its_level_and_pace),
        cmocka_unit_test(smoke_goes_to_a_rival_who_can_fan_it_away),
        cmocka_unit_test(a_snowfall_clouds_and_a_thief_steals_unless_the_suit_wards_it_off),
        cmocka_unit_test(no_game_can_be_drawn_out_for_ever),
    };
    return cmocka_run_group_tests(tests, load_ski, game_sim_unload);
}
