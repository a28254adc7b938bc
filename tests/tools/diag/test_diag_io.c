/* Faults injected into an IO board at the end of a pseudo-terminal, and ports that cannot be had.
 */
#include <linux/capability.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/tools/diag/port_board.h"

static Process selftest(const char *kind, const char *port)
{
    return process_start(DIAG(kind, "selftest", "--port", port, "--json"), NULL);
}

/* All at once, since each takes seconds of real time. */
static void each_fault_fails_by_name(void **state)
{
    (void)state;
    enum { HEALTHY, UNASKED, STUCK, COIN_STUCK, SHORT, JAM, NOISY, COUNT };
    PortBoard boards[COUNT];
    Process runs[COUNT];
    for (size_t i = 0; i < COUNT; i++) {
        boards[i] = port_board_plug(file_path("port-%zu", i).text, NULL);
    }
    sim_board_act(boards[STUCK].board, (SimAction){SIM_PRESS, 1, BUTTON_FIRE, 0});
    sim_board_act(boards[COIN_STUCK].board, (SimAction){SIM_PRESS, 2, IO_COIN_LINE, 0});
    sim_board_act(boards[JAM].board, (SimAction){SIM_JAM, 3, 0, 0});
    faulty_set(boards[NOISY].line, (LinkFaults){.noise = 0.002F});
    for (size_t i = 0; i < COUNT; i++) {
        runs[i] = i == HEALTHY || i == JAM
                      ? process_start(DIAG("io", "selftest", "--port", boards[i].port.text,
                                           "--tickets", "2", "--json"),
                                      NULL)
                      : selftest("io", boards[i].port.text);
    }
    process_await_log(&runs[SHORT], "testing", 1);
    sim_board_act(boards[SHORT].board, (SimAction){SIM_PULSE, 4, 0, 13});

    diag_expect(runs[HEALTHY], NULL, "20 test tickets came from 10 dispensers");
    diag_expect(runs[UNASKED], NULL, "no switch or coin line of 10 seats is stuck");
    diag_expect(runs[STUCK], "switches", "seat 2 fire is stuck on");
    diag_expect(runs[COIN_STUCK], "switches",
                "seat 3 coin line is stuck low: check the NO/NC switch");
    diag_expect(runs[SHORT], "coins", "seat 5 gave 1 short pulse, down to 13 ms");
    diag_expect(runs[JAM], "payout", "seat 4 dispenser is jammed or empty, and paid 0 of 2");
    diag_expect(runs[NOISY], "line", "the line is noisy");
    diag_expect(selftest("crypto", boards[HEALTHY].port.text), "connection", "ports are swapped");
    assert_int_equal(sim_memory_totals(boards[HEALTHY].memory).tickets_out[0], 2);
    assert_int_equal(sim_memory_totals(boards[UNASKED].memory).tickets_out[0], 0);
    for (size_t i = 0; i < COUNT; i++) {
        port_board_unplug(&boards[i]);
    }
}

static void what_saw_nothing_is_not_tested_and_no_pass(void **state)
{
    (void)state;
    PortBoard board = port_board_plug("idle", NULL);
    const Outcome *outcome =
        process_expect(1, DIAG("io", "coins", "--port", board.port.text, "--seconds", "1"));
    assert_contains(outcome->out, "coins       not tested: no coin line gave a pulse");
    assert_contains(outcome->out, "\nNOT TESTED: ");
    outcome = process_expect(0, DIAG("io", "selftest", "--port", board.port.text));
    assert_contains(outcome->out, "This result does not cover 'coins'");
    assert_null(strstr(outcome->out, "not tested"));
    port_board_unplug(&board);
}

