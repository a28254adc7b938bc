/* What a running cabinet makes of a clock that jumps. */
#include "tests/app/money/fixture.h"

#include "app/books/accounts.h"

enum { YEAR = 365 * DAY_SECONDS };

static int64_t began;

/* It has taken a coin, at 12:00 UTC. */
static int start(void **state)
{
    MoneyFixture *fixture = fixture_new(0);
    began = fixture_wall_seconds;
    fixture_boot(fixture);
    fixture_insert(fixture, 0, 1);
    *state = fixture;
    return 0;
}

static int stop(void **state)
{
    fixture_expect_balance(*state);
    fixture_free(*state);
    return 0;
}

static void take_coin_at(MoneyFixture *fixture, int64_t wall_seconds)
{
    fixture_wall_seconds = wall_seconds;
    fixture_insert(fixture, 0, 1);
}

static void boot_at(MoneyFixture *fixture, int64_t wall_seconds)
{
    fixture_stop(fixture);
    fixture_wall_seconds = wall_seconds;
    fixture_boot(fixture);
}

static void shift_clock(MoneyFixture *fixture, int32_t seconds)
{
    LedgerCommand command = {COMMAND_CHANGE_SETTINGS,
                             .settings = fixture->flow.snapshot->ledger.settings};
    command.settings.values[SETTING_CLOCK_SHIFT] = (uint32_t)seconds;
    commands_add(&fixture->flow.commands, &command);
    fixture_run(fixture, MILLISECONDS(100));
}

static void expect_day(const MoneyFixture *fixture, int64_t seconds, int64_t coins, int64_t undated)
{
    Database database;
    books_file_open_snapshot(&database, fixture->folder.text);
    const Settings settings = books_file_load(&database).ledger.settings;
    const int64_t day = calendar_at(&settings, seconds).day;
    Accounts accounts;
    accounts_read(&accounts, &database, &settings, (Span){SPAN_DAYS, day, day, 0}, day);
    database_close(&database);
    assert_int_equal(accounts.all.tallies[TALLY_COINS], coins);
    assert_int_equal(accounts.undated.coins, undated);
}

static bool is_wrong(const MoneyFixture *fixture)
{
    return fixture->alarms.places[FAULT_CLOCK] != 0;
}

static void test_a_reset_clock_is_a_fault_until_it_is_right(void **state)
{
    MoneyFixture *fixture = *state;
    boot_at(fixture, 20);
    assert_true(is_wrong(fixture));
    assert_string_equal(fixture->alarms.newest[FAULT_CLOCK].detail,
                        "it gave 1970-01-01 00:00, but the books had reached 2026-12-25 12:00");
    take_coin_at(fixture, 30);
    expect_day(fixture, began, 2, 1);
    /* The network sets it while the cabinet is idle. */
    fixture_wall_seconds = began + DAY_SECONDS;
    fixture_run(fixture, SECONDS(2));
    assert_false(is_wrong(fixture));
    assert_false(fixture->alarms.seen[FAULT_CLOCK_JUMPED]);
    assert_int_equal(fixture_logged(fixture, FAULT_CLOCK), 1);
}

static void test_a_clock_that_jumps_back_while_idle_is_wrong_until_it_catches_up(void **state)
{
    MoneyFixture *fixture = *state;
    fixture_wall_seconds = began + 5 * (int64_t)HOUR_SECONDS;
    fixture_run(fixture, SECONDS(3));
    take_coin_at(fixture, began + HOUR_SECONDS);
    assert_true(is_wrong(fixture));
    fixture_wall_seconds = began + 5 * (int64_t)HOUR_SECONDS;
    fixture_run(fixture, SECONDS(1));
    assert_false(is_wrong(fixture));
    fixture_insert(fixture, 0, 1);
    expect_day(fixture, began, 3, 1);
}

static void test_a_clock_that_was_far_ahead_spoils_nothing_once_put_right(void **state)
{
    MoneyFixture *fixture = *state;
    take_coin_at(fixture, began + 10 * (int64_t)YEAR);
    assert_true(fixture->alarms.seen[FAULT_CLOCK_JUMPED]);
    take_coin_at(fixture, began + 10 * (int64_t)YEAR + HOUR_SECONDS);
    boot_at(fixture, began + DAY_SECONDS);
    assert_true(fixture->alarms.seen[FAULT_CLOCK_JUMPED]);
    assert_false(fixture->alarms.seen[FAULT_CLOCK]);
    take_coin_at(fixture, began + 3 * (int64_t)DAY_SECONDS);
    expect_day(fixture, began, 3, 2);
    expect_day(fixture, began + 3 * (int64_t)DAY_SECONDS, 1, 0);
}

