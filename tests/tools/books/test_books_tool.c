#include "tests/support/process.h"

#include <jansson.h>
#include <stdio.h>
#include <unistd.h>

#include "app/books/folder.h"
#include "app/books/verify.h"
#include "tests/app/books/fixture.h"

#define TOOL PROGRAM("reefcade-books")

static void test_version_1_opens_whole(void **state)
{
    (void)state;
    const FilePath folder = books_fixture_example(1, "");
    process_expect(0, WORDS(TOOL, "verify", "--data-dir", folder.text));
    json_t *summary = json_loads(
        process_expect(0, WORDS(TOOL, "summary", "--data-dir", folder.text, "--json"))->out, 0,
        NULL);
    int figures[7];
    assert_int_equal(json_unpack(summary, "{s:i, s:i, s:i, s:i, s:[{}, {s:i, s:i, s:i}]}", "coins",
                                 &figures[0], "credits", &figures[1], "tickets_owed", &figures[2],
                                 "tickets_paid", &figures[3], "seats", "seat", &figures[4], "shots",
                                 &figures[5], "score", &figures[6]),
                     0);
    assert_memory_equal(figures, ((int[]){7, 2, 5, 0, 2, 126, 260}), sizeof figures);
    json_decref(summary);
    assert_contains(process_expect(0, WORDS(TOOL, "settings", "--data-dir", folder.text))->out,
                    "invert_lamp = 1 3 ");
    assert_contains(process_expect(0, WORDS(TOOL, "export", "--data-dir", folder.text))->out,
                    ":00:00,2,fishing,4,0,2,");
}

static void expect_damage(Database *database, const char *change)
{
    database_run(database, "BEGIN");
    database_run(database, change);
    assert_done(database_ok(database), database->error);
    Database checking = *database;
    books_verify(&checking);
    if (checking.trouble != TROUBLE_DAMAGE) {
        fail_test("the books still verify after: %s", change);
    }
    database_run(database, "ROLLBACK");
}

static void add_line(void *context, const Row *row)
{
    buffer_add(context, row_text(row, 0), strlen(row_text(row, 0)) + 1);
}

static void test_any_one_cell_altered_or_row_deleted_fails_verify(void **state)
{
    (void)state;
    Database database;
    books_file_open(&database, file_path("%s/" BOOKS_FILE, books_fixture_example(1, "").text).text);
    Stored stored = books_file_load(&database);
    stored.ledger.periods++;
    books_file_commit(&database, &stored.ledger, (LogAddition){0}, 0);
    Buffer changes = {0};
    database_query(
        &database,
        "WITH sealed AS (SELECT 'books' t, seal FROM books UNION SELECT 'seats', seal FROM seats"
        "    UNION SELECT 'hours', seal FROM hours UNION SELECT 'faults', seal FROM faults"
        "    UNION SELECT 'setting_changes', seal FROM setting_changes"
        "    UNION SELECT 'periods', seal FROM periods UNION SELECT 'stretches', seal FROM "
        "stretches UNION SELECT 'devices', seal FROM devices"
        "    UNION SELECT 'channels', seal FROM channels"
        "    UNION SELECT 'device_seats', seal FROM device_seats)"
        "SELECT format('DELETE FROM %s WHERE seal = %d', t, seal) FROM sealed UNION ALL "
        "SELECT format('UPDATE %s SET %s = %s %s WHERE seal = %d', t, name, name,"
        "    iif(type = 'TEXT', '|| ''x''', '+ 100'), seal) FROM sealed, pragma_table_info(t)",
        NULL, add_line, &changes);
    assert_int_equal(database_number(&database, "SELECT count(*) FROM sqlite_schema"), 11);
    size_t count = 0;
    for (size_t at = 0; at < changes.size; at += strlen(buffer_text(&changes) + at) + 1, count++) {
        expect_damage(&database, buffer_text(&changes) + at);
    }
    assert_true(count > 400);
    expect_damage(&database, "UPDATE memories SET content = '00c0ffef'");
    books_verify(&database);
    assert_done(database_ok(&database), database.error);
    buffer_free(&changes);
    database_close(&database);
}

static void expect_refusal(const char *command, const FilePath *folder, const char *words)
{
    const Outcome *outcome = process_expect(1, WORDS(TOOL, command, "--data-dir", folder->text));
    assert_contains(outcome->err, words);
    assert_string_equal(outcome->out, "");
}

static void test_what_is_wrong_is_named(void **state)
{
    (void)state;
    FilePath folder = books_fixture_example(1, "UPDATE seats SET coins = 1 WHERE seat = 2");
    expect_refusal("verify", &folder, "books.db: table seats: the row that starts 2,");
    folder = books_fixture_example(1, "DELETE FROM hours WHERE seat = 1");
    expect_refusal("export", &folder, "seat 1 has 3 coins for life, but its hours add up to 0");
    folder = books_fixture_example(1, "PRAGMA user_version = 99");
    expect_refusal("summary", &folder, "version 99");
    folder = test_scratch("nowhere");
    expect_refusal("summary", &folder, "nowhere/books.db: unable to open");
    test_save("nowhere/books.db", "These are not the books that you are looking for.\n");
    expect_refusal("verify", &folder, "books.db: file is not a database");
}

