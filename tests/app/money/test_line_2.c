/* Each seat's second money line, from the pulse to the books. */
#include "tests/app/money/table.h"

enum { SEAT = 1, LINE = IO_LINE_2 + SEAT };

static void pay(Table *table, uint8_t line, unsigned pulses, uint32_t width_ms)
{
    for (unsigned i = 0; i < pulses; i++) {
        table_act(table, (SimAction){SIM_PULSE, line, 0, width_ms});
    }
    fixture_run(table->money, MILLISECONDS(pulses * (width_ms + 41) + 300));
}

static int64_t credits_at(Table *table, uint8_t seat)
{
    return account_credits(fixture_account(table->money, seat));
}

static const char *detail_of(const Table *table, Fault fault)
{
    return table->money->alarms.newest[fault].detail;
}

static void test_each_kind_is_booked_apart_at_its_own_value(void **state)
{
    Table *table = *state;
    table_set(table, "coin_value", "0.25");
    table_set(table, "coins_per_credit", "4");
    table_set(table, "line_2_kind", "card");
    table_set(table, "line_2_value", "1.30");
    pay(table, LINE, 2, SIM_COIN_MS);
    assert_int_equal(table_tally(table, SEAT, TALLY_CARD_PAYMENTS), 2);
    assert_int_equal(table_tally(table, SEAT, TALLY_CARD_INCOME), 260);
    assert_int_equal(credits_at(table, SEAT), 2);

    /* The 0.60 that was left and two coins make a credit, with 0.10 over. */
    pay(table, SEAT, 2, SIM_COIN_MS);
    assert_int_equal(credits_at(table, SEAT), 3);
    assert_int_equal(fixture_account(table->money, SEAT)->part_money, 10);

    table_set(table, "line_2_kind", "note");
    table_set(table, "line_2_value", "5");
    pay(table, LINE, 1, SIM_COIN_MS);
    assert_int_equal(table_tally(table, SEAT, TALLY_NOTE_INCOME), 500);

    table_set(table, "line_2_kind", "coin");
    table_set(table, "line_2_value", "0");
    pay(table, LINE, 1, SIM_COIN_MS);
    assert_int_equal(table_tally(table, SEAT, TALLY_COINS), 3);
    assert_int_equal(table_tally(table, SEAT, TALLY_INCOME), 260 + 50 + 500 + 25);
    assert_int_equal(table_panel(table)->totals.coin_meters[SEAT], 2);
    assert_int_equal(account_coin_meter(fixture_account(table->money, SEAT)), 2);
}

static void test_a_line_that_is_not_in_use_takes_nothing_and_says_so(void **state)
{
    Table *table = *state;
    pay(table, LINE, 1, SIM_COIN_MS);
    assert_int_equal(table_panel(table)->totals.line_2_in[SEAT], 0);
    assert_false(table_stands(table, FAULT_PULSE_REFUSED, SEAT));

    table_spoil(table, SEAT, SIM_LINE_2_STUCK_ON);
    pay(table, LINE, 1, SIM_COIN_MS);
    assert_int_equal(table_tally(table, SEAT, TALLY_INCOME), 0);
    assert_int_equal(table_tally(table, SEAT, TALLY_PULSES_REFUSED), 1);
    assert_string_equal(detail_of(table, FAULT_PULSE_REFUSED),
                        "a pulse came on the second money line; set line_2_kind");

    pay(table, LINE, 1, 3000);
    assert_false(table->money->alarms.seen[FAULT_COIN_STUCK]);
}

static void test_it_has_its_own_timing(void **state)
{
    Table *table = *state;
    table_set(table, "line_2_kind", "card");
    table_set(table, "line_2_min_ms", "100");
    table_set(table, "line_2_max_ms", "800");
    pay(table, LINE, 1, SIM_COIN_MS);
    assert_string_equal(detail_of(table, FAULT_PULSE_REFUSED),
                        "a pulse of 50 ms is too short; lower line_2_min_ms from 100 to 44");
    pay(table, LINE, 1, 700);
    pay(table, SEAT, 1, 700);
    pay(table, SEAT, 1, SIM_COIN_MS);
    assert_int_equal(table_tally(table, SEAT, TALLY_CARD_PAYMENTS), 1);
    assert_int_equal(table_tally(table, SEAT, TALLY_COINS), 1);
}

