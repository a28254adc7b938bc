/* Whether every seat is as good as every other, and whether aiming pays.
 * Usage: test_fishing_fairness [hour]. The short form tries two layouts for three minutes. */
#include "tests/app/games/fishing_simulation.h"

static bool whole_hour;

static uint32_t ticks_to_play(void)
{
    return (whole_hour ? 60 : 3) * 60 * TICKS_PER_SECOND;
}

static void give_credit(GameSim *sim, uint8_t seats)
{
    for (uint8_t seat = 0; seat < seats; seat++) {
        sim->input.seats[seat].purse.credits = 100000;
    }
}

static void equal_bots_score_alike_on_every_seat(void **state)
{
    double worst = 0;
    for (uint8_t seats = 1; seats <= (uint8_t)SEAT_LIMIT; seats++) {
        if (!table_has_layout(seats) || !(whole_hour || seats == 3 || seats == 10)) {
            continue;
        }
        GameSim sim = open_fishing(state, seats, 1, 0);
        game_sim_seat_bots(&sim, seats);
        give_credit(&sim, seats);
        game_sim_run(&sim, ticks_to_play());
        double won = 0;
        double spent = 0;
        for (uint8_t seat = 0; seat < seats; seat++) {
            won += sim.totals[seat].won;
            spent += sim.totals[seat].spent;
        }
        print_message("%2u seats, %4.1f points a shot:", seats, won / spent);
        for (uint8_t seat = 0; seat < seats; seat++) {
            const double off = sim.totals[seat].won / (won / seats) - 1;
            print_message(" %+.1f%%", 100 * off);
            worst = fmax(worst, fabs(off));
        }
        print_message("\n");
        game_sim_close(&sim);
    }
    /* Three minutes are mostly luck: one boss is a seat's whole minute. */
    assert_true(worst <= (whole_hour ? 0.1 : 0.3));
}

/* At one table, the even seats aim while the odd ones hold fire and wave the stick about. */
static void a_bot_that_aims_beats_one_that_fires_at_random(void **state)
{
    for (uint8_t seats = 2; seats <= 4; seats += 2) {
        GameSim sim = open_fishing(state, seats, 2, 0);
        Random random = random_seeded(3, 0);
        BotState bots[SEAT_LIMIT] = {
            {.random = random_seeded(1, 1)}, [2].random = random_seeded(2, 2)};
        give_credit(&sim, seats);
        for (uint32_t tick = 0; tick < ticks_to_play(); tick++) {
            for (uint8_t seat = 0; seat < seats; seat++) {
                uint8_t *held = &sim.input.seats[seat].held;
                if (seat % 2 == 0) {
                    *held = fishing_game.bot(sim.game, seat, &bots[seat]);
                } else if (tick % 20 == 0) {
                    *held = (uint8_t)(BUTTON_FIRE | random_below(&random, 3));
                }
            }
            game_sim_run(&sim, 1);
        }
        double won[2] = {0, 0};
        double spent[2] = {0, 0};
        for (uint8_t seat = 0; seat < seats; seat++) {
            won[seat % 2] += sim.totals[seat].won;
            spent[seat % 2] += sim.totals[seat].spent;
        }
        const double by_shot = won[0] / spent[0] / (won[1] / spent[1]);
        print_message("%u seats: aiming wins %.2f times as much, and %.2f times as much a shot\n",
                      seats, won[0] / won[1], by_shot);
        assert_true(won[0] >= 1.5 * won[1] && by_shot >= 1.5);
        game_sim_close(&sim);
    }
}

int main(int argc, char **argv)
{
    whole_hour = argc > 1 && strcmp(argv[1], "hour") == 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_bots_score_alike_on_every_seat),
        cmocka_unit_test(a_bot_that_aims_beats_one_that_fires_at_random),
    };
    return cmocka_run_group_tests(tests, load_fishing, game_sim_unload);
}
