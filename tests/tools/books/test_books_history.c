/* Takings keep their currency, their period and their place in time, in every report. */
#include "tests/app/books/tool.h"

/* Those columns of the program's CSV, as SQLite's own reader finds them: "a,b;a,b". */
static const char *columns(const Outcome *outcome, const char *names)
{
    const FilePath file = test_save("answer.csv", outcome->out);
    return process_expect(0, WORDS("sqlite3", "-separator", ",", "-newline", ";",
                                   ":memory:", file_path(".import --csv %s t", file.text).text,
                                   file_path("SELECT %s FROM t", names).text))
        ->out;
}

static void win_tickets_costing(BooksFixture *fixture, int64_t cost)
{
    fixture->ledger.accounts[0].tallies[TALLY_TICKET_COST] += cost;
}

/* 3 USD and then 200 JPY, in one hour. */
static FilePath two_currencies(const char *name)
{
    BooksFixture fixture = books_fixture_open(name, "UTC");
    win_tickets_costing(&fixture, 70);
    books_fixture_take(&fixture, "2026-12-25 10:10", 0, 3);
    books_fixture_set(&fixture, "currency", "JPY");
    books_fixture_set(&fixture, "coin_value", "100");
    win_tickets_costing(&fixture, 9000);
    books_fixture_take(&fixture, "2026-12-25 10:20", 0, 2);
    database_close(&fixture.database);
    return fixture.folder;
}

static void test_no_report_adds_two_currencies(void **state)
{
    (void)state;
    const FilePath folder = two_currencies("two");
    const char *const filter =
        "[.coins, (., .by_currency[] | .currency, .income_hundredths, "
        ".ticket_cost_ten_thousandths),"
        " .seats[0].income_hundredths]";
    const char *const right = "[5,\"JPY\",20000,9000,\"JPY\",20000,9000,\"USD\",300,70,20000]";
    assert_string_equal(ask(BOOKS(0, folder, "accounts", "--json"), filter), right);
    assert_string_equal(ask(BOOKS(0, folder, "accounts", "--json", "--period", "1"), filter),
                        right);
    assert_string_equal(ask(BOOKS(0, folder, "summary", "--json"), filter), right);
    assert_contains(BOOKS(0, folder, "accounts")->out, "is not added to it: 3.00 USD.");
    const char *const tables[] = {"hours", "days", "periods", "seats"};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        const char *rows =
            columns(BOOKS(0, folder, "export", "--table", tables[i]), "coins, income, currency");
        assert_ptr_equal(strstr(rows, "2,200.00,JPY;3,3.00,USD;"), rows);
    }
    const char *page = BOOKS(0, folder, "report")->out;
    assert_contains(page, "Income (JPY)</span><b>200.00</b>");
    assert_contains(page, "<td>3.00&nbsp;USD");
    assert_null(strstr(page, "203.00"));
    const char *metrics = BOOKS(0, folder, "metrics")->out;
    assert_contains(metrics,
                    "income_total{machine=\"Reefcade\",seat=\"1\",currency=\"USD\"} 3.00\n");
    assert_contains(metrics, "seat=\"1\",currency=\"JPY\"} 200.00\n");
}

static void test_three_dollars_stay_three_dollars(void **state)
{
    (void)state;
    BooksFixture fixture = books_fixture_open("dollars", "UTC");
    books_fixture_take(&fixture, "2026-12-25 10:10", 0, 3);
    database_close(&fixture.database);
    BOOKS(0, fixture.folder, "set", "currency=JPY");
    const char *const filter = "[.currency, .income_hundredths]";
    assert_string_equal(ask(BOOKS(0, fixture.folder, "accounts", "--json"), filter),
                        "[\"USD\",300]");
    assert_string_equal(ask(BOOKS(0, fixture.folder, "summary", "--json"), filter),
                        "[\"USD\",300]");
    assert_contains(BOOKS(0, fixture.folder, "accounts")->out, "income in USD");
}

static void test_a_default_corrected_before_any_coin_leaves_no_trace(void **state)
{
    (void)state;
    BooksFixture fixture = books_fixture_open("corrected", "UTC");
    ledger_give_service_credit(&fixture.ledger, 0);
    books_fixture_take(&fixture, "2026-12-25 09:10", 0, 0);
    books_fixture_set(&fixture, "currency", "EUR");
    books_fixture_take(&fixture, "2026-12-25 10:20", 0, 2);
    database_close(&fixture.database);
    const char *const commands[] = {"accounts", "export", "report", "metrics"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        assert_null(strstr(BOOKS(0, fixture.folder, commands[i])->out, "USD"));
    }
}

