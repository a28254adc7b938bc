/* What becomes of the money when a board, a cable or the disk goes wrong. */
#include "tests/app/till/arcade.h"

#include <glob.h>
#include <stdio.h>
#include <unistd.h>

#include "app/books/backup.h"
#include "common/link/faulty.h"
#include "io_board/firmware/core/journal.h"

static int set_up(void **state)
{
    *state = arcade_new(0);
    arcade_boot(*state);
    return 0;
}

static int tear_down(void **state)
{
    arcade_free(*state);
    return 0;
}

static void win_tickets(Arcade *arcade, uint8_t seat, uint32_t tickets)
{
    arcade_insert(arcade, seat, 1);
    arcade_send(arcade, GAME_BUY, seat, 0);
    arcade_queue(arcade, GAME_SCORE, seat, 100 * tickets);
    arcade_send(arcade, GAME_OVER, seat, 0);
}

static void jam(Arcade *arcade, uint8_t seat, bool jammed)
{
    sim_board_act(arcade->board, (SimAction){.verb = jammed ? SIM_JAM : SIM_REFILL, .group = seat});
}

static size_t count_files(const Arcade *arcade, const char *pattern)
{
    glob_t found = {0};
    glob(arcade_file(arcade, pattern).text, 0, NULL, &found);
    size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static bool eeprom_ready(void *context)
{
    return context != NULL;
}

static uint8_t eeprom_read(void *context, uint16_t address)
{
    return ((uint8_t *)context)[address];
}

static void eeprom_write(void *context, uint16_t address, uint8_t value)
{
    ((uint8_t *)context)[address] = value;
}

/* Puts in a board whose journal has every count at `count`. */
static void fit_board(Arcade *arcade, uint32_t token, uint32_t count)
{
    SimMemory *memory = sim_memory_open(NULL, NULL);
    IoHardware hardware = {
        sim_memory_eeprom(memory), true, NULL, eeprom_ready, eeprom_read, eeprom_write};
    Journal journal;
    journal_load(&journal, &hardware);
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        journal.safe_counts.coins[seat] = journal.safe_counts.tickets[seat] = count;
    }
    journal.live.counts = journal.safe_counts;
    journal.live.token = token;
    journal.checkpoint_wanted = true;
    while (!journal_is_idle(&journal)) {
        journal_step(&journal, &hardware);
    }
    sim_memory_close(arcade_swap_board(arcade, memory));
    arcade_run(arcade, SECONDS(4));
}

static void test_play_freezes_while_the_board_is_away(void **state)
{
    Arcade *arcade = *state;
    arcade_insert(arcade, 0, 1);
    arcade_send(arcade, GAME_BUY, 0, 0);
    faulty_set(arcade->cable, (LinkFaults){.unplugged = true});
    arcade_insert(arcade, 1, 8);
    assert_true(arcade->input.paused);
    assert_int_equal(alarms_halting(&arcade->alarms), FAULT_IO_MISSING);
    arcade_run(arcade, SECONDS(90));
    faulty_set(arcade->cable, (LinkFaults){0});
    arcade_expect_balance(arcade);
    assert_false(arcade->input.paused);
    assert_true(arcade->input.seats[0].purse.playing);
    /* Those of the first second; then the board locked the rest out. */
    assert_int_equal(arcade->input.seats[1].purse.credits, 4);
    assert_int_equal(arcade_logged(arcade, FAULT_IO_MISSING), 1);
}

static void test_a_jam_and_a_stuck_line_are_one_seats_faults(void **state)
{
    Arcade *arcade = *state;
    jam(arcade, 1, true);
    win_tickets(arcade, 1, 7);
    sim_board_act(arcade->board, (SimAction){SIM_PULSE, 3, 0, 9000});
    win_tickets(arcade, 2, 7);
    arcade_run(arcade, SECONDS(7));
    assert_int_equal(arcade->alarms.places[FAULT_TICKET_JAM], 1 << 1);
    assert_int_equal(arcade->alarms.places[FAULT_COIN_STUCK], 1 << 3);
    assert_int_equal(arcade->input.seats[1].purse.tickets_owed, 7);
    assert_false(arcade->input.paused);

    jam(arcade, 1, false);
    arcade_run(arcade, SECONDS(4));
    arcade_expect_balance(arcade);
    assert_int_equal(arcade_total(arcade, TALLY_TICKETS_PAID), 14);
    assert_int_equal(arcade->alarms.places[FAULT_TICKET_JAM], 0);
    assert_int_equal(arcade->alarms.places[FAULT_COIN_STUCK], 0);
    assert_int_equal(arcade_logged(arcade, FAULT_TICKET_JAM), 1);
}

