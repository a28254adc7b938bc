/* Backups, settings files and the PIN, by the command line. */
#include "tests/app/books/tool.h"

#include <sys/stat.h>
#include <unistd.h>

#include "app/books/folder.h"

enum { NOBODY = 65534 };

static void test_a_backup_of_running_books_is_restored_once_they_stop(void **state)
{
    (void)state;
    BooksFixture fixture = books_fixture_open("running", "UTC");
    const int lock = data_folder_lock(fixture.folder.text, NULL);
    const FilePath copy = test_scratch("copy.db");
    books_fixture_take(&fixture, "2026-12-25 10:00", 0, 5);
    BOOKS(0, fixture.folder, "backup", "-o", copy.text);
    assert_contains(BOOKS(1, fixture.folder, "backup", "-o", fixture.database.path.text)->err,
                    "outside");
    books_fixture_take(&fixture, "2026-12-25 11:00", 0, 4);
    assert_contains(BOOKS(1, fixture.folder, "restore", copy.text)->err, "already running");
    database_close(&fixture.database);
    close(lock);

    const FilePath altered =
        file_path("%s/" BOOKS_FILE, books_fixture_example(2, "DELETE FROM hours").text);
    const FilePath bad[] = {altered, test_save("empty.db", ""), test_scratch("missing.db")};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_contains(BOOKS(1, fixture.folder, "restore", bad[i].text)->err, bad[i].text);
    }
    assert_contains(BOOKS(0, fixture.folder, "summary", "--json")->out, "\"coins\": 9,");

    assert_contains(BOOKS(0, fixture.folder, "restore", copy.text)->out, "with 5 credits");
    BOOKS(0, fixture.folder, "verify");
    assert_contains(BOOKS(0, fixture.folder, "summary", "--json")->out, "\"coins\": 5,");
    BOOKS(0, fixture.folder, "restore", test_scratch("running/replaced-1.db").text);
    assert_contains(BOOKS(0, fixture.folder, "summary", "--json")->out, "\"coins\": 9,");
}

static void test_settings_go_to_another_cabinet_unless_it_runs(void **state)
{
    (void)state;
    const FilePath file = test_scratch("settings.ini");
    const FilePath other = test_scratch("other");
    BOOKS(0, books_fixture_example(1, ""), "export-settings", "-o", file.text);
    const int lock = data_folder_lock(other.text, NULL);
    assert_contains(BOOKS(1, other, "import-settings", file.text)->err, "already running");
    close(lock);
    assert_contains(BOOKS(0, other, "import-settings", file.text)->out,
                    "coins_per_credit = 2 (was 1)");
    const FilePath bad = test_save("bad.ini", "coins_per_credit = 3\nseats = 5\n");
    assert_contains(BOOKS(1, other, "import-settings", bad.text)->err, "bad.ini:2: seats: ");
    assert_contains(BOOKS(0, other, "settings")->out, "coins_per_credit = 2 ");
}

static void test_the_pin_is_reset_while_the_cabinet_runs(void **state)
{
    (void)state;
    const FilePath pin = test_save("locked/pin", "forgotten");
    const FilePath folder = test_scratch("locked");
    const int lock = data_folder_lock(folder.text, NULL);
    assert_contains(BOOKS(0, folder, "reset-pin")->out, "the PIN is removed");
    assert_false(file_exists(pin.text));
    close(lock);
    BOOKS(1, test_scratch("mistyped"), "reset-pin");
}

static void test_root_leaves_the_books_to_their_owner(void **state)
{
    (void)state;
    const FilePath folder = test_scratch("owned");
    if (geteuid() != 0 || mkdir(folder.text, 0750) != 0 ||
        chown(folder.text, NOBODY, NOBODY) != 0 || chmod(test_scratch("").text, 0755) != 0) {
        test_skip("only root can give the books to another user");
    }
    BOOKS(0, folder, "set", "seats=4");
    BOOKS(0, folder, "accounts");
    BOOKS(0, folder, "restore",
          file_path("%s/" BOOKS_FILE, books_fixture_example(1, "").text).text);
    BOOKS(0, folder, "verify");
    assert_string_equal(process_expect(0, WORDS("find", folder.text, "-user", "0"))->out, "");
}

/* strace fails the real system call, so this stands on no model of the disk. */
static void test_a_read_error_fails_a_command_and_harms_nothing(void **state)
{
    (void)state;
    const FilePath folder = books_fixture_example(3, "");
    const FilePath books = file_path("%s/" BOOKS_FILE, folder.text);
    const FilePath copy = test_scratch("through-errors.db");
    const char *const commands[][2] = {
        {"verify", NULL}, {"summary", "--json"}, {"set", "volume=7"}, {"backup", copy.text}};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        for (unsigned when = 1; when <= 6; when++) {
            const FilePath inject = file_path("inject=pread64:error=EIO:when=%u", when);
            Process process =
                process_start(WORDS("strace", "-o", "/dev/null", "-P", books.text, "-e",
                                    inject.text, PROGRAM("reefcade-books"), commands[i][0],
                                    "--data-dir", folder.text, commands[i][1]),
                              /* The leak checker cannot run under a tracer. */
                              WORDS("ASAN_OPTIONS=detect_leaks=0"));
            const Outcome *outcome = process_wait(&process);
            assert_int_equal(outcome->status, 1);
            assert_contains(outcome->err, "books.db: cannot read: Input/output error");
        }
    }
    assert_false(file_exists(copy.text));
    assert_contains(BOOKS(0, folder, "summary", "--json")->out, "\"coins\": 11,");
    BOOKS(0, folder, "verify");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_backup_of_running_books_is_restored_once_they_stop),
        cmocka_unit_test(test_settings_go_to_another_cabinet_unless_it_runs),
        cmocka_unit_test(test_a_read_error_fails_a_command_and_harms_nothing),
        cmocka_unit_test(test_the_pin_is_reset_while_the_cabinet_runs),
        cmocka_unit_test(test_root_leaves_the_books_to_their_owner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