static void test_the_hour_of_a_closing_is_split_between_its_periods(void **state)
{
    (void)state;
    BooksFixture fixture = books_fixture_open("closing", "UTC");
    books_fixture_take(&fixture, "2026-12-25 10:10", 0, 3);
    fixture.ledger.periods++;
    books_fixture_take(&fixture, "2026-12-25 10:20", 0, 0);
    books_fixture_take(&fixture, "2026-12-25 10:30", 0, 5);
    database_close(&fixture.database);
    const char *const filter = "[.coins, .coins_by_hour[10], .coins_by_weekday[4]]";
    assert_string_equal(
        ask(BOOKS(0, fixture.folder, "accounts", "--json", "--period", "1"), filter), "[3,3,3]");
    assert_string_equal(
        ask(BOOKS(0, fixture.folder, "accounts", "--json", "--period", "2"), filter), "[5,5,5]");
    assert_string_equal(columns(BOOKS(0, fixture.folder, "export"), "coins"), "8;");
    assert_string_equal(columns(BOOKS(0, fixture.folder, "export", "--period", "2"), "coins"),
                        "5;");
}

/* Two coins at each of the times. */
static FilePath with_clock(const char *const *times)
{
    static unsigned made;
    BooksFixture fixture = books_fixture_open(file_path("clock-%u", ++made).text, "UTC");
    for (; *times; times++) {
        books_fixture_take(&fixture, *times, 0, 2);
    }
    database_close(&fixture.database);
    return fixture.folder;
}

#define DECEMBER "--from", "2026-12-01", "--to", "2026-12-31"

static void test_coins_of_a_wrong_clock_stay_in_their_month_and_in_order(void **state)
{
    (void)state;
    const char *const wrong[] = {"1970-01-01 00:00", "2026-06-01 08:00", "2036-01-01 08:00"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        const FilePath folder = with_clock(WORDS("2026-12-20 10:00", wrong[i], "2026-12-22 10:00"));
        assert_string_equal(
            ask(BOOKS(0, folder, "accounts", "--json", DECEMBER), "[.coins, .undated]"),
            "[6,{\"coins\":2,\"coins_counted\":2,\"after\":\"2026-12-20 10:00\","
            "\"before\":\"2026-12-22 10:00\"}]");
        assert_string_equal(
            columns(BOOKS(0, folder, "export"), "hour, coins, undated_coins, substr(note, 5, 5)"),
            "2026-12-20 10:00:00,2,0,;2026-12-20 10:00:00,2,2,clock;2026-12-22 "
            "10:00:00,2,0,clock;");
    }
}

static void test_each_report_that_a_wrong_clock_touches_says_so(void **state)
{
    (void)state;
    const FilePath folder = with_clock(
        WORDS("2026-12-10 10:00", "2026-12-20 10:00", "1970-01-01 00:00", "2026-12-22 10:00"));
    const char *const said = "The clock was wrong between 2026-12-20 10:00 and 2026-12-22 10:00";
    assert_contains(BOOKS(0, folder, "accounts", DECEMBER)->out, said);
    assert_contains(BOOKS(0, folder, "accounts", "--period", "open")->out, said);
    assert_contains(BOOKS(0, folder, "report", DECEMBER)->out, said);
    const char *const tables[] = {"days", "seats", "periods"};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        assert_contains(BOOKS(0, folder, "export", "--table", tables[i])->out, said);
    }
    assert_contains(BOOKS(0, folder, "accounts", "--from", "2026-12-21", "--to", "2026-12-21")->out,
                    "meanwhile: 2. These figures include 0 of them");
    assert_contains(BOOKS(0, folder, "export", "--from", "2026-12-21", "--to", "2026-12-21")->err,
                    said);
    assert_null(strstr(BOOKS(0, folder, "report", "--to", "2026-12-19")->out, "clock"));
    assert_string_equal(columns(BOOKS(0, folder, "export", "--table", "days"), "day, note != ''"),
                        "2026-12-10,0;2026-12-20,1;2026-12-22,1;");
}

