/* Dispensers that run blind or run away, through restarts and visits, and the tests of them. Each
 * is tried with the present firmware and, where the cabinet can stand in, with release 1. Usage:
 * test_dispensers [ELF], where ELF is release 1 itself, in place of its model. */
#include "tests/app/money/table.h"

#include "common/link/faulty.h"

enum { SEAT = 2, OTHER_SEAT = 5 };

static const char *first_release_elf;

static int set_up_present(void **state)
{
    *state = table_with_simulator();
    return 0;
}

static int set_up_first_release(void **state)
{
    *state = table_with_first_release(first_release_elf);
    return 0;
}

static int tear_down(void **state)
{
    table_free(*state);
    return 0;
}

static void spoil(Table *table, uint8_t seat, SimFlaw flaw)
{
    table_act(table, (SimAction){SIM_BREAK, seat, (uint8_t)flaw, 0});
}

static void insert(Table *table, uint8_t seat, unsigned coins)
{
    for (; coins > 0; coins--) {
        table_act(table, (SimAction){SIM_PULSE, seat, 0, SIM_COIN_MS});
        fixture_run(table->money, MILLISECONDS(300));
    }
}

static bool stands(const Table *table, Fault fault, uint8_t seat)
{
    return alarms_stand_at(&table->money->alarms, fault, seat);
}

static int64_t owed(Table *table, uint8_t seat)
{
    return account_tickets_owed(fixture_account(table->money, seat));
}

static void expect_fair_estimate(Table *table)
{
    const int64_t out = table_tickets_out(table, SEAT);
    assert_in_range(table_tally(table, SEAT, TALLY_TICKETS_ESTIMATED), out - 3, out + 3);
}

typedef enum Restart { OF_BOARD = 1, OF_HOST = 2, OF_CABLE = 4 } Restart;

static void restart(Table *table, unsigned what)
{
    MoneyFixture *money = table->money;
    if (what & OF_HOST) {
        fixture_crash(money);
    }
    if (what & OF_BOARD) {
        table_cycle_board_power(table);
    }
    faulty_set(money->cable, (LinkFaults){.unplugged = what & OF_CABLE});
    fixture_run(money, what & (OF_HOST | OF_CABLE) ? MILLISECONDS(1200) : MILLISECONDS(20));
    faulty_set(money->cable, (LinkFaults){0});
    if (what & OF_HOST) {
        fixture_boot(money);
    }
}

static void test_a_dead_sensor_stops_the_motor_until_a_visit(void **state)
{
    Table *table = *state;
    spoil(table, SEAT, SIM_NOTCH_BLIND);
    table_win(table, SEAT, 40);
    fixture_run(table->money, SECONDS(40));
    const int64_t lost = table_tickets_out(table, SEAT);
    assert_in_range(lost, 15, 22);
    expect_fair_estimate(table);
    assert_int_equal(fixture_logged(table->money, RECORD_DISPENSER_STOPPED), 1);

    restart(table, OF_BOARD | OF_HOST);
    fixture_run(table->money, SECONDS(5));
    assert_int_equal(table_tickets_out(table, SEAT), lost);
    assert_true(stands(table, FAULT_TICKET_JAM, SEAT));

    /* A visit that mends nothing costs a few more, which are booked too. */
    table_visit(table);
    fixture_run(table->money, SECONDS(10));
    assert_in_range(table_tickets_out(table, SEAT), lost + 3, lost + 6);
    expect_fair_estimate(table);
    assert_int_equal(owed(table, SEAT), 40);

    table_act(table, (SimAction){.verb = SIM_REFILL, .group = SEAT});
    table_visit(table);
    table_pay_up(table);
    assert_int_equal(table_tally(table, SEAT, TALLY_TICKETS_PAID), 40);
    assert_false(stands(table, FAULT_TICKET_JAM, SEAT));
}

