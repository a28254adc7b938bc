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

static double end_of(const json_t *path, const char *end, size_t axis)
{
    return json_number_value(json_array_get(json_object_get(path, end), axis));
}

/* A row has the file, the element's index, its length, its two ends and its count of subpaths. */
static void every_svg_sample_gives_its_expected_values(void **state)
{
    (void)state;
    Buffer table = test_read(test_sample("svg/expected.tsv").text);
    char *rest = strchr((char *)table.data, '\n') + 1;
    json_t *result = NULL;
    size_t next = 0;
    while (rest && *rest) {
        char *row = strsep(&rest, "\n");
        const FilePath file = test_sample(file_path("svg/%s", strsep(&row, "\t")).text);
        double values[7];
        for (size_t i = 0; i < COUNT_OF(values); i++) {
            values[i] = strtod(row, &row);
        }
        if (values[0] == 0) {
            assert_int_equal(next, json_array_size(json_object_get(result, "paths")));
            json_decref(result);
            const Outcome *outcome = process_expect(0, WORDS(PATHS, "check", file.text, "--json"));
            assert_int_equal(strstr(outcome->err, "data is invalid") != NULL,
                             strstr(file.text, "-in-L") != NULL);
            result = json_loads(outcome->out, 0, NULL);
            next = 0;
        }
        const json_t *paths = json_object_get(result, "paths");
        const size_t first = next;
        double length = 0;
        for (; next < first + (size_t)values[6]; next++) {
            length += json_number_value(json_object_get(json_array_get(paths, next), "length"));
        }
        assert_near(length, values[1], values[1] > 1 ? values[1] / 1000 : 0.001);
        for (size_t axis = 0; axis < 2; axis++) {
            assert_near(end_of(json_array_get(paths, first), "start", axis), values[2 + axis],
                        0.01);
            assert_near(end_of(json_array_get(paths, next - 1), "end", axis), values[4 + axis],
                        0.01);
        }
    }
    assert_int_equal(next, json_array_size(json_object_get(result, "paths")));
    json_decref(result);
    buffer_free(&table);

    const FilePath shapes = test_sample("svg/inkscape13-shapes-only.svg");
    assert_contains(process_expect(0, WORDS(PATHS, "check", shapes.text))->out, "\npath2: 9 nodes");
}

static void expect_file(const char *path, const char *text)
{
    Buffer content = test_read(path);
    assert_string_equal(buffer_text(&content), text);
    buffer_free(&content);
}

static void import_scales_and_export_says_what_it_drops(void **state)
{
    (void)state;
    const FilePath out = test_scratch("out.path");
    const FilePath old =
        test_save("old.txt", "3 20 120 60\n0 0 0 0 0 0\n512 768 512 768 512 768\n");
    process_expect(0, WORDS(PATHS, "import", old.text, "--from-size", "1024x768", "-o", out.text));
    expect_file(out.text,
                "version 1\n\npath old\nkinds 3\nseats 2 10\nseconds 2\nnode 0 0\nnode 960 1080\n");
    process_expect(2, WORDS(PATHS, "import", old.text, "--from-size", "big", "-o", out.text));
    process_expect(1, WORDS(PATHS, "import", out.text, "-o", out.text));

    const FilePath page = test_save("page.svg",
                                    "<svg viewBox='0 0 96 54'><path id='path7' "
                                    "d='M0 27H110M0 0V1' data-reefcade-weight='2'/></svg>");
    process_expect(0, WORDS(PATHS, "import", page.text, "--fit", "--index", "0", "-o", out.text));
    expect_file(out.text,
                "version 1\n\npath page\nseats 1 2 3 4 5 6 7 8 9 10\n"
                "seconds 20\nweight 2\nnode 0 540\nnode 2200 540\n");

    assert_contains(process_expect(1, WORDS(PATHS, "export", page.text, "-o", old.text))->err,
                    "--index");
    assert_contains(process_expect(0, WORDS(PATHS, "export", out.text, "-o", old.text))->err,
                    "its weight");
    expect_file(old.text,
                "// page\n0 // the kind of fish\n1234567890 // the seats\n"
                "1200 // updates from start to end\n60 // updates a second\n"
                "0 540  0 540  0 540\n2200 540  2200 540  2200 540\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_published_path_gives_its_figures),
        cmocka_unit_test(the_library_has_twelve_paths_and_needs_no_advice),
        cmocka_unit_test(advice_fails_only_when_strict_and_a_bad_file_always),
        cmocka_unit_test(every_svg_sample_gives_its_expected_values),
        cmocka_unit_test(import_scales_and_export_says_what_it_drops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
