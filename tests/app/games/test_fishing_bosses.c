/* The fights, at a table of six. */
#include "tests/app/games/fishing_simulation.h"

enum { NEAR = 1, FAR = 4 };

static Fight *fight_of(const GameSim *sim)
{
    return &world_of(sim)->fight;
}

static Fish *boss_of(const GameSim *sim)
{
    Fish *fish = fish_list_get(&sea_of(sim)->fish, fight_of(sim)->serial);
    if (!fish) {
        fail_test("the boss has gone");
    }
    return fish;
}

/* The boss has just made its entrance to the near seat, and makes no attack of its own. */
static GameSim open_fight(void **state, uint32_t boss)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    clear_the_water(&sim);
    rules_of(&sim)->mission_count = rules_of(&sim)->round_count = 0;
    give_shots(&sim, NEAR, 1000);
    sea_of(&sim)->called_boss = &rules_of(&sim)->bosses[boss];
    game_sim_run(&sim, rules_of(&sim)->bosses[boss].entrance_time + 1);
    assert_int_equal(fight_of(&sim)->stage, FIGHT_ON);
    fight_of(&sim)->attack_rest = INT32_MAX;
    return sim;
}

static const Attack *attack_with(GameSim *sim, AttackKind kind)
{
    const Attack *attack = rules_of(sim)->attacks;
    while (attack->kind != kind) {
        attack++;
    }
    FishingWorld *world = world_of(sim);
    attacks_begin(&world->fight.attacks, attack, boss_of(sim), (Company){world->players, 6},
                  &world->sea, &world->events);
    return attack;
}

static void four_bosses_have_their_own_entrance_and_music_and_each_is_in_a_scene(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    const FishingRules *rules = rules_of(&sim);
    assert_true(rules->boss_count >= 4);
    for (const Boss *boss = rules->bosses; boss < rules->bosses + rules->boss_count; boss++) {
        assert_false(rules->species[boss->species].is_prop);
        assert_true(boss->music.sound && boss->phases.count > 1);
        for (const Boss *other = rules->bosses; other < boss; other++) {
            assert_int_not_equal(boss->entrance, other->entrance);
            assert_ptr_not_equal(boss->music.sound, other->music.sound);
        }
    }
    game_sim_close(&sim);
}

static void one_good_player_can_beat_each_boss_through_all_its_phases(void **state)
{
    for (uint32_t index = 0; index < 4; index++) {
        GameSim sim = open_fight(state, index);
        Fight *fight = fight_of(&sim);
        fight->attack_rest = 1;
        while (fight->stage == FIGHT_ON) {
            const Vec2 before = boss_of(&sim)->pose.at;
            assert_true(stage_holds(before, -200));
            sim.input.seats[NEAR].held = fishing_game.bot(sim.game, NEAR, &sim.bots[NEAR]);
            game_sim_run(&sim, 1);
            assert_true(vec2_length(vec2_subtract(boss_of(&sim)->pose.at, before)) < 12);
        }
        assert_int_equal(fight->stage, FIGHT_WON);
        assert_int_equal(fight->phase + 1, fight->boss->phases.count);
        assert_int_equal(sea_of(&sim)->cycle.age, 0);
        game_sim_close(&sim);
    }
}

static void a_weak_point_moves_and_takes_a_multiple(void **state)
{
    GameSim sim = open_fight(state, 0);
    const WeakPoints *weak = &sea_of(&sim)->weak_points;
    const Vec2 first = weak->places[0];
    game_sim_run(&sim, TICKS_PER_SECOND);
    assert_true(vec2_length(vec2_subtract(weak->places[0], first)) > 20);
    const uint32_t whole = boss_of(&sim)->hit_points;
    point_at(&sim, NEAR, pose_place(boss_of(&sim)->pose, weak->places[0]));
    shoot(&sim, NEAR);
    game_sim_run(&sim, 30);
    assert_int_equal(whole - boss_of(&sim)->hit_points, fight_of(&sim)->boss->weak_multiple);
    game_sim_tap(&sim, NEAR, BUTTON_UP);
    shoot(&sim, NEAR);
    game_sim_run(&sim, TICKS_PER_SECOND);
    assert_int_equal(whole - boss_of(&sim)->hit_points, fight_of(&sim)->boss->weak_multiple + 1);
    game_sim_close(&sim);
}

static void the_table_shares_by_damage_and_the_show_is_for_the_one_who_did_most(void **state)
{
    GameSim sim = open_fight(state, 0);
    const Species *species = &rules_of(&sim)->species[fight_of(&sim)->boss->species];
    give_shots(&sim, FAR, 1000);
    game_sim_run(&sim, 2);
    Fish *boss = boss_of(&sim);
    assert_int_equal(boss->hit_points,
                     species->hit_points * (100 + fight_of(&sim)->boss->company_percent) / 100);
    const uint32_t worth = species->points * boss->hit_points / species->hit_points;
    damage_fish(sea_of(&sim), boss, FAR, boss->hit_points * 3 / 4, &(FishingEvents){0});
    damage_fish(sea_of(&sim), boss, NEAR, boss->hit_points, &(FishingEvents){0});
    game_sim_run(&sim, 1);
    const Fight *fight = fight_of(&sim);
    assert_int_equal(fight->winner, FAR);
    assert_near(sim.totals[FAR].won, 0.75 * worth, 2);
    assert_int_equal(sim.totals[NEAR].won + sim.totals[FAR].won, worth);
    assert_int_equal(fight->shares[NEAR], sim.totals[NEAR].won);
    game_sim_run(&sim, 4 * TICKS_PER_SECOND);
    assert_int_equal(fight->stage, FIGHT_WON);
    game_sim_close(&sim);
}

