/* Missions, bonus rounds and records, at a table of six. */
#include "tests/app/games/fishing_simulation.h"

enum { NEAR = 1, FAR = 4, SECOND = TICKS_PER_SECOND };

static Bonus *bonus_of(const GameSim *sim)
{
    return &world_of(sim)->bonus;
}

static void land(GameSim *sim, const char *name)
{
    Fish *fish = add_still_fish(sim, name, 300, 300);
    damage_fish(sea_of(sim), fish, NEAR, fish->hit_points, &(FishingEvents){0});
    game_sim_run(sim, 1);
}

static void a_mission_counts_only_its_kind_pays_once_and_is_followed_by_the_next(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    clear_the_water(&sim);
    give_shots(&sim, NEAR, 100);
    FishingRules *rules = rules_of(&sim);
    rules->missions[0] = (Mission){.kind = MISSION_MEDIUM, .count = 2, .points = 1000};
    const MissionRun *run = &world_of(&sim)->players[NEAR].mission;
    land(&sim, "crab");
    land(&sim, "anthias");
    assert_int_equal(run->progress, 1);
    land(&sim, "crab");
    game_sim_run(&sim, SECOND);
    assert_int_equal(sim.totals[NEAR].won,
                     1000 + 2 * rules->species[species_named(&sim, "crab")].points +
                         rules->species[species_named(&sim, "anthias")].points);
    assert_ptr_equal(mission_of(run, rules), &rules->missions[1]);
    game_sim_close(&sim);
}

static void a_mission_that_gets_no_further_gives_way_and_pays_nothing(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    clear_the_water(&sim);
    give_shots(&sim, NEAR, 100);
    FishingRules *rules = rules_of(&sim);
    rules->missions[0] = (Mission){.kind = MISSION_MEDIUM, .count = 2, .points = 1000};
    const MissionRun *run = &world_of(&sim)->players[NEAR].mission;
    game_sim_run(&sim, 20 * SECOND);
    land(&sim, "crab");
    game_sim_run(&sim, 24 * SECOND);
    assert_ptr_equal(mission_of(run, rules), &rules->missions[0]);
    game_sim_run(&sim, 2 * SECOND);
    assert_ptr_equal(mission_of(run, rules), &rules->missions[1]);
    assert_true(sim.totals[NEAR].won < 1000);
    game_sim_close(&sim);
}

/* The round of that kind has just begun, for the near seat. */
static GameSim open_round(void **state, BonusKind kind)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    clear_the_water(&sim);
    rules_of(&sim)->mission_count = 0;
    give_shots(&sim, NEAR, 1000);
    uint32_t index = 0;
    while (rules_of(&sim)->rounds[index].kind != kind) {
        index++;
    }
    bonus_of(&sim)->progress[index] = BONUS_READY;
    game_sim_run(&sim, BONUS_CALL_TICKS + 2);
    assert_int_equal(bonus_of(&sim)->stage, BONUS_ON);
    return sim;
}

/* Bots play the seats of the mask. */
static void play_round(GameSim *sim, unsigned seats)
{
    while (bonus_of(sim)->stage == BONUS_ON) {
        for (uint8_t seat = 0; seat < 6; seat++) {
            sim->input.seats[seat].held =
                seats >> seat & 1 ? fishing_game.bot(sim->game, seat, &sim->bots[seat]) : 0;
        }
        game_sim_run(sim, 1);
    }
}

static void no_round_starts_unless_players_do_something(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    give_shots(&sim, NEAR, 1000);
    assert_int_equal(count_events_for(&sim, FISHING_EVENT_BONUS_CALL, 200 * SECOND), 0);
    game_sim_close(&sim);
}

static void what_a_demo_earned_is_nobodys(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    while (bonus_of(&sim)->stage != BONUS_ON) {
        game_sim_run(&sim, 1);
    }
    give_shots(&sim, NEAR, 1000);
    game_sim_run(&sim, 2);
    assert_memory_equal(bonus_of(&sim)->progress, (uint32_t[BONUS_ROUND_LIMIT]){0},
                        sizeof bonus_of(&sim)->progress);
    assert_int_equal(bonus_of(&sim)->stage, BONUS_NONE);
    assert_int_equal(sea_of(&sim)->weak_points.count, 0);
    game_sim_close(&sim);
}