static void test_settings_change_all_or_not_at_all(void **state)
{
    (void)state;
    const FilePath folder = books_fixture_example(1, "");
    const char *const refused[][2] = {
        {"seats=5", "seats: '5' is not allowed; expected 1, 2, 3, 4, 6, 8 or 10"},
        {"price=1", "no setting named 'price'"},
        {"invert_coin=11", "expected none, all, or seats"},
        {"pulse_min_ms=600", "pulse_min_ms (600) is above pulse_max_ms (500)"},
        {"dispenser_profile=dl9", "expected custom, dl1275, run_high, run_low or card_reader"},
        {"tickets", "'tickets' is not NAME=VALUE"},
    };
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_contains(process_expect(1, WORDS(TOOL, "set", "--data-dir", folder.text,
                                                "credit_cap=5", refused[i][0]))
                            ->err,
                        refused[i][1]);
    }
    int lock = data_folder_lock(folder.text, NULL);
    assert_contains(
        process_expect(1, WORDS(TOOL, "set", "--data-dir", folder.text, "credit_cap=5"))->err,
        "already running");
    close(lock);
    process_expect(0, WORDS(TOOL, "set", "--data-dir", folder.text, "Credit_Cap = 7"));
    assert_contains(
        process_expect(0, WORDS(TOOL, "export", "--data-dir", folder.text, "--table", "settings"))
            ->out,
        ",credit_cap,99,7,Reefcade\r\n");
}

static void assert_exports(const FilePath *folder, const char *const *lines)
{
    const char *exported =
        process_expect(0, WORDS(TOOL, "export-settings", "--data-dir", folder->text))->out;
    for (; *lines; lines++) {
        assert_contains(exported, file_path("\n%s\n", *lines).text);
    }
}

static void test_a_profile_sets_what_is_not_given(void **state)
{
    (void)state;
    const FilePath folder = books_fixture_example(1, "");
    process_expect(0, WORDS(TOOL, "set", "--data-dir", folder.text, "invert_motor=all"));
    process_expect(0, WORDS(TOOL, "set", "--data-dir", folder.text, "pulse_max_ms=500",
                            "acceptor_profile=DG600F", "dispenser_profile=run_low", "jam_ms=900"));
    /* Neither another change nor a reading of the books applies them again. */
    process_expect(0, WORDS(TOOL, "set", "--data-dir", folder.text, "credit_cap=5"));
    assert_exports(&folder, WORDS("acceptor_profile = dg600f", "pulse_min_ms = 16",
                                  "pulse_max_ms = 500", "jam_ms = 900", "invert_motor = none"));

    const FilePath exported = test_scratch("profiles.ini");
    process_expect(0,
                   WORDS(TOOL, "export-settings", "--data-dir", folder.text, "-o", exported.text));
    const FilePath file = test_save("again.ini",
                                    "[wiring]\nmeter_ms = 90\nmeter_profile = 8_cps\n"
                                    "dispenser_profile = run_low\n");
    process_expect(0, WORDS(TOOL, "import-settings", file.text, "--data-dir", folder.text));
    assert_exports(&folder, WORDS("jam_ms = 3000", "meter_ms = 90", "pulse_max_ms = 500"));
    process_expect(0, WORDS(TOOL, "import-settings", exported.text, "--data-dir", folder.text));
    assert_exports(&folder, WORDS("jam_ms = 900", "meter_ms = 50", "pulse_max_ms = 500"));
}

static void test_text_stays_text_in_a_spreadsheet(void **state)
{
    (void)state;
    const FilePath folder = books_fixture_example(1, "");
    Database database;
    books_file_open(&database, file_path("%s/" BOOKS_FILE, folder.text).text);
    const Stored stored = books_file_load(&database);
    const FaultNote note = fault_note(FAULT_IO_MISSING, NO_SEAT, "=SUM(1,\"2\")");
    books_file_commit(&database, &stored.ledger, (LogAddition){&note, 1, stored.fault_count}, 0);
    database_close(&database);
    assert_contains(
        process_expect(0, WORDS(TOOL, "export", "--data-dir", folder.text, "--table", "faults"))
            ->out,
        ",E10,0,fishing,\"'=SUM(1,\"\"2\"\")\",Reefcade\r\n");
}

static void test_the_docs_have_every_fault_setting_and_tally(void **state)
{
    (void)state;
    Buffer faults = test_read(SOURCE_DIR "/docs/faults.md");
    Buffer settings = test_read(SOURCE_DIR "/docs/settings.md");
    Buffer books = test_read(SOURCE_DIR "/docs/books.md");
    char line[256];
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        snprintf(line, sizeof line, "| %s | %s |", FAULTS[fault].code, FAULTS[fault].title);
        assert_contains(buffer_text(&faults), line);
        assert_contains(buffer_text(&faults), FAULTS[fault].remedy);
    }
    for (Setting setting = 0; setting < SETTING_LIMIT; setting = setting_next(setting)) {
        const SettingInfo *info = setting_info(setting);
        snprintf(line, sizeof line, "| `%s` | %s | %s | %s |", info->name, info->initial,
                 setting_show_range(setting).text, info->help);
        assert_contains(buffer_text(&settings), line);
    }
    for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
        assert_contains(buffer_text(&books), TALLY_NAMES[tally]);
    }
    buffer_free(&faults);
    buffer_free(&settings);
    buffer_free(&books);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_version_1_opens_whole),
        cmocka_unit_test(test_any_one_cell_altered_or_row_deleted_fails_verify),
        cmocka_unit_test(test_what_is_wrong_is_named),
        cmocka_unit_test(test_settings_change_all_or_not_at_all),
        cmocka_unit_test(test_a_profile_sets_what_is_not_given),
        cmocka_unit_test(test_text_stays_text_in_a_spreadsheet),
        cmocka_unit_test(test_the_docs_have_every_fault_setting_and_tally),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
