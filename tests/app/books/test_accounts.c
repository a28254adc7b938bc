/* The calendar, the accounts by day and period, older books and the PIN. */
#include "tests/app/books/fixture.h"

#include <time.h>

#include "app/books/pin.h"
#include "app/books/verify.h"

static Accounts accounts_of(BooksFixture *fixture, Span span)
{
    Accounts accounts;
    accounts_read(&accounts, &fixture->database, &fixture->ledger.settings, span, INT32_MAX);
    assert_done(database_ok(&fixture->database), fixture->database.error);
    return accounts;
}

static Accounts on_day(BooksFixture *fixture, const char *date)
{
    int64_t day = 0;
    assert_true(calendar_read_day(date, &day, NULL));
    return accounts_of(fixture, (Span){SPAN_DAYS, day, day, 0});
}

static int64_t in_period(BooksFixture *fixture, int64_t period, Tally tally)
{
    return accounts_of(fixture, (Span){SPAN_PERIOD, .period = period}).all.tallies[tally];
}

static void test_dates_agree_with_the_c_library(void **state)
{
    (void)state;
    for (time_t time = -400 * (time_t)DAY_SECONDS; time < 4200000000; time += DAY_SECONDS - 61) {
        struct tm parts;
        char expected[32];
        strftime(expected, sizeof expected, "%Y-%m-%d %H:%M", gmtime_r(&time, &parts));
        const LocalTime ours = calendar_with_offset(time, 0);
        assert_string_equal(calendar_show(&ours).text, expected);
        assert_int_equal(ours.weekday, (parts.tm_wday + 6) % 7);
    }
    const char *const wrong[] = {"2026-02-29", "2026-13-01",  "25/12/2026",
                                 "26-12-25",   "2026-12-25x", ""};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(calendar_read_day(wrong[i], &(int64_t){0}, NULL));
    }
}