static void a_boss_that_is_left_alone_gets_away_and_has_taken_nothing(void **state)
{
    for (uint32_t index = 0; index < 4; index++) {
        GameSim sim = open_fight(state, index);
        const Purse purse = {.playing = true, .shots = 50, .credits = 2, .score = 300};
        sim.input.seats[NEAR].purse = purse;
        /* In its last phase, it attacks most. */
        boss_of(&sim)->hit_points = 1;
        assert_true(count_events_for(&sim, FISHING_EVENT_STRUCK, fight_of(&sim)->boss->time) > 0);
        game_sim_run(&sim, 8 * TICKS_PER_SECOND);
        assert_int_equal(fight_of(&sim)->stage, FIGHT_NONE);
        assert_null(sea_boss(sea_of(&sim)));
        const Purse *after = &sim.input.seats[NEAR].purse;
        assert_true(after->shots == purse.shots && after->credits == purse.credits &&
                    after->score == purse.score);
        game_sim_close(&sim);
    }
}

static void what_is_thrown_can_be_shot_down(void **state)
{
    for (AttackKind kind = ATTACK_INK; kind <= ATTACK_STUN; kind++) {
        GameSim sim = open_fight(state, 0);
        const FishingPlayer *player = &world_of(&sim)->players[NEAR];
        attack_with(&sim, kind);
        while (player->threat.serial != 0) {
            sim.input.seats[NEAR].held = fishing_game.bot(sim.game, NEAR, &sim.bots[NEAR]);
            game_sim_run(&sim, 1);
        }
        assert_int_equal(player->inked + player->stunned, 0);
        game_sim_close(&sim);
    }
}

static void a_stun_spends_nothing_and_is_shaken_off(void **state)
{
    GameSim sim = open_fight(state, 0);
    const FishingPlayer *player = &world_of(&sim)->players[NEAR];
    const Attack *stun = attack_with(&sim, ATTACK_STUN);
    while (player->threat.serial != 0) {
        game_sim_run(&sim, 1);
    }
    uint32_t ticks = 0;
    for (; player->stunned > 12; ticks += 8) {
        game_sim_tap(&sim, NEAR, BUTTON_FIRE);
        game_sim_run(&sim, 6);
    }
    assert_in_range(ticks, 1, stun->time / 2);
    assert_int_equal(sim.totals[NEAR].spent, 0);
    game_sim_close(&sim);
}

static void a_shield_closes_the_weak_points_until_most_guards_are_caught(void **state)
{
    GameSim sim = open_fight(state, 0);
    const Attack *shield = attack_with(&sim, ATTACK_SHIELD);
    for (uint32_t left = shield->count; 3 * left > shield->count; left--) {
        game_sim_run(&sim, 2);
        assert_int_equal(sea_of(&sim)->weak_points.count, 0);
        Fish *guard = fish_list_get(&sea_of(&sim)->fish, fight_of(&sim)->attacks.guards[left - 1]);
        damage_fish(sea_of(&sim), guard, NEAR, guard->hit_points, &(FishingEvents){0});
    }
    game_sim_run(&sim, 2);
    assert_true(sea_of(&sim)->weak_points.count > 0);
    game_sim_close(&sim);
}

static void a_player_who_ends_a_demo_meets_a_whole_boss_of_their_own_size(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    while (fight_of(&sim)->phase == 0) {
        game_sim_run(&sim, 1);
    }
    give_shots(&sim, NEAR, 100);
    game_sim_run(&sim, 3);
    const Species *species = &rules_of(&sim)->species[fight_of(&sim)->boss->species];
    assert_int_equal(boss_of(&sim)->hit_points, species->hit_points);
    assert_int_equal(boss_of(&sim)->worth, species->points);
    assert_int_equal(fight_of(&sim)->phase, 0);
    game_sim_close(&sim);
}

static void a_player_who_ends_a_demo_is_shown_none_of_its_wins(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    while (fight_of(&sim)->stage != FIGHT_WON) {
        game_sim_run(&sim, 1);
        assert_int_equal(presentation_of(&sim)->seats[NEAR].big_win.tier, 0);
        assert_int_equal(presentation_of(&sim)->seats[NEAR].mission_timer, 0);
    }
    give_shots(&sim, NEAR, 100);
    game_sim_run(&sim, 3);
    assert_int_equal(fight_of(&sim)->stage, FIGHT_NONE);
    game_sim_close(&sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_bosses_have_their_own_entrance_and_music_and_each_is_in_a_scene),
        cmocka_unit_test(one_good_player_can_beat_each_boss_through_all_its_phases),
        cmocka_unit_test(a_weak_point_moves_and_takes_a_multiple),
        cmocka_unit_test(the_table_shares_by_damage_and_the_show_is_for_the_one_who_did_most),
        cmocka_unit_test(a_boss_that_is_left_alone_gets_away_and_has_taken_nothing),
        cmocka_unit_test(what_is_thrown_can_be_shot_down),
        cmocka_unit_test(a_stun_spends_nothing_and_is_shaken_off),
        cmocka_unit_test(a_shield_closes_the_weak_points_until_most_guards_are_caught),
        cmocka_unit_test(a_player_who_ends_a_demo_meets_a_whole_boss_of_their_own_size),
        cmocka_unit_test(a_player_who_ends_a_demo_is_shown_none_of_its_wins),
    };
    return cmocka_run_group_tests(tests, load_fishing, game_sim_unload);
}
