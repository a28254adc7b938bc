/* The money, through the unmodified programs and a real disk. */
#include "tests/end_to_end/run.h"

#include <signal.h>
#include <sys/resource.h>

#define BOOKS PROGRAM("reefcade-books")

static json_t *summary_of(const char *data)
{
    const FilePath folder = test_scratch(data);
    process_expect(0, WORDS(BOOKS, "verify", "--data-dir", folder.text));
    return json_loads(
        process_expect(0, WORDS(BOOKS, "summary", "--json", "--data-dir", folder.text))->out, 0,
        NULL);
}

static void test_a_power_cut_loses_no_credit_and_no_ticket(void **state)
{
    (void)state;
    process_expect(0, WORDS(BOOKS, "set", "--data-dir", test_scratch("cut").text,
                            "points_per_ticket=1", "ticket_cap=20"));
    const char *script =
        "0 seat1 coin\n100 seat1 coin\n200 seat2 coin\n300 seat2 coin 3\n"
        "500 seat1 press fire\n45000 seat1 press collect\n"
        "45230 seat3 coin\n45250 power cut\n";
    run_expect(137, (Run){.data = "cut", .script = script, .words = WORDS("--seconds", "60")});
    json_t *summary = summary_of("cut");
    const int64_t won = report_number(summary, "tickets_won");
    assert_int_equal(won, 20);
    assert_true(report_number(summary, "seats.0.shots") > 0);
    json_decref(summary);

    json_t *report = run_report((Run){.data = "cut", .words = WORDS("--seconds", "5")});
    assert_string_equal(report_text(report, "mode"), "play");
    assert_int_equal(report_number(report, "sim.coins_in"), 4);
    for (int seat = 0; seat < 3; seat++) {
        assert_int_equal(report_number(report, "seats.%d.credits", seat), 1);
    }
    assert_int_equal(report_number(report, "seats.0.tickets_paid"), won);
    assert_int_equal(report_number(report, "sim.tickets_out"), won);
    json_decref(report);
}

static void test_jammed_tickets_stay_owed_until_they_are_paid(void **state)
{
    (void)state;
    process_expect(0,
                   WORDS(BOOKS, "set", "--data-dir", test_scratch("jam").text, "mercy_tickets=4",
                         "points_per_ticket=1000000", "abandon_seconds=5", "coins_per_credit=2"));
    const char *script =
        "0 seat2 jam\n0 seat2 coin\n200 seat2 coin\n400 seat2 coin\n"
        "800 seat2 press fire\n900 seat2 release fire\n";
    json_t *report =
        run_report((Run){.data = "jam", .script = script, .words = WORDS("--seconds", "10")});
    assert_string_equal(report_text(report, "mode"), "attract");
    assert_true(report_lists(report, "faults", "E41"));
    assert_int_equal(report_number(report, "seats.1.credits"), 0);
    assert_int_equal(report_number(report, "seats.1.tickets_owed"), 4);
    json_decref(report);

    report = run_report(
        (Run){.data = "jam", .script = "0 seat2 coin\n", .words = WORDS("--seconds", "2")});
    assert_int_equal(report_number(report, "seats.1.credits"), 1);
    assert_int_equal(report_number(report, "seats.1.tickets_paid"), 4);
    assert_int_equal(report_number(report, "sim.ticket_meters"), 4);
    json_decref(report);
}

static void test_tickets_that_ran_away_are_in_every_report(void **state)
{
    (void)state;
    const FilePath data = test_scratch("runaway");
    json_t *report = run_report((Run){
        .data = "runaway", .script = "500 seat2 runaway\n", .words = WORDS("--seconds", "5")});
    assert_true(report_lists(report, "faults", "E42"));
    assert_int_equal(report_number(report, "sim.tickets_out"), 5);
    assert_int_equal(report_number(report, "seats.1.tickets_unasked"), 5);
    assert_int_equal(report_number(report, "seats.1.tickets_paid"), 0);
    json_decref(report);

    const char *const line = "5 unasked, 0 estimated, 0 of tests";
    assert_contains(process_expect(0, WORDS(BOOKS, "summary", "--data-dir", data.text))->out, line);
    assert_contains(process_expect(0, WORDS(BOOKS, "accounts", "--data-dir", data.text))->out,
                    line);
    assert_contains(process_expect(0, WORDS(BOOKS, "metrics", "--data-dir", data.text))->out,
                    "tickets_unasked_total{machine=\"Reefcade\",seat=\"2\"} 5");
    const FilePath page = test_scratch("runaway.html");
    process_expect(0, WORDS(BOOKS, "report", "--data-dir", data.text, "-o", page.text));
    Buffer html = test_read(page.text);
    assert_contains(buffer_text(&html), line);
    buffer_free(&html);
}

static void test_a_held_win_is_in_every_report(void **state)
{
    (void)state;
    const FilePath data = test_scratch("held");
    process_expect(0, WORDS(BOOKS, "set", "--data-dir", data.text, "mercy_tickets=40",
                            "hold_tickets_above=39", "abandon_seconds=5"));
    json_t *report =
        run_report((Run){.data = "held",
                         .script = "0 seat2 coin\n500 seat2 press fire\n600 seat2 release fire\n",
                         .words = WORDS("--seconds", "8")});
    assert_true(report_lists(report, "faults", "E52"));
    assert_int_equal(report_number(report, "sim.tickets_out"), 0);
    json_decref(report);

    static const char *const said[][2] = {
        {"summary", "40 are held for an attendant"},
        {"accounts", "40 held for an attendant, 0 approved"},
        {"report", "40 held for an attendant, 0 approved"},
        {"metrics", "tickets_held_total{machine=\"Reefcade\",seat=\"2\"} 40"}};
    for (size_t i = 0; i < COUNT_OF(said); i++) {
        assert_contains(process_expect(0, WORDS(BOOKS, said[i][0], "--data-dir", data.text))->out,
                        said[i][1]);
    }
}