static void test_another_board_invents_nothing_and_counters_may_wrap(void **state)
{
    Arcade *arcade = *state;
    win_tickets(arcade, 0, 20);
    arcade_run(arcade, SECONDS(3));
    const uint32_t tokens[] = {0, 77, 78};
    const uint32_t counts[] = {0, INT32_MAX - 1, UINT32_MAX - 1};
    for (int64_t i = 0; i < (int64_t)COUNT_OF(counts); i++) {
        fit_board(arcade, tokens[i], counts[i]);
        assert_int_equal(arcade_logged(arcade, FAULT_IO_CHANGED), i + 1);
        assert_int_equal(arcade_physical(arcade).tickets_out[0], 0);
        arcade_insert(arcade, 0, 3);
        win_tickets(arcade, 0, 5);
        arcade_run(arcade, SECONDS(2));
        assert_int_equal(arcade_physical(arcade).tickets_out[0], 5);
        assert_int_equal(arcade_total(arcade, TALLY_COINS), 1 + 4 * (i + 1));
        assert_int_equal(arcade_total(arcade, TALLY_TICKETS_PAID), 20 + 5 * (i + 1));
    }
    assert_int_equal(arcade_logged(arcade, FAULT_IO_COUNT), 0);
}

static void test_fresh_books_beside_an_old_board_and_then_the_old_books_again(void **state)
{
    Arcade *arcade = *state;
    const FilePath home = arcade->folder;
    win_tickets(arcade, 0, 9);
    arcade_run(arcade, SECONDS(3));
    arcade_crash(arcade);

    arcade->folder = arcade_file(arcade, "backups");
    arcade_boot(arcade);
    arcade_insert(arcade, 0, 2);
    arcade_run(arcade, SECONDS(2));
    assert_int_equal(arcade_total(arcade, TALLY_COINS), 2);
    assert_int_equal(arcade_logged(arcade, FAULT_IO_CHANGED), 1);
    arcade_crash(arcade);

    arcade->folder = home;
    arcade_boot(arcade);
    assert_int_equal(arcade_total(arcade, TALLY_COINS), 1);
    assert_int_equal(arcade_logged(arcade, FAULT_IO_CHANGED), 1);
    assert_int_equal(arcade_physical(arcade).tickets_out[0], 9);
}

static void test_a_count_that_leaps_or_goes_back_is_a_fault_and_no_credit(void **state)
{
    Arcade *arcade = *state;
    const uint32_t token = books_view(arcade->books)->ledger.counts.identity;
    fit_board(arcade, token, 5000);
    assert_int_equal(arcade_logged(arcade, FAULT_IO_COUNT), 1);
    jam(arcade, 0, true);
    win_tickets(arcade, 0, 3);
    fit_board(arcade, token, 4000);
    assert_int_equal(arcade_logged(arcade, FAULT_IO_COUNT), 2);
    assert_int_equal(arcade_total(arcade, TALLY_COINS), 1);
    assert_int_equal(arcade_physical(arcade).tickets_out[0], 3);
    assert_int_equal(arcade_total(arcade, TALLY_TICKETS_PAID), 3);
}

static void test_real_books_refuse_a_simulated_board(void **state)
{
    Arcade *arcade = *state;
    arcade_crash(arcade);
    Database database;
    books_file_open(&database, arcade_file(arcade, BOOKS_FILE).text);
    Ledger ledger = books_file_load(&database).ledger;
    assert_int_equal(ledger.kind, BOOKS_SIMULATED);
    ledger.kind = BOOKS_REAL;
    books_file_commit(&database, &ledger, (LogAddition){0}, 0);
    database_close(&database);

    arcade_switch_on(arcade);
    arcade_run(arcade, SECONDS(2));
    arcade_insert(arcade, 0, 1);
    assert_int_equal(alarms_halting(&arcade->alarms), FAULT_IO_KIND);
    assert_int_equal(arcade_physical(arcade).coins_in[0], 0);
}

