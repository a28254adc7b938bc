/* A real board and a simulated one take turns on one data directory. */
#include "tests/app/money/fixture.h"

#include <stdio.h>
#include <unistd.h>

#include "app/books/folder.h"
#include "app/books/verify.h"

/* The fixture's board passes for a real one while this is set. */
static bool board_is_real;

void __real_devices_poll(Devices *devices, Alarms *alarms, Micros now);
void __wrap_devices_poll(Devices *devices, Alarms *alarms, Micros now);

void __wrap_devices_poll(Devices *devices, Alarms *alarms, Micros now)
{
    __real_devices_poll(devices, alarms, now);
    devices->items[0].status.simulated &= !board_is_real;
}

typedef struct Table {
    MoneyFixture *fixture;
    SimMemory *other_board;
} Table;

/* The simulated board is in place. */
static Table table_new(void)
{
    board_is_real = false;
    return (Table){fixture_new(0), sim_memory_open(NULL, NULL)};
}

static void table_free(const Table *table)
{
    fixture_free(table->fixture);
    sim_memory_close(table->other_board);
}

static void switch_on(Table *table, bool real)
{
    if (real != board_is_real) {
        table->other_board = fixture_swap_board(table->fixture, table->other_board);
        board_is_real = real;
    }
    fixture_switch_on(table->fixture);
    if (!real) {
        books_expect_simulated(table->fixture->books);
    }
}

/* It leaves a game in progress. */
static void take_coins(Table *table, bool real, unsigned coins)
{
    MoneyFixture *fixture = table->fixture;
    switch_on(table, real);
    fixture_run(fixture, SECONDS(1));
    assert_true(fixture->flow.ready);
    assert_false(fixture->alarms.seen[FAULT_IO_KIND] || fixture->alarms.seen[FAULT_IO_CHANGED]);
    fixture_insert(fixture, 0, coins);
    fixture_send(fixture, GAME_BUY, 0, 0);
    fixture_send(fixture, GAME_SPEND, 0, 7);
    assert_int_equal(fixture->input.seats[0].purse.shots,
                     account_shots(fixture_account(fixture, 0)));
    fixture_stop(fixture);
}

static void expect_books(const Table *table, const char *folder, BooksKind kind, int64_t coins)
{
    Database database;
    books_file_open_snapshot(&database, fixture_file(table->fixture, folder).text);
    const Ledger ledger = books_verify(&database).ledger;
    database_close(&database);
    assert_done(database_ok(&database), database.error);
    assert_int_equal(ledger.kind, kind);
    assert_int_equal(ledger.accounts[0].tallies[TALLY_COINS], coins);
    assert_int_equal(ledger.accounts[0].tallies[TALLY_CREDITS_BOUGHT], coins / 2);
}

static void test_the_real_board_gets_new_books_with_the_same_settings(void **state)
{
    (void)state;
    Table table = table_new();
    fixture_set(table.fixture, SETTING_COINS_PER_CREDIT, 2);
    take_coins(&table, false, 6);
    expect_books(&table, ".", BOOKS_SIMULATED, 6);
    take_coins(&table, true, 2);
    assert_int_equal(fixture_logged(table.fixture, FAULT_BOOKS_RESTORED), 0);
    take_coins(&table, false, 2);
    expect_books(&table, "simulated", BOOKS_SIMULATED, 8);
    expect_books(&table, ".", BOOKS_REAL, 2);
    /* No backup of the simulated books is left to be restored over the real ones. */
    assert_int_equal(unlink(fixture_file(table.fixture, BOOKS_FILE).text), 0);
    take_coins(&table, true, 0);
    assert_int_equal(fixture_verify(table.fixture).accounts[0].tallies[TALLY_COINS], 2);
    table_free(&table);
}

static void test_simulated_play_leaves_real_books_as_they_are(void **state)
{
    (void)state;
    Table table = table_new();
    fixture_set(table.fixture, SETTING_COINS_PER_CREDIT, 2);
    take_coins(&table, true, 4);
    const FilePath path = fixture_file(table.fixture, BOOKS_FILE);
    Buffer before = test_read(path.text);
    take_coins(&table, false, 6);
    Buffer after = test_read(path.text);
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.data, before.data, before.size);
    expect_books(&table, "simulated", BOOKS_SIMULATED, 6);

    switch_on(&table, false);
    fixture_run(table.fixture, SECONDS(1));
    assert_true(data_folder_lock(fixture_file(table.fixture, "simulated").text, NULL) < 0);
    buffer_free(&before);
    buffer_free(&after);
    table_free(&table);
}

static void test_damaged_real_books_are_not_taken_for_simulated_ones(void **state)
{
    (void)state;
    Table table = table_new();
    fixture_set(table.fixture, SETTING_COINS_PER_CREDIT, 2);
    take_coins(&table, true, 4);
    assert_int_equal(truncate(fixture_file(table.fixture, BOOKS_FILE).text, 0), 0);
    take_coins(&table, false, 6);
    expect_books(&table, "simulated", BOOKS_SIMULATED, 6);
    take_coins(&table, true, 0);
    assert_int_equal(fixture_verify(table.fixture).accounts[0].tallies[TALLY_COINS], 4);
    table_free(&table);
}

static void test_a_move_that_was_cut_short_is_finished(void **state)
{
    (void)state;
    const char *const names[] = {BOOKS_FILE, "backups", "books.mark", "books.counters"};
    for (size_t moved = 0; moved <= COUNT_OF(names); moved++) {
        Table table = table_new();
        fixture_set(table.fixture, SETTING_COINS_PER_CREDIT, 2);
        take_coins(&table, false, 6);
        const FilePath moving = fixture_file(table.fixture, "simulated.moving");
        assert_true(file_make_folders(moving.text, NULL));
        for (size_t i = 0; i < moved; i++) {
            assert_int_equal(rename(fixture_file(table.fixture, names[i]).text,
                                    file_path("%s/%s", moving.text, names[i]).text),
                             0);
        }
        take_coins(&table, moved % 2, 2);
        take_coins(&table, !(moved % 2), 2);
        expect_books(&table, "simulated", BOOKS_SIMULATED, 8);
        expect_books(&table, ".", BOOKS_REAL, 2);
        table_free(&table);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_real_board_gets_new_books_with_the_same_settings),
        cmocka_unit_test(test_simulated_play_leaves_real_books_as_they_are),
        cmocka_unit_test(test_damaged_real_books_are_not_taken_for_simulated_ones),
        cmocka_unit_test(test_a_move_that_was_cut_short_is_finished),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
