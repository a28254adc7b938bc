/* Our board at seats 1 and 2, and a JVS board at seats 3 and 4, on one set of books. */
#include "tests/app/money/fixture.h"

#include "common/link/faulty.h"
#include "io_board/sim/jvs_chain.h"

enum { OURS = 0x3, THEIRS = 0xC, SEAT_3 = 2 };

typedef struct MixedTable {
    MoneyFixture *money;
    SimJvsChain chain;
    DeviceConfig config;
} MixedTable;

static void run_chain(void *chain, Micros now)
{
    sim_jvs_chain_run_until(chain, now);
}

static int set_up(void **state)
{
    MixedTable *table = *state = memory_new(1, sizeof *table);
    MoneyFixture *money = table->money = fixture_new(0);
    sim_jvs_chain_init(&table->chain, 1, &JVS_LIKE_MODERNJVS, 1);
    table->config = (DeviceConfig){"far side", "jvs", .seats = THEIRS};
    device_config_add(&table->config, "port", "/simulated", 0);
    money->choice.seat_count = 4;
    money->board_seats = OURS;
    money->beside =
        (DeviceSetup){&table->config, .virtual_clock = true, .simulated_line = &table->chain.port};
    money->run_beside = run_chain;
    money->far_end = &table->chain;
    money->is_simulated = true;
    return 0;
}

static int tear_down(void **state)
{
    MixedTable *table = *state;
    fixture_free(table->money);
    free(table);
    return 0;
}

static void drop_at_seat_3(MixedTable *table, int coins)
{
    sim_jvs_board_drop_coins(&table->chain.boards[0], 0, coins);
    fixture_run(table->money, SECONDS(1));
}

static void each_device_has_its_own_counts_through_a_crash(void **state)
{
    MixedTable *table = *state;
    MoneyFixture *money = table->money;
    fixture_boot(money);
    fixture_insert(money, 0, 2);
    drop_at_seat_3(table, 3);
    table->chain.unplugged = true;
    fixture_crash(money);
    table->chain.unplugged = false;
    drop_at_seat_3(table, 1);
    fixture_boot(money);
    fixture_run(money, SECONDS(3));
    const Ledger ledger = fixture_verify(money);
    assert_int_equal(account_credits(&ledger.accounts[0]), 2);
    assert_int_equal(account_credits(&ledger.accounts[SEAT_3]), 4);
    assert_int_equal(ledger_device(&ledger, "")->booked[0], 2);
    assert_int_equal(ledger_device(&ledger, "far side")->booked[SEAT_3], 4);
    assert_int_equal(fixture_logged(money, FAULT_IO_CHANGED), 0);
    assert_int_equal(account_coin_meter(&ledger.accounts[0]), 2);
    assert_int_equal(account_coin_meter(&ledger.accounts[SEAT_3]), 0);
}

static void a_lost_device_stops_only_its_own_seats(void **state)
{
    MixedTable *table = *state;
    MoneyFixture *money = table->money;
    fixture_set(money, SETTING_ABANDON_SECONDS, 10);
    fixture_boot(money);
    drop_at_seat_3(table, 1);
    fixture_send(money, GAME_BUY, SEAT_3, 0);
    table->chain.unplugged = true;
    fixture_run(money, SECONDS(20));
    assert_int_equal(money->alarms.places[FAULT_DEVICE_LOST], THEIRS);
    assert_contains(money->alarms.newest[FAULT_DEVICE_LOST].detail, "far side (seats: 3 4)");
    assert_false(money->input.paused);
    assert_int_equal(money->flow.outputs.accept, OURS);
    assert_true(fixture_account(money, SEAT_3)->playing);
    fixture_insert(money, 1, 1);
    assert_int_equal(account_credits(fixture_account(money, 1)), 1);

    faulty_set(money->cable, (LinkFaults){.unplugged = true});
    fixture_run(money, SECONDS(2));
    assert_int_equal(alarms_halting(&money->alarms), FAULT_IO_MISSING);
    faulty_set(money->cable, (LinkFaults){0});
    table->chain.unplugged = false;
    fixture_run(money, SECONDS(6));
    assert_false(alarms_halt_play(&money->alarms));
    assert_int_equal(money->alarms.places[FAULT_DEVICE_LOST], 0);
    assert_int_equal(money->flow.outputs.accept, OURS | THEIRS);
}

static void the_table_opens_without_a_device_that_never_comes(void **state)
{
    MixedTable *table = *state;
    table->chain.unplugged = true;
    fixture_boot(table->money);
    assert_int_equal(table->money->alarms.places[FAULT_DEVICE_LOST], THEIRS);
    fixture_insert(table->money, 0, 1);
    fixture_expect_balance(table->money);
    assert_int_equal(fixture_total(table->money, TALLY_COINS), 1);
}

