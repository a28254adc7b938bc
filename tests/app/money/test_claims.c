/* Who gets the money of an acceptor that serves seats 1 and 2. */
#include "tests/support/test.h"

#include "app/money/till.h"

typedef struct Counter {
    Ledger ledger;
    Till till;
    CommandList commands;
    TickInput input;
} Counter;

/* Seat 1 has those buttons down. The books carry each command out at once. */
static void tick(Counter *counter, uint8_t held, bool is_signing)
{
    const LedgerView view = {&counter->ledger, counter->commands.last};
    till_begin_tick(&counter->till, view, 0);
    SeatInput *seat = &counter->input.seats[0];
    *seat = (SeatInput){held, held & (uint8_t)~seat->held, till_purse(&counter->till, view, 0)};
    counter->input.seats[1].purse = till_purse(&counter->till, view, 1);
    static GameEvents events;
    events.count = 0;
    if (is_signing) {
        game_ask(&events, GAME_SIGNING, 0, 0);
    }
    till_end_tick(&counter->till, view, &counter->input, &events, &counter->commands);
    for (size_t i = 0; i < counter->commands.count; i++) {
        command_apply(&counter->commands.items[i], &counter->ledger);
    }
    counter->commands.count = 0;
}

static void put_in_a_coin(Counter *counter)
{
    LedgerCommand read = {COMMAND_READ_COUNTERS, .reading = {.allowance = 1, .device = "coins"}};
    Counts *counts = &read.reading.counts;
    *counts = (Counts){1, .channels = {{.seats = 3}}};
    command_apply(&read, &counter->ledger);
    counts->taken[0] = 1;
    command_apply(&read, &counter->ledger);
}

static int set_up(void **state)
{
    Counter *counter = *state = memory_new(1, sizeof *counter);
    counter->ledger = ledger_empty();
    till_choose_game(&counter->till, (GameChoice){"fishing", 100, 2}, &counter->commands);
    tick(counter, 0, false);
    return 0;
}

static int tear_down(void **state)
{
    free(*state);
    return 0;
}

static void fire_that_is_held_down_claims_nothing(void **state)
{
    Counter *counter = *state;
    tick(counter, BUTTON_FIRE, false);
    put_in_a_coin(counter);
    tick(counter, BUTTON_FIRE, false);
    assert_true(counter->input.seats[0].purse.credits == 0 &&
                counter->input.seats[1].purse.credits == 1);
    tick(counter, 0, false);
    tick(counter, BUTTON_FIRE, false);
    assert_int_equal(account_credits(&counter->ledger.accounts[0]), 1);
    assert_int_equal(ledger_unclaimed(&counter->ledger, 1), 0);
}

static void a_player_who_enters_initials_takes_no_neighbours_money(void **state)
{
    Counter *counter = *state;
    tick(counter, 0, true);
    put_in_a_coin(counter);
    for (int i = 0; i < 10 * TICKS_PER_SECOND; i++) {
        tick(counter, i % (3 * TICKS_PER_SECOND) == 0 ? BUTTON_FIRE : 0, true);
        assert_int_equal(counter->input.seats[0].purse.credits, 0);
    }
    assert_int_equal(counter->input.seats[1].purse.credits, 1);
    for (int i = 0; i < 2 * TICKS_PER_SECOND; i++) {
        tick(counter, 0, false);
    }
    assert_int_equal(counter->input.seats[0].purse.credits, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(fire_that_is_held_down_claims_nothing, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_player_who_enters_initials_takes_no_neighbours_money,
                                        set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
