/* What is booked apart from takings and payout: tests, and pulses that do not count.
 * Usage: test_audits [ELF], where ELF is release 1 of the firmware, in place of its model. */
#include "tests/app/money/table.h"

#include "io_board/drivers/reef/host.h"

enum { SEAT = 2 };

static void insert(Table *table, uint8_t seat, unsigned coins)
{
    for (; coins > 0; coins--) {
        table_act(table, (SimAction){SIM_PULSE, seat, 0, SIM_COIN_MS});
        fixture_run(table->money, MILLISECONDS(300));
    }
}

/* Runs in test mode for `span`, with those outputs. */
static void hold_test_outputs(Table *table, IoControl outputs, Micros span)
{
    static IoHostOutputs held;
    held.control = outputs;
    held.control.test_mode = true;
    table->money->test = (DeviceTest){true, table->money->devices.items, .outputs = &held};
    fixture_run(table->money, span);
}

static void test_tests_are_booked_and_the_meters_agree(void **state)
{
    Table *table = *state;
    MoneyFixture *money = table->money;
    insert(table, SEAT, 2);
    table_win(table, SEAT, 4);
    table_pay_up(table);
    for (int round = 0; round < 2; round++) {
        hold_test_outputs(table, (IoControl){0}, SECONDS(2));
        hold_test_outputs(table, (IoControl){.pay = 1 << SEAT, .ticket_targets[SEAT] = 3},
                          SECONDS(1));
        hold_test_outputs(table, (IoControl){.coin_meters = 1 << SEAT}, MILLISECONDS(100));
        hold_test_outputs(table, (IoControl){.ticket_meters = 1 << SEAT}, MILLISECONDS(100));
        hold_test_outputs(table, (IoControl){.coin_meters = 1 << SEAT}, MILLISECONDS(100));
        money->test = (DeviceTest){0};
        fixture_run(money, SECONDS(4));
    }
    const Account account = fixture_verify(money).accounts[SEAT];
    const SimTotals *totals = &table_panel(table)->totals;
    assert_int_equal(account.tallies[TALLY_TICKETS_TEST], 6);
    assert_int_equal(account.tallies[TALLY_TICKETS_PAID], 4);
    assert_int_equal(totals->tickets_out[SEAT], 10);
    assert_int_equal(account_coin_meter(&account), 6);
    assert_int_equal(totals->coin_meters[SEAT], 6);
    assert_int_equal(account_ticket_meter(&account), 6);
    assert_int_equal(totals->ticket_meters[SEAT], 6);
}

static void test_the_way_out_of_test_mode_is_no_blind_run(void **state)
{
    Table *table = *state;
    hold_test_outputs(table, (IoControl){0}, SECONDS(2));
    table_win(table, SEAT, 3);
    for (int round = 0; round < 2; round++) {
        hold_test_outputs(table, (IoControl){0}, MILLISECONDS(200));
        table->money->test = (DeviceTest){0};
        fixture_run(table->money, MILLISECONDS(1200));
    }
    table_pay_up(table);
    assert_int_equal(table_tally(table, SEAT, TALLY_TICKETS_ESTIMATED), 0);
}

/* Books that are closed during a test are also what reefcade-diag leaves behind. */
static void test_a_power_cut_in_a_test_loses_a_ticket_at_most(void **state)
{
    Table *table = *state;
    for (int64_t cut = 1; cut <= 8; cut++) {
        const int64_t unbooked =
            table_tickets_out(table, SEAT) - table_tally(table, SEAT, TALLY_TICKETS_TEST);
        hold_test_outputs(table, (IoControl){.pay = 1 << SEAT, .ticket_targets[SEAT] = 50},
                          MILLISECONDS(2500 + 17 * cut));
        table->money->test = (DeviceTest){0};
        table_restart(table, OF_BOARD | OF_HOST);
        assert_in_range(table_tickets_out(table, SEAT) -
                            table_tally(table, SEAT, TALLY_TICKETS_TEST),
                        unbooked, unbooked + 1);
    }
    assert_true(table_tally(table, SEAT, TALLY_TICKETS_TEST) > 60);
    assert_int_equal(table_tally(table, SEAT, TALLY_TICKETS_PAID), 0);
}

