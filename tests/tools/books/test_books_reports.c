#include "tests/app/books/tool.h"

#include <glob.h>
#include <jansson.h>

#include "app/reports/reports.h"

/* In Shanghai: 3 coins at 0.50 late on the 24th, a period's close, then 1,204 at 2.00. */
static FilePath two_days(const char *name, const char *machine)
{
    BooksFixture fixture = books_fixture_open(name, "Asia/Shanghai");
    books_fixture_set(&fixture, "machine_name", machine);
    books_fixture_set(&fixture, "currency", "元");
    books_fixture_set(&fixture, "coin_value", "0.5");
    books_fixture_take(&fixture, "2024-12-24 15:59", 0, 3);
    fixture.ledger.periods++;
    books_fixture_take(&fixture, "2024-12-24 16:10", 0, 0);
    books_fixture_set(&fixture, "coin_value", "2");
    books_fixture_take(&fixture, "2024-12-24 16:20", 1, 1204);
    database_close(&fixture.database);
    return fixture.folder;
}

static double number_in(const Outcome *outcome, const char *name)
{
    json_t *all = json_loads(outcome->out, 0, NULL);
    assert_true(json_is_number(json_object_get(all, name)));
    const double number = json_number_value(json_object_get(all, name));
    json_decref(all);
    return number;
}

static void test_accounts_are_for_any_days_or_period(void **state)
{
    (void)state;
    const FilePath folder = two_days("spans", "Pier");
    assert_near(number_in(BOOKS(0, folder, "accounts", "--json"), "income"), 2409.5, 0);
    assert_near(number_in(BOOKS(0, folder, "accounts", "--json", "--to", "2024-12-24"), "coins"), 3,
                0);
    assert_near(number_in(BOOKS(0, folder, "accounts", "--json", "--from", "2024-12-25"), "coins"),
                1204, 0);
    assert_near(number_in(BOOKS(0, folder, "accounts", "--json", "--from", "today"), "coins"), 0,
                0);
    assert_near(number_in(BOOKS(0, folder, "accounts", "--json", "--period", "last"), "income"),
                1.5, 0);
    const char *text = BOOKS(0, folder, "accounts", "--period", "open")->out;
    assert_contains(text, "Pier: period 2, from 2024-12-25 00:10; income in 元");
    assert_contains(text, "2,408.00");
    assert_contains(BOOKS(1, folder, "accounts", "--period", "3")->err, "no period '3'");
    assert_contains(BOOKS(2, folder, "report", "--from", "12/25/2024")->err, "the year first");
    assert_contains(BOOKS(2, folder, "accounts", "--from", "today", "--to", "yesterday")->err,
                    "is after");
    assert_contains(BOOKS(2, folder, "export", "--table", "periods", "--to", "today")->err,
                    "cannot be cut by days");
}

static void test_csv_is_marked_as_utf8_and_names_stay_text(void **state)
{
    (void)state;
    const FilePath folder = two_days("csv", "=1+海");
    const char *text = BOOKS(0, folder, "export")->out;
    assert_ptr_equal(strstr(text, "\xEF\xBB\xBFhour,seat,game,coins,"), text);
    assert_contains(text, ",income,currency,machine\r\n2024-12-24 23:00:00,1,fishing,3,");
    assert_contains(text, ",1.50,元,\"'=1+海\"\r\n2024-12-25 00:00:00,2,fishing,1204,");
    text = BOOKS(0, folder, "export", "--table", "days", "--semicolons")->out;
    assert_contains(text, ";1,50;元;\"'=1+海\"\r\n2024-12-25;1204;");
    assert_contains(BOOKS(0, folder, "export", "--table", "periods")->out,
                    "\r\n2,2024-12-25 00:10:00,,1204,");
    text = BOOKS(0, folder, "export", "--table", "settings", "--period", "2")->out;
    assert_contains(text, "machine\r\n2024-12-25 00:20:00,coin_value,0.50,2.00,");
}

static void test_the_report_charts_the_coins_and_names_stay_text(void **state)
{
    (void)state;
    const FilePath folder = two_days("html", "<script>\"&%s");
    const char *page = BOOKS(0, folder, "report", "--to", "2024-12-31")->out;
    assert_null(strstr(page, "<script"));
    assert_contains(page, "<h1>&#60;script&#62;&#34;&#38;%s</h1>");
    const char *const parts[] = {"<b>2,409.50</b>", "12-24: 3<", "12-25: 1204<", ">23: 3<",
                                 "Wed: 1204<"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        assert_contains(page, parts[i]);
    }
    BOOKS(0, folder, "set", "language=zh");
    assert_contains(BOOKS(0, folder, "report")->out, "周三: 1204<");
}

static void test_a_stick_gets_every_file_under_a_name_that_fat_takes(void **state)
{
    (void)state;
    const FilePath folder = two_days("usb", "../海 7:*?");
    const FilePath stick = test_scratch("stick");
    Error error;
    assert_false(reports_save(folder.text, stick.text, &error));
    assert_contains(error.text, "cannot write");
    assert_true(file_make_folders(stick.text, NULL));
    assert_false(reports_save(stick.text, stick.text, &error));
    assert_done(reports_save(folder.text, stick.text, &error), error);
    glob_t files;
    assert_int_equal(glob(file_path("%s/*", stick.text).text, 0, NULL, &files), 0);
    assert_int_equal(files.gl_pathc, 7);
    assert_contains(files.gl_pathv[0], "/stick/___海_7___-2");
    Buffer days = test_read(files.gl_pathv[0]);
    assert_string_equal(buffer_text(&days), BOOKS(0, folder, "export", "--table", "days")->out);
    buffer_free(&days);
    globfree(&files);
}

static void test_version_2_opens_whole(void **state)
{
    (void)state;
    const FilePath folder = books_fixture_example(2, "");
    const char *const names[] = {"coins", "income", "tickets_by_hand", "seconds_played"};
    const double closed[] = {3, 1.5, 2, 75};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_near(number_in(BOOKS(0, folder, "accounts", "--json", "--period", "1"), names[i]),
                    closed[i], 0);
    }
    assert_contains(BOOKS(0, folder, "metrics")->out,
                    "\nreefcade_income_total{machine=\"海边\",seat=\"2\",currency=\"元\"} 8.00\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_accounts_are_for_any_days_or_period),
        cmocka_unit_test(test_csv_is_marked_as_utf8_and_names_stay_text),
        cmocka_unit_test(test_the_report_charts_the_coins_and_names_stay_text),
        cmocka_unit_test(test_a_stick_gets_every_file_under_a_name_that_fat_takes),
        cmocka_unit_test(test_version_2_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
