/* Whether every seat is as good as every other, and what aiming is worth against holding fire.
 * Usage: test_fishing_fairness [hour | SEED]. With `hour` it plays every layout for an hour, and
 * every level of power. docs/fishing.md has the figures. */
#include "tests/app/games/fishing_simulation.h"

enum { MINUTE = 60 * TICKS_PER_SECOND, ROUND_OF_SCENES = 11 * MINUTE, HOUR = 60 * MINUTE };

/* How far a seat's points may be from the mean. */
static const double SEAT_TOLERANCE = 0.2;
static const double SEAT_TOLERANCE_IN_AN_HOUR = 0.1;

static bool whole_hour;
static uint64_t seed = 1;

static GameSim open_table(void **state, uint8_t seats)
{
    GameSim sim = open_fishing(state, seats, seed, 0);
    game_sim_seat_bots(&sim, seats);
    for (uint8_t seat = 0; seat < seats; seat++) {
        sim.input.seats[seat].purse.credits = 100000;
    }
    return sim;
}

/* Returns how far the furthest seat's points are from the mean, as a share of it. */
static double play_equal_bots(GameSim *sim, uint32_t ticks)
{
    const uint8_t seats = world_of(sim)->seat_count;
    game_sim_run(sim, ticks);
    double won = 0;
    double spent = 0;
    for (uint8_t seat = 0; seat < seats; seat++) {
        won += sim->totals[seat].won;
        spent += sim->totals[seat].spent;
    }
    assert_true(won > 0);
    double worst = 0;
    for (uint8_t seat = 0; seat < seats; seat++) {
        worst = fmax(worst, fabs(sim->totals[seat].won / (won / seats) - 1));
    }
    print_message("%2u seats: the furthest is %.1f%% from the mean; %.1f points a shot\n", seats,
                  100 * worst, won / spent);
    return worst;
}

/* One boss is a seat's whole minute, so it takes two rounds of the scenes for luck to fall well
 * below the tolerance. */
static void equal_bots_score_alike_on_every_seat(void **state)
{
    for (uint8_t seats = 1; seats <= (uint8_t)SEAT_LIMIT; seats++) {
        if (!table_has_layout(seats) || !(whole_hour || seats == 3 || seats == 10)) {
            continue;
        }
        GameSim sim = open_table(state, seats);
        const double spread = play_equal_bots(&sim, whole_hour ? HOUR : 2 * ROUND_OF_SCENES);
        assert_true(spread <= (whole_hour ? SEAT_TOLERANCE_IN_AN_HOUR : SEAT_TOLERANCE));
        game_sim_close(&sim);
    }
}

/* The same measure must see a seat that really is worse: here one with no bullets half the time. */
static void a_seat_that_is_short_of_bullets_is_found_out(void **state)
{
    GameSim sim = open_table(state, 3);
    game_sim_run(&sim, ROUND_OF_SCENES / 2);
    world_of(&sim)->players[0].bullet_limit = 0;
    assert_true(play_equal_bots(&sim, ROUND_OF_SCENES / 2) > SEAT_TOLERANCE);
    game_sim_close(&sim);
}

/* It steps to its level with POWER, holds fire, and waves the stick without looking. */
static uint8_t rival_buttons(const FishingPlayer *player, uint8_t level, uint32_t tick,
                             Random *random, uint8_t held)
{
    if (tick % 20 == 0) {
        static const uint8_t sticks[] = {0, BUTTON_LEFT, BUTTON_RIGHT};
        held = BUTTON_FIRE | sticks[random_below(random, COUNT_OF(sticks))];
    }
    const bool stepping = player->level != level && tick % 2 == 1;
    return stepping ? held | BUTTON_POWER : held & (uint8_t)~BUTTON_POWER;
}

/* At one table of four, two bots aim and two rivals do not. Returns what those that aim win for a
 * shot, as a multiple of what the rivals win. */
static double worth_of_aiming(void **state, uint8_t rival_level)
{
    enum { SEATS = 4, AIMING = 0, RIVAL = 1 };
    GameSim sim = open_table(state, SEATS);
    sim.bot_count = 0;
    Random random = random_seeded(seed, 9);
    for (uint32_t tick = 0; tick < (whole_hour ? HOUR : ROUND_OF_SCENES); tick++) {
        for (uint8_t seat = 0; seat < SEATS; seat++) {
            uint8_t *held = &sim.input.seats[seat].held;
            if (seat % 2 == AIMING) {
                *held = fishing_game.bot(sim.game, seat, &sim.bots[seat]);
            } else {
                *held = rival_buttons(&world_of(&sim)->players[seat], rival_level, tick, &random,
                                      *held);
            }
        }
        game_sim_run(&sim, 1);
    }
    double won[2] = {0, 0};
    double spent[2] = {0, 0};
    double firings[2] = {0, 0};
    for (uint8_t seat = 0; seat < SEATS; seat++) {
        won[seat % 2] += sim.totals[seat].won;
        spent[seat % 2] += sim.totals[seat].spent;
        firings[seat % 2] += sim.totals[seat].firings;
    }
    /* The rivals did play at their level, but for the odd shots at the end of a credit. */
    const double cost = world_of(&sim)->rules->cannons[rival_level].cost;
    assert_near(spent[RIVAL] / firings[RIVAL], cost, 0.1 * cost);
    const double by_shot = won[AIMING] / spent[AIMING] / (won[RIVAL] / spent[RIVAL]);
    print_message(
        "against level %u, aiming wins %.2f times as much a shot, and %.2f times as much a "
        "minute\n",
        rival_level + 1, by_shot, won[AIMING] / won[RIVAL]);
    game_sim_close(&sim);
    return by_shot;
}

static void aiming_beats_holding_fire_at_the_first_level(void **state)
{
    assert_true(worth_of_aiming(state, 0) >= 1.3);
}

/* A wide net needs little aim, so with POWER the rival draws level with the bot, and in some runs
 * beats it. All that the rules ensure today is that it does not run away with the game. */
static void holding_fire_with_power_wins_no_more_than_a_third_above_aiming(void **state)
{
    enum { TOP_LEVEL = 6 };
    for (uint8_t level = whole_hour ? 1 : TOP_LEVEL; level <= TOP_LEVEL; level++) {
        assert_true(worth_of_aiming(state, level) >= 0.75);
    }
}

int main(int argc, char **argv)
{
    whole_hour = argc > 1 && strcmp(argv[1], "hour") == 0;
    if (argc > 1 && !whole_hour) {
        seed = strtoull(argv[1], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_bots_score_alike_on_every_seat),
        cmocka_unit_test(a_seat_that_is_short_of_bullets_is_found_out),
        cmocka_unit_test(aiming_beats_holding_fire_at_the_first_level),
        cmocka_unit_test(holding_fire_with_power_wins_no_more_than_a_third_above_aiming),
    };
    return cmocka_run_group_tests(tests, load_fishing, game_sim_unload);
}