/* As the service menu asks for it. */
static void test_a_visit_can_name_one_seat(void **state)
{
    Table *table = *state;
    MoneyFixture *money = table->money;
    spoil(table, SEAT, SIM_NOTCH_BLIND);
    spoil(table, OTHER_SEAT, SIM_NOTCH_BLIND);
    table_win(table, SEAT, 5);
    table_win(table, OTHER_SEAT, 5);
    fixture_run(money, SECONDS(16));
    const int64_t lost = table_tickets_out(table, SEAT);
    const int64_t lost_elsewhere = table_tickets_out(table, OTHER_SEAT);
    io_sync_visit(&money->flow.sync, 1 << SEAT, &money->flow.commands);
    fixture_run(money, SECONDS(3));
    assert_in_range(table_tickets_out(table, SEAT), lost + 3, lost + 6);
    assert_int_equal(table_tickets_out(table, OTHER_SEAT), lost_elsewhere);
    assert_int_equal(fixture_logged(money, RECORD_VISIT), 1);
}

static void test_no_restart_renews_a_blind_motors_time(void **state)
{
    const bool is_present = table_panel(*state)->enable == SIM_ENABLE_WORKS;
    const unsigned kinds[] = {OF_BOARD, OF_HOST, OF_CABLE, OF_BOARD | OF_HOST};
    const Micros spans[] = {MILLISECONDS(190), MILLISECONDS(790), MILLISECONDS(1400)};
    for (size_t i = 0; i < COUNT_OF(kinds) * COUNT_OF(spans); i++) {
        Table *table = *state;
        spoil(table, SEAT, SIM_NOTCH_BLIND);
        table_win(table, SEAT, 400);
        for (int round = 0; round < 30; round++) {
            fixture_run(table->money, spans[i % COUNT_OF(spans)]);
            restart(table, kinds[i / COUNT_OF(spans)]);
        }
        fixture_run(table->money, SECONDS(15));
        assert_in_range(table_tickets_out(table, SEAT), 1, ASTRAY_LIMIT);
        assert_true(stands(table, FAULT_TICKET_JAM, SEAT));
        table_free(table);
        (is_present ? set_up_present : set_up_first_release)(state);
    }
}

static void test_a_sound_dispenser_pays_through_restarts(void **state)
{
    Table *table = *state;
    table_win(table, SEAT, 150);
    for (unsigned round = 0; round < 8; round++) {
        fixture_run(table->money, MILLISECONDS(700));
        restart(table, round % 2 ? OF_HOST : OF_CABLE);
    }
    table_pay_up(table);
    assert_int_equal(table_tickets_out(table, SEAT), 150);
    assert_int_equal(table_tally(table, SEAT, TALLY_TICKETS_ESTIMATED), 0);
    assert_int_equal(fixture_logged(table->money, FAULT_TICKET_JAM), 0);
}

static void test_a_runaway_cuts_the_supply_until_a_visit(void **state)
{
    Table *table = *state;
    MoneyFixture *money = table->money;
    table_win(table, OTHER_SEAT, 30);
    spoil(table, SEAT, SIM_MOTOR_RUNAWAY);
    fixture_run(money, SECONDS(5));
    assert_int_equal(table_tickets_out(table, SEAT), 5);
    assert_int_equal(money->alarms.places[FAULT_TICKETS_UNASKED], 1 << SEAT);
    assert_int_equal(money->alarms.places[FAULT_TICKETS_WAIT], 1 << OTHER_SEAT);
    assert_int_equal(money->alarms.places[FAULT_TICKET_JAM], 0);

    for (unsigned what = OF_BOARD; what <= OF_CABLE; what++) {
        restart(table, what);
        fixture_run(money, SECONDS(2));
    }
    assert_int_equal(table_tickets_out(table, SEAT), 5);
    table_visit(table);
    fixture_run(money, SECONDS(2));
    assert_int_equal(table_tickets_out(table, SEAT), 6);
    assert_true(stands(table, FAULT_TICKETS_UNASKED, SEAT));

    /* What ran away is no part of what the seat wins later. */
    table_win(table, SEAT, 7);
    table_act(table, (SimAction){.verb = SIM_REFILL, .group = SEAT});
    table_pay_up(table);
    assert_int_equal(table_tally(table, SEAT, TALLY_TICKETS_UNASKED), 6);
    assert_int_equal(table_tally(table, SEAT, TALLY_TICKETS_PAID), 7);
    assert_int_equal(table_tickets_out(table, SEAT), 13);
    assert_int_equal(table_tickets_out(table, OTHER_SEAT), 30);
    assert_int_equal(table_tally(table, OTHER_SEAT, TALLY_TICKETS_PAID), 30);
    assert_int_equal(money->alarms.places[FAULT_TICKETS_UNASKED], 0);
}