static void new_books_say_that_they_wait_for_our_board(void **state)
{
    MoneyFixture *money = ((MixedTable *)*state)->money;
    faulty_set(money->cable, (LinkFaults){.unplugged = true});
    fixture_switch_on(money);
    fixture_run(money, SECONDS(6));
    assert_int_equal(alarms_halting(&money->alarms), FAULT_IO_MISSING);
    faulty_set(money->cable, (LinkFaults){0});
    fixture_run(money, SECONDS(6));
    assert_true(money->flow.ready);
}

static void closing_the_door_is_a_visit_while_another_device_is_lost(void **state)
{
    MixedTable *table = *state;
    MoneyFixture *money = table->money;
    table->chain.unplugged = true;
    fixture_set(money, SETTING_MERCY_TICKETS, 3);
    fixture_boot(money);
    sim_board_act(money->board, (SimAction){SIM_JAM, 0, 0, 0});
    fixture_insert(money, 0, 1);
    fixture_send(money, GAME_BUY, 0, 0);
    fixture_send(money, GAME_OVER, 0, 0);
    fixture_run(money, SECONDS(20));
    fixture_tap(money, IO_SWITCH_GROUP, SWITCH_DOOR);
    fixture_run(money, SECONDS(1));
    assert_int_equal(fixture_logged(money, RECORD_VISIT), 1);
}

static void one_devices_fault_is_not_cleared_by_the_other(void **state)
{
    MoneyFixture *money = ((MixedTable *)*state)->money;
    fixture_boot(money);
    sim_board_act(money->board, (SimAction){SIM_PRESS, 0, IO_COIN_LINE, 0});
    fixture_run(money, SECONDS(4));
    assert_int_equal(money->alarms.places[FAULT_COIN_STUCK], 1);
    assert_int_equal(money->alarms.counts[FAULT_COIN_STUCK], 1);
}

static void a_seat_with_no_dispenser_waits_for_the_attendant(void **state)
{
    MixedTable *table = *state;
    MoneyFixture *money = table->money;
    fixture_set(money, SETTING_MERCY_TICKETS, 3);
    fixture_boot(money);
    fixture_insert(money, 0, 1);
    drop_at_seat_3(table, 1);
    for (uint8_t seat = 0; seat <= SEAT_3; seat += SEAT_3) {
        fixture_send(money, GAME_BUY, seat, 0);
        fixture_send(money, GAME_OVER, seat, 0);
    }
    fixture_run(money, SECONDS(5));
    assert_int_equal(fixture_physical(money).tickets_out[0], 3);
    assert_int_equal(fixture_physical(money).tickets_out[SEAT_3], 0);
    assert_int_equal(money->alarms.places[FAULT_NO_DISPENSER], 1 << SEAT_3);
    assert_false(money->alarms.seen[FAULT_TICKET_JAM]);
    commands_add(&money->flow.commands,
                 &(LedgerCommand){.kind = COMMAND_PAY_BY_HAND, .seat = SEAT_3});
    fixture_run(money, SECONDS(1));
    assert_int_equal(money->alarms.places[FAULT_NO_DISPENSER], 0);
    assert_int_equal(fixture_total(money, TALLY_TICKETS_BY_HAND), 3);
}

static void chatter_at_our_board_locks_the_seats_other_acceptor_out(void **state)
{
    MixedTable *table = *state;
    MoneyFixture *money = table->money;
    money->board_seats = OURS | THEIRS;
    device_config_add(&table->config, "outputs", "accept3 accept4", 0);
    fixture_boot(money);
    assert_int_equal(table->chain.boards[0].outputs >> 30, 3);
    sim_board_act(money->board, (SimAction){SIM_BREAK, SEAT_3, SIM_COIN_CHATTERS, 0});
    fixture_run(money, SECONDS(10));
    assert_true(alarms_stand_at(&money->alarms, FAULT_COIN_CHATTER, SEAT_3));
    assert_int_equal(table->chain.boards[0].outputs >> 30, 1);
}

#define mixed_test(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        mixed_test(each_device_has_its_own_counts_through_a_crash),
        mixed_test(a_lost_device_stops_only_its_own_seats),
        mixed_test(the_table_opens_without_a_device_that_never_comes),
        mixed_test(new_books_say_that_they_wait_for_our_board),
        mixed_test(closing_the_door_is_a_visit_while_another_device_is_lost),
        mixed_test(one_devices_fault_is_not_cleared_by_the_other),
        mixed_test(chatter_at_our_board_locks_the_seats_other_acceptor_out),
        mixed_test(a_seat_with_no_dispenser_waits_for_the_attendant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
