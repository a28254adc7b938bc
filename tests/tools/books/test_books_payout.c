/* The payout as a share of income, in each report. */
#include "tests/app/books/tool.h"

#include <jansson.h>

#include "app/books/lifetime.h"

static void play(BooksFixture *fixture, const char *utc, uint8_t seat, uint32_t coins,
                 uint32_t tickets)
{
    ledger_give_service_credit(&fixture->ledger, seat);
    ledger_buy(&fixture->ledger, seat, 1);
    ledger_play(&fixture->ledger, seat, (Progress){.points = 100 * tickets});
    ledger_end_game(&fixture->ledger, seat);
    books_fixture_take(fixture, utc, seat, coins);
}

/* Of the whole cabinet for a NULL `list`. -1 stands for null. */
static double percent_in(const Outcome *outcome, const char *list, size_t index)
{
    json_t *all = json_loads(outcome->out, 0, NULL);
    const json_t *row = list ? json_array_get(json_object_get(all, list), index) : all;
    const json_t *figure = json_object_get(row, "payout_percent");
    assert_non_null(figure);
    const double percent = json_is_null(figure) ? -1 : json_number_value(figure);
    json_decref(all);
    return percent;
}

static void test_every_report_has_it_by_seat_and_by_game(void **state)
{
    (void)state;
    BooksFixture fixture = books_fixture_open("shares", "UTC");
    const FilePath folder = fixture.folder;
    books_fixture_set(&fixture, "ticket_value", "0.0075");
    play(&fixture, "2024-05-01 10:00", 0, 3, 100);
    ledger_choose_game(&fixture.ledger, &(GameChoice){.name = "ski"});
    books_fixture_take(&fixture, "2024-05-01 11:00", 0, 0);
    books_fixture_set(&fixture, "ticket_value", "0.02");
    play(&fixture, "2024-05-01 12:00", 1, 5, 100);
    play(&fixture, "2024-05-01 13:00", 2, 0, 10);
    database_close(&fixture.database);

    const Outcome *json = BOOKS(0, folder, "accounts", "--json");
    assert_near(percent_in(json, NULL, 0), 100 * (0.75 + 2 + 0.2) / 8, 0.001);
    assert_near(percent_in(json, "seats", 0), 25, 0);
    assert_near(percent_in(json, "seats", 1), 40, 0);
    assert_near(percent_in(json, "seats", 2), -1, 0);
    assert_near(percent_in(json, "by_game", 0), 25, 0);
    assert_near(percent_in(json, "by_game", 1), 44, 0);
    assert_contains(BOOKS(0, folder, "accounts")->out, " 2.20      44.0\n");
    assert_contains(BOOKS(0, folder, "report")->out, "<td>2.20<td>44.0\n");
    const char *csv = BOOKS(0, folder, "export", "--table", "seats", "--semicolons")->out;
    assert_contains(csv, ";ticket_cost;payout_percent;income;");
    assert_contains(csv, ";0,75;25,0;3,00;USD;");
    assert_contains(csv, ";0,20;;0,00;USD;");
    const char *metrics = BOOKS(0, folder, "metrics")->out;
    assert_contains(metrics,
                    "_payout_ratio{machine=\"Reefcade\",seat=\"2\",currency=\"USD\"} 0.40000");
    assert_contains(metrics,
                    "_payout_ratio{machine=\"Reefcade\",game=\"ski\",currency=\"USD\"} 0.44000");
    assert_contains(metrics,
                    "_cost_total{machine=\"Reefcade\",seat=\"3\",currency=\"USD\"} 0.20\n");
    assert_null(strstr(metrics, "_payout_ratio{machine=\"Reefcade\",seat=\"3\""));
}

static void expect_first_day(const FilePath *folder, double percent, const char *remark)
{
    const Outcome *json = BOOKS(0, *folder, "accounts", "--json", "--to", "2024-05-01");
    assert_near(percent_in(json, NULL, 0), percent, 0);
    assert_contains(json->out, remark);
}

static void test_earlier_tickets_count_at_the_first_value_of_their_currency(void **state)
{
    (void)state;
    BooksFixture fixture = books_fixture_open("earlier", "UTC");
    const FilePath folder = fixture.folder;
    play(&fixture, "2024-05-01 10:00", 0, 4, 100);
    expect_first_day(&folder, -1, "no ticket value has been set in USD");
    assert_null(strstr(BOOKS(0, folder, "metrics")->out, "_payout_ratio{"));

    /* A slip that is mended before anybody plays does not stick. */
    books_fixture_set(&fixture, "ticket_value", "0.1");
    books_fixture_take(&fixture, "2024-05-02 09:00", 0, 0);
    expect_first_day(&folder, 250, "the first value, 0.10.");
    books_fixture_set(&fixture, "ticket_value", "0.01");
    play(&fixture, "2024-05-02 10:00", 0, 4, 20);
    books_fixture_set(&fixture, "ticket_value", "0.05");
    play(&fixture, "2024-05-03 10:00", 0, 2, 10);
    books_fixture_set(&fixture, "currency", "JPY");
    books_fixture_set(&fixture, "ticket_value", "2");
    books_fixture_take(&fixture, "2024-05-04 09:00", 0, 0);
    play(&fixture, "2024-05-04 10:00", 0, 40, 1);
    database_close(&fixture.database);
    expect_first_day(&folder, 25, "the first value, 0.01.");

    const Outcome *json = BOOKS(0, folder, "accounts", "--json");
    assert_near(percent_in(json, NULL, 0), 5, 0);
    assert_near(percent_in(json, "by_currency", 0), 100 * (1 + 0.2 + 0.5) / 10, 0.001);
    const char *metrics = BOOKS(0, folder, "metrics")->out;
    assert_contains(metrics, "seat=\"1\",currency=\"USD\"} 0.17000");
    assert_contains(metrics, "seat=\"1\",currency=\"JPY\"} 0.05000");
}

static void test_a_running_cabinets_metrics_follow_the_first_value(void **state)
{
    (void)state;
    BooksFixture fixture = books_fixture_open("running", "UTC");
    play(&fixture, "2024-05-01 10:00", 0, 4, 100);
    Lifetime followed;
    lifetime_read(&followed, &fixture.database, &fixture.ledger);
    const char *const values[] = {"0.1", "0.01", "0.05"};
    for (uint32_t step = 0; step < 3; step++) {
        const Ledger before = fixture.ledger;
        books_fixture_set(&fixture, "ticket_value", values[step]);
        play(&fixture, file_path("2024-05-02 1%u:00", step).text, 0, 1, step);
        lifetime_add(&followed, &before, &fixture.ledger, (LogAddition){0});
        assert_int_equal(followed.takings[0].first_ticket_value, step == 0 ? 1000 : 100);
        assert_int_equal(followed.takings[0].seats[0].tickets_uncosted, 100);
    }
    database_close(&fixture.database);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_report_has_it_by_seat_and_by_game),
        cmocka_unit_test(test_earlier_tickets_count_at_the_first_value_of_their_currency),
        cmocka_unit_test(test_a_running_cabinets_metrics_follow_the_first_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
