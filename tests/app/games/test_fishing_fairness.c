/* Whether every seat is as good as every other.
 * Usage: test_fishing_fairness [hour] [SEED]. With `hour` it plays every layout for an hour.
 * docs/fishing.md has the figures. */
#include "tests/app/games/fishing_simulation.h"

enum { MINUTE = 60 * TICKS_PER_SECOND, ROUND_OF_SCENES = 11 * MINUTE, HOUR = 60 * MINUTE };

/* How far a seat's points may be from the mean. */
static const double SEAT_TOLERANCE = 0.2;
static const double SEAT_TOLERANCE_IN_AN_HOUR = 0.08;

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
    print_message(
        "%2u seats: the furthest is %.1f%% from the mean; %.1f points a shot, %.0f s a credit\n",
        seats, 100 * worst, won / spent,
        (double)ticks / TICKS_PER_SECOND * seats * fishing_game.shots_per_credit(sim->game) /
            spent);
    for (uint8_t seat = 0; whole_hour && seat < seats; seat++) {
        print_message("%+.1f%%%c", 100 * (sim->totals[seat].won / (won / seats) - 1),
                      seat + 1 < seats ? ' ' : '\n');
    }
    return worst;
}

/* One boss is a seat's whole minute, so it takes two rounds of the scenes for luck to fall well
 * below the tolerance. */
static void equal_bots_score_alike_on_every_seat(void **state)
{
    double worst = 0;
    for (uint8_t seats = 1; seats <= (uint8_t)SEAT_LIMIT; seats++) {
        if (!table_has_layout(seats) || !(whole_hour || seats == 3 || seats == 10)) {
            continue;
        }
        GameSim sim = open_table(state, seats);
        worst = fmax(worst, play_equal_bots(&sim, whole_hour ? HOUR : 2 * ROUND_OF_SCENES));
        game_sim_close(&sim);
    }
    assert_true(worst <= (whole_hour ? SEAT_TOLERANCE_IN_AN_HOUR : SEAT_TOLERANCE));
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

int main(int argc, char **argv)
{
    whole_hour = argc > 1 && strcmp(argv[1], "hour") == 0;
    if (argc > 1 + whole_hour) {
        seed = strtoull(argv[argc - 1], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_bots_score_alike_on_every_seat),
        cmocka_unit_test(a_seat_that_is_short_of_bullets_is_found_out),
    };
    return cmocka_run_group_tests(tests, load_fishing, game_sim_unload);
}
