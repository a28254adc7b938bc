/* Dispensers that run blind or run away, through restarts and visits. Each
 * is tried with the present firmware and, where the cabinet can stand in, with release 1. Usage:
 * test_dispensers [ELF], where ELF is release 1 itself, in place of its model. */
#include "tests/app/money/table.h"

enum { SEAT = 2, OTHER_SEAT = 5 };

static int64_t owed(Table *table, uint8_t seat)
{
    return account_tickets_owed(fixture_account(table->money, seat));
}

static void expect_fair_estimate(Table *table)
{
    const int64_t out = table_tickets_out(table, SEAT);
    assert_in_range(table_tally(table, SEAT, TALLY_TICKETS_ESTIMATED), out - 3, out + 3);
}

static void test_a_dead_sensor_stops_the_motor_until_a_visit(void **state)
{
    Table *table = *state;
    table_spoil(table, SEAT, SIM_NOTCH_BLIND);
    table_win(table, SEAT, 40);
    fixture_run(table->money, SECONDS(40));
    const int64_t lost = table_tickets_out(table, SEAT);
    assert_in_range(lost, 15, 22);
    expect_fair_estimate(table);
    assert_int_equal(fixture_logged(table->money, RECORD_DISPENSER_STOPPED), 1);

    table_restart(table, OF_BOARD | OF_HOST);
    fixture_run(table->money, SECONDS(5));
    assert_int_equal(table_tickets_out(table, SEAT), lost);
    assert_true(table_stands(table, FAULT_TICKET_JAM, SEAT));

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
    assert_false(table_stands(table, FAULT_TICKET_JAM, SEAT));
}

/* As the service menu asks for it. */
static void test_a_visit_can_name_one_seat(void **state)
{
    Table *table = *state;
    MoneyFixture *money = table->money;
    table_spoil(table, SEAT, SIM_NOTCH_BLIND);
    table_spoil(table, OTHER_SEAT, SIM_NOTCH_BLIND);
    table_win(table, SEAT, 5);
    table_win(table, OTHER_SEAT, 5);
    fixture_run(money, SECONDS(16));
    const int64_t lost = table_tickets_out(table, SEAT);
    const int64_t lost_elsewhere = table_tickets_out(table, OTHER_SEAT);
    money_flow_visit(&money->flow, 1 << SEAT);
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
        table_spoil(table, SEAT, SIM_NOTCH_BLIND);
        table_win(table, SEAT, 400);
        for (int round = 0; round < 30; round++) {
            fixture_run(table->money, spans[i % COUNT_OF(spans)]);
            table_restart(table, kinds[i / COUNT_OF(spans)]);
        }
        fixture_run(table->money, SECONDS(15));
        assert_in_range(table_tickets_out(table, SEAT), 1, ASTRAY_LIMIT);
        assert_true(table_stands(table, FAULT_TICKET_JAM, SEAT));
        table_free(table);
        (is_present ? table_set_up_present : table_set_up_first_release)(state);
    }
}

