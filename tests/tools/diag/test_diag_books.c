/* Test coins and tickets against the real cabinet's books. */
#include <signal.h>

#include "tests/end_to_end/watch.h"
#include "tests/tools/diag/port_board.h"

#define DATA "cabinet"

enum { WAITING_COINS = 2, TEST_COINS = 3, TEST_TICKETS = 2 };

static void pause_for(int ms)
{
    clock_sleep_until(clock_now() + MILLISECONDS(ms));
}

/* Past the lockout, as coins do that were falling when the cabinet stopped. */
static void slip_coins_in(const PortBoard *board)
{
    pause_for(100);
    for (uint8_t seat = 0; seat < WAITING_COINS; seat++) {
        sim_board_act(board->board, (SimAction){SIM_PRESS, seat, IO_COIN_LINE, SIM_COIN_MS});
        sim_board_act(board->board, (SimAction){SIM_RELEASE, seat, IO_COIN_LINE, 0});
    }
    pause_for(200);
}

static void test_with_coins_and_tickets(const PortBoard *board)
{
    Process diag = process_start(
        DIAG("io", "selftest", "--port", board->port.text, "--tickets", "2", "--json"), NULL);
    process_await_log(&diag, "testing", 1);
    pause_for(400);
    for (int i = 0; i < TEST_COINS; i++) {
        sim_board_act(board->board, (SimAction){SIM_PULSE, 0, 0, SIM_COIN_MS});
    }
    /* The books say that the table has six seats. */
    diag_expect(diag, NULL, "3 pulses of 50 to 50 ms, where 14 to 500 count\n12 test tickets");
}

static void kill_in_mid_payout(const PortBoard *board)
{
    const uint64_t before = sim_memory_totals(board->memory).tickets_out[0];
    Process diag = process_start(
        DIAG("io", "payout", "--port", board->port.text, "--seat", "1", "--tickets", "100"), NULL);
    process_await_log(&diag, "paying", 1);
    for (int i = 0; sim_memory_totals(board->memory).tickets_out[0] < before + 2; i++) {
        assert_true(i < 3000);
        pause_for(10);
    }
    assert_int_equal(process_stop(&diag, SIGKILL)->status, 128 + SIGKILL);
}

static void tests_are_booked_apart_from_real_coins_and_tickets(void **state)
{
    (void)state;
    process_expect(0, WORDS(PROGRAM("reefcade-books"), "set", "ticket_cap=3", "mercy_tickets=3",
                            "abandon_seconds=30", "--data-dir", test_scratch(DATA).text));
    json_decref(run_report((Run){DATA,
                                 "0 seat1 jam\n500 seat1 coin\n1500 seat1 press fire\n"
                                 "1600 seat1 release fire\n",
                                 .words = WORDS("--seconds", "35")}));
    const int64_t owed = watch_figure(DATA, "tickets_owed");
    assert_true(owed > 0);
    assert_int_equal(watch_figure(DATA, "coins"), 1);

    PortBoard board = port_board_plug("port", test_scratch(DATA "/sim-io-board").text);
    slip_coins_in(&board);
    test_with_coins_and_tickets(&board);
    assert_int_equal(sim_memory_totals(board.memory).tickets_out[0], TEST_TICKETS);
    kill_in_mid_payout(&board);

    /* The cabinet meets a board that is still in test mode, with its motor running. */
    Running cabinet = run_start((Run){DATA, .words = WORDS("--io", board.port.text)});
    watch_until(DATA, "tickets_paid", owed, NULL);
    json_decref(run_finish(&cabinet, SIGTERM));
    assert_int_equal(watch_figure(DATA, "coins"), 1 + WAITING_COINS);
    assert_int_equal(watch_figure(DATA, "tickets_paid"), owed);
    assert_int_equal(watch_figure(DATA, "tickets_owed"), 0);
    process_expect(
        0, WORDS(PROGRAM("reefcade-books"), "verify", "--data-dir", test_scratch(DATA).text));

    const SimTotals totals = sim_memory_totals(board.memory);
    assert_int_equal(totals.coins_in[0], 1 + TEST_COINS);
    assert_int_equal(totals.coin_meters[0], 2);
    assert_int_equal(totals.ticket_meters[0], owed);
    assert_in_range(totals.tickets_out[0] - (uint64_t)owed, TEST_TICKETS + 2, 50);
    uint64_t out = 0;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        out += totals.tickets_out[seat];
    }
    assert_int_equal(watch_figure(DATA, "tickets_test"), out - (uint64_t)owed);
    port_board_unplug(&board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tests_are_booked_apart_from_real_coins_and_tickets)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
