/* Long runs of the whole way of the money. Usage: test_soak [COINS [SEED]] */
#include "tests/app/till/arcade.h"

#include <inttypes.h>

#include "common/base/cli.h"
#include "common/link/faulty.h"

typedef struct Mishaps {
    Random random;
    LinkFaults faults;
    uint64_t frames_bad;
    unsigned unplugs;
    unsigned resets;
    unsigned crashes;
    unsigned jams;
} Mishaps;

static uint64_t coins_wanted = 10000;
static uint64_t seed = 1;

static uint64_t sum(const uint64_t *counts)
{
    uint64_t total = 0;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        total += counts[seat];
    }
    return total;
}

static bool once_in(Random *random, uint32_t seconds)
{
    return random_below(random, seconds * TICKS_PER_SECOND) == 0;
}

static void trouble_cable(Arcade *arcade, Mishaps *mishaps)
{
    Random *random = &mishaps->random;
    LinkFaults *faults = &mishaps->faults;
    if (once_in(random, 5)) {
        faults->noise = random_between(random, 0, 0.012F);
        faults->drop = random_between(random, 0, 0.2F);
        faults->repeat = random_between(random, 0, 0.3F);
    }
    if (once_in(random, faults->unplugged ? 1 : 20)) {
        faults->unplugged = !faults->unplugged;
        mishaps->unplugs += faults->unplugged;
    }
    faulty_set(arcade->cable, *faults);
}

static void trouble_the_rest(Arcade *arcade, Mishaps *mishaps)
{
    Random *random = &mishaps->random;
    /* Only on whole seconds: two resets within one pulse could hide it, as the docs say. */
    if (arcade->ticks % TICKS_PER_SECOND == 0 && random_below(random, 15) == 0) {
        sim_board_act(arcade->board, (SimAction){.verb = SIM_RESET});
        mishaps->resets++;
    }
    if (once_in(random, 3)) {
        bool jam = random_below(random, 5) == 0;
        uint8_t seat = (uint8_t)random_below(random, SEAT_LIMIT);
        sim_board_act(arcade->board,
                      (SimAction){.verb = jam ? SIM_JAM : SIM_REFILL, .group = seat});
        mishaps->jams += jam;
    }
    if (arcade->books && once_in(random, 25)) {
        mishaps->frames_bad += devices_traffic(&arcade->devices).frames_bad;
        arcade_crash(arcade);
        mishaps->crashes++;
    } else if (!arcade->books && once_in(random, 1)) {
        arcade_switch_on(arcade);
    }
}

/* `pace` is the ticks from one coin to the next, on average. */
static void play(Arcade *arcade, Random *random, uint32_t pace, uint32_t spend)
{
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        const Purse *purse = &arcade->input.seats[seat].purse;
        if (random_below(random, pace) == 0) {
            /* One in eight is a glitch. */
            uint32_t width = random_below(random, 8) ? SIM_COIN_MS + random_below(random, 30)
                                                     : 1 + random_below(random, 10);
            sim_board_act(arcade->board, (SimAction){SIM_PULSE, seat, 0, width});
        }
        if (arcade->input.paused) {
            continue;
        }
        if (purse->shots < spend) {
            bool goes_on = purse->playing && purse->credits > 0 && random_below(random, 2);
            arcade_queue(arcade, purse->playing && !goes_on ? GAME_OVER : GAME_BUY, seat, 0);
        } else if (random_below(random, 12) == 0) {
            arcade_queue(arcade, GAME_SPEND, seat, spend);
            arcade_queue(arcade, GAME_SCORE, seat, random_below(random, 40));
        }
        if (once_in(random, 30)) {
            sim_board_act(arcade->board, (SimAction){SIM_PRESS, seat, BUTTON_COLLECT, 30});
            sim_board_act(arcade->board, (SimAction){SIM_RELEASE, seat, BUTTON_COLLECT, 0});
        }
    }
    arcade_tick(arcade);
}

static void mend_and_settle(Arcade *arcade)
{
    faulty_set(arcade->cable, (LinkFaults){0});
    if (!arcade->books) {
        arcade_switch_on(arcade);
    }
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        sim_board_act(arcade->board, (SimAction){.verb = SIM_REFILL, .group = seat});
    }
    /* Long enough for every game to be abandoned, and to pay. */
    arcade_run(arcade, SECONDS(70));
    for (int minutes = 0; !sim_board_is_settled(arcade->board); minutes++) {
        assert_true(minutes < 60);
        arcade_run(arcade, SECONDS(60));
    }
}

