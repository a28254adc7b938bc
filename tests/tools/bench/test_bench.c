/* That each benchmark runs and reports. A time proves nothing on a shared machine, so the marks are
 * tested in test_bench_verdicts.c, and a comparison against a build whose times are made up. */
#include <jansson.h>
#include <sys/stat.h>

#include "tests/tools/bench/bench.h"

static void check_case(json_t *timed, const char *expected_name)
{
    const char *name = NULL;
    json_t *rows = NULL;
    assert_int_equal(json_unpack(timed, "{s:s, s:o}", "name", &name, "rows", &rows), 0);
    assert_string_equal(name, expected_name);
    Buffer names = {0};
    double base = 0;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        double median = 0;
        double slow = 0;
        double ratio = 0;
        int samples = 0;
        assert_int_equal(json_unpack(json_array_get(rows, i), "{s:s, s:F, s:F, s:F, s:i!}", "name",
                                     &name, "median_ms", &median, "p90_ms", &slow, "ratio", &ratio,
                                     "samples", &samples),
                         0);
        base = i == 0 ? median : base;
        assert_true(median > 0 && slow >= median && samples == 1);
        assert_near(ratio, median / base, ratio / 1000);
        buffer_print(&names, "%s;", name);
    }
    assert_contains(buffer_text(&names), "cpu-plain;gpu-opengl;sdl-software;");
    buffer_free(&names);
    assert_in_range(json_integer_value(json_object_get(timed, "draw_calls")), 1, 20);
}

static void every_renderer_is_timed_in_each_scene(void **state)
{
    (void)state;
    const Outcome *outcome = process_expect(0, WORDS(BENCH, "frames", "--json", "--quick"));
    json_t *report = json_loads(outcome->out, 0, NULL);
    json_t *cases = json_object_get(report, "frames");
    assert_int_equal(json_array_size(cases), 3);
    check_case(json_array_get(cases, 0), "load-1");
    check_case(json_array_get(cases, 1), "load-10");
    check_case(json_array_get(cases, 2), "play");
    json_decref(report);
}

static void ticks_and_changes_of_scene_are_timed(void **state)
{
    (void)state;
    const Outcome *outcome =
        process_expect(0, WORDS(BENCH, "scenes", "ticks", "--json", "--quick"));
    json_t *report = json_loads(outcome->out, 0, NULL);
    double worst = 0;
    double ordinary = 0;
    int passed = 0;
    const char *heaviest = NULL;
    assert_int_equal(json_unpack(report, "{s:[{s:F, s:F, s:b}], s:[{s:[{}, {}, {}, {s:s}]}]}",
                                 "scenes", "worst_ms", &worst, "ordinary_p99_ms", &ordinary,
                                 "passed", &passed, "ticks", "rows", "name", &heaviest),
                     0);
    assert_true(worst > 0 && ordinary > 0);
    assert_string_equal(heaviest, "load-10");
    json_decref(report);
}

static void the_shows_are_timed(void **state)
{
    (void)state;
    const Outcome *outcome = process_expect(0, WORDS(BENCH, "shows", "--json", "--quick"));
    json_t *report = json_loads(outcome->out, 0, NULL);
    double p99 = 0;
    const char *third = NULL;
    assert_int_equal(json_unpack(report, "{s:[{s:F, s:[{}, {}, {s:s}]}]}", "shows", "p99_ms", &p99,
                                 "rows", "name", &third),
                     0);
    assert_true(p99 > 0);
    assert_string_equal(third, "defeat");
    json_decref(report);
}

static void a_first_load_and_a_cached_boot_are_timed(void **state)
{
    (void)state;
    const Outcome *outcome = process_expect(0, WORDS(BENCH, "link", "boot", "--json", "--quick"));
    json_t *report = json_loads(outcome->out, 0, NULL);
    double share = 0;
    double ratio = 0;
    int passed = 0;
    assert_int_equal(json_unpack(report, "{s:[{s:F}], s:[{s:[{}, {s:F}], s:b}]}", "link", "share",
                                 &share, "boot", "rows", "ratio", &ratio, "passed", &passed),
                     0);
    /* Nothing can beat the line, if the throttle works. */
    assert_true(share > 0 && share < 1 && ratio > 0);
    json_decref(report);
}

static void each_game_is_timed_against_fishing(void **state)
{
    (void)state;
    const Outcome *outcome = process_expect(0, WORDS(BENCH, "games", "--json", "--quick"));
    json_t *report = json_loads(outcome->out, 0, NULL);
    const char *name = NULL;
    double ratio = 0;
    assert_int_equal(json_unpack(report, "{s:[{s:[{}, {s:s, s:F}]}]}", "games", "rows", "name",
                                 &name, "ratio", &ratio),
                     0);
    assert_contains(name, "bubbles");
    assert_true(ratio > 0);
    json_decref(report);
}

/* The folder of a build that reports these medians for a first load, one run after another, and
 * notes each run in the file `runs`. */
static FilePath other_build(const char *name, const char *medians)
{
    const FilePath script = file_path(
        "#!/bin/sh\n"
        "echo \"$*\" >>\"${0%%/*}/runs\"\n"
        "median=$(echo %s | cut -d ' ' -f \"$(wc -l <\"${0%%/*}/runs\")\")\n"
        "cat <<END\n"
        "{\"link\": [{\"name\": \"first-load\", \"rows\": [{\"name\": \"load\", "
        "\"median_ms\": $median}]}]}\n"
        "END\n",
        medians);
    const FilePath program = test_save(file_path("%s/reefcade-bench", name).text, script.text);
    assert_int_equal(chmod(program.text, 0755), 0);
    return test_scratch(name);
}

