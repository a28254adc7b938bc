/* Whose wiring counts when the books and the IO board disagree.
 * Usage: test_wiring [ELF], where ELF is release 1 of the firmware, in place of its model. */
#include "tests/app/money/table.h"

#include <stdio.h>

#include "io_board/drivers/reef/host.h"

static const char *first_release_elf;

static const char *const WIRING[][2] = {
    {"pulse_min_ms", "25"}, {"pulse_max_ms", "120"}, {"pulses_per_coin", "2"},
    {"jam_ms", "900"},      {"invert_up", "1 10"},   {"invert_coin", "9"},
    {"invert_notch", "8"},  {"invert_door", "yes"},  {"invert_motor", "2 3"},
    {"invert_lamp", "4"},
};

static const Settings *settings_of(const Table *table)
{
    return &table->money->flow.snapshot->ledger.settings;
}

/* The table really is wired so. */
static void wire(Table *table)
{
    table_act(table, (SimAction){SIM_BREAK, 8, SIM_COIN_REVERSED, 0});
    for (size_t i = 0; i < COUNT_OF(WIRING); i++) {
        table_set(table, WIRING[i][0], WIRING[i][1]);
    }
    table_act(table, (SimAction){SIM_BREAK, 1, SIM_MOTOR_REVERSED, 0});
    table_act(table, (SimAction){SIM_BREAK, 2, SIM_MOTOR_REVERSED, 0});
    fixture_run(table->money, SECONDS(2));
}

static void expect_wired(Table *table, size_t first)
{
    Settings expected = *settings_of(table);
    for (size_t i = first; i < COUNT_OF(WIRING); i++) {
        assert_true(settings_set(&expected, WIRING[i][0], WIRING[i][1], NULL));
    }
    assert_memory_equal(expected.values, settings_of(table)->values, sizeof expected.values);
    const IoReport *report = devices_details(&table->money->devices, "reef");
    assert_true(report->settings_agree);
}

static void lose_the_data_directory(Table *table)
{
    fixture_crash(table->money);
    table->money->folder = fixture_file(table->money, "new");
    assert_true(file_make_folders(table->money->folder.text, NULL));
}

static void switch_on(Table *table)
{
    fixture_switch_on(table->money);
    fixture_run(table->money, SECONDS(4));
}

static void test_new_books_take_the_boards_wiring(void **state)
{
    (void)state;
    for (int is_old = 0; is_old < 2; is_old++) {
        Table *table =
            is_old ? table_with_first_release(first_release_elf) : table_with_simulator();
        wire(table);
        const int64_t out = table_tickets_out(table, 1);
        lose_the_data_directory(table);
        switch_on(table);
        expect_wired(table, 0);
        assert_contains(table->money->alarms.newest[FAULT_WIRING_ADOPTED].detail,
                        "invert_motor = 2 3");
        assert_int_equal(table_tickets_out(table, 1), out);
        table_free(table);
    }
}

static void test_what_the_operator_gave_new_books_stands(void **state)
{
    (void)state;
    Table *table = table_with_simulator();
    wire(table);
    lose_the_data_directory(table);
    const Setting least = setting_find("pulse_min_ms");
    fixture_set(table->money, least, 33);
    switch_on(table);
    expect_wired(table, 1);
    assert_int_equal(settings_of(table)->values[least], 33);
    table_free(table);
}

static void test_new_books_do_not_take_the_default_that_lost_coins(void **state)
{
    (void)state;
    Table *table = table_with_first_release(first_release_elf);
    table_set(table, "pulse_min_ms", "20");
    table_set(table, "jam_ms", "900");
    fixture_run(table->money, SECONDS(2));
    lose_the_data_directory(table);
    switch_on(table);
    assert_string_equal(table->money->alarms.newest[FAULT_WIRING_ADOPTED].detail, "jam_ms = 900");
    table_act(table, (SimAction){SIM_PULSE, 0, 0, 16});
    fixture_run(table->money, SECONDS(1));
    assert_int_equal(fixture_total(table->money, TALLY_COINS), 1);
    table_free(table);
}

