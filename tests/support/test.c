#include "tests/support/test.h"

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

FilePath test_sample(const char *name)
{
    FilePath path = file_path("%s/../shared/samples/%s", SOURCE_DIR, name);
    if (!file_exists(path.text)) {
        skip();
    }
    return path;
}
