/* What becomes of the money when a board, a cable or the disk goes wrong. */
#include "tests/app/money/fixture.h"

#include <glob.h>
#include <stdio.h>
#include <unistd.h>

#include "app/books/backup.h"
#include "common/link/faulty.h"
#include "io_board/firmware/core/journal.h"

static int set_up(void **state)
{
    *state = fixture_new(0);
    fixture_boot(*state);
    return 0;
}

static int tear_down(void **state)
{
    fixture_free(*state);
    return 0;
}

static void win_tickets(MoneyFixture *fixture, uint8_t seat, uint32_t tickets)
{
    fixture_insert(fixture, seat, 1);
    fixture_send(fixture, GAME_BUY, seat, 0);
    fixture_queue(fixture, GAME_SCORE, seat, 100 * tickets);
    fixture_send(fixture, GAME_OVER, seat, 0);
}

static void jam(MoneyFixture *fixture, uint8_t seat, bool jammed)
{
    sim_board_act(fixture->board,
                  (SimAction){.verb = jammed ? SIM_JAM : SIM_REFILL, .group = seat});
}

static size_t count_files(const MoneyFixture *fixture, const char *pattern)
{
    glob_t found = {0};
    glob(fixture_file(fixture, pattern).text, 0, NULL, &found);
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
static void fit_board(MoneyFixture *fixture, uint32_t token, uint32_t count)
{
    SimMemory *memory = sim_memory_open(NULL, NULL);
    IoHardware hardware = {
        sim_memory_eeprom(memory), true, NULL, eeprom_ready, eeprom_read, eeprom_write,
        IO_WIRING_CHAINS};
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
    sim_memory_close(fixture_swap_board(fixture, memory));
    fixture_run(fixture, SECONDS(4));
}

static void test_play_freezes_while_the_board_is_away(void **state)
{
    MoneyFixture *fixture = *state;
    fixture_insert(fixture, 0, 1);
    fixture_send(fixture, GAME_BUY, 0, 0);
    faulty_set(fixture->cable, (LinkFaults){.unplugged = true});
    fixture_insert(fixture, 1, 8);
    assert_true(fixture->input.paused);
    assert_int_equal(alarms_halting(&fixture->alarms), FAULT_IO_MISSING);
    fixture_run(fixture, SECONDS(90));
    faulty_set(fixture->cable, (LinkFaults){0});
    fixture_expect_balance(fixture);
    assert_false(fixture->input.paused);
    assert_true(fixture->input.seats[0].purse.playing);
    /* Those of the first second; then the board locked the rest out. */
    assert_int_equal(fixture->input.seats[1].purse.credits, 4);
    assert_int_equal(fixture_logged(fixture, FAULT_IO_MISSING), 1);
}

static void test_a_jam_and_a_stuck_line_are_one_seats_faults(void **state)
{
    MoneyFixture *fixture = *state;
    jam(fixture, 1, true);
    win_tickets(fixture, 1, 7);
    sim_board_act(fixture->board, (SimAction){SIM_PULSE, 3, 0, 9000});
    win_tickets(fixture, 2, 7);
    fixture_run(fixture, SECONDS(7));
    assert_int_equal(fixture->alarms.places[FAULT_TICKET_JAM], 1 << 1);
    assert_int_equal(fixture->alarms.places[FAULT_COIN_STUCK], 1 << 3);
    assert_int_equal(fixture->input.seats[1].purse.tickets_owed, 7);
    assert_false(fixture->input.paused);

    jam(fixture, 1, false);
    fixture_run(fixture, SECONDS(4));
    fixture_expect_balance(fixture);
    assert_int_equal(fixture_total(fixture, TALLY_TICKETS_PAID), 14);
    assert_int_equal(fixture->alarms.places[FAULT_TICKET_JAM], 0);
    assert_int_equal(fixture->alarms.places[FAULT_COIN_STUCK], 0);
    assert_int_equal(fixture_logged(fixture, FAULT_TICKET_JAM), 1);
}

static void test_another_board_invents_nothing_and_counters_may_wrap(void **state)
{
    MoneyFixture *fixture = *state;
    win_tickets(fixture, 0, 20);
    fixture_run(fixture, SECONDS(3));
    const uint32_t tokens[] = {0, 77, 78};
    const uint32_t counts[] = {0, INT32_MAX - 1, UINT32_MAX - 1};
    for (int64_t i = 0; i < (int64_t)COUNT_OF(counts); i++) {
        fit_board(fixture, tokens[i], counts[i]);
        assert_int_equal(fixture_logged(fixture, FAULT_IO_CHANGED), i + 1);
        assert_int_equal(fixture_physical(fixture).tickets_out[0], 0);
        fixture_insert(fixture, 0, 3);
        win_tickets(fixture, 0, 5);
        fixture_run(fixture, SECONDS(2));
        assert_int_equal(fixture_physical(fixture).tickets_out[0], 5);
        assert_int_equal(fixture_total(fixture, TALLY_COINS), 1 + 4 * (i + 1));
        assert_int_equal(fixture_total(fixture, TALLY_TICKETS_PAID), 20 + 5 * (i + 1));
    }
    assert_int_equal(fixture_logged(fixture, FAULT_IO_COUNT), 0);
}

static void test_fresh_books_beside_an_old_board_and_then_the_old_books_again(void **state)
{
    MoneyFixture *fixture = *state;
    const FilePath home = fixture->folder;
    win_tickets(fixture, 0, 9);
    fixture_run(fixture, SECONDS(3));
    fixture_crash(fixture);

    fixture->folder = fixture_file(fixture, "backups");
    fixture_set(fixture, SETTING_COINS_PER_CREDIT, 2);
    fixture_boot(fixture);
    fixture_insert(fixture, 0, 2);
    fixture_run(fixture, SECONDS(2));
    assert_int_equal(fixture_total(fixture, TALLY_COINS), 2);
    assert_int_equal(fixture_logged(fixture, FAULT_IO_CHANGED), 1);
    fixture_crash(fixture);

    fixture->folder = home;
    fixture_boot(fixture);
    assert_int_equal(fixture_total(fixture, TALLY_COINS), 1);
    assert_int_equal(fixture_logged(fixture, FAULT_IO_CHANGED), 1);
    assert_int_equal(fixture_physical(fixture).tickets_out[0], 9);
}

static void test_a_count_that_leaps_or_goes_back_is_a_fault_and_no_credit(void **state)
{
    MoneyFixture *fixture = *state;
    const uint32_t token = books_view(fixture->books)->ledger.devices[0].counts.identity;
    fit_board(fixture, token, 5000);
    assert_int_equal(fixture_logged(fixture, FAULT_IO_COUNT), 1);
    jam(fixture, 0, true);
    win_tickets(fixture, 0, 3);
    fit_board(fixture, token, 4000);
    assert_int_equal(fixture_logged(fixture, FAULT_IO_COUNT), 2);
    assert_int_equal(fixture_total(fixture, TALLY_COINS), 1);
    assert_int_equal(fixture_physical(fixture).tickets_out[0], 3);
    assert_int_equal(fixture_total(fixture, TALLY_TICKETS_PAID), 3);
}

static void test_real_books_refuse_a_simulated_board(void **state)
{
    MoneyFixture *fixture = *state;
    fixture_crash(fixture);
    Database database;
    books_file_open(&database, fixture_file(fixture, BOOKS_FILE).text);
    Ledger ledger = books_file_load(&database).ledger;
    assert_int_equal(ledger.kind, BOOKS_SIMULATED);
    ledger.kind = BOOKS_REAL;
    books_file_commit(&database, &ledger, (LogAddition){0}, 0);
    database_close(&database);

    fixture_switch_on(fixture);
    fixture_run(fixture, SECONDS(2));
    fixture_insert(fixture, 0, 1);
    assert_int_equal(alarms_halting(&fixture->alarms), FAULT_IO_KIND);
    assert_int_equal(fixture_physical(fixture).coins_in[0], 0);
}

static void test_a_failing_disk_locks_coins_out_until_it_clears(void **state)
{
    MoneyFixture *fixture = *state;
    uint32_t credits = 0;
    for (DiskState trouble = DISK_FULL; trouble <= DISK_SYNC_FAILS; trouble++, credits++) {
        disk.state = trouble;
        fixture_insert(fixture, 0, 9);
        assert_int_equal(alarms_halting(&fixture->alarms), FAULT_BOOKS);
        assert_contains(fixture->alarms.newest[FAULT_BOOKS].detail, "books.db: ");
        assert_int_equal(fixture->input.seats[0].purse.credits, credits);
        disk.state = DISK_WORKING;
        fixture_run(fixture, SECONDS(1));
        fixture_expect_balance(fixture);
        assert_false(fixture->input.paused);
        assert_int_equal(fixture->input.seats[0].purse.credits, credits + 1);
    }
    assert_int_equal(fixture_logged(fixture, FAULT_BOOKS), 3);

    fixture_crash(fixture);
    disk.state = DISK_FULL;
    fixture_switch_on(fixture);
    fixture_run(fixture, SECONDS(2));
    fixture_insert(fixture, 0, 1);
    assert_int_equal(alarms_halting(&fixture->alarms), FAULT_BOOKS);
    disk.state = DISK_WORKING;
    fixture_run(fixture, SECONDS(2));
    assert_true(fixture->flow.ready);
    assert_int_equal(fixture->input.seats[0].purse.credits, credits);
    assert_int_equal(count_files(fixture, "damaged*"), 0);
}

static void test_no_motor_runs_before_its_tickets_are_on_the_disk(void **state)
{
    MoneyFixture *fixture = *state;
    fixture_insert(fixture, 0, 1);
    fixture_send(fixture, GAME_BUY, 0, 0);
    fixture_send(fixture, GAME_SCORE, 0, 500);
    disk.state = DISK_FULL;
    fixture_tap(fixture, 0, BUTTON_COLLECT);
    fixture_run(fixture, SECONDS(3));
    assert_int_equal(fixture_physical(fixture).tickets_out[0], 0);
    disk.state = DISK_WORKING;
    fixture_run(fixture, SECONDS(2));
    assert_int_equal(fixture_physical(fixture).tickets_out[0], 5);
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
    MoneyFixture *fixture = *state;
    fixture_insert(fixture, 0, 2);
    jam(fixture, 1, true);
    win_tickets(fixture, 1, 6);
    fixture_stop(fixture);
    fixture_boot(fixture); /* its backup has 2 credits and 6 tickets owed */
    jam(fixture, 1, false);
    fixture_insert(fixture, 2, 4);
    fixture_run(fixture, SECONDS(4));
    fixture_stop(fixture);
    fixture_boot(fixture);
    fixture_stop(fixture);

    const FilePath books = fixture_file(fixture, BOOKS_FILE);
    const FilePath newest = fixture_file(fixture, "backups/books-00000004.db");
    spoil(&books);
    spoil(&newest);
    Buffer evidence = test_read(books.text);
    fixture_boot(fixture);
    assert_contains(fixture->alarms.newest[FAULT_BOOKS_RESTORED].detail,
                    "backup 3, with 2 credits and 6 tickets to settle");
    Buffer kept = test_read(fixture_file(fixture, "damaged-1.db").text);
    assert_int_equal(kept.size, evidence.size);
    assert_memory_equal(kept.data, evidence.data, kept.size);
    buffer_free(&kept);
    buffer_free(&evidence);

    fixture_expect_balance(fixture);
    assert_int_equal(fixture_total(fixture, TALLY_COINS_RECOVERED), 4);
    assert_int_equal(fixture_total(fixture, TALLY_CREDITS_UNSETTLED), 2);
    assert_int_equal(fixture_total(fixture, TALLY_TICKETS_UNSETTLED), 6);
    assert_int_equal(fixture_physical(fixture).tickets_out[1], 6);
    assert_int_equal(fixture->input.seats[0].purse.credits + fixture->input.seats[2].purse.credits,
                     0);
    assert_int_equal(fixture_logged(fixture, FAULT_BOOKS_RESTORED), 1);
    fixture_insert(fixture, 2, 1);
    assert_int_equal(fixture->input.seats[2].purse.credits, 1);
}

static void test_books_that_vanish_come_back_from_the_first_backup(void **state)
{
    MoneyFixture *fixture = *state;
    fixture_insert(fixture, 0, 3);
    fixture_stop(fixture);
    assert_int_equal(unlink(fixture_file(fixture, BOOKS_FILE).text), 0);
    fixture_boot(fixture);
    fixture_expect_balance(fixture);
    assert_int_equal(fixture_total(fixture, TALLY_COINS_RECOVERED), 3);
    assert_int_equal(fixture->input.seats[0].purse.credits, 0);
}

static void test_a_backup_copied_into_place_is_a_restore_too(void **state)
{
    MoneyFixture *fixture = *state;
    fixture_insert(fixture, 0, 2);
    fixture_stop(fixture);
    fixture_boot(fixture);
    fixture_insert(fixture, 0, 3);
    fixture_stop(fixture);
    assert_int_equal(rename(fixture_file(fixture, "backups/books-00000003.db").text,
                            fixture_file(fixture, BOOKS_FILE).text),
                     0);
    fixture_boot(fixture);
    fixture_expect_balance(fixture);
    assert_true(fixture->alarms.seen[FAULT_BOOKS_RESTORED]);
    assert_int_equal(fixture_total(fixture, TALLY_COINS_RECOVERED), 3);
    assert_int_equal(fixture_total(fixture, TALLY_CREDITS_UNSETTLED), 2);
    assert_int_equal(fixture->input.seats[0].purse.credits, 0);
}

static void test_damage_while_running_costs_the_players_nothing(void **state)
{
    MoneyFixture *fixture = *state;
    fixture_insert(fixture, 0, 2);
    Database meddler;
    database_open(&meddler, fixture_file(fixture, BOOKS_FILE).text, true);
    database_run(&meddler, "UPDATE seats SET credits_service = 50");
    database_close(&meddler);
    fixture_insert(fixture, 0, 1);
    fixture_expect_balance(fixture);
    assert_int_equal(fixture->input.seats[0].purse.credits, 3);
    assert_int_equal(count_files(fixture, "damaged-1.db"), 1);
}

static void pass_an_hour(MoneyFixture *fixture)
{
    fixture_run(fixture, SECONDS(2));
    fixture->origin += SECONDS(3600);
    sim_board_free(fixture->board);
    fixture->board = NULL;
    fixture->now += SECONDS(3600);
    fixture_swap_board(fixture, fixture->memory);
    fixture_run(fixture, SECONDS(3));
}

static void test_backups_come_hourly_and_only_so_many_are_kept(void **state)
{
    MoneyFixture *fixture = *state;
    /* One from the start, and one from meeting the board. */
    for (size_t made = 2; made <= BACKUPS_KEPT + 2; made++) {
        assert_int_equal(count_files(fixture, "backups/*"),
                         made < BACKUPS_KEPT ? made : BACKUPS_KEPT);
        fixture_insert(fixture, 0, 1);
        pass_an_hour(fixture);
    }
    assert_int_equal(count_files(fixture, "backups/books-00000011.db"), 1);
}

static void test_an_idle_cabinet_writes_nothing(void **state)
{
    MoneyFixture *fixture = *state;
    fixture_run(fixture, SECONDS(2));
    const uint64_t operations = disk.operations;
    fixture_run(fixture, SECONDS(120));
    books_step(fixture->books, fixture->now + SECONDS(3 * 3600));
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
