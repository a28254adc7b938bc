/* Long runs of the whole way of the money. Usage: test_soak [COINS [SEED]] */
#include "tests/app/money/fixture.h"

#include <inttypes.h>

#include "common/base/cli.h"
#include "common/link/faulty.h"

typedef struct InjectedFaults {
    Random random;
    LinkFaults faults;
    uint64_t frames_bad;
    unsigned unplugs;
    unsigned resets;
    unsigned crashes;
    unsigned jams;
} InjectedFaults;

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

static void trouble_cable(MoneyFixture *fixture, InjectedFaults *injected)
{
    Random *random = &injected->random;
    LinkFaults *faults = &injected->faults;
    if (once_in(random, 5)) {
        faults->noise = random_between(random, 0, 0.012F);
        faults->drop = random_between(random, 0, 0.2F);
        faults->repeat = random_between(random, 0, 0.3F);
    }
    if (once_in(random, faults->unplugged ? 1 : 20)) {
        faults->unplugged = !faults->unplugged;
        injected->unplugs += faults->unplugged;
    }
    faulty_set(fixture->cable, *faults);
}

static void trouble_the_rest(MoneyFixture *fixture, InjectedFaults *injected)
{
    Random *random = &injected->random;
    /* Only on whole seconds: two resets within one pulse could hide it, as the docs say. */
    if (fixture->ticks % TICKS_PER_SECOND == 0 && random_below(random, 15) == 0) {
        sim_board_act(fixture->board, (SimAction){.verb = SIM_RESET});
        injected->resets++;
    }
    if (once_in(random, 3)) {
        bool jam = random_below(random, 5) == 0;
        uint8_t seat = (uint8_t)random_below(random, SEAT_LIMIT);
        sim_board_act(fixture->board,
                      (SimAction){.verb = jam ? SIM_JAM : SIM_REFILL, .group = seat});
        injected->jams += jam;
    }
    if (fixture->books && once_in(random, 25)) {
        injected->frames_bad += devices_traffic(&fixture->devices).frames_bad;
        fixture_crash(fixture);
        injected->crashes++;
    } else if (!fixture->books && once_in(random, 1)) {
        fixture_switch_on(fixture);
    }
}

/* `pace` is the ticks from one coin to the next, on average. */
static void play(MoneyFixture *fixture, Random *random, uint32_t pace, uint32_t spend)
{
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        const Purse *purse = &fixture->input.seats[seat].purse;
        if (random_below(random, pace) == 0) {
            /* One in eight is a glitch. */
            uint32_t width = random_below(random, 8) ? SIM_COIN_MS + random_below(random, 30)
                                                     : 1 + random_below(random, 10);
            sim_board_act(fixture->board, (SimAction){SIM_PULSE, seat, 0, width});
        }
        if (fixture->input.paused) {
            continue;
        }
        if (purse->shots < spend) {
            bool goes_on = purse->playing && purse->credits > 0 && random_below(random, 2);
            fixture_queue(fixture, purse->playing && !goes_on ? GAME_OVER : GAME_BUY, seat, 0);
        } else if (random_below(random, 12) == 0) {
            fixture_queue(fixture, GAME_SPEND, seat, spend);
            fixture_queue(fixture, GAME_SCORE, seat, random_below(random, 40));
        }
        if (once_in(random, 30)) {
            sim_board_act(fixture->board, (SimAction){SIM_PRESS, seat, BUTTON_COLLECT, 30});
            sim_board_act(fixture->board, (SimAction){SIM_RELEASE, seat, BUTTON_COLLECT, 0});
        }
    }
    fixture_tick(fixture);
}

static void mend_and_settle(MoneyFixture *fixture)
{
    faulty_set(fixture->cable, (LinkFaults){0});
    if (!fixture->books) {
        fixture_switch_on(fixture);
    }
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        sim_board_act(fixture->board, (SimAction){.verb = SIM_REFILL, .group = seat});
    }
    /* Long enough for every game to be abandoned, and to pay. */
    fixture_run(fixture, SECONDS(70));
    for (int minutes = 0; !sim_board_is_settled(fixture->board); minutes++) {
        assert_true(minutes < 60);
        fixture_run(fixture, SECONDS(60));
    }
}