static void test_books_that_began_far_ahead_are_put_right_too(void **state)
{
    MoneyFixture *fixture = *state;
    boot_at(fixture, began - 2 * (int64_t)YEAR);
    assert_true(fixture->alarms.seen[FAULT_CLOCK_JUMPED]);
    assert_false(is_wrong(fixture));
    expect_day(fixture, began - 2 * (int64_t)YEAR, 1, 1);
    /* If that was the wrong guess, the next right time undoes it. */
    boot_at(fixture, began + 2 * (int64_t)DAY_SECONDS);
    expect_day(fixture, began, 1, 0);
}

static void test_a_clock_that_falls_back_into_a_closed_week_is_not_believed(void **state)
{
    MoneyFixture *fixture = *state;
    for (int64_t week = 1; week <= 3; week++) {
        take_coin_at(fixture, began + week * 7 * DAY_SECONDS);
    }
    take_coin_at(fixture, began + 2 * (int64_t)DAY_SECONDS);
    assert_true(is_wrong(fixture));
    expect_day(fixture, began + 7 * (int64_t)DAY_SECONDS, 1, 0);
    expect_day(fixture, began + 21 * (int64_t)DAY_SECONDS, 2, 1);
}

static void test_the_operator_can_vouch_for_a_clock_that_is_behind(void **state)
{
    MoneyFixture *fixture = *state;
    take_coin_at(fixture, began - 30 * (int64_t)DAY_SECONDS);
    assert_true(is_wrong(fixture));
    shift_clock(fixture, 1);
    assert_false(is_wrong(fixture));
    take_coin_at(fixture, began - 20 * (int64_t)DAY_SECONDS);
    assert_false(is_wrong(fixture));
    expect_day(fixture, began - 20 * (int64_t)DAY_SECONDS, 1, 0);
}

static void test_small_steps_shifts_seasons_and_daylight_saving_are_no_fault(void **state)
{
    MoneyFixture *fixture = *state;
    take_coin_at(fixture, began - 120);
    shift_clock(fixture, -2 * HOUR_SECONDS);
    take_coin_at(fixture, began);
    shift_clock(fixture, HOUR_SECONDS);
    take_coin_at(fixture, began + 60);
    LedgerCommand command = {COMMAND_CHANGE_SETTINGS,
                             .settings = fixture->flow.snapshot->ledger.settings};
    assert_true(settings_set(&command.settings, "time_zone", "Europe/Berlin", NULL));
    commands_add(&fixture->flow.commands, &command);
    /* There the clocks go back on 2027-10-31 at 01:00 UTC, which this passes, with the shift. */
    const int64_t change = calendar_day_of(2027, 10, 31) * DAY_SECONDS;
    take_coin_at(fixture, change - 60);
    take_coin_at(fixture, change + 60);
    assert_false(fixture->alarms.seen[FAULT_CLOCK] || fixture->alarms.seen[FAULT_CLOCK_JUMPED]);
    expect_day(fixture, began, 4, 0);
    expect_day(fixture, change, 2, 0);
}

#define CLOCK_TEST(test) cmocka_unit_test_setup_teardown(test, start, stop)

int main(void)
{
    setenv("TZ", "UTC", true);
    const struct CMUnitTest tests[] = {
        CLOCK_TEST(test_a_reset_clock_is_a_fault_until_it_is_right),
        CLOCK_TEST(test_a_clock_that_jumps_back_while_idle_is_wrong_until_it_catches_up),
        CLOCK_TEST(test_a_clock_that_was_far_ahead_spoils_nothing_once_put_right),
        CLOCK_TEST(test_books_that_began_far_ahead_are_put_right_too),
        CLOCK_TEST(test_a_clock_that_falls_back_into_a_closed_week_is_not_believed),
        CLOCK_TEST(test_the_operator_can_vouch_for_a_clock_that_is_behind),
        CLOCK_TEST(test_small_steps_shifts_seasons_and_daylight_saving_are_no_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