static void test_the_books_can_be_read_but_not_shared_while_it_runs(void **state)
{
    (void)state;
    Running running = run_start((Run){.data = "busy", .words = WORDS("--bots", "6")});
    process_await_log(&running.process, "ready", 1);
    assert_contains(run_expect(1, (Run){.data = "busy"})->err, "a cabinet is already running");
    int64_t coins = 0;
    for (int tries = 0; coins < 7; tries++) {
        assert_true(tries < 5000);
        json_t *summary = summary_of("busy");
        coins = report_number(summary, "coins");
        json_decref(summary);
    }
    process_expect(0, WORDS(BOOKS, "export", "--data-dir", test_scratch("busy").text));

    /* A limit on the size of its files is a disk that is full, as far as it can tell. */
    struct rlimit roomy;
    assert_int_equal(prlimit(running.process.id, RLIMIT_FSIZE, NULL, &roomy), 0);
    const struct rlimit full = {4000, roomy.rlim_max};
    assert_int_equal(prlimit(running.process.id, RLIMIT_FSIZE, &full, NULL), 0);
    process_await_log(&running.process, "E30 Books cannot be saved", 1);
    assert_int_equal(prlimit(running.process.id, RLIMIT_FSIZE, &roomy, NULL), 0);
    process_await_log(&running.process, "E30 cleared", 1);

    json_t *report = run_finish(&running, SIGTERM);
    json_t *summary = summary_of("busy");
    assert_int_equal(report_number(summary, "coins"), report_number(report, "sim.coins_in"));
    assert_int_equal(report_number(summary, "tickets_paid"),
                     report_number(report, "sim.tickets_out"));
    json_decref(summary);
    json_decref(report);
}

static json_t *play_through_an_unplug(const char *seconds)
{
    return run_report((Run){.script = "0 seat1 coin\n200 seat1 coin\n500 seat1 press fire\n"
                                      "1990 seat2 coin\n2000 crypto unplug\n3500 seat3 coin\n"
                                      "5000 crypto plug\n7000 seat4 coin\n",
                            .words = WORDS("--seconds", seconds)});
}

static void test_without_the_crypto_board_play_and_coins_wait_and_no_credit_is_lost(void **state)
{
    (void)state;
    json_t *early = play_through_an_unplug("3");
    json_t *late = play_through_an_unplug("4.9");
    json_t *back = play_through_an_unplug("8");
    const int64_t shots = report_number(early, "seats.0.shots_fired");
    assert_true(shots > 0);
    assert_string_equal(report_text(late, "mode"), "fault");
    assert_true(report_lists(late, "faults", "E20"));
    assert_int_equal(report_number(late, "seats.0.shots_fired"), shots);

    assert_string_equal(report_text(back, "mode"), "play");
    assert_false(report_lists(back, "faults", "E20"));
    assert_true(report_number(back, "seats.0.shots_fired") > shots);
    /* Seat 2's coin was falling as the board went, and seat 3's was handed back. */
    static const int64_t credits[] = {1, 1, 0, 1};
    for (size_t seat = 0; seat < COUNT_OF(credits); seat++) {
        assert_int_equal(report_number(back, "seats.%zu.credits", seat), credits[seat]);
    }
    assert_int_equal(report_number(back, "sim.coins_in"), 4);
    json_decref(early);
    json_decref(late);
    json_decref(back);
}

static void test_a_script_swipes_a_card(void **state)
{
    (void)state;
    process_expect(0, WORDS(BOOKS, "set", "--data-dir", test_scratch("card").text,
                            "line_2_kind=card", "line_2_value=2.50"));
    json_t *report =
        run_report((Run){.data = "card",
                         .script = "100 seat1 card\n300 seat1 CARD 100\n400 seat2 coin\n",
                         .words = WORDS("--seconds", "2")});
    assert_int_equal(report_number(report, "seats.0.credits"), 5);
    assert_int_equal(report_number(report, "sim.line_2_in"), 2);
    assert_int_equal(report_number(report, "sim.coins_in"), 1);
    json_t *summary = summary_of("card");
    assert_int_equal(report_number(summary, "card_income_hundredths"), 500);
    assert_int_equal(report_number(summary, "income_hundredths"), 600);
    json_decref(summary);
    json_decref(report);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_power_cut_loses_no_credit_and_no_ticket),
        cmocka_unit_test(test_jammed_tickets_stay_owed_until_they_are_paid),
        cmocka_unit_test(test_tickets_that_ran_away_are_in_every_report),
        cmocka_unit_test(test_a_held_win_is_in_every_report),
        cmocka_unit_test(test_a_script_swipes_a_card),
        cmocka_unit_test(test_the_books_can_be_read_but_not_shared_while_it_runs),
        cmocka_unit_test(test_without_the_crypto_board_play_and_coins_wait_and_no_credit_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
