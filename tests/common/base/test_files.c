#include <glob.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/support/test.h"

static void assert_holds(const FilePath *path, const char *text)
{
    Buffer content = test_read(path->text);
    assert_string_equal(buffer_text(&content), text);
    buffer_free(&content);
}

static void a_failed_save_leaves_the_old_file_and_nothing_else(void **state)
{
    (void)state;
    const FilePath path = test_save("full/disk/file", "old");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    Error error;
    const bool saved = file_save(path.text, test_bytes("new and longer"), &error);
    setrlimit(RLIMIT_FSIZE, &usual);

    assert_false(saved);
    assert_contains(error.text, "full/disk/file: cannot write: File too large");
    assert_holds(&path, "old");
    glob_t left;
    assert_int_equal(glob(test_scratch("full/disk/*").text, 0, NULL, &left), 0);
    assert_int_equal(left.gl_pathc, 1);
    globfree(&left);
}

static void a_private_file_is_its_owners_alone(void **state)
{
    (void)state;
    const FilePath path = test_save("key", "public");
    Error error;
    assert_done(file_save_private(path.text, test_bytes("secret"), &error), error);
    struct stat status;
    assert_int_equal(stat(path.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_holds(&path, "secret");
}

static void a_link_is_written_through(void **state)
{
    (void)state;
    const FilePath target = test_save("target", "old and longer");
    const FilePath link = test_scratch("link");
    assert_int_equal(symlink(target.text, link.text), 0);
    Error error;
    assert_done(file_save(link.text, test_bytes("new"), &error), error);
    assert_holds(&target, "new");
}

static void removing_a_folder_spares_what_its_links_lead_to(void **state)
{
    (void)state;
    const FilePath kept = test_save("kept/file", "text");
    test_save("gone/within/file", "text");
    assert_int_equal(symlink(test_scratch("kept").text, test_scratch("gone/link").text), 0);
    file_remove_folder(test_scratch("gone").text);
    assert_false(file_exists(test_scratch("gone").text));
    assert_holds(&kept, "text");
}

static void reading_stops_at_its_limit_and_names_its_failures(void **state)
{
    (void)state;
    const FilePath path = test_save("folder/five", "12345");
    Buffer content = {0};
    Error error;
    assert_false(file_read(path.text, 4, &content, &error));
    assert_contains(error.text, "five: larger than the limit of 4 bytes");
    assert_false(file_read("/dev/zero", 1 << 20, &content, &error));
    assert_contains(error.text, "/dev/zero: larger than the limit of 1 MiB");
    const FilePath huge = test_save("huge", "");
    assert_int_equal(truncate(huge.text, ((off_t)1 << 31) + 1), 0);
    assert_false(file_read(huge.text, (size_t)1 << 31, &content, &error));
    assert_contains(error.text, "huge: larger than the limit of 2048 MiB");
    assert_false(file_read(test_scratch("folder").text, 5, &content, &error));
    assert_contains(error.text, "folder: cannot read: Is a directory");
    assert_false(file_read(test_scratch("none").text, 5, &content, &error));
    assert_contains(error.text, "none: cannot open: No such file");
    assert_null(content.data);
    assert_done(file_read(path.text, 5, &content, &error), error);
    buffer_free(&content);

    assert_false(file_make_folders(path.text, &error));
    assert_contains(error.text, "five: is not a folder");
}

static void an_overlong_path_names_no_file(void **state)
{
    (void)state;
    /* Merely cut short, this would be the root folder. */
    char slashes[PATH_MAX + 1] = "";
    memset(slashes, '/', PATH_MAX);
    assert_false(file_exists(file_path("%sname", slashes).text));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_save_leaves_the_old_file_and_nothing_else),
        cmocka_unit_test(a_private_file_is_its_owners_alone),
        cmocka_unit_test(a_link_is_written_through),
        cmocka_unit_test(removing_a_folder_spares_what_its_links_lead_to),
        cmocka_unit_test(reading_stops_at_its_limit_and_names_its_failures),
        cmocka_unit_test(an_overlong_path_names_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