static void test_a_failing_disk_locks_coins_out_until_it_clears(void **state)
{
    Arcade *arcade = *state;
    uint32_t credits = 0;
    for (DiskState trouble = DISK_FULL; trouble <= DISK_SYNC_FAILS; trouble++, credits++) {
        disk.state = trouble;
        arcade_insert(arcade, 0, 9);
        assert_int_equal(alarms_halting(&arcade->alarms), FAULT_BOOKS);
        assert_contains(arcade->alarms.newest[FAULT_BOOKS].detail, "books.db: ");
        assert_int_equal(arcade->input.seats[0].purse.credits, credits);
        disk.state = DISK_WORKING;
        arcade_run(arcade, SECONDS(1));
        arcade_expect_balance(arcade);
        assert_false(arcade->input.paused);
        assert_int_equal(arcade->input.seats[0].purse.credits, credits + 1);
    }
    assert_int_equal(arcade_logged(arcade, FAULT_BOOKS), 3);

    arcade_crash(arcade);
    disk.state = DISK_FULL;
    arcade_switch_on(arcade);
    arcade_run(arcade, SECONDS(2));
    arcade_insert(arcade, 0, 1);
    assert_int_equal(alarms_halting(&arcade->alarms), FAULT_BOOKS);
    disk.state = DISK_WORKING;
    arcade_run(arcade, SECONDS(2));
    assert_true(arcade->flow.ready);
    assert_int_equal(arcade->input.seats[0].purse.credits, credits);
    assert_int_equal(count_files(arcade, "damaged*"), 0);
}

static void test_no_motor_runs_before_its_tickets_are_on_the_disk(void **state)
{
    Arcade *arcade = *state;
    arcade_insert(arcade, 0, 1);
    arcade_send(arcade, GAME_BUY, 0, 0);
    arcade_send(arcade, GAME_SCORE, 0, 500);
    disk.state = DISK_FULL;
    arcade_tap(arcade, 0, BUTTON_COLLECT);
    arcade_run(arcade, SECONDS(3));
    assert_int_equal(arcade_physical(arcade).tickets_out[0], 0);
    disk.state = DISK_WORKING;
    arcade_run(arcade, SECONDS(2));
    assert_int_equal(arcade_physical(arcade).tickets_out[0], 5);
}

static void spoil(const FilePath *path)
{
    FILE *file = fopen(path->text, "r+be");
    assert_non_null(file);
    fseek(file, 1024, SEEK_SET);
    for (int i = 0; i < 3000; i++) {
        fputc(0x5A, file);
    }
    fclose(file);
}

static void test_damaged_books_are_kept_and_the_backup_takes_over(void **state)
{
    Arcade *arcade = *state;
    arcade_insert(arcade, 0, 2);
    jam(arcade, 1, true);
    win_tickets(arcade, 1, 6);
    arcade_stop(arcade);
    arcade_boot(arcade); /* its backup has 2 credits and 6 tickets owed */
    jam(arcade, 1, false);
    arcade_insert(arcade, 2, 4);
    arcade_run(arcade, SECONDS(4));
    arcade_stop(arcade);
    arcade_boot(arcade);
    arcade_stop(arcade);

    const FilePath books = arcade_file(arcade, BOOKS_FILE);
    const FilePath newest = arcade_file(arcade, "backups/books-00000004.db");
    spoil(&books);
    spoil(&newest);
    Buffer evidence = test_read(books.text);
    arcade_boot(arcade);
    assert_contains(arcade->alarms.newest[FAULT_BOOKS_RESTORED].detail,
                    "backup 3, with 2 credits and 6 tickets to settle");
    Buffer kept = test_read(arcade_file(arcade, "damaged-1.db").text);
    assert_int_equal(kept.size, evidence.size);
    assert_memory_equal(kept.data, evidence.data, kept.size);
    buffer_free(&kept);
    buffer_free(&evidence);

    arcade_expect_balance(arcade);
    assert_int_equal(arcade_total(arcade, TALLY_COINS_RECOVERED), 4);
    assert_int_equal(arcade_total(arcade, TALLY_CREDITS_UNSETTLED), 2);
    assert_int_equal(arcade_total(arcade, TALLY_TICKETS_UNSETTLED), 6);
    assert_int_equal(arcade_physical(arcade).tickets_out[1], 6);
    assert_int_equal(arcade->input.seats[0].purse.credits + arcade->input.seats[2].purse.credits,
                     0);
    assert_int_equal(arcade_logged(arcade, FAULT_BOOKS_RESTORED), 1);
    arcade_insert(arcade, 2, 1);
    assert_int_equal(arcade->input.seats[2].purse.credits, 1);
}