static void test_invert_motor_set_wrongly_at_every_seat(void **state)
{
    Table *table = *state;
    MoneyFixture *money = table->money;
    table_set(table, "invert_motor", "all");
    fixture_run(money, SECONDS(30));
    assert_int_equal(table_astray(table), SEAT_LIMIT);
    assert_int_equal(fixture_total(money, TALLY_TICKETS_UNASKED), SEAT_LIMIT);
    assert_int_equal(money->alarms.places[FAULT_TICKETS_UNASKED], ALL_SEATS);

    table_set(table, "invert_motor", "none");
    table_win(table, SEAT, 3);
    table_pay_up(table);
    assert_int_equal(table_astray(table), SEAT_LIMIT);
    assert_int_equal(money->alarms.places[FAULT_TICKETS_UNASKED], 0);
}

static void test_a_tug_at_the_strip_stops_nobody(void **state)
{
    Table *table = *state;
    spoil(table, SEAT, SIM_MOTOR_RUNAWAY);
    fixture_run(table->money, MILLISECONDS(210));
    table_act(table, (SimAction){.verb = SIM_JAM, .group = SEAT});
    table_win(table, OTHER_SEAT, 10);
    table_pay_up(table);
    assert_int_equal(table_tally(table, SEAT, TALLY_TICKETS_UNASKED), 2);
    assert_true(stands(table, FAULT_TICKETS_UNASKED, SEAT));
    fixture_run(table->money, SECONDS(15));
    assert_false(stands(table, FAULT_TICKETS_UNASKED, SEAT));
}

static void test_with_no_master_enable_it_pays_and_books_a_runaway(void **state)
{
    Table *table = *state;
    table_act(table, (SimAction){SIM_SET_ENABLE, .bits = SIM_ENABLE_STUCK_ON});
    restart(table, OF_BOARD);
    table_win(table, SEAT, 30);
    table_pay_up(table);
    assert_int_equal(table_tickets_out(table, SEAT), 30);

    spoil(table, SEAT, SIM_MOTOR_RUNAWAY);
    fixture_run(table->money, SECONDS(30));
    assert_true(stands(table, FAULT_MASTER_ENABLE, SEAT));
    table_act(table, (SimAction){.verb = SIM_JAM, .group = SEAT}); /* the roll ends */
    fixture_run(table->money, SECONDS(2));
    assert_in_range(table_tickets_out(table, SEAT), 329, 331);
    assert_int_equal(table_tally(table, SEAT, TALLY_TICKETS_UNASKED),
                     table_tickets_out(table, SEAT) - 30);
}

static void test_a_dead_master_enable_loses_nothing(void **state)
{
    Table *table = *state;
    table_win(table, SEAT, 20);
    fixture_run(table->money, MILLISECONDS(750));
    table_act(table, (SimAction){SIM_SET_ENABLE, .bits = SIM_ENABLE_STUCK_OFF});
    fixture_run(table->money, SECONDS(15));
    assert_true(stands(table, FAULT_TICKET_JAM, SEAT));
    table_act(table, (SimAction){SIM_SET_ENABLE, .bits = SIM_ENABLE_WORKS});
    table_visit(table);
    table_pay_up(table);
    assert_int_equal(table_tickets_out(table, SEAT), 20);
}

