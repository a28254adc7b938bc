#include "tests/support/test.h"

#include <errno.h>
#include <libgen.h>
#include <math.h>
#include <stdio.h>

static FilePath scratch_folder;

void test_check_contains(const char *text, const char *part, const char *file, int line)
{
    if (!strstr(text, part)) {
        print_error("expected \"%s\" in:\n%s\n", part, text);
        _fail(file, line);
    }
}

void test_check_near(double value, double expected, double tolerance, const char *file, int line)
{
    if (!(fabs(value - expected) <= tolerance)) {
        print_error("%.9g is not within %g of %.9g\n", value, tolerance, expected);
        _fail(file, line);
    }
}

static void remove_scratch_folder(void)
{
    file_remove_folder(scratch_folder.text);
}

FilePath test_scratch(const char *name)
{
    if (!scratch_folder.text[0]) {
        const char *parent = getenv("TMPDIR");
        scratch_folder = file_path("%s/reefcade-test-XXXXXX", parent ? parent : "/tmp");
        assert_non_null(mkdtemp(scratch_folder.text));
        atexit(remove_scratch_folder);
    }
    return file_path("%s/%s", scratch_folder.text, name);
}

FilePath test_save(const char *name, const char *text)
{
    FilePath path = test_scratch(name);
    FilePath folder = path;
    Error error;
    assert_done(file_make_folders(dirname(folder.text), &error), error);
    assert_done(file_save(path.text, test_bytes(text), &error), error);
    return path;
}

Buffer test_read(const char *path)
{
    Buffer content = {0};
    Error error;
    assert_done(file_read(path, 1 << 30, &content, &error), error);
    return content;
}

void test_skip(const char *why)
{
    print_message("skipped: %s\n", why);
    /* ctest shows no output of a program that passes, but prints this file in its summary. */
    const char *list_path = getenv("REEF_SKIP_LIST");
    FILE *list = list_path ? fopen(list_path, "a") : NULL;
    if (list) {
        fprintf(list, "SKIPPED in %s: %s\n", program_invocation_short_name, why);
        fclose(list);
    }
    _skip(__FILE__, __LINE__);
    abort();
}

FilePath test_sample(const char *name)
{
    FilePath path = file_path("%s/../shared/samples/%s", SOURCE_DIR, name);
    if (file_exists(path.text)) {
        return path;
    }
    const char *ci = getenv("CI");
    if (ci && strcmp(ci, "true") == 0) {
        fail_test("the sample %s is missing", path.text);
    }
    test_skip(file_path("the sample %s is missing", path.text).text);
}