static void a_comparison_fails_only_if_the_other_builds_best_is_faster(void **state)
{
    (void)state;
    const FilePath slow = other_build("slow", "90000");
    const Outcome *outcome =
        process_expect(0, WORDS(BENCH, "link", "--quick", "--against", slow.text, "--rounds", "1"));
    assert_contains(outcome->out, "| 90000.000 |");
    assert_contains(outcome->out, "Passed: ");

    const FilePath fast = other_build("fast", "90000 0.0001");
    outcome = process_expect(
        1, WORDS(BENCH, "link", "--quick", "--against", fast.text, "--rounds", "2", "--json"));
    assert_contains(outcome->err, "this build is slower than the one in ");
    json_t *report = json_loads(outcome->out, 0, NULL);
    double other = 0;
    int passed = 1;
    assert_int_equal(json_unpack(report, "{s:[{s:[{s:F}!], s:b}!]}", "link", "rows",
                                 "other_median_ms", &other, "passed", &passed),
                     0);
    assert_near(other, 0.0001, 0);
    assert_false(passed);
    json_decref(report);
    Buffer runs = test_read(test_scratch("fast/runs").text);
    assert_string_equal(buffer_text(&runs), "link --json --quick\nlink --json --quick\n");
    buffer_free(&runs);
}

static void a_comparison_with_nothing_is_an_error(void **state)
{
    (void)state;
    assert_contains(process_expect(1, WORDS(BENCH, "--against", test_scratch("none").text))->err,
                    "none/reefcade-bench: cannot run");
    assert_contains(process_expect(1, WORDS(BENCH, "--against", other_build("odd", "1").text))->err,
                    "no result for 'frames'");
    assert_contains(process_expect(1, WORDS(BENCH, "link", "--quick", "--rounds", "1", "--against",
                                            other_build("zero", "0").text))
                        ->err,
                    "no row that both builds time");
    process_expect(2, WORDS(BENCH, "--rounds", "2"));
}

static void an_unknown_name_lists_the_benchmarks(void **state)
{
    (void)state;
    assert_contains(process_expect(2, WORDS(BENCH, "tides"))->err, "frames");
}

static void with_no_screen_at_all_it_says_what_to_install(void **state)
{
    (void)state;
    FilePath path = file_path("PATH=%s", test_scratch("no-programs").text);
    const Outcome *outcome = process_expect(1, WORDS("env", path.text, BENCH));
    assert_contains(outcome->err, "install the packages xvfb");
    assert_string_equal(outcome->out, "");
}

static void each_kind_of_data_is_timed_at_two_sizes(void **state)
{
    (void)state;
    const Outcome *outcome = process_expect(0, WORDS(BENCH, "scale", "--json", "--quick"));
    json_t *report = json_loads(outcome->out, 0, NULL);
    json_t *cases = json_object_get(report, "scale");
    Buffer names = {0};
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const char *usual = NULL;
        const char *large = NULL;
        assert_int_equal(json_unpack(json_array_get(cases, i), "{s:[{s:s}, {s:s}]}", "rows", "name",
                                     &usual, "name", &large),
                         0);
        assert_int_equal(strtol(large, NULL, 10), 10 * strtol(usual, NULL, 10));
        buffer_print(&names, "%s;", large);
    }
    assert_contains(buffer_text(&names), "frames;10-sheets;10-paths;");
    assert_contains(buffer_text(&names), "paths;10-months;");
    buffer_free(&names);
    json_decref(report);
}

static void each_kind_of_change_to_the_example_is_built_and_played(void **state)
{
    (void)state;
    const Outcome *outcome = process_expect(0, WORDS(BENCH, "rebuild", "--json", "--quick"));
    json_t *report = json_loads(outcome->out, 0, NULL);
    json_t *rows[2] = {0};
    assert_int_equal(
        json_unpack(report, "{s:[{s:o}, {s:o}]}", "rebuild", "rows", &rows[0], "rows", &rows[1]),
        0);
    /* The first time, and then three changes. */
    assert_int_equal(json_array_size(rows[0]), 4);
    assert_int_equal(json_array_size(rows[1]), 4);
    json_decref(report);
}

static void the_studio_is_timed(void **state)
{
    (void)state;
    const Outcome *outcome = process_expect(0, WORDS(BENCH, "studio", "--json", "--quick"));
    json_t *report = json_loads(outcome->out, 0, NULL);
    json_t *rows[2] = {0};
    assert_int_equal(
        json_unpack(report, "{s:[{s:o}, {s:o}]}", "studio", "rows", &rows[0], "rows", &rows[1]), 0);
    assert_int_equal(json_array_size(rows[0]), 3);
    assert_int_equal(json_array_size(rows[1]), 3);
    json_decref(report);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_renderer_is_timed_in_each_scene),
        cmocka_unit_test(ticks_and_changes_of_scene_are_timed),
        cmocka_unit_test(the_shows_are_timed),
        cmocka_unit_test(the_studio_is_timed),
        cmocka_unit_test(a_first_load_and_a_cached_boot_are_timed),
        cmocka_unit_test(each_game_is_timed_against_fishing),
        cmocka_unit_test(a_comparison_fails_only_if_the_other_builds_best_is_faster),
        cmocka_unit_test(a_comparison_with_nothing_is_an_error),
        cmocka_unit_test(an_unknown_name_lists_the_benchmarks),
        cmocka_unit_test(with_no_screen_at_all_it_says_what_to_install),
        cmocka_unit_test(each_kind_of_data_is_timed_at_two_sizes),
        cmocka_unit_test(each_kind_of_change_to_the_example_is_built_and_played),
    };
    return cmocka_run_group_tests(tests, hide_the_desktop, NULL);
}
