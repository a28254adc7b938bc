/* No counter of the metrics falls, whatever becomes of the books; and no text breaks them. */
#include "tests/app/fleet/promtool.h"

#include <stdio.h>
#include <unistd.h>

#include "app/fleet/metrics.h"
#include "tests/app/books/tool.h"

/* The cabinet's file after a run in which two bots play. */
static Buffer play(const FilePath *data, const char *seconds)
{
    process_expect(0, WORDS(PROGRAM("reefcade"), "--headless", "--seed", "1", "--bots", "2",
                            "--seconds", seconds, "--data-dir", data->text, "--config",
                            test_save("c.ini", "[files]\nmetrics_file = m.prom").text));
    return test_read(test_scratch("m.prom").text);
}

static Buffer printed(const FilePath *data)
{
    Buffer text = {0};
    buffer_print(&text, "%s", BOOKS(0, *data, "metrics")->out);
    return text;
}

static double value_of(const Buffer *metrics, const char *series)
{
    const char *line = strstr(buffer_text(metrics), file_path("\n%s ", series).text);
    return line ? strtod(line + strlen(series) + 2, NULL) : -1;
}

/* Every series of the books that is a counter. It uses `before` up. */
static void expect_no_fall(Buffer *before, const Buffer *after)
{
    unsigned count = 0;
    for (char *rest = (char *)before->data, *line; (line = strsep(&rest, "\n"));) {
        char *space = strrchr(line, ' ');
        if (line[0] == '#' || !space || !strstr(line, "_total{") || strstr(line, "_link_")) {
            continue;
        }
        *space = '\0';
        /* A game's series are absent until the restored books have had money at it again. */
        if (value_of(after, line) < 0 && strstr(line, "game=")) {
            continue;
        }
        count += strtod(space + 1, NULL) > 0;
        if (value_of(after, line) < strtod(space + 1, NULL)) {
            fail_test("%s fell from %s to %g", line, space + 1, value_of(after, line));
        }
    }
    assert_true(count >= 8);
    buffer_free(before);
}

#define OF_SEAT_1(name) "reefcade_" name "_total{machine=\"Reefcade\",seat=\"1\"}"

static double booked(const FilePath *data, const char *tally)
{
    const char *seats = strstr(BOOKS(0, *data, "summary", "--json")->out, "\"seats\"");
    assert_non_null(seats);
    const char *field = strstr(seats, file_path("\"%s\": ", tally).text);
    assert_non_null(field);
    return strtod(field + strlen(tally) + 4, NULL);
}

static void test_after_a_restore_counters_go_on_from_where_they_stood(void **state)
{
    (void)state;
    for (int by_hand = 0; by_hand < 2; by_hand++) {
        const FilePath data = test_scratch(by_hand ? "by-hand" : "by-itself");
        Buffer before = play(&data, "12");
        const double games = value_of(&before, OF_SEAT_1("games"));
        const double seconds = value_of(&before, OF_SEAT_1("played_seconds"));
        assert_near(seconds, booked(&data, "seconds_played"), 0);
        if (by_hand) {
            Buffer first = printed(&data);
            BOOKS(0, data, "restore", file_path("%s/backups/books-00000002.db", data.text).text);
            Buffer second = printed(&data);
            expect_no_fall(&first, &second);
            buffer_free(&second);
        } else {
            assert_int_equal(truncate(file_path("%s/books.db", data.text).text, 2000), 0);
        }
        Buffer after = play(&data, "6");
        expect_no_fall(&before, &after);
        /* The backup had no play in it. Coins come back from the board, and must not count twice.
         */
        assert_true(booked(&data, "games") > 0 && booked(&data, "coins_recovered") > 0);
        assert_near(value_of(&after, OF_SEAT_1("games")), games + booked(&data, "games"), 0);
        assert_near(value_of(&after, OF_SEAT_1("played_seconds")),
                    seconds + booked(&data, "seconds_played"), 0);
        assert_near(value_of(&after, OF_SEAT_1("coins")), booked(&data, "coins"), 0);
        buffer_free(&after);
    }
}

/* No cabinet has started on them yet, so nothing stands beside them. */
static void test_a_restore_over_books_of_the_first_release_keeps_counters_and_prices(void **state)
{
    (void)state;
    const FilePath data = books_fixture_named("version-2-history", "");
    const FilePath blank = test_scratch("blank");
    BOOKS(0, blank, "set", "volume=50");
    BOOKS(0, blank, "backup", "-o", test_scratch("blank.db").text);
    BOOKS(0, data, "restore", test_scratch("blank.db").text);
    Buffer after = printed(&data);
    assert_near(value_of(&after, OF_SEAT_1("coins")), 18, 0);
    assert_contains(BOOKS(0, data, "settings")->out, "currency = JPY");
    buffer_free(&after);
}

static void test_text_that_is_not_utf8_breaks_no_metric(void **state)
{
    (void)state;
    Ledger ledger = ledger_empty();
    strcpy(ledger.game, "g\xFF");
    strcpy(ledger.settings.texts[setting_text_index(SETTING_MACHINE_NAME)].text, "M\xFCnster");
    const Lifetime lifetime = {.takings = {{.currency = {"\xA5"}}},
                               .currency_count = 1,
                               .games = {"\xC0\x80"},
                               .game_count = 1};
    Buffer text = {0};
    metrics_write_books(&text, &ledger, &lifetime);
    metrics_write_status(&text, &ledger,
                         &(RunStatus){.pack_label = "\xB4\xBA\n\xED\xA0\x80", .pack_digest = "00"});
    assert_contains(buffer_text(&text), "machine=\"M\uFFFDnster\"");
    process_expect(0, WORDS("sh", "-c", "\"$0\" check metrics <\"$1\"", promtool_path(),
                            test_save("bad.prom", buffer_text(&text)).text));
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_after_a_restore_counters_go_on_from_where_they_stood),
        cmocka_unit_test(test_a_restore_over_books_of_the_first_release_keeps_counters_and_prices),
        cmocka_unit_test(test_text_that_is_not_utf8_breaks_no_metric),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