static void test_days_begin_at_midnight_in_zones_off_the_hour(void **state)
{
    (void)state;
    const char *const cases[][3] = {{"Asia/Kolkata", "2026-06-01 18:29", "2026-06-01 18:30"},
                                    {"Asia/Kathmandu", "2026-06-01 18:14", "2026-06-01 18:15"},
                                    {"America/St_Johns", "2026-06-02 02:29", "2026-06-02 02:30"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        BooksFixture fixture = books_fixture_open(cases[i][0], cases[i][0]);
        books_fixture_take(&fixture, cases[i][1], 0, 3);
        books_fixture_take(&fixture, cases[i][2], 0, 4);
        assert_int_equal(on_day(&fixture, "2026-06-01").by_hour[23], 3);
        assert_int_equal(on_day(&fixture, "2026-06-02").by_hour[0], 4);
        assert_int_equal(on_day(&fixture, "2026-06-02").all.tallies[TALLY_COINS], 4);
        database_close(&fixture.database);
    }
}

static void test_days_of_daylight_saving_have_23_and_25_hours(void **state)
{
    (void)state;
    BooksFixture fixture = books_fixture_open("berlin", "Europe/Berlin");
    const char *const days[] = {"03-28", "03-29", "10-24", "10-25"};
    for (int hour = 0; hour < 4 * DAY_HOURS; hour++) {
        books_fixture_take(&fixture, file_path("2026-%s %d:20", days[hour / 24], hour % 24).text, 0,
                           1);
    }
    const Accounts spring = on_day(&fixture, "2026-03-29");
    const Accounts autumn = on_day(&fixture, "2026-10-25");
    assert_int_equal(spring.by_weekday[6], 23);
    assert_int_equal(spring.by_hour[2], 0);
    assert_int_equal(autumn.by_day[ACCOUNTS_DAYS - 1], 25);
    assert_int_equal(autumn.by_hour[2], 2);
    database_close(&fixture.database);
}

static void test_a_half_hour_of_daylight_saving_stays_in_its_hour(void **state)
{
    (void)state;
    /* The clocks go from 02:00 to 02:30. */
    BooksFixture fixture = books_fixture_open("lord-howe", "Australia/Lord_Howe");
    books_fixture_take(&fixture, "2026-10-03 15:20", 0, 1);
    books_fixture_take(&fixture, "2026-10-03 15:40", 0, 2);
    const Accounts accounts = on_day(&fixture, "2026-10-04");
    assert_int_equal(accounts.by_hour[1], 1);
    assert_int_equal(accounts.by_hour[2], 2);
    database_close(&fixture.database);
}

static void test_periods_split_an_hour_and_coins_keep_their_value(void **state)
{
    (void)state;
    BooksFixture fixture = books_fixture_open("periods", "UTC");
    books_fixture_set(&fixture, "coin_value", "0.25");
    books_fixture_take(&fixture, "2026-12-25 10:10", 0, 3);
    fixture.ledger.periods++;
    books_fixture_take(&fixture, "2026-12-25 10:20", 1, 0);
    fixture.ledger.periods++;
    books_fixture_take(&fixture, "2026-12-25 10:21", 1, 0);
    books_fixture_set(&fixture, "coin_value", "2");
    books_fixture_take(&fixture, "2026-12-25 10:30", 0, 5);
    assert_int_equal(in_period(&fixture, 1, TALLY_INCOME), 75);
    assert_int_equal(in_period(&fixture, 2, TALLY_COINS), 0);
    assert_int_equal(in_period(&fixture, 3, TALLY_INCOME), 1000);
    assert_int_equal(accounts_of(&fixture, (Span){0}).seats[0].tallies[TALLY_INCOME], 1075);

    books_fixture_set(&fixture, "clock_shift", "-86400");
    books_fixture_take(&fixture, "2026-12-25 10:40", 0, 1);
    assert_int_equal(on_day(&fixture, "2026-12-24").all.tallies[TALLY_COINS], 1);
    assert_int_equal(in_period(&fixture, 1, TALLY_COINS), 3);
    assert_int_equal(in_period(&fixture, 3, TALLY_COINS), 6);
    books_verify(&fixture.database);
    assert_done(database_ok(&fixture.database), fixture.database.error);
    database_close(&fixture.database);
}

static void test_version_1_is_read_untouched_and_then_migrated(void **state)
{
    (void)state;
    BooksFixture fixture = {.folder = books_fixture_example(1, "")};
    const FilePath path = file_path("%s/" BOOKS_FILE, fixture.folder.text);
    books_file_open_snapshot(&fixture.database, fixture.folder.text);
    fixture.ledger = books_verify(&fixture.database).ledger;
    assert_int_equal(in_period(&fixture, 1, TALLY_COINS), 7);
    database_close(&fixture.database);
    database_open(&fixture.database, path.text, false);
    assert_int_equal(database_number(&fixture.database, "PRAGMA user_version"), 1);
    database_close(&fixture.database);

    books_file_open(&fixture.database, path.text);
    fixture.ledger.devices[0].counts.identity = 0;
    books_fixture_take(&fixture, "2026-12-25 06:30", 0, 2);
    books_verify(&fixture.database);
    assert_int_equal(in_period(&fixture, 1, TALLY_COINS), 9);
    assert_int_equal(in_period(&fixture, 1, TALLY_INCOME), 200);
    database_close(&fixture.database);
}

static void test_wrong_pins_are_counted_and_slow_the_next(void **state)
{
    (void)state;
    const FilePath folder = test_scratch("pin");
    assert_true(file_make_folders(folder.text, NULL) && pin_set(folder.text, "481516", NULL));
    assert_int_equal(pin_try(folder.text, "481517"), PIN_WRONG);
    assert_int_equal(pin_state(folder.text).failures, 1);
    assert_int_equal(pin_try(folder.text, "481516"), PIN_RIGHT);
    assert_int_equal(pin_state(folder.text).failures, 0);
    assert_int_equal(pin_wait_seconds((PinState){true, PIN_FREE_TRIES - 1}), 0);
    assert_int_equal(pin_wait_seconds((PinState){true, PIN_FREE_TRIES + 1}), 60);
    assert_int_equal(pin_wait_seconds((PinState){true, UINT32_MAX}), 3840);
    test_save("pin/pin", "REEF");
    assert_true(pin_state(folder.text).set);
    assert_int_equal(pin_try(folder.text, "481516"), PIN_WRONG);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_dates_agree_with_the_c_library),
        cmocka_unit_test(test_days_begin_at_midnight_in_zones_off_the_hour),
        cmocka_unit_test(test_days_of_daylight_saving_have_23_and_25_hours),
        cmocka_unit_test(test_a_half_hour_of_daylight_saving_stays_in_its_hour),
        cmocka_unit_test(test_periods_split_an_hour_and_coins_keep_their_value),
        cmocka_unit_test(test_version_1_is_read_untouched_and_then_migrated),
        cmocka_unit_test(test_wrong_pins_are_counted_and_slow_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