static void test_a_pulse_just_outside_the_width_is_counted_and_named(void **state)
{
    Table *table = *state;
    const Alarms *alarms = &table->money->alarms;
    const uint32_t widths_ms[] = {5, 10, 13, 560, 3000};
    const int64_t refused[] = {0, 0, 1, 1, 0};
    for (uint8_t seat = 0; seat < COUNT_OF(widths_ms); seat++) {
        table_act(table, (SimAction){SIM_PULSE, seat, 0, widths_ms[seat]});
        fixture_run(table->money, SECONDS(4));
        assert_int_equal(table_tally(table, seat, TALLY_PULSES_REFUSED), refused[seat]);
        assert_int_equal(table_stands(table, FAULT_PULSE_REFUSED, seat), refused[seat]);
        if (widths_ms[seat] == 13) {
            assert_string_equal(alarms->newest[FAULT_PULSE_REFUSED].detail,
                                "a pulse of 13 ms is too short; lower pulse_min_ms from 14 to 12");
        }
    }
    assert_string_equal(alarms->newest[FAULT_PULSE_REFUSED].detail,
                        "a pulse of 560 ms is too long; raise pulse_max_ms from 500 to 630");
    assert_int_equal(fixture_total(table->money, TALLY_COINS), 0);
}

static void test_a_coin_that_defies_the_lockout_is_credited_and_named(void **state)
{
    Table *table = *state;
    enum { UNUSED_SEAT = 8 };
    table_spoil(table, UNUSED_SEAT, SIM_ACCEPTOR_STUCK_ON);
    fixture_run(table->money, SECONDS(4));
    insert(table, SEAT, 1);
    assert_false(table->money->alarms.seen[FAULT_COIN_LOCKED_OUT]);
    insert(table, UNUSED_SEAT, 2);
    assert_int_equal(table->money->alarms.counts[FAULT_COIN_LOCKED_OUT], 1);
    assert_int_equal(table->money->alarms.newest[FAULT_COIN_LOCKED_OUT].seat, UNUSED_SEAT);
    assert_int_equal(table_tally(table, UNUSED_SEAT, TALLY_CREDITS_BOUGHT), 2);
}

/* Somebody puts in a coin or none, hammers on fire, and walks away. */
static void try_to_play(Table *table, unsigned coins)
{
    insert(table, SEAT, coins);
    for (int press = 0; press < 3; press++) {
        table_act(table, (SimAction){SIM_PRESS, SEAT, BUTTON_FIRE, 40});
        table_act(table, (SimAction){SIM_RELEASE, SEAT, BUTTON_FIRE, 0});
        fixture_run(table->money, MILLISECONDS(150));
    }
    fixture_run(table->money, SECONDS(21));
}

static void test_a_seat_that_takes_no_coins_is_named_across_restarts(void **state)
{
    Table *table = *state;
    table_spoil(table, SEAT, SIM_COIN_DEAD);
    for (int person = 1; person <= 2 * VAIN_TRIES_A_NOTICE; person++) {
        try_to_play(table, 1);
        assert_int_equal(fixture_logged(table->money, FAULT_COIN_SILENT),
                         person / VAIN_TRIES_A_NOTICE);
        if (person % 15 == 0) {
            table_restart(table, OF_HOST);
        }
    }
    const FaultNote *note = &table->money->alarms.newest[FAULT_COIN_SILENT];
    assert_int_equal(note->seat, SEAT);
    assert_string_equal(note->detail, "40 tries to play since its last coin");
}

static void test_a_coin_clears_the_suspicion_of_its_seat(void **state)
{
    Table *table = *state;
    table_set(table, "coins_per_credit", "4");
    for (int person = 1; person <= 2 * VAIN_TRIES_A_NOTICE; person++) {
        try_to_play(table, person % (VAIN_TRIES_A_NOTICE - 1) == 0);
    }
    assert_int_equal(fixture_account(table->money, SEAT)->vain_tries, 3);
    assert_false(table->money->alarms.seen[FAULT_COIN_SILENT]);
}

int main(int argc, char **argv)
{
    table_first_release_elf = argc > 1 ? argv[1] : NULL;
    const struct CMUnitTest tests[] = {
        both_releases_test(test_tests_are_booked_and_the_meters_agree),
        both_releases_test(test_a_coin_that_defies_the_lockout_is_credited_and_named),
        both_releases_test(test_the_way_out_of_test_mode_is_no_blind_run),
        present_test(test_a_seat_that_takes_no_coins_is_named_across_restarts),
        present_test(test_a_coin_clears_the_suspicion_of_its_seat),
        present_test(test_a_power_cut_in_a_test_loses_a_ticket_at_most),
        present_test(test_a_pulse_just_outside_the_width_is_counted_and_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