static void test_books_that_never_had_the_right_time_have_no_blank_hour(void **state)
{
    (void)state;
    const FilePath folder = with_clock(WORDS("1970-01-01 00:00"));
    assert_string_equal(columns(BOOKS(0, folder, "export"), "hour, undated_coins"),
                        "1970-01-01 00:00:00,2;");
}

/* tests/tools/books/version-2-history.sql says what happened in them. */
static void test_the_old_books_rows_get_their_period_and_currency(void **state)
{
    (void)state;
    const FilePath folder = books_fixture_named("version-2-history", "");
    const char *const filter =
        "[.coins, (.coins_by_hour | add, .[10]), (.by_currency[] | .currency, .income)]";
    const char *const right[] = {"[3,3,3,\"USD\",3]", "[15,15,11,\"JPY\",700,\"USD\",8]"};
    for (size_t i = 0; i < COUNT_OF(right); i++) {
        assert_string_equal(
            ask(BOOKS(0, folder, "accounts", "--json", "--period", i ? "2" : "1"), filter),
            right[i]);
    }
    assert_string_equal(ask(BOOKS(0, folder, "accounts", "--json", DECEMBER),
                            "[.coins, .undated.coins, .undated.coins_counted]"),
                        "[16,2,0]");
    BOOKS(0, folder, "set", "seats=4");
    BOOKS(0, folder, "verify");
}

/* With coins worth 12.00 from 10:25, the hour's income is that of 9 of them and 2 of 100 JPY. */
static void test_an_old_hour_is_split_at_the_coin_value_that_came_last(void **state)
{
    (void)state;
    const FilePath folder =
        books_fixture_named("version-2-history",
                            "REPLACE INTO setting_changes VALUES"
                            "    (3444450554, 1, 1798194300, 'coin_value', '1.00', '12.00')");
    assert_string_equal(ask(BOOKS(0, folder, "accounts", "--json", "--period", "2"),
                            "[.by_currency[] | .currency, .income]"),
                        "[\"JPY\",600,\"USD\",108]");
}

static void test_the_migration_seals_no_row_that_was_altered(void **state)
{
    (void)state;
    const char *const changes[] = {"UPDATE hours SET hour = hour + 3600 WHERE seat = 2",
                                   "UPDATE periods SET coins = 2", "DELETE FROM periods",
                                   "UPDATE books SET board_token = 1"};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        assert_contains(BOOKS(1, books_fixture_example(2, changes[i]), "verify")->err, "table ");
    }
}

static void test_version_3_opens_whole(void **state)
{
    (void)state;
    const FilePath folder = books_fixture_example(3, "");
    assert_string_equal(ask(BOOKS(0, folder, "accounts", "--json", "--period", "1"),
                            "[.coins, .currency, .income, .tickets, .ticket_cost_ten_thousandths]"),
                        "[3,\"USD\",3,2,200]");
    assert_string_equal(ask(BOOKS(0, folder, "accounts", "--json", DECEMBER),
                            "[.coins, .undated.coins, (.by_currency[] | .currency, .income)]"),
                        "[11,2,\"USD\",3,\"元\",16]");
    assert_string_equal(ask(BOOKS(0, folder, "summary", "--json"),
                            "[.credits, .tickets_owed, .shots, .tickets_unasked]"),
                        "[9,2,240,4]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_no_report_adds_two_currencies),
        cmocka_unit_test(test_three_dollars_stay_three_dollars),
        cmocka_unit_test(test_a_default_corrected_before_any_coin_leaves_no_trace),
        cmocka_unit_test(test_the_hour_of_a_closing_is_split_between_its_periods),
        cmocka_unit_test(test_coins_of_a_wrong_clock_stay_in_their_month_and_in_order),
        cmocka_unit_test(test_each_report_that_a_wrong_clock_touches_says_so),
        cmocka_unit_test(test_books_that_never_had_the_right_time_have_no_blank_hour),
        cmocka_unit_test(test_the_old_books_rows_get_their_period_and_currency),
        cmocka_unit_test(test_version_3_opens_whole),
        cmocka_unit_test(test_an_old_hour_is_split_at_the_coin_value_that_came_last),
        cmocka_unit_test(test_the_migration_seals_no_row_that_was_altered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
