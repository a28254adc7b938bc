/* The ledger's rate for each game, and what it books as the cost of tickets. */
#include "tests/support/test.h"

#include "app/money/ledger.h"

static void set(Ledger *ledger, const char *name, const char *value)
{
    Error error;
    assert_done(settings_set(&ledger->settings, name, value, &error), error);
}

static void win(Ledger *ledger, uint32_t points)
{
    ledger_give_service_credit(ledger, 0);
    ledger_buy(ledger, 0, 1);
    ledger_play(ledger, 0, (Progress){.points = points});
}

static void test_points_are_cashed_at_the_rate_of_the_game_that_they_were_won_in(void **state)
{
    (void)state;
    Ledger ledger = ledger_empty();
    const Account *account = &ledger.accounts[0];
    set(&ledger, "fishing_points_per_ticket", "30");
    set(&ledger, "ski_points_per_ticket", "500");
    ledger_choose_game(&ledger, &(GameChoice){"fishing", 1, 6});
    win(&ledger, 100);
    ledger_collect(&ledger, 0);
    assert_int_equal(account->tallies[TALLY_TICKETS_WON], 3);
    assert_int_equal(account_score(account), 10);

    ledger_play(&ledger, 0, (Progress){.points = 50});
    ledger_choose_game(&ledger, &(GameChoice){"ski", 1, 6});
    assert_int_equal(account->tallies[TALLY_TICKETS_WON], 3 + 2);

    win(&ledger, 1000);
    ledger_choose_game(&ledger, &(GameChoice){"bubbles", 1, 6});
    assert_int_equal(account->tallies[TALLY_TICKETS_WON], 3 + 2 + 2);

    /* A game with no rate of its own has the common one. */
    win(&ledger, 1000);
    ledger_end_game(&ledger, 0);
    assert_int_equal(account->tallies[TALLY_TICKETS_WON], 3 + 2 + 2 + 10);
}

static void test_a_ticket_costs_what_it_was_worth_when_it_was_won(void **state)
{
    (void)state;
    Ledger ledger = ledger_empty();
    const int64_t *tallies = ledger.accounts[0].tallies;
    win(&ledger, 700);
    ledger_collect(&ledger, 0);
    set(&ledger, "ticket_value", "0.0075");
    win(&ledger, 200);
    ledger_collect(&ledger, 0);
    set(&ledger, "ticket_value", "0.01");
    set(&ledger, "mercy_tickets", "12");
    ledger_end_game(&ledger, 0);
    assert_int_equal(tallies[TALLY_TICKETS_COSTED], 2 + 3);
    assert_int_equal(tallies[TALLY_TICKET_COST], 2 * 75 + 3 * 100);
}

static void test_a_ticket_value_has_up_to_four_decimals(void **state)
{
    (void)state;
    Ledger ledger = ledger_empty();
    const char *const values[] = {"0.0075", "0.005", "0.01", "0.00", "200.00", "9999.9999"};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        set(&ledger, "ticket_value", values[i]);
        assert_string_equal(setting_show(&ledger.settings, SETTING_TICKET_VALUE).text, values[i]);
    }
    Error error;
    assert_false(settings_set(&ledger.settings, "ticket_value", "0.00005", &error));
    assert_contains(error.text, "ticket_value: '0.00005' is not allowed; expected 0 to 9999.9999");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_points_are_cashed_at_the_rate_of_the_game_that_they_were_won_in),
        cmocka_unit_test(test_a_ticket_costs_what_it_was_worth_when_it_was_won),
        cmocka_unit_test(test_a_ticket_value_has_up_to_four_decimals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