static void test_slow_and_fast_dispensers_pay_exactly(void **state)
{
    Table *table = *state;
    const uint32_t paces_ms[SEAT_LIMIT] = {8, 10, 15, 25, 50, 80, 125, 170, 210, 250};
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        table_act(table, (SimAction){SIM_SET_PACE, seat, 0, paces_ms[seat]});
    }
    for (uint32_t tickets = 1; tickets < 200; tickets *= 5) {
        for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
            table_win(table, seat, tickets);
        }
        table_pay_up(table);
        restart(table, OF_BOARD);
    }
    assert_int_equal(table_astray(table), 0);
    assert_int_equal(fixture_total(table->money, TALLY_TICKETS_ESTIMATED), 0);
    assert_false(table->money->alarms.seen[FAULT_NOTCH_INVERTED]);
}

/* Runs in test mode for `span`, with those outputs. */
static void hold_test_outputs(Table *table, IoControl outputs, Micros span)
{
    static IoControl control;
    control = outputs;
    control.test_mode = true;
    table->money->test = (DeviceTest){true, "reef", &control};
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
        restart(table, OF_BOARD | OF_HOST);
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
    const uint32_t widths_ms[] = {5, 11, 18, 560, 3000};
    const int64_t refused[] = {0, 0, 1, 1, 0};
    for (uint8_t seat = 0; seat < COUNT_OF(widths_ms); seat++) {
        table_act(table, (SimAction){SIM_PULSE, seat, 0, widths_ms[seat]});
        fixture_run(table->money, SECONDS(4));
        assert_int_equal(table_tally(table, seat, TALLY_PULSES_REFUSED), refused[seat]);
        assert_int_equal(stands(table, FAULT_PULSE_REFUSED, seat), refused[seat]);
        if (widths_ms[seat] == 18) {
            assert_string_equal(alarms->newest[FAULT_PULSE_REFUSED].detail,
                                "a pulse of 18 ms is too short; lower pulse_min_ms from 20 to 16");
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
    spoil(table, UNUSED_SEAT, SIM_ACCEPTOR_STUCK_ON);
    fixture_run(table->money, SECONDS(4));
    insert(table, SEAT, 1);
    assert_false(table->money->alarms.seen[FAULT_COIN_LOCKED_OUT]);
    insert(table, UNUSED_SEAT, 2);
    assert_int_equal(table->money->alarms.counts[FAULT_COIN_LOCKED_OUT], 1);
    assert_int_equal(table->money->alarms.newest[FAULT_COIN_LOCKED_OUT].seat, UNUSED_SEAT);
    assert_int_equal(table_tally(table, UNUSED_SEAT, TALLY_CREDITS_BOUGHT), 2);
}

#define PRESENT(test) cmocka_unit_test_setup_teardown(test, set_up_present, tear_down)
#define BOTH(test)                                                                                 \
    PRESENT(test),                                                                                 \
    {                                                                                              \
#test " in release 1", test, set_up_first_release, tear_down, NULL                         \
    }

int main(int argc, char **argv)
{
    first_release_elf = argc > 1 ? argv[1] : NULL;
    const struct CMUnitTest tests[] = {
        BOTH(test_a_dead_sensor_stops_the_motor_until_a_visit),
        BOTH(test_a_visit_can_name_one_seat),
        BOTH(test_no_restart_renews_a_blind_motors_time),
        BOTH(test_a_sound_dispenser_pays_through_restarts),
        BOTH(test_tests_are_booked_and_the_meters_agree),
        BOTH(test_a_coin_that_defies_the_lockout_is_credited_and_named),
        PRESENT(test_a_runaway_cuts_the_supply_until_a_visit),
        PRESENT(test_invert_motor_set_wrongly_at_every_seat),
        PRESENT(test_a_tug_at_the_strip_stops_nobody),
        PRESENT(test_with_no_master_enable_it_pays_and_books_a_runaway),
        PRESENT(test_a_dead_master_enable_loses_nothing),
        PRESENT(test_slow_and_fast_dispensers_pay_exactly),
        PRESENT(test_a_power_cut_in_a_test_loses_a_ticket_at_most),
        PRESENT(test_a_pulse_just_outside_the_width_is_counted_and_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