static void test_every_coin_and_ticket_is_booked_through_every_mishap(void **state)
{
    (void)state;
    Arcade *arcade = arcade_new(MILLISECONDS(1LL << 32) - SECONDS(30));
    Mishaps mishaps = {.random = random_seeded(seed, 0)};
    arcade->choice.seat_count = SEAT_LIMIT;
    arcade_set(arcade, SETTING_COINS_PER_CREDIT, 25);
    while (sum(arcade_physical(arcade).coins_in) < coins_wanted) {
        trouble_cable(arcade, &mishaps);
        trouble_the_rest(arcade, &mishaps);
        play(arcade, &mishaps.random, 7, 10);
    }
    mend_and_settle(arcade);

    const SimTotals physical = arcade_physical(arcade);
    print_message("%" PRIu64 " coins in, %" PRId64 " booked; %" PRIu64 " tickets out, %" PRId64
                  " booked\n%.1f hours, %" PRIu64
                  " damaged frames, %u unplugs, %u board resets, "
                  "%u host crashes, %u jams\n",
                  sum(physical.coins_in), arcade_total(arcade, TALLY_COINS),
                  sum(physical.tickets_out), arcade_total(arcade, TALLY_TICKETS_PAID),
                  (double)arcade->ticks / TICKS_PER_SECOND / 3600, mishaps.frames_bad,
                  mishaps.unplugs, mishaps.resets, mishaps.crashes, mishaps.jams);
    arcade_expect_balance(arcade);
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        const int64_t *tallies = arcade_account(arcade, seat)->tallies;
        assert_int_equal(tallies[TALLY_CREDITS_BOUGHT], tallies[TALLY_COINS] / 25);
        assert_int_equal(tallies[TALLY_TICKETS_WON], physical.tickets_out[seat]);
        assert_int_equal(physical.coin_meters[seat], physical.coins_in[seat]);
        assert_int_equal(physical.ticket_meters[seat], physical.tickets_out[seat]);
    }
    assert_true(sum(physical.tickets_out) > 0 && mishaps.frames_bad > 0);
    assert_true(mishaps.unplugs > 0 && mishaps.resets > 0 && mishaps.crashes > 0);
    assert_int_equal(arcade_logged(arcade, FAULT_IO_COUNT), 0);
    arcade_free(arcade);
}

/* Ten seats that never stop, each with a coin a minute and a collect every half minute. */
static void test_a_busy_day_writes_under_a_gigabyte(void **state)
{
    (void)state;
    enum { MINUTES = 10, SAMPLES_A_DAY = 24 * 60 / MINUTES };
    Arcade *arcade = arcade_new(0);
    Random random = random_seeded(seed, 1);
    arcade->choice.seat_count = SEAT_LIMIT;
    arcade_boot(arcade);
    const Disk before = disk;
    for (int tick = 0; tick < MINUTES * 60 * TICKS_PER_SECOND; tick++) {
        arcade_wall_seconds += tick % TICKS_PER_SECOND == 0;
        play(arcade, &random, 60 * TICKS_PER_SECOND * 7 / 8, 1);
    }
    const uint64_t bytes = (disk.bytes_written - before.bytes_written) * SAMPLES_A_DAY;
    const uint64_t in_blocks = (disk.blocks_synced - before.blocks_synced) * 4096 * SAMPLES_A_DAY;
    print_message("a day of %" PRId64 " coins and %" PRId64 " tickets writes %" PRIu64
                  " MB, or %" PRIu64 " MB in blocks of 4 KiB\n",
                  arcade_total(arcade, TALLY_COINS) * SAMPLES_A_DAY,
                  arcade_total(arcade, TALLY_TICKETS_PAID) * SAMPLES_A_DAY, bytes / 1000000,
                  in_blocks / 1000000);
    assert_in_range(in_blocks, bytes / 2, 1000000000);
    arcade_free(arcade);
}

int main(int argc, char **argv)
{
    coins_wanted = argc > 1 ? cli_number("COINS", argv[1], 10000, UINT32_MAX) : coins_wanted;
    seed = argc > 2 ? cli_number("SEED", argv[2], 0, UINT64_MAX) : seed;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_coin_and_ticket_is_booked_through_every_mishap),
        cmocka_unit_test(test_a_busy_day_writes_under_a_gigabyte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
