/* What users stored with a release opens whole. Each test works on its own copy of the files. */
#include <unistd.h>

#include "tests/end_to_end/run.h"

#define STORED SOURCE_DIR "/tests/release/0.1.0"
#define PACK "--pack", "blocks.pack", "--keys", "keys"

static int copy_stored_files(void **state)
{
    static unsigned copies;
    const FilePath copy = test_scratch(file_path("copy-%u", ++copies).text);
    process_expect(0, WORDS("cp", "-R", (STORED), copy.text));
    assert_int_equal(chdir(copy.text), 0);
    *state = json_load_file("expected.json", 0, NULL);
    assert_non_null(*state);
    return 0;
}

static int forget_expected(void **state)
{
    json_decref(*state);
    return 0;
}

/* A later release may add fields to an answer, but must give every one that is expected. */
static void assert_holds(const char *place, json_t *got, json_t *expected)
{
    if (json_is_object(expected)) {
        const char *key = NULL;
        json_t *value = NULL;
        json_object_foreach(expected, key, value)
        {
            assert_holds(file_path("%s.%s", place, key).text, json_object_get(got, key), value);
        }
    } else if (json_array_size(expected) > 0) {
        for (size_t i = 0; i < json_array_size(expected); i++) {
            assert_holds(file_path("%s[%zu]", place, i).text, json_array_get(got, i),
                         json_array_get(expected, i));
        }
    } else if (json_is_number(expected) && json_is_number(got)) {
        if (json_number_value(got) != json_number_value(expected)) {
            fail_test("%s was %.17g, and is %.17g", place, json_number_value(expected),
                      json_number_value(got));
        }
    } else if (!json_equal(got, expected)) {
        fail_test("%s was %s, and is %s", place, json_dumps(expected, JSON_ENCODE_ANY),
                  got ? json_dumps(got, JSON_ENCODE_ANY) : "missing");
    }
}

static void assert_prints(const char *const *command, json_t *expected)
{
    json_t *got = json_loads(process_expect(0, command)->out, 0, NULL);
    assert_holds(command[1], got, expected);
    json_decref(got);
}

static void assert_reports(const char *const *words, json_t *expected)
{
    json_t *report = run_report((Run){.words = words});
    assert_holds("the report", report, expected);
    json_decref(report);
}

static void books_paths_and_effects_read_as_they_did(void **state)
{
    const json_t *answers = json_object_get(*state, "answers");
    assert_int_equal(json_array_size(answers), 4);
    for (size_t i = 0; i < json_array_size(answers); i++) {
        const json_t *answer = json_array_get(answers, i);
        const json_t *words = json_object_get(answer, "command");
        const char *command[16] = {0};
        for (size_t word = 0; word < json_array_size(words); word++) {
            command[word] = json_string_value(json_array_get(words, word));
        }
        const FilePath program = file_path("%s%s", PROGRAM(""), command[0]);
        command[0] = program.text;
        assert_prints(command, json_object_get(answer, "json"));
    }
}

static void the_cabinet_goes_on_from_its_power_cut(void **state)
{
    assert_reports(WORDS(PACK, "--data-dir", "cabinet", "--seconds", "10"),
                   json_object_get(*state, "restart"));
    process_expect(0, WORDS(PROGRAM("reefcade-books"), "verify", "--data-dir", "cabinet"));
    assert_contains(
        process_expect(0, WORDS(PROGRAM("reefcade-books"), "rankings", "--data-dir", "cabinet"))
            ->out,
        "fishing, all time\n  1  ---       1382");
}

static void the_backup_restores(void **state)
{
    process_expect(0,
                   WORDS(PROGRAM("reefcade-books"), "restore", "backup.db", "--data-dir", "new"));
    assert_prints(WORDS(PROGRAM("reefcade-books"), "summary", "--data-dir", "new", "--json"),
                  json_object_get(*state, "restored"));
}

/* `least_pulse` is the line to expect for pulse_min_ms, which the file has at its old default. */
static void assert_has_stored_settings(const char *data_dir, const char *least_pulse)
{
    const char *exported = process_expect(0, WORDS(PROGRAM("reefcade-books"), "export-settings",
                                                   "--data-dir", data_dir))
                               ->out;
    Buffer stored = test_read("settings.ini");
    unsigned count = 0;
    for (char *rest = (char *)stored.data, *line; (line = strsep(&rest, "\n"));) {
        if (line[0] != ';' && strstr(line, " = ") && !strstr(line, "version = ")) {
            const char *expected = strcmp(line, "pulse_min_ms = 20") == 0 ? least_pulse : line;
            assert_contains(exported, file_path("\n%s\n", expected).text);
            count++;
        }
    }
    assert_int_equal(count, 55);
    buffer_free(&stored);
}

static void no_setting_is_lost(void **state)
{
    (void)state;
    /* These books never set it, so they get the default that loses no coins. */
    assert_has_stored_settings("cabinet", "pulse_min_ms = 14");
    assert_contains(
        process_expect(0, WORDS(PROGRAM("reefcade-books"), "settings", "--data-dir", "cabinet"))
            ->out,
        "Spielhalle Münster");
    process_expect(0, WORDS(PROGRAM("reefcade-books"), "import-settings", "settings.ini",
                            "--data-dir", "new"));
    assert_has_stored_settings("new", "pulse_min_ms = 20");
}

static void the_pack_verifies_and_each_recording_replays(void **state)
{
    process_expect(0, WORDS(PROGRAM("reefcade-pack"), "verify", "blocks.pack", "--keys", "keys"));
    const json_t *replays = json_object_get(*state, "replays");
    assert_int_equal(json_array_size(replays), 3);
    for (size_t i = 0; i < json_array_size(replays); i++) {
        json_t *expected = json_array_get(replays, i);
        const FilePath path = file_path("%s.replay", report_text(expected, "game"));
        assert_reports(WORDS(PACK, "--replay", path.text), expected);
    }
}

/* A second set of that release's files, with a check of its own, lies beside the checkout. */
static void the_releases_own_check_passes(void **state)
{
    (void)state;
    const FilePath check = test_sample("../release-0.1.0/check");
    assert_contains(process_expect(0, WORDS(check.text, PROGRAM("")))->out, " 0 problems");
}

#define STORED_TEST(test) cmocka_unit_test_setup_teardown(test, copy_stored_files, forget_expected)

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORED_TEST(books_paths_and_effects_read_as_they_did),
        STORED_TEST(the_cabinet_goes_on_from_its_power_cut),
        STORED_TEST(the_backup_restores),
        STORED_TEST(no_setting_is_lost),
        STORED_TEST(the_pack_verifies_and_each_recording_replays),
        cmocka_unit_test(the_releases_own_check_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