static void test_every_coin_and_ticket_is_booked_through_every_mishap(void **state)
{
    (void)state;
    MoneyFixture *fixture = fixture_new(MILLISECONDS(1LL << 32) - SECONDS(30));
    InjectedFaults injected = {.random = random_seeded(seed, 0)};
    fixture->choice.seat_count = SEAT_LIMIT;
    fixture_set(fixture, SETTING_COINS_PER_CREDIT, 25);
    while (sum(fixture_physical(fixture).coins_in) < coins_wanted) {
        trouble_cable(fixture, &injected);
        trouble_the_rest(fixture, &injected);
        play(fixture, &injected.random, 7, 10);
    }
    mend_and_settle(fixture);

    const SimTotals physical = fixture_physical(fixture);
    print_message("%" PRIu64 " coins in, %" PRId64 " booked; %" PRIu64 " tickets out, %" PRId64
                  " booked\n%.1f hours, %" PRIu64
                  " damaged frames, %u unplugs, %u board resets, "
                  "%u host crashes, %u jams\n",
                  sum(physical.coins_in), fixture_total(fixture, TALLY_COINS),
                  sum(physical.tickets_out), fixture_total(fixture, TALLY_TICKETS_PAID),
                  (double)fixture->ticks / TICKS_PER_SECOND / 3600, injected.frames_bad,
                  injected.unplugs, injected.resets, injected.crashes, injected.jams);
    fixture_expect_balance(fixture);
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        const int64_t *tallies = fixture_account(fixture, seat)->tallies;
        assert_int_equal(tallies[TALLY_CREDITS_BOUGHT], tallies[TALLY_COINS] / 25);
        assert_int_equal(tallies[TALLY_TICKETS_WON], physical.tickets_out[seat]);
        assert_int_equal(physical.coin_meters[seat], physical.coins_in[seat]);
        assert_int_equal(physical.ticket_meters[seat], physical.tickets_out[seat]);
    }
    assert_true(sum(physical.tickets_out) > 0 && injected.frames_bad > 0);
    assert_true(injected.unplugs > 0 && injected.resets > 0 && injected.crashes > 0);
    assert_int_equal(fixture_logged(fixture, FAULT_IO_COUNT), 0);
    fixture_free(fixture);
}

/* Ten seats that never stop, each with a coin a minute and a collect every half minute. */
static void test_a_busy_day_writes_under_a_gigabyte(void **state)
{
    (void)state;
    enum { MINUTES = 10, SAMPLES_A_DAY = 24 * 60 / MINUTES };
    MoneyFixture *fixture = fixture_new(0);
    Random random = random_seeded(seed, 1);
    fixture->choice.seat_count = SEAT_LIMIT;
    fixture_boot(fixture);
    const Disk before = disk;
    for (int tick = 0; tick < MINUTES * 60 * TICKS_PER_SECOND; tick++) {
        fixture_wall_seconds += tick % TICKS_PER_SECOND == 0;
        play(fixture, &random, 60 * TICKS_PER_SECOND * 7 / 8, 1);
    }
    const uint64_t bytes = (disk.bytes_written - before.bytes_written) * SAMPLES_A_DAY;
    const uint64_t in_blocks = (disk.blocks_synced - before.blocks_synced) * 4096 * SAMPLES_A_DAY;
    print_message("a day of %" PRId64 " coins and %" PRId64 " tickets writes %" PRIu64
                  " MB, or %" PRIu64 " MB in blocks of 4 KiB\n",
                  fixture_total(fixture, TALLY_COINS) * SAMPLES_A_DAY,
                  fixture_total(fixture, TALLY_TICKETS_PAID) * SAMPLES_A_DAY, bytes / 1000000,
                  in_blocks / 1000000);
    assert_in_range(in_blocks, bytes / 2, 1000000000);
    fixture_free(fixture);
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
