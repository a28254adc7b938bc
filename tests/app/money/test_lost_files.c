/* What becomes of the money when the books' files are deleted, cut short or written over. */
#include "tests/app/money/fixture.h"

#include <stdio.h>
#include <unistd.h>

#include "app/books/books_file.h"
#include "app/books/watermark.h"

static MoneyFixture *fixture_with_credits(unsigned credits)
{
    MoneyFixture *fixture = fixture_new(0);
    fixture_boot(fixture);
    fixture_insert(fixture, 0, credits);
    return fixture;
}

static void scribble(const FilePath *path, long at, int count)
{
    FILE *file = fopen(path->text, "r+be");
    assert_non_null(file);
    fseek(file, at, SEEK_SET);
    for (int i = 0; i < count; i++) {
        fputc(0x5A, file);
    }
    fclose(file);
}

static void expect_after_boot(MoneyFixture *fixture, uint32_t credits, int64_t recovered)
{
    fixture_boot(fixture);
    fixture_expect_balance(fixture);
    assert_int_equal(fixture->input.seats[0].purse.credits, credits);
    assert_int_equal(fixture_total(fixture, TALLY_COINS_RECOVERED), recovered);
    assert_true(fixture_logged(fixture, FAULT_BOOKS_RESTORED) > 0);
    fixture_free(fixture);
}

static void test_files_deleted_while_running_cost_nothing(void **state)
{
    (void)state;
    const char *const names[] = {BOOKS_FILE, BOOKS_FILE "-wal", BOOKS_FILE "-shm"};
    for (unsigned i = 0; i < 2 * COUNT_OF(names); i++) {
        const unsigned coins_after = i % 2;
        MoneyFixture *fixture = fixture_with_credits(2);
        assert_int_equal(unlink(fixture_file(fixture, names[i / 2]).text), 0);
        fixture_insert(fixture, 0, coins_after);
        fixture_run(fixture, SECONDS(3));
        fixture_crash(fixture);
        expect_after_boot(fixture, 2 + coins_after, 0);
    }
}

static void test_a_data_directory_that_vanishes_is_made_again(void **state)
{
    (void)state;
    MoneyFixture *fixture = fixture_with_credits(2);
    assert_int_equal(rename(fixture->folder.text, test_scratch("elsewhere").text), 0);
    fixture_run(fixture, SECONDS(3));
    assert_false(fixture->input.paused);
    assert_true(file_exists(fixture_file(fixture, "backups/books-00000001.db").text));
    fixture_crash(fixture);
    expect_after_boot(fixture, 2, 0);
}

static void test_books_spoiled_behind_the_cache_are_mended_at_the_stop(void **state)
{
    (void)state;
    MoneyFixture *fixture = fixture_with_credits(2);
    const FilePath log = fixture_file(fixture, BOOKS_FILE "-wal");
    scribble(&log, 32, 200000);
    fixture_stop(fixture);
    expect_after_boot(fixture, 2, 0);
}

static void test_a_log_lost_in_a_cut_gives_no_credit_twice(void **state)
{
    (void)state;
    for (int checkpointed = 0; checkpointed < 2; checkpointed++) {
        MoneyFixture *fixture = fixture_with_credits(0);
        if (checkpointed) {
            Database other;
            database_open(&other, fixture_file(fixture, BOOKS_FILE).text, true);
            database_run(&other, "PRAGMA wal_checkpoint");
            database_close(&other);
        }
        fixture_insert(fixture, 0, 3);
        fixture_send(fixture, GAME_BUY, 0, 0);
        fixture_crash(fixture);
        assert_int_equal(truncate(fixture_file(fixture, BOOKS_FILE "-wal").text, 0), 0);
        expect_after_boot(fixture, 0, 3);
    }
}

static void test_a_header_that_reads_as_read_only_is_damage(void **state)
{
    (void)state;
    MoneyFixture *fixture = fixture_with_credits(3);
    fixture_crash(fixture);
    const FilePath books = fixture_file(fixture, BOOKS_FILE);
    scribble(&books, 18, 1);
    expect_after_boot(fixture, 0, 3);
}

static void test_the_mark_has_its_bytes_and_a_damaged_one_is_ignored(void **state)
{
    (void)state;
    MoneyFixture *fixture = fixture_with_credits(3);
    fixture_crash(fixture);
    const FilePath path = fixture_file(fixture, WATERMARK_FILE);
    const uint8_t golden[] = {1, 0x32, 1, 0, 0, 0, 0, 0, 0, 0x59, 0x5F, 0xED, 0x90};
    Buffer mark = test_read(path.text);
    assert_int_equal(mark.size, sizeof golden);
    assert_memory_equal(mark.data, golden, sizeof golden);
    buffer_free(&mark);

    scribble(&path, 2, 3);
    fixture_boot(fixture);
    assert_int_equal(fixture->input.seats[0].purse.credits, 3);
    assert_false(fixture->alarms.seen[FAULT_BOOKS_RESTORED]);
    fixture_free(fixture);
}

static void test_a_disk_that_never_answers_at_the_start_is_a_fault(void **state)
{
    (void)state;
    MoneyFixture *fixture = fixture_new(0);
    fixture_switch_on(fixture);
    money_flow_read(&fixture->flow, &fixture->devices, &fixture->alarms, SECONDS(50));
    assert_false(fixture->alarms.seen[FAULT_BOOKS]);
    money_flow_read(&fixture->flow, &fixture->devices, &fixture->alarms, SECONDS(70));
    assert_true(fixture->alarms.places[FAULT_BOOKS]);
    books_step(fixture->books, SECONDS(71));
    money_flow_read(&fixture->flow, &fixture->devices, &fixture->alarms, SECONDS(71));
    assert_false(fixture->alarms.places[FAULT_BOOKS]);
    fixture_free(fixture);
}

/* Nothing is read-only to root, so the test answers for the disk. */
static bool disk_is_read_only;

int __real_access(const char *path, int mode);
int __wrap_access(const char *path, int mode);

int __wrap_access(const char *path, int mode)
{
    return disk_is_read_only && mode == W_OK ? -1 : __real_access(path, mode);
}

static void test_books_on_a_read_only_disk_are_read_without_a_log(void **state)
{
    (void)state;
    MoneyFixture *fixture = fixture_with_credits(3);
    fixture_stop(fixture);
    disk_is_read_only = true;
    const Ledger ledger = fixture_verify(fixture);
    disk_is_read_only = false;
    assert_int_equal(ledger.accounts[0].tallies[TALLY_COINS], 3);
    assert_false(file_exists(fixture_file(fixture, BOOKS_FILE "-shm").text));
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_files_deleted_while_running_cost_nothing),
        cmocka_unit_test(test_a_data_directory_that_vanishes_is_made_again),
        cmocka_unit_test(test_books_spoiled_behind_the_cache_are_mended_at_the_stop),
        cmocka_unit_test(test_a_log_lost_in_a_cut_gives_no_credit_twice),
        cmocka_unit_test(test_a_header_that_reads_as_read_only_is_damage),
        cmocka_unit_test(test_the_mark_has_its_bytes_and_a_damaged_one_is_ignored),
        cmocka_unit_test(test_a_disk_that_never_answers_at_the_start_is_a_fault),
        cmocka_unit_test(test_books_on_a_read_only_disk_are_read_without_a_log),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