static void a_shoal_brings_fish_that_pay(void **state)
{
    GameSim sim = open_round(state, BONUS_SHOAL);
    play_round(&sim, 1 << NEAR);
    assert_true(sim.totals[NEAR].won >
                10 * rules_of(&sim)->species[bonus_of(&sim)->round->species].points);
    assert_int_equal(bonus_of(&sim)->points[NEAR], sim.totals[NEAR].won);
    game_sim_close(&sim);
}

static void a_chest_opens_in_time_for_one_who_aims_and_not_for_held_fire(void **state)
{
    for (unsigned aims = 0; aims < 2; aims++) {
        GameSim sim = open_round(state, BONUS_CHEST);
        if (aims) {
            play_round(&sim, 1 << NEAR);
        } else {
            sim.input.seats[NEAR].held = BUTTON_FIRE;
            game_sim_run(&sim, bonus_of(&sim)->round->time);
        }
        assert_int_equal(bonus_of(&sim)->stage, BONUS_RESULT);
        assert_int_equal(bonus_of(&sim)->is_won, aims);
        assert_int_equal(sim.totals[NEAR].won > 0, aims);
        game_sim_close(&sim);
    }
}

static void refill_the_sea(GameSim *sim)
{
    memset(sea_of(sim)->spawner.rests, 0, sizeof sea_of(sim)->spawner.rests);
    sea_warm_up(sea_of(sim));
}

static void the_side_that_aims_wins_the_race(void **state)
{
    GameSim sim = open_round(state, BONUS_RACE);
    refill_the_sea(&sim);
    give_shots(&sim, FAR, 1000);
    play_round(&sim, 1 << FAR);
    const Bonus *bonus = bonus_of(&sim);
    assert_true(bonus->is_won);
    assert_int_equal(bonus->leader, bonus_side(&world_of(&sim)->players[FAR]));
    assert_true(bonus->points[FAR] >= bonus->round->points);
    assert_int_equal(sim.totals[NEAR].won, 0);
    game_sim_close(&sim);
}

static void a_lone_player_races_a_pace_setter(void **state)
{
    for (unsigned aims = 0; aims < 2; aims++) {
        GameSim sim = open_round(state, BONUS_RACE);
        refill_the_sea(&sim);
        play_round(&sim, aims << NEAR);
        assert_true(bonus_of(&sim)->is_paced[1]);
        assert_int_equal(bonus_of(&sim)->is_won, aims);
        game_sim_close(&sim);
    }
}

static void end_game_with(GameSim *sim, uint32_t points)
{
    sim->input.seats[NEAR].purse = (Purse){.playing = true, .shots = 1, .score = points};
    game_sim_run(sim, 1);
    sim->input.seats[NEAR].purse = (Purse){0};
    game_sim_run(sim, 2 * SECOND);
}

static void a_record_is_signed_and_kept_for_today_and_for_all_time(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    sim.input.day = 20000;
    end_game_with(&sim, 700);
    assert_true(fishing_game.is_busy(sim.game));
    const uint8_t presses[] = {BUTTON_RIGHT, BUTTON_FIRE, BUTTON_FIRE, BUTTON_LEFT, BUTTON_FIRE};
    for (size_t i = 0; i < COUNT_OF(presses); i++) {
        game_sim_tap(&sim, NEAR, presses[i]);
    }
    assert_false(fishing_game.is_busy(sim.game));
    uint8_t bytes[GAME_SAVE_LIMIT];
    ByteWriter writer = bytes_writer(bytes, sizeof bytes);
    fishing_game.save(sim.game, &writer);
    game_sim_close(&sim);

    for (uint32_t days = 0; days < 2; days++) {
        GameSetup setup = *(const GameSetup *)*state;
        setup.save_data = bytes_written(&writer);
        sim = game_sim_open(&fishing_game, &setup);
        sim.input.day = 20000 + days;
        game_sim_run(&sim, 1);
        const FishingRecords *records = &world_of(&sim)->records;
        assert_string_equal(records->all_time.places[0].initials, "BA-");
        assert_int_equal(records->today.ranking.places[0].score, days == 0 ? 700 : 0);
        assert_string_equal(records->today.ranking.places[0].initials, days == 0 ? "BA-" : "");
        game_sim_close(&sim);
    }
}