static void test_books_that_vanish_come_back_from_the_first_backup(void **state)
{
    Arcade *arcade = *state;
    arcade_insert(arcade, 0, 3);
    arcade_stop(arcade);
    assert_int_equal(unlink(arcade_file(arcade, BOOKS_FILE).text), 0);
    arcade_boot(arcade);
    arcade_expect_balance(arcade);
    assert_int_equal(arcade_total(arcade, TALLY_COINS_RECOVERED), 3);
    assert_int_equal(arcade->input.seats[0].purse.credits, 0);
}

static void test_a_backup_copied_into_place_is_a_restore_too(void **state)
{
    Arcade *arcade = *state;
    arcade_insert(arcade, 0, 2);
    arcade_stop(arcade);
    arcade_boot(arcade);
    arcade_insert(arcade, 0, 3);
    arcade_stop(arcade);
    assert_int_equal(rename(arcade_file(arcade, "backups/books-00000003.db").text,
                            arcade_file(arcade, BOOKS_FILE).text),
                     0);
    arcade_boot(arcade);
    arcade_expect_balance(arcade);
    assert_true(arcade->alarms.seen[FAULT_BOOKS_RESTORED]);
    assert_int_equal(arcade_total(arcade, TALLY_COINS_RECOVERED), 3);
    assert_int_equal(arcade_total(arcade, TALLY_CREDITS_UNSETTLED), 2);
    assert_int_equal(arcade->input.seats[0].purse.credits, 0);
}

static void test_damage_while_running_costs_the_players_nothing(void **state)
{
    Arcade *arcade = *state;
    arcade_insert(arcade, 0, 2);
    Database meddler;
    database_open(&meddler, arcade_file(arcade, BOOKS_FILE).text, true);
    database_run(&meddler, "UPDATE seats SET credits_service = 50");
    database_close(&meddler);
    arcade_insert(arcade, 0, 1);
    arcade_expect_balance(arcade);
    assert_int_equal(arcade->input.seats[0].purse.credits, 3);
    assert_int_equal(count_files(arcade, "damaged-1.db"), 1);
}

static void pass_an_hour(Arcade *arcade)
{
    arcade_run(arcade, SECONDS(2));
    arcade->origin += SECONDS(3600);
    sim_board_free(arcade->board);
    arcade->board = NULL;
    arcade->now += SECONDS(3600);
    arcade_swap_board(arcade, arcade->memory);
    arcade_run(arcade, SECONDS(3));
}

static void test_backups_come_hourly_and_only_so_many_are_kept(void **state)
{
    Arcade *arcade = *state;
    /* One from the start, and one from meeting the board. */
    for (size_t made = 2; made <= BACKUPS_KEPT + 2; made++) {
        assert_int_equal(count_files(arcade, "backups/*"),
                         made < BACKUPS_KEPT ? made : BACKUPS_KEPT);
        arcade_insert(arcade, 0, 1);
        pass_an_hour(arcade);
    }
    assert_int_equal(count_files(arcade, "backups/books-00000011.db"), 1);
}

static void test_an_idle_cabinet_writes_nothing(void **state)
{
    Arcade *arcade = *state;
    arcade_run(arcade, SECONDS(2));
    const uint64_t operations = disk.operations;
    arcade_run(arcade, SECONDS(120));
    books_step(arcade->books, arcade->now + SECONDS(3 * 3600));
    assert_int_equal(disk.operations, operations);
}

int main(void)
{
#define ARCADE_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        ARCADE_TEST(test_play_freezes_while_the_board_is_away),
        ARCADE_TEST(test_a_jam_and_a_stuck_line_are_one_seats_faults),
        ARCADE_TEST(test_another_board_invents_nothing_and_counters_may_wrap),
        ARCADE_TEST(test_fresh_books_beside_an_old_board_and_then_the_old_books_again),
        ARCADE_TEST(test_a_count_that_leaps_or_goes_back_is_a_fault_and_no_credit),
        ARCADE_TEST(test_real_books_refuse_a_simulated_board),
        ARCADE_TEST(test_a_failing_disk_locks_coins_out_until_it_clears),
        ARCADE_TEST(test_no_motor_runs_before_its_tickets_are_on_the_disk),
        ARCADE_TEST(test_damaged_books_are_kept_and_the_backup_takes_over),
        ARCADE_TEST(test_books_that_vanish_come_back_from_the_first_backup),
        ARCADE_TEST(test_a_backup_copied_into_place_is_a_restore_too),
        ARCADE_TEST(test_damage_while_running_costs_the_players_nothing),
        ARCADE_TEST(test_backups_come_hourly_and_only_so_many_are_kept),
        ARCADE_TEST(test_an_idle_cabinet_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
