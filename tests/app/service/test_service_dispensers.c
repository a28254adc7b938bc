/* The page of dispensers and meters, and the script's events that it answers. */
#include "tests/app/service/operator.h"

enum { SECOND = TICKS_PER_SECOND };

static void perform(CabinetFixture *fixture, const char *line)
{
    Script script;
    Error error;
    assert_done(script_read(&script, "line", (Bytes){(const uint8_t *)line, strlen(line)}, &error),
                error);
    operator_act(fixture, script.events[0].action, 2 * SECOND);
    script_free(&script);
}

static int64_t tickets_out(const CabinetFixture *fixture, uint8_t seat)
{
    return (int64_t)sim_board_panel(fixture->cabinet.hardware.simulators.io_board)
        ->totals.tickets_out[seat];
}

static void an_attendant_restarts_a_dispenser_from_the_menu(void **state)
{
    (void)state;
    CabinetFixture *fixture = operator_arrive("restart", LIGHT_GAME);
    const Menu *menu = fixture->cabinet.menu;
    perform(fixture, "0 seat2 runaway");
    operator_flip_test_switch(fixture);
    operator_point_at(fixture, "home.dispensers");
    assert_string_equal(menu->rows[menu_page(menu)->row].value, "1");
    operator_choose(fixture, "home.dispensers");
    assert_true(menu->rows[1].alarming && !menu->rows[0].alarming);

    /* Only the seat that waits takes the press, and as it is not mended, it costs a ticket. */
    operator_tap(fixture, BUTTON_FIRE, 1);
    fixture_run(fixture, SECOND);
    assert_int_equal(tickets_out(fixture, 1), 5);
    operator_tap(fixture, BUTTON_DOWN, 1);
    operator_tap(fixture, BUTTON_FIRE, 1);
    fixture_run(fixture, SECOND);
    assert_int_equal(tickets_out(fixture, 1), 6);
    assert_int_equal(operator_ledger(fixture)->accounts[1].tallies[TALLY_TICKETS_UNASKED], 6);

    perform(fixture, "0 seat2 refill");
    assert_false(menu->rows[1].alarming);
    fixture_free(fixture);
}

static void a_test_payout_restarts_a_dispenser_that_has_stopped(void **state)
{
    (void)state;
    CabinetFixture *fixture = operator_arrive("test", LIGHT_GAME);
    perform(fixture, "0 seat1 blind");
    operator_flip_test_switch(fixture);
    operator_choose(fixture, "home.tests");
    operator_choose(fixture, "tests.tickets");
    fixture_run(fixture, 2 * SECOND);
    for (int presses = 0; presses < 2; presses++) {
        operator_choose(fixture, "tests.pay_one");
        fixture_run(fixture, 3 * SECOND);
    }
    assert_true(alarms_stand_at(&fixture->cabinet.alarms, FAULT_TICKET_JAM, 0));
    const int64_t lost = tickets_out(fixture, 0);
    assert_in_range(operator_ledger(fixture)->accounts[0].tallies[TALLY_TICKETS_ESTIMATED],
                    lost - 3, lost + 3);
    operator_choose(fixture, "tests.pay_one");
    fixture_run(fixture, 3 * SECOND);
    assert_in_range(tickets_out(fixture, 0), lost + 3, lost + 5);
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_attendant_restarts_a_dispenser_from_the_menu),
        cmocka_unit_test(a_test_payout_restarts_a_dispenser_that_has_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