static void test_a_profile_that_new_books_were_given_stands(void **state)
{
    (void)state;
    Table *table = table_with_simulator();
    table_set(table, "jam_ms", "900");
    table_set(table, "invert_lamp", "4");
    fixture_run(table->money, SECONDS(2));
    lose_the_data_directory(table);
    /* The DL-1275, all of whose values are the defaults. */
    fixture_set(table->money, setting_find("dispenser_profile"), 1);
    switch_on(table);
    assert_string_equal(table->money->alarms.newest[FAULT_WIRING_ADOPTED].detail,
                        "invert_lamp = 4");
    table_free(table);
}

static void test_restored_books_take_the_boards_newer_wiring(void **state)
{
    (void)state;
    Table *table = table_with_simulator();
    MoneyFixture *money = table->money;
    table_set(table, "invert_lamp", "7");
    fixture_stop(money);
    fixture_boot(money);
    const FilePath backup = fixture_file(money, "backups/books-00000003.db");
    wire(table);
    fixture_stop(money);
    money->folder = fixture_file(money, "new");
    assert_true(file_make_folders(money->folder.text, NULL));
    assert_int_equal(rename(backup.text, fixture_file(money, "books.db").text), 0);
    switch_on(table);
    assert_true(money->alarms.seen[FAULT_BOOKS_RESTORED]);
    expect_wired(table, 0);
    table_free(table);
}

static void test_a_blank_board_gets_the_books_wiring_before_any_motor_has_power(void **state)
{
    (void)state;
    Table *table = table_with_simulator();
    wire(table);
    fixture_crash(table->money);
    sim_memory_close(fixture_swap_board(table->money, sim_memory_open(NULL, NULL)));
    table_act(table, (SimAction){SIM_BREAK, 1, SIM_MOTOR_REVERSED, 0});
    table_act(table, (SimAction){SIM_BREAK, 2, SIM_MOTOR_REVERSED, 0});
    fixture_run(table->money, SECONDS(5));
    switch_on(table);
    expect_wired(table, 0);
    assert_false(table->money->alarms.seen[FAULT_WIRING_ADOPTED]);
    table_win(table, 1, 3);
    table_pay_up(table);
    assert_int_equal(table_tickets_out(table, 1), 3);
    assert_int_equal(table_astray(table), 0);
    table_free(table);
}

static void restrap(Table *table, uint8_t straps)
{
    table->mega->straps = straps;
    table_cycle_board_power(table);
    fixture_run(table->money, SECONDS(1));
}

static void test_a_board_that_does_not_fit_gets_a_fault_that_says_why(void **state)
{
    (void)state;
    Table *table = table_with_firmware(MEGA_FIRMWARE);
    const Alarms *alarms = &table->money->alarms;
    assert_int_equal(alarms->begun, 0);
    restrap(table, 2);
    assert_int_equal(alarms_halting(alarms), FAULT_IO_WIRING);
    assert_contains(alarms->newest[FAULT_IO_WIRING].detail, "its straps choose wiring 2");
    restrap(table, IO_WIRING_DIRECT);
    assert_false(alarms_halt_play(alarms));
    assert_contains(alarms->newest[FAULT_IO_SEATS].detail,
                    "it is wired for 2 seats, and the table has");
    table_free(table);

    table = table_with_first_release(first_release_elf);
    assert_true(table->money->alarms.places[FAULT_IO_OUTDATED] &&
                !alarms_halt_play(&table->money->alarms));
    table_free(table);
}

int main(int argc, char **argv)
{
    first_release_elf = argc > 1 ? argv[1] : NULL;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_new_books_take_the_boards_wiring),
        cmocka_unit_test(test_what_the_operator_gave_new_books_stands),
        cmocka_unit_test(test_new_books_do_not_take_the_default_that_lost_coins),
        cmocka_unit_test(test_a_profile_that_new_books_were_given_stands),
        cmocka_unit_test(test_a_board_that_does_not_fit_gets_a_fault_that_says_why),
        cmocka_unit_test(test_restored_books_take_the_boards_newer_wiring),
        cmocka_unit_test(test_a_blank_board_gets_the_books_wiring_before_any_motor_has_power),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