static void test_a_sound_dispenser_pays_through_restarts(void **state)
{
    Table *table = *state;
    table_win(table, SEAT, 150);
    for (unsigned round = 0; round < 8; round++) {
        fixture_run(table->money, MILLISECONDS(700));
        table_restart(table, round % 2 ? OF_HOST : OF_CABLE);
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
    table_spoil(table, SEAT, SIM_MOTOR_RUNAWAY);
    fixture_run(money, SECONDS(5));
    assert_int_equal(table_tickets_out(table, SEAT), 5);
    assert_int_equal(money->alarms.places[FAULT_TICKETS_UNASKED], 1 << SEAT);
    assert_int_equal(money->alarms.places[FAULT_TICKETS_WAIT], 1 << OTHER_SEAT);
    assert_int_equal(money->alarms.places[FAULT_TICKET_JAM], 0);

    for (unsigned what = OF_BOARD; what <= OF_CABLE; what++) {
        table_restart(table, what);
        fixture_run(money, SECONDS(2));
    }
    assert_int_equal(table_tickets_out(table, SEAT), 5);
    table_visit(table);
    fixture_run(money, SECONDS(2));
    assert_int_equal(table_tickets_out(table, SEAT), 6);
    assert_true(table_stands(table, FAULT_TICKETS_UNASKED, SEAT));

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
    table_spoil(table, SEAT, SIM_MOTOR_RUNAWAY);
    fixture_run(table->money, MILLISECONDS(210));
    table_act(table, (SimAction){.verb = SIM_JAM, .group = SEAT});
    table_win(table, OTHER_SEAT, 10);
    table_pay_up(table);
    assert_int_equal(table_tally(table, SEAT, TALLY_TICKETS_UNASKED), 2);
    assert_true(table_stands(table, FAULT_TICKETS_UNASKED, SEAT));
    fixture_run(table->money, SECONDS(15));
    assert_false(table_stands(table, FAULT_TICKETS_UNASKED, SEAT));
}

static void test_with_no_master_enable_it_pays_and_books_a_runaway(void **state)
{
    Table *table = *state;
    table_act(table, (SimAction){SIM_SET_ENABLE, .bits = SIM_ENABLE_STUCK_ON});
    table_restart(table, OF_BOARD);
    table_win(table, SEAT, 30);
    table_pay_up(table);
    assert_int_equal(table_tickets_out(table, SEAT), 30);

    table_spoil(table, SEAT, SIM_MOTOR_RUNAWAY);
    fixture_run(table->money, SECONDS(30));
    assert_true(table_stands(table, FAULT_MASTER_ENABLE, SEAT));
    table_act(table, (SimAction){.verb = SIM_JAM, .group = SEAT}); /* the roll ends */
    fixture_run(table->money, SECONDS(2));
    assert_in_range(table_tickets_out(table, SEAT), 329, 331);
    assert_int_equal(table_tally(table, SEAT, TALLY_TICKETS_UNASKED),
                     table_tickets_out(table, SEAT) - 30);
}

/* An inverted sensor that loses its supply reads as a notch. */
static void test_a_sensor_that_goes_dark_gives_no_ticket(void **state)
{
    Table *table = *state;
    table_set(table, "invert_notch", "6");
    table_spoil(table, OTHER_SEAT, SIM_NOTCH_REVERSED);
    table_spoil(table, OTHER_SEAT, SIM_MOTOR_RUNAWAY);
    fixture_run(table->money, MILLISECONDS(50)); /* to leave its strip between two notches */
    table_act(table, (SimAction){.verb = SIM_JAM, .group = OTHER_SEAT});
    fixture_run(table->money, SECONDS(20));
    const int64_t unasked = table_tally(table, OTHER_SEAT, TALLY_TICKETS_UNASKED);

    table_spoil(table, SEAT, SIM_MOTOR_RUNAWAY);
    fixture_run(table->money, SECONDS(2));
    assert_int_equal(table->money->alarms.places[FAULT_TICKETS_UNASKED], 1 << SEAT);
    assert_int_equal(table_tally(table, OTHER_SEAT, TALLY_TICKETS_UNASKED), unasked);
}

static void test_a_dead_master_enable_loses_nothing(void **state)
{
    Table *table = *state;
    table_win(table, SEAT, 20);
    fixture_run(table->money, MILLISECONDS(750));
    table_act(table, (SimAction){SIM_SET_ENABLE, .bits = SIM_ENABLE_STUCK_OFF});
    fixture_run(table->money, SECONDS(15));
    assert_true(table_stands(table, FAULT_TICKET_JAM, SEAT));
    table_act(table, (SimAction){SIM_SET_ENABLE, .bits = SIM_ENABLE_WORKS});
    table_visit(table);
    table_pay_up(table);
    assert_int_equal(table_tickets_out(table, SEAT), 20);
}

static void test_a_master_enable_that_chatters_is_found_by_the_sensors(void **state)
{
    Table *table = *state;
    table_win(table, SEAT, 100);
    fixture_run(table->money, MILLISECONDS(750));
    table_act(table, (SimAction){SIM_SET_ENABLE, .bits = SIM_ENABLE_CHATTERS});
    fixture_run(table->money, SECONDS(20));
    assert_true(table->money->alarms.places[FAULT_TICKETS_UNASKED]);
    assert_in_range(table_astray(table), 0, ASTRAY_LIMIT);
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
        table_restart(table, OF_BOARD);
    }
    assert_int_equal(table_astray(table), 0);
    assert_int_equal(fixture_total(table->money, TALLY_TICKETS_ESTIMATED), 0);
    assert_false(table->money->alarms.seen[FAULT_NOTCH_INVERTED]);
}

int main(int argc, char **argv)
{
    table_first_release_elf = argc > 1 ? argv[1] : NULL;
    const struct CMUnitTest tests[] = {
        both_releases_test(test_a_dead_sensor_stops_the_motor_until_a_visit),
        both_releases_test(test_a_visit_can_name_one_seat),
        both_releases_test(test_no_restart_renews_a_blind_motors_time),
        both_releases_test(test_a_sound_dispenser_pays_through_restarts),
        present_test(test_a_runaway_cuts_the_supply_until_a_visit),
        present_test(test_invert_motor_set_wrongly_at_every_seat),
        present_test(test_a_tug_at_the_strip_stops_nobody),
        present_test(test_with_no_master_enable_it_pays_and_books_a_runaway),
        present_test(test_a_sensor_that_goes_dark_gives_no_ticket),
        present_test(test_a_dead_master_enable_loses_nothing),
        present_test(test_a_master_enable_that_chatters_is_found_by_the_sensors),
        present_test(test_slow_and_fast_dispensers_pay_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