static void another_device_gets_other_advice_than_a_dead_port(void **state)
{
    (void)state;
    PtyCable *cables[] = {pty_plug("echo", "echo-end"), pty_plug("gps", "gps-end"),
                          pty_plug("dead", "dead-end")};
    Process devices[] = {
        process_start(WORDS("sh", "-c", "exec cat <\"$0\" >\"$0\"", test_scratch("echo-end").text),
                      NULL),
        process_start(WORDS("sh", "-c", "while echo '$GPGGA,,' >\"$0\"; do sleep 0.1; done",
                            test_scratch("gps-end").text),
                      NULL)};
    const Process runs[] = {selftest("io", test_scratch("echo").text),
                            selftest("crypto", test_scratch("gps").text),
                            selftest("io", test_scratch("dead").text)};
    diag_expect(runs[0], "connection",
                "echoes what is sent, and does not answer as the IO board: it is the wrong port");
    diag_expect(runs[1], "connection", "the port answers, but not as the crypto board");
    diag_expect(runs[2], "connection", "no IO board answers: check the board's power");
    const Outcome *cabinet =
        run_expect(0, (Run){"wrong-device", .words = WORDS("--io", test_scratch("echo").text,
                                                           "--game", "bubbles", "--seconds", "1")});
    assert_contains(cabinet->err, "E70 Wrong device on the IO board's port: ");
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        process_stop(&devices[i], SIGTERM);
    }
    for (size_t i = 0; i < COUNT_OF(cables); i++) {
        pty_unplug(cables[i]);
    }
}

static void the_guided_check_saves_what_it_prints(void **state)
{
    (void)state;
    const FilePath report = test_scratch("check.txt");
    const Outcome *outcome =
        process_expect(0, DIAG("io", "check", "--port", "sim", "--seat", "3", "-o", report.text));
    assert_contains(outcome->err, "Seat 3: press the button that is lit.");
    assert_contains(outcome->out, "lights      5 parts worked\n\nPASS (a simulated board)");
    Buffer saved = test_read(report.text);
    assert_contains(buffer_text(&saved), outcome->out);
    buffer_free(&saved);
}

static void a_port_that_is_busy_or_missing_says_so(void **state)
{
    (void)state;
    PortBoard board = port_board_plug("busy", NULL);
    const FilePath capture = test_scratch("holder.capture");
    Process holder = process_start(
        DIAG("io", "monitor", "--port", board.port.text, "--save", capture.text), NULL);
    for (struct stat status; stat(capture.text, &status) != 0 || status.st_size < 100;) {
        clock_sleep_until(clock_now() + MILLISECONDS(10));
    }
    diag_expect(selftest("io", board.port.text), "connection",
                file_path("busy, held by reefcade-diag, process %d: end that; if it is the "
                          "cabinet's service, add --take-over",
                          holder.id)
                    .text);
    assert_int_equal(process_stop(&holder, SIGINT)->status, 0);
    port_board_unplug(&board);
    diag_expect(selftest("io", board.port.text), "connection", "there is no port");
    diag_expect(selftest("io", capture.text), "connection", "not a serial port");
}

static void a_forbidden_port_names_its_group(void **state)
{
    (void)state;
    enum { DIALOUT = 20 };
    PtyCable *cable = pty_plug("forbidden", "forbidden-board");
    const FilePath port = test_scratch("forbidden");
    /* Only root can give the port away, and its children must then be bound by modes. */
    const bool root = geteuid() == 0;
    const bool ready =
        chmod(port.text, 0060) == 0 && (!root || (chown(port.text, 0, DIALOUT) == 0 &&
                                                  prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE) == 0));
    if (ready) {
        diag_expect(selftest("io", port.text), "connection",
                    root ? "forbidden to this user: join its group with 'sudo usermod -aG dialout"
                         : "forbidden to this user");
    }
    pty_unplug(cable);
    if (!ready) {
        test_skip("a port cannot be made forbidden to this user");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_fails_by_name),
        cmocka_unit_test(what_saw_nothing_is_not_tested_and_no_pass),
        cmocka_unit_test(another_device_gets_other_advice_than_a_dead_port),
        cmocka_unit_test(the_guided_check_saves_what_it_prints),
        cmocka_unit_test(a_port_that_is_busy_or_missing_says_so),
        cmocka_unit_test(a_forbidden_port_names_its_group),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
