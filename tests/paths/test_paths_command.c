#include <glob.h>
#include <jansson.h>

#include "tests/support/process.h"

#define PATHS PROGRAM("reefcade-paths")

static void the_published_path_gives_its_figures(void **state)
{
    (void)state;
    const FilePath file = test_sample("paths/diagonal.txt");
    json_t *result =
        json_loads(process_expect(0, WORDS(PATHS, "check", file.text, "--json"))->out, 0, NULL);
    const char *name = NULL;
    int nodes = 0;
    double length = 0;
    double seconds = 0;
    double ends[4];
    assert_int_equal(json_unpack(result, "{s:[{s:s, s:i, s:F, s:F, s:[FF], s:[FF]}!]}", "paths",
                                 "name", &name, "nodes", &nodes, "length", &length, "seconds",
                                 &seconds, "start", &ends[0], &ends[1], "end", &ends[2], &ends[3]),
                     0);
    assert_string_equal(name, "diagonal");
    assert_int_equal(nodes, 3);
    assert_near(length, 2375.39, 0.006);
    assert_near(seconds, 23, 0);
    assert_memory_equal(ends, ((double[]){-200, -174, 1791, 1053}), sizeof ends);
    json_decref(result);

    const double poses[][3] = {{-200, -174, 46.0},
                               {255.57, 206.39, 37.5},
                               {734.74, 557.07, 34.8},
                               {1274.25, 793.02, 13.1},
                               {1791, 1053, 53.7}};
    char *cursor =
        (char *)process_expect(0, WORDS(PATHS, "sample", file.text, "--count", "5"))->out;
    for (size_t i = 0; i < COUNT_OF(poses); i++) {
        assert_near(strtod(cursor, &cursor), poses[i][0], 0.01);
        assert_near(strtod(cursor, &cursor), poses[i][1], 0.01);
        assert_near(strtod(cursor, &cursor), poses[i][2], 0.051);
    }
    assert_string_equal(cursor, "\n");
}

static void the_library_has_twelve_paths_and_needs_no_advice(void **state)
{
    (void)state;
    glob_t files;
    assert_int_equal(glob(SOURCE_DIR "/paths/library/*.path", 0, NULL, &files), 0);
    int count = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *list =
            process_expect(0, WORDS(PATHS, "check", "--strict", files.gl_pathv[i]))->out;
        for (; *list; list++) {
            count += *list == '\n';
        }
    }
    assert_true(count >= 12);
    globfree(&files);
}

static void advice_fails_only_when_strict_and_a_bad_file_always(void **state)
{
    (void)state;
    const FilePath file = test_save("two.path",
                                    "path off\nseconds 1\nnode -9 0\nnode -9 50\n"
                                    "path on\nseconds 1\nnode 10 20\nnode -10 20\n");
    assert_contains(process_expect(0, WORDS(PATHS, "check", file.text))->err,
                    "two.path:5: path 'on' starts on screen");
    process_expect(1, WORDS(PATHS, "check", file.text, "--strict"));
    assert_string_equal(
        process_expect(0, WORDS(PATHS, "sample", file.text, "--count=3", "--index", "1"))->out,
        "10.000 20.000 180.000\n0.000 20.000 180.000\n-10.000 20.000 180.000\n");
    process_expect(1, WORDS(PATHS, "sample", file.text, "--count", "3", "--index", "2"));
    process_expect(2, WORDS(PATHS, "sample", file.text));

    const FilePath bad = test_save("bad.path", "path a\nnode x 1\n");
    const Outcome *outcome = process_expect(1, WORDS(PATHS, "check", bad.text, file.text));
    assert_contains(outcome->err, "bad.path:2: 'x' is not a number");
    assert_contains(outcome->out, "off: 2 nodes, 50.00 px");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_published_path_gives_its_figures),
        cmocka_unit_test(the_library_has_twelve_paths_and_needs_no_advice),
        cmocka_unit_test(advice_fails_only_when_strict_and_a_bad_file_always),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
