/* The disk gives an I/O error at each read, write and sync of a scenario in turn, once and then
 * lasting, as SQLite tests itself. Its own files fail through the VFS of disk.h, and the files
 * beside them through the C library. With an argument, every operation is tried; without, a fifth.
 */
#include "tests/app/money/fixture.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "app/books/backup.h"
#include "app/books/pin.h"
#include "app/books/restore.h"
#include "app/books/schema.h"
#include "app/books/verify.h"
#include "tests/app/books/fixture.h"

#define FAILING(type, failure, name, parameters, arguments)                                        \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters                                                                  \
    {                                                                                              \
        if (disk_errs()) {                                                                         \
            errno = EIO;                                                                           \
            return failure;                                                                        \
        }                                                                                          \
        return __real_##name arguments;                                                            \
    }

FAILING(ssize_t, -1, read, (int file, void *data, size_t size), (file, data, size))
FAILING(ssize_t, -1, write, (int file, const void *data, size_t size), (file, data, size))
FAILING(int, -1, access, (const char *path, int mode), (path, mode))
FAILING(int, -1, rename, (const char *from, const char *to), (from, to))
FAILING(int, -1, unlink, (const char *path), (path))
FAILING(FILE *, NULL, fopen, (const char *path, const char *mode), (path, mode))
FAILING(int, -1, scandir, (const char *path, struct dirent ***entries, void *pick, void *order),
        (path, entries, pick, order))

/* It does no real sync, so that the test stays quick. */
int __wrap_fsync(int file);
int __wrap_fsync(int file)
{
    (void)file;
    errno = EIO;
    return disk_errs() ? -1 : 0;
}

static unsigned stride = 5;

typedef struct Trial {
    uint64_t at;
    bool lasting;
} Trial;

static void begin_errors(Trial trial)
{
    disk.accesses = 0;
    disk.error_at = trial.at;
    disk.error_lasts = trial.lasting;
}

/* Whether the scenario came as far as the error. */
static bool end_errors(void)
{
    const bool reached = disk.accesses >= disk.error_at;
    disk.error_at = 0;
    return reached;
}

static void err_everywhere(bool (*scenario)(Trial trial), uint64_t least)
{
    unsigned count = 0;
    for (unsigned lasting = 0; lasting < 2; lasting++) {
        Trial trial = {1, lasting};
        for (; scenario(trial); count++) {
            trial.at += stride;
        }
        assert_true(trial.at > least);
    }
    print_message("%u errors\n", count);
}

/* Its backup is from before four coins, which gave two credits at a price of two. */
static MoneyFixture *used_cabinet(void)
{
    MoneyFixture *fixture = fixture_new(0);
    fixture_set(fixture, SETTING_COINS_PER_CREDIT, 2);
    fixture_boot(fixture);
    fixture_insert(fixture, 0, 4);
    return fixture;
}

/* After the disk has recovered. */
static void expect_nothing_lost(MoneyFixture *fixture)
{
    fixture_expect_balance(fixture);
    assert_true(fixture->flow.ready);
    assert_int_equal(fixture->input.seats[0].purse.credits, 2);
    assert_int_equal(fixture_total(fixture, TALLY_CREDITS_BOUGHT),
                     2 + fixture_physical(fixture).coins_in[1] / 2);
    assert_false(fixture->alarms.seen[FAULT_BOOKS_RESTORED]);
    assert_false(file_exists(fixture_file(fixture, "damaged-1.db").text));
    fixture_free(fixture);
}

static bool start(Trial trial)
{
    MoneyFixture *fixture = used_cabinet();
    /* After a crash there is a log to recover, and after a stop there is none. */
    (trial.at % 2 ? fixture_crash : fixture_stop)(fixture);
    begin_errors(trial);
    fixture_switch_on(fixture);
    fixture_run(fixture, MILLISECONDS(1200));
    const bool reached = end_errors();
    expect_nothing_lost(fixture);
    return reached;
}

static void test_at_the_start(void **state)
{
    (void)state;
    err_everywhere(start, 60);
}

/* Closing a period is followed by a verification and a backup. */
static bool run_and_back_up(Trial trial)
{
    MoneyFixture *fixture = used_cabinet();
    begin_errors(trial);
    commands_add(&fixture->flow.commands, &(LedgerCommand){.kind = COMMAND_CLOSE_PERIOD});
    fixture_insert(fixture, 1, 2);
    const bool reached = end_errors();
    fixture_run(fixture, SECONDS(1));
    assert_int_equal(fixture_verify(fixture).periods, 1);
    assert_int_equal(fixture_logged(fixture, RECORD_PERIOD_CLOSED), 1);
    for (unsigned long number = 1; file_exists(backup_path(fixture->folder.text, number).text);
         number++) {
        Database backup;
        database_open(&backup, backup_path(fixture->folder.text, number).text, false);
        books_verify(&backup);
        database_close(&backup);
        assert_done(database_ok(&backup), backup.error);
    }
    expect_nothing_lost(fixture);
    return reached;
}

static void test_while_running_and_in_a_backup(void **state)
{
    (void)state;
    err_everywhere(run_and_back_up, 60);
}

