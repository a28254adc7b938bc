/* What becomes of the money when the books' files are deleted, cut short or written over. */
#include "tests/app/till/arcade.h"

#include <stdio.h>
#include <unistd.h>

#include "app/books/books_file.h"
#include "app/books/watermark.h"

static Arcade *arcade_with_credits(unsigned credits)
{
    Arcade *arcade = arcade_new(0);
    arcade_boot(arcade);
    arcade_insert(arcade, 0, credits);
    return arcade;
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

static void expect_after_boot(Arcade *arcade, uint32_t credits, int64_t recovered)
{
    arcade_boot(arcade);
    arcade_expect_balance(arcade);
    assert_int_equal(arcade->input.seats[0].purse.credits, credits);
    assert_int_equal(arcade_total(arcade, TALLY_COINS_RECOVERED), recovered);
    assert_true(arcade_logged(arcade, FAULT_BOOKS_RESTORED) > 0);
    arcade_free(arcade);
}

static void test_files_deleted_while_running_cost_nothing(void **state)
{
    (void)state;
    const char *const names[] = {BOOKS_FILE, BOOKS_FILE "-wal", BOOKS_FILE "-shm"};
    for (unsigned i = 0; i < 2 * COUNT_OF(names); i++) {
        const unsigned coins_after = i % 2;
        Arcade *arcade = arcade_with_credits(2);
        assert_int_equal(unlink(arcade_file(arcade, names[i / 2]).text), 0);
        arcade_insert(arcade, 0, coins_after);
        arcade_run(arcade, SECONDS(3));
        arcade_crash(arcade);
        expect_after_boot(arcade, 2 + coins_after, 0);
    }
}

static void test_a_data_directory_that_vanishes_is_made_again(void **state)
{
    (void)state;
    Arcade *arcade = arcade_with_credits(2);
    assert_int_equal(rename(arcade->folder.text, test_scratch("elsewhere").text), 0);
    arcade_run(arcade, SECONDS(3));
    assert_false(arcade->input.paused);
    assert_true(file_exists(arcade_file(arcade, "backups/books-00000001.db").text));
    arcade_crash(arcade);
    expect_after_boot(arcade, 2, 0);
}

static void test_books_spoiled_behind_the_cache_are_mended_at_the_stop(void **state)
{
    (void)state;
    Arcade *arcade = arcade_with_credits(2);
    const FilePath log = arcade_file(arcade, BOOKS_FILE "-wal");
    scribble(&log, 32, 200000);
    arcade_stop(arcade);
    expect_after_boot(arcade, 2, 0);
}

static void test_a_log_lost_in_a_cut_gives_no_credit_twice(void **state)
{
    (void)state;
    for (int checkpointed = 0; checkpointed < 2; checkpointed++) {
        Arcade *arcade = arcade_with_credits(0);
        if (checkpointed) {
            Database other;
            database_open(&other, arcade_file(arcade, BOOKS_FILE).text, true);
            database_run(&other, "PRAGMA wal_checkpoint");
            database_close(&other);
        }
        arcade_insert(arcade, 0, 3);
        arcade_send(arcade, GAME_BUY, 0, 0);
        arcade_crash(arcade);
        assert_int_equal(truncate(arcade_file(arcade, BOOKS_FILE "-wal").text, 0), 0);
        expect_after_boot(arcade, 0, 3);
    }
}

static void test_a_header_that_reads_as_read_only_is_damage(void **state)
{
    (void)state;
    Arcade *arcade = arcade_with_credits(3);
    arcade_crash(arcade);
    const FilePath books = arcade_file(arcade, BOOKS_FILE);
    scribble(&books, 18, 1);
    expect_after_boot(arcade, 0, 3);
}

static void test_the_mark_has_its_bytes_and_a_damaged_one_is_ignored(void **state)
{
    (void)state;
    Arcade *arcade = arcade_with_credits(3);
    arcade_crash(arcade);
    const FilePath path = arcade_file(arcade, WATERMARK_FILE);
    const uint8_t golden[] = {1, 0x32, 1, 0, 0, 0, 0, 0, 0, 0x59, 0x5F, 0xED, 0x90};
    Buffer mark = test_read(path.text);
    assert_int_equal(mark.size, sizeof golden);
    assert_memory_equal(mark.data, golden, sizeof golden);
    buffer_free(&mark);

    scribble(&path, 2, 3);
    arcade_boot(arcade);
    assert_int_equal(arcade->input.seats[0].purse.credits, 3);
    assert_false(arcade->alarms.seen[FAULT_BOOKS_RESTORED]);
    arcade_free(arcade);
}

static void test_a_disk_that_never_answers_at_the_start_is_a_fault(void **state)
{
    (void)state;
    Arcade *arcade = arcade_new(0);
    arcade_switch_on(arcade);
    money_flow_read(&arcade->flow, &arcade->devices, &arcade->alarms, SECONDS(50));
    assert_false(arcade->alarms.seen[FAULT_BOOKS]);
    money_flow_read(&arcade->flow, &arcade->devices, &arcade->alarms, SECONDS(70));
    assert_true(arcade->alarms.places[FAULT_BOOKS]);
    books_step(arcade->books, SECONDS(71));
    money_flow_read(&arcade->flow, &arcade->devices, &arcade->alarms, SECONDS(71));
    assert_false(arcade->alarms.places[FAULT_BOOKS]);
    arcade_free(arcade);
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
    Arcade *arcade = arcade_with_credits(3);
    arcade_stop(arcade);
    disk_is_read_only = true;
    const Ledger ledger = arcade_verify(arcade);
    disk_is_read_only = false;
    assert_int_equal(ledger.accounts[0].tallies[TALLY_COINS], 3);
    assert_false(file_exists(arcade_file(arcade, BOOKS_FILE "-shm").text));
    arcade_free(arcade);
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