static void test_it_has_its_own_inhibit(void **state)
{
    Table *table = *state;
    const uint16_t *on = table_panel(table)->outputs_before.masks;
    table_set(table, "line_2_kind", "note");
    assert_int_equal(on[IO_LINE_2_ACCEPTORS], on[IO_ACCEPTORS]);

    table_act(table, (SimAction){SIM_PULSE, LINE, 0, 3000});
    table_act(table, (SimAction){SIM_PULSE, 0, 0, 3000});
    fixture_run(table->money, MILLISECONDS(1300));
    assert_int_equal(on[IO_ACCEPTORS] & 3, 2);
    assert_int_equal(on[IO_LINE_2_ACCEPTORS] & 3, 1);
    assert_true(table_stands(table, FAULT_COIN_STUCK, SEAT));
    assert_string_equal(detail_of(table, FAULT_COIN_STUCK), "the second money line");
    pay(table, SEAT, 1, SIM_COIN_MS);
    pay(table, IO_LINE_2, 1, SIM_COIN_MS);
    fixture_run(table->money, SECONDS(2));
    assert_true(credits_at(table, 0) == 1 && credits_at(table, SEAT) == 1);
    assert_false(table_stands(table, FAULT_COIN_STUCK, SEAT));

    table_set(table, "free_play", "yes");
    assert_int_equal(on[IO_LINE_2_ACCEPTORS], 0);
}

static void test_chatter_shuts_both_lines_and_leaves_no_credit(void **state)
{
    Table *table = *state;
    const uint16_t *on = table_panel(table)->outputs_before.masks;
    table_set(table, "line_2_kind", "card");
    table_spoil(table, SEAT, SIM_LINE_2_CHATTERS);
    fixture_run(table->money, SECONDS(10));
    assert_true(table_stands(table, FAULT_COIN_CHATTER, SEAT));
    assert_int_equal((on[IO_ACCEPTORS] | on[IO_LINE_2_ACCEPTORS]) & 3, 1);
    assert_int_equal(credits_at(table, SEAT), 0);
}

/* A reader with no inhibit charges the card whatever the table is doing. */
static void test_no_swipe_is_lost_while_the_host_is_off_or_the_board_restarts(void **state)
{
    Table *table = *state;
    table_set(table, "line_2_kind", "card");
    table_set(table, "line_2_value", "2.00");
    table_spoil(table, SEAT, SIM_LINE_2_STUCK_ON);
    fixture_crash(table->money);
    fixture_run(table->money, SECONDS(2));
    pay(table, LINE, 3, SIM_COIN_MS);
    table_cycle_board_power(table);
    fixture_boot(table->money);
    for (uint32_t at_ms = 0; at_ms < 160; at_ms += 16) {
        table_act(table, (SimAction){SIM_PULSE, LINE, 0, 80});
        fixture_run(table->money, MILLISECONDS(at_ms));
        table_act(table, (SimAction){.verb = SIM_RESET});
        fixture_run(table->money, MILLISECONDS(400));
    }
    assert_int_equal(table_panel(table)->totals.line_2_in[SEAT], 13);
    assert_int_equal(table_tally(table, SEAT, TALLY_CARD_INCOME), 13 * 200);
    assert_int_equal(table_tally(table, SEAT, TALLY_COINS), 0);
}

static void test_the_first_firmware_goes_on_taking_coins(void **state)
{
    Table *table = *state;
    table_set(table, "line_2_kind", "card");
    pay(table, SEAT, 1, SIM_COIN_MS);
    assert_int_equal(credits_at(table, SEAT), 1);
    assert_contains(detail_of(table, FAULT_IO_OUTDATED), "second money lines");
}

/* The reader of each seat gives credit by pulses, and takes the tickets at 50 a second. */
static void test_the_firmware_serves_a_card_reader_at_each_seat(void **state)
{
    enum { SEATS = 6, SWIPES = 3, TICKETS = 40 };
    Table *table = *state = table_with_firmware(MEGA_FIRMWARE);
    table_set(table, "line_2_kind", "card");
    for (uint8_t seat = 0; seat < SEATS; seat++) {
        table_act(table, (SimAction){SIM_SET_PACE, seat, 0, 20});
        table_win(table, seat, TICKETS);
        for (unsigned i = 0; i < SWIPES; i++) {
            table_act(table, (SimAction){SIM_PULSE, IO_LINE_2 + seat, 0, SIM_COIN_MS});
        }
    }
    table_pay_up(table);
    for (uint8_t seat = 0; seat < SEATS; seat++) {
        assert_int_equal(table_tally(table, seat, TALLY_CARD_PAYMENTS), SWIPES);
        assert_int_equal(table_tickets_out(table, seat), TICKETS);
    }
    assert_int_equal(table_astray(table), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        present_test(test_each_kind_is_booked_apart_at_its_own_value),
        present_test(test_a_line_that_is_not_in_use_takes_nothing_and_says_so),
        present_test(test_it_has_its_own_timing),
        present_test(test_it_has_its_own_inhibit),
        present_test(test_chatter_shuts_both_lines_and_leaves_no_credit),
        present_test(test_no_swipe_is_lost_while_the_host_is_off_or_the_board_restarts),
        first_release_test("release 1", test_the_first_firmware_goes_on_taking_coins),
        cmocka_unit_test_teardown(test_the_firmware_serves_a_card_reader_at_each_seat,
                                  table_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