/* The newest backup has all four coins, and the one before it has none. */
static bool restore_by_itself(Trial trial)
{
    MoneyFixture *fixture = used_cabinet();
    fixture_stop(fixture);
    fixture_boot(fixture);
    fixture_stop(fixture);
    assert_int_equal(truncate(fixture_file(fixture, BOOKS_FILE).text, 3000), 0);
    begin_errors(trial);
    fixture_switch_on(fixture);
    fixture_run(fixture, MILLISECONDS(1200));
    const bool reached = end_errors();
    fixture_expect_balance(fixture);
    const Ledger ledger = fixture_verify(fixture);
    assert_int_equal(ledger.accounts[0].tallies[TALLY_COINS_RECOVERED], 0);
    assert_int_equal(ledger.accounts[0].tallies[TALLY_CREDITS_UNSETTLED], 2);
    assert_int_equal(ledger.settings.values[SETTING_COINS_PER_CREDIT], 2);
    assert_int_equal(fixture_logged(fixture, FAULT_BOOKS_RESTORED), 1);
    assert_true(file_exists(fixture_file(fixture, "damaged-1.db").text));
    fixture_free(fixture);
    return reached;
}

static void test_in_a_restore(void **state)
{
    (void)state;
    err_everywhere(restore_by_itself, 100);
}

static bool restore_by_hand(Trial trial)
{
    MoneyFixture *fixture = used_cabinet();
    fixture_crash(fixture);
    begin_errors(trial);
    Database source;
    database_open(&source, backup_path(fixture->folder.text, 2).text, false);
    schema_require(&source);
    books_verify(&source);
    Database outcome = source;
    if (database_ok(&source)) {
        outcome =
            restore_from(fixture->folder.text, &source, fixture_wall_seconds, &(FaultNote){0});
    }
    database_close(&source);
    const bool reached = end_errors();
    assert_int_not_equal(outcome.trouble, TROUBLE_DAMAGE);
    /* The books are the old ones or the new, and the new if it said so. */
    const Ledger ledger = fixture_verify(fixture);
    assert_int_equal(ledger.accounts[0].tallies[TALLY_COINS], ledger.restored ? 0 : 4);
    assert_true(ledger.restored || !database_ok(&outcome));
    fixture_free(fixture);
    return reached;
}

static void test_in_the_operators_restore(void **state)
{
    (void)state;
    err_everywhere(restore_by_hand, 60);
}

static int64_t new_year(void)
{
    return books_fixture_time("2027-01-01 10:00");
}

static bool migrate(Trial trial)
{
    disk_reset();
    const FilePath folder = books_fixture_example(2, "");
    Books *books = books_new(folder.text, new_year);
    begin_errors(trial);
    books_step(books, 0);
    books_step(books, SECONDS(1));
    const bool reached = end_errors();
    books_step(books, SECONDS(2));
    const BooksView *view = books_view(books);
    assert_true(view->open && !view->failing && !view->ledger.restored);
    assert_int_equal(view->ledger.accounts[1].tallies[TALLY_COINS], 4);
    assert_int_equal(view->counters.takings[0].seats[1].income, 800);
    assert_false(file_exists(file_path("%s/damaged-1.db", folder.text).text));
    assert_true(books_close(books, NULL));
    return reached;
}

static void test_in_a_migration(void **state)
{
    (void)state;
    err_everywhere(migrate, 60);
}

static void test_books_that_cannot_be_read_take_no_money_and_say_why(void **state)
{
    (void)state;
    MoneyFixture *fixture = used_cabinet();
    fixture_stop(fixture);
    disk.state = DISK_UNREADABLE;
    fixture_switch_on(fixture);
    fixture_run(fixture, SECONDS(2));
    fixture_insert(fixture, 1, 2);
    assert_int_equal(alarms_halting(&fixture->alarms), FAULT_BOOKS_UNREADABLE);
    assert_contains(fixture->alarms.newest[FAULT_BOOKS_UNREADABLE].detail,
                    "books.db: cannot read: Input/output error");
    assert_int_equal(fixture_physical(fixture).coins_in[1], 0);
    disk.state = DISK_WORKING;
    fixture_run(fixture, SECONDS(2));
    expect_nothing_lost(fixture);
}

static void test_a_pin_that_cannot_be_read_opens_nothing(void **state)
{
    (void)state;
    const FilePath folder = test_scratch("pin");
    assert_true(file_make_folders(folder.text, NULL) && pin_set(folder.text, "481516", NULL));
    for (uint64_t at = 1; at <= 3; at++) {
        begin_errors((Trial){at, false});
        assert_true(pin_state(folder.text).set);
        begin_errors((Trial){at, false});
        assert_int_equal(pin_try(folder.text, "000000"), PIN_UNREADABLE);
        assert_true(end_errors());
    }
    assert_int_equal(pin_try(folder.text, "481516"), PIN_RIGHT);
}

int main(int argc, char **argv)
{
    (void)argv;
    stride = argc > 1 ? 1 : stride;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_at_the_start),
        cmocka_unit_test(test_while_running_and_in_a_backup),
        cmocka_unit_test(test_in_a_restore),
        cmocka_unit_test(test_in_the_operators_restore),
        cmocka_unit_test(test_in_a_migration),
        cmocka_unit_test(test_books_that_cannot_be_read_take_no_money_and_say_why),
        cmocka_unit_test(test_a_pin_that_cannot_be_read_opens_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
