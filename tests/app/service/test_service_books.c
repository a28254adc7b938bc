/* What the service menu shows and does when the books have had trouble. */
#include "tests/app/service/operator.h"

#include "app/reports/remarks.h"

static bool takes_coins(CabinetFixture *fixture)
{
    const int64_t before = operator_ledger(fixture)->accounts[0].tallies[TALLY_COINS];
    operator_drop_coins(fixture, 0, 1);
    return operator_ledger(fixture)->accounts[0].tallies[TALLY_COINS] > before;
}

static void a_lost_price_is_confirmed_in_the_menu(void **state)
{
    (void)state;
    test_save("lost/books.mark", "");
    CabinetFixture *fixture = fixture_new("lost", false);
    fixture->options.game = games_find(LIGHT_GAME, NULL);
    fixture_open(fixture);
    fixture_run(fixture, TICKS_PER_SECOND);
    assert_int_equal(alarms_halting(&fixture->cabinet.alarms), FAULT_PRICE_LOST);
    assert_false(takes_coins(fixture));
    operator_flip_test_switch(fixture);
    operator_choose(fixture, "price.confirm");
    operator_agree(fixture);
    operator_flip_test_switch(fixture);
    fixture_run(fixture, TICKS_PER_SECOND);
    assert_true(takes_coins(fixture));
    fixture_free(fixture);
}

static void change(CabinetFixture *fixture, const char *name, const char *value)
{
    LedgerCommand command = {COMMAND_CHANGE_SETTINGS,
                             .settings = operator_ledger(fixture)->settings};
    assert_true(settings_set(&command.settings, name, value, NULL));
    commands_add(&fixture->cabinet.money.commands, &command);
}

static void a_coin_just_before_a_change_keeps_its_currency(void **state)
{
    (void)state;
    CabinetFixture *fixture = operator_arrive("currency", LIGHT_GAME);
    /* The books get the coin and the change together. */
    CounterReading reading = {operator_ledger(fixture)->devices[0].counts, BOOKS_SIMULATED,
                              .allowance = 3};
    reading.counts.taken[5] += 3;
    commands_add(&fixture->cabinet.money.commands,
                 &(LedgerCommand){COMMAND_READ_COUNTERS, .reading = reading});
    change(fixture, "currency", "JPY");
    fixture_run(fixture, 5);
    operator_drop_coins(fixture, 0, 2);
    operator_flip_test_switch(fixture);
    operator_choose(fixture, "home.accounts");
    fixture_run(fixture, TICKS_PER_SECOND);
    const Menu *menu = fixture->cabinet.menu;
    assert_int_equal(menu->result.accounts.all.tallies[TALLY_INCOME], 200);
    assert_contains(remarks_on(menu->words, &menu->result.accounts).items[0].text, ": 3.00 USD.");

    operator_tap(fixture, BUTTON_POWER, 1);
    operator_choose(fixture, "home.settings");
    operator_choose(fixture, "settings.defaults");
    operator_agree(fixture);
    assert_string_equal(settings_text(&operator_ledger(fixture)->settings, SETTING_CURRENCY),
                        "JPY");
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lost_price_is_confirmed_in_the_menu),
        cmocka_unit_test(a_coin_just_before_a_change_keeps_its_currency),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
