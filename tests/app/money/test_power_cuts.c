/* The power goes at each write and each sync of a scenario in turn. The IO board has its own supply
 * and runs on. */
#include "tests/app/money/fixture.h"

#include <unistd.h>

enum { LAG_TICKS = 2 * TICKS_PER_SECOND, SCENARIO_TICKS = 400, PLAYERS = 2 };

/* What the players had been shown when the power went. */
typedef struct Witness {
    Account last[PLAYERS];
    int64_t shots_used[SCENARIO_TICKS][PLAYERS];
    int64_t points_won[SCENARIO_TICKS][PLAYERS];
    size_t ticks;
} Witness;

typedef struct Step {
    size_t tick;
    SimAction action;
} Step;

static const Step STEPS[] = {
    {60, {SIM_PULSE, 0, 0, SIM_COIN_MS}},
    {62, {SIM_PULSE, 1, 0, SIM_COIN_MS}},
    {70, {SIM_PULSE, 0, 0, SIM_COIN_MS}},
    {80, {SIM_PRESS, IO_SWITCH_GROUP, SWITCH_SERVICE | SWITCH_DOOR, 1}},
    {90, {SIM_PRESS, 1, BUTTON_FIRE, 1}},
    {100, {SIM_PRESS, 1, BUTTON_COLLECT, 1}},
    {330, {SIM_PRESS, 0, BUTTON_COLLECT, 1}},
    {340, {SIM_PULSE, 1, 0, SIM_COIN_MS}},
};

static void play_tick(MoneyFixture *fixture, size_t tick)
{
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        if (STEPS[i].tick == tick) {
            sim_board_act(fixture->board, STEPS[i].action);
        }
    }
    for (uint8_t seat = 0; seat < PLAYERS; seat++) {
        const Purse *purse = &fixture->input.seats[seat].purse;
        if (tick >= 350 && seat == 1) {
            fixture_queue(fixture, GAME_OVER, seat, 0);
        } else if (purse->shots == 0) {
            fixture_queue(fixture, GAME_BUY, seat, 0);
        } else if (tick % 4 == 0) {
            fixture_queue(fixture, GAME_SPEND, seat, 1);
            fixture_queue(fixture, GAME_SCORE, seat, 25);
        }
    }
    fixture_tick(fixture);
}

/* False if the scenario ended before the cut came. */
static bool play_until_cut(MoneyFixture *fixture, Witness *witness)
{
    fixture_switch_on(fixture);
    for (; witness->ticks < SCENARIO_TICKS; witness->ticks++) {
        fixture_wall_seconds += 20; /* so that it spans hours */
        play_tick(fixture, witness->ticks);
        for (uint8_t seat = 0; seat < PLAYERS; seat++) {
            witness->last[seat] = *fixture_account(fixture, seat);
            witness->shots_used[witness->ticks][seat] = fixture->flow.till.seats[seat].shots_used;
            witness->points_won[witness->ticks][seat] = fixture->flow.till.seats[seat].points_won;
        }
        if (disk.state == DISK_OFF) {
            return true;
        }
    }
    /* A clean stop folds the log into the main file, and the power may go then too. */
    books_close(fixture->books, NULL);
    devices_close(&fixture->devices);
    fixture->books = NULL;
    return disk.state == DISK_OFF;
}

static void power_returns(MoneyFixture *fixture)
{
    fixture_crash(fixture);
    fixture_run(fixture, MILLISECONDS(1200));
    disk_reset();
    fixture_boot(fixture);
    fixture_run(fixture, SECONDS(2));
    fixture_expect_balance(fixture);
}

static void check_nothing_shown_was_lost(MoneyFixture *fixture, const Witness *witness)
{
    static const Tally durable[] = {TALLY_CREDITS_BOUGHT, TALLY_CREDITS_SERVICE, TALLY_CREDITS_USED,
                                    TALLY_SHOTS_BOUGHT, TALLY_TICKETS_WON};
    for (uint8_t seat = 0; seat < PLAYERS; seat++) {
        const int64_t *tallies = fixture_account(fixture, seat)->tallies;
        for (size_t i = 0; i < COUNT_OF(durable); i++) {
            assert_true(tallies[durable[i]] >= witness->last[seat].tallies[durable[i]]);
        }
        if (witness->ticks >= LAG_TICKS) {
            const size_t then = witness->ticks - LAG_TICKS;
            assert_true(tallies[TALLY_SHOTS_USED] >= witness->shots_used[then][seat]);
            assert_true(tallies[TALLY_POINTS_WON] >= witness->points_won[then][seat]);
        }
        assert_int_equal(tallies[TALLY_CREDITS_BOUGHT], tallies[TALLY_COINS]);
        assert_int_equal(tallies[TALLY_SHOTS_BOUGHT], tallies[TALLY_CREDITS_USED] * FIXTURE_SHOTS);
        assert_int_equal(tallies[TALLY_TICKETS_PAID], tallies[TALLY_TICKETS_WON]);
    }
    assert_false(fixture->alarms.seen[FAULT_BOOKS_RESTORED]);
    assert_false(fixture->alarms.seen[FAULT_IO_COUNT]);
}

static void cut_everywhere(uint64_t tear_seed)
{
    uint64_t cut_at = 0;
    for (bool cut = true; cut;) {
        MoneyFixture *fixture = fixture_new(0);
        disk.cut_at = ++cut_at;
        disk.tear_seed = tear_seed;
        Witness *witness = memory_new(1, sizeof *witness);
        cut = play_until_cut(fixture, witness);
        power_returns(fixture);
        check_nothing_shown_was_lost(fixture, witness);
        if (!cut) {
            assert_int_equal(fixture_total(fixture, TALLY_COINS), 4);
            assert_true(fixture_total(fixture, TALLY_TICKETS_PAID) > 20);
        }
        free(witness);
        fixture_free(fixture);
    }
    print_message("%u cuts\n", (unsigned)cut_at - 1);
    assert_true(cut_at > 100);
}

static void test_a_cut_that_drops_all_that_was_not_synced(void **state)
{
    (void)state;
    cut_everywhere(0);
}

static void test_a_cut_that_tears_and_reorders_what_was_not_synced(void **state)
{
    (void)state;
    cut_everywhere(1);
}

static void test_a_cut_during_a_restore(void **state)
{
    (void)state;
    uint64_t cut_at = 0;
    for (bool cut = true; cut;) {
        MoneyFixture *fixture = fixture_new(0);
        fixture_boot(fixture);
        fixture_insert(fixture, 0, 2);
        fixture_crash(fixture);
        assert_int_equal(truncate(file_path("%s/books.db", fixture->folder.text).text, 0), 0);
        disk_reset();
        disk.cut_at = ++cut_at;
        disk.tear_seed = cut_at % 2;
        fixture_switch_on(fixture);
        fixture_run(fixture, SECONDS(1));
        cut = disk.state == DISK_OFF;
        power_returns(fixture);
        assert_int_equal(fixture_total(fixture, TALLY_COINS_RECOVERED), 2);
        assert_int_equal(fixture->input.seats[0].purse.credits, 0);
        fixture_free(fixture);
    }
    print_message("%u cuts\n", (unsigned)cut_at - 1);
    assert_true(cut_at > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_cut_that_drops_all_that_was_not_synced),
        cmocka_unit_test(test_a_cut_that_tears_and_reorders_what_was_not_synced),
        cmocka_unit_test(test_a_cut_during_a_restore),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