static void signing_buys_nothing_and_ends_at_a_coin_or_by_itself(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    end_game_with(&sim, 700);
    sim.input.seats[NEAR].purse.free_play = true;
    game_sim_tap(&sim, NEAR, BUTTON_FIRE);
    game_sim_run(&sim, SECOND);
    assert_int_equal(sim.totals[NEAR].purchases, 0);
    sim.input.seats[NEAR].purse.credits = 1;
    game_sim_run(&sim, 1);
    assert_false(fishing_game.is_busy(sim.game));

    end_game_with(&sim, 900);
    game_sim_run(&sim, 10 * SECOND);
    assert_false(fishing_game.is_busy(sim.game));
    assert_string_equal(world_of(&sim)->records.all_time.places[0].initials, NO_INITIALS);
    game_sim_close(&sim);
}

static void the_press_that_takes_the_last_letter_spends_no_credit(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    end_game_with(&sim, 700);
    sim.input.seats[NEAR].purse.free_play = true;
    game_sim_tap(&sim, NEAR, BUTTON_FIRE);
    game_sim_tap(&sim, NEAR, BUTTON_FIRE);
    sim.input.seats[NEAR].held = BUTTON_FIRE;
    game_sim_run(&sim, SECOND);
    assert_false(fishing_game.is_busy(sim.game));
    assert_int_equal(sim.totals[NEAR].purchases, 0);

    sim.input.seats[NEAR].held = 0;
    game_sim_run(&sim, 1);
    game_sim_tap(&sim, NEAR, BUTTON_FIRE);
    game_sim_run(&sim, SECOND);
    assert_int_equal(sim.totals[NEAR].purchases, 1);
    game_sim_close(&sim);
}

static void a_stick_that_is_stuck_does_not_sign_for_ever(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    end_game_with(&sim, 700);
    sim.input.seats[NEAR].held = BUTTON_RIGHT;
    game_sim_run(&sim, 40 * SECOND);
    assert_true(fishing_game.is_busy(sim.game));
    game_sim_run(&sim, 4 * SECOND);
    assert_false(fishing_game.is_busy(sim.game));
    game_sim_close(&sim);
}

static void the_pages_of_attract_mode_wait_for_a_signing(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    end_game_with(&sim, 700);
    assert_int_equal(presentation_of(&sim)->attract, 0);
    game_sim_run(&sim, 10 * SECOND);
    assert_true(presentation_of(&sim)->attract > 0);
    game_sim_close(&sim);
}

static void a_place_that_is_being_signed_moves_down_for_a_better_game(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    sim.input.seats[FAR].purse = (Purse){.playing = true, .shots = 1, .score = 900};
    end_game_with(&sim, 700);
    sim.input.seats[FAR].purse = (Purse){0};
    game_sim_run(&sim, 1);
    const Signing *signings = world_of(&sim)->records.signings;
    assert_int_equal(signings[FAR].all_time_place, 1);
    assert_int_equal(signings[NEAR].all_time_place, 2);
    assert_int_equal(signings[NEAR].today_place, 2);
    game_sim_close(&sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mission_counts_only_its_kind_pays_once_and_is_followed_by_the_next),
        cmocka_unit_test(a_mission_that_gets_no_further_gives_way_and_pays_nothing),
        cmocka_unit_test(no_round_starts_unless_players_do_something),
        cmocka_unit_test(what_a_demo_earned_is_nobodys),
        cmocka_unit_test(a_shoal_brings_fish_that_pay),
        cmocka_unit_test(a_chest_opens_in_time_for_one_who_aims_and_not_for_held_fire),
        cmocka_unit_test(the_side_that_aims_wins_the_race),
        cmocka_unit_test(a_lone_player_races_a_pace_setter),
        cmocka_unit_test(a_record_is_signed_and_kept_for_today_and_for_all_time),
        cmocka_unit_test(signing_buys_nothing_and_ends_at_a_coin_or_by_itself),
        cmocka_unit_test(the_press_that_takes_the_last_letter_spends_no_credit),
        cmocka_unit_test(a_stick_that_is_stuck_does_not_sign_for_ever),
        cmocka_unit_test(a_place_that_is_being_signed_moves_down_for_a_better_game),
        cmocka_unit_test(the_pages_of_attract_mode_wait_for_a_signing),
    };
    return cmocka_run_group_tests(tests, load_fishing, game_sim_unload);
}
