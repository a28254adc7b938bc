/* The cabinet as it is installed: each board a process of its own, at the end of a serial cable. */
#include <signal.h>

#include "tests/end_to_end/run.h"
#include "tests/end_to_end/watch.h"
#include "tests/support/pty.h"

#define DATA "cabinet"
#define DEMO_KEYS (BUILD_DIR "/share/reefcade/demo-keys")
#define DEMO_PACK (BUILD_DIR "/share/reefcade/demo.pack")

static void set_up_crypto_board(const char *store, const char *keys, const char *pack)
{
    const FilePath data = test_scratch(DATA);
    const char *board = PROGRAM("reefcade-board");
    process_expect(0, WORDS(board, "provision", "--store", store, "--keys", keys));
    process_expect(0,
                   WORDS(board, "pair", "--store", store, "--keys", keys, "--data-dir", data.text));
    process_expect(0, WORDS(board, "install", pack, "--store", store));
}

/* A few, since one or two from before a fault may be booked after it. */
static void await_more_shots(void)
{
    watch_until(DATA, "shots_fired", watch_figure(DATA, "shots_fired") + 4, NULL);
}

static void await_each(const Running *cabinet, const char *io_line, const char *crypto_line,
                       unsigned times)
{
    process_await_log(&cabinet->process, io_line, times);
    process_await_log(&cabinet->process, crypto_line, times);
}

static int64_t stop_the_player(const Process *io_board)
{
    kill(io_board->id, SIGUSR1);
    process_await_log(io_board, "coins in: ", 1);
    Buffer log = test_read(io_board->err.text);
    const int64_t coins = strtol(strrchr(buffer_text(&log), ' '), NULL, 10);
    buffer_free(&log);
    return coins;
}

static void play_outlasts_unplugging_and_swapping_the_boards(void **state)
{
    (void)state;
    const FilePath store = test_scratch("store");
    const FilePath io_port = test_scratch("io");
    const FilePath crypto_port = test_scratch("crypto");
    const FilePath config = test_save("table.ini",
                                      "[boards]\n"
                                      "io = auto\n"
                                      "crypto = auto\n"
                                      "ports = ports/tty*\n"
                                      "publisher_key = keys/publisher.pub\n");
    const FilePath keys = test_scratch("keys");
    const FilePath pack = test_scratch("our.pack");
    process_expect(
        0, WORDS(PROGRAM("reefcade-pack"), "sign-demo", "--keys", keys.text, "-o", pack.text));
    set_up_crypto_board(store.text, keys.text, pack.text);
    Process io_board =
        process_start(WORDS((BUILD_DIR "/libexec/io_board_on_port"), io_port.text), NULL);
    Process crypto_board = process_start(
        WORDS(PROGRAM("reefcade-board"), "--port", crypto_port.text, "--store", store.text), NULL);

    /* It is switched on with neither, and says so. */
    Running cabinet = run_start((Run){DATA, .words = WORDS("--config", config.text)});
    await_each(&cabinet, "E10 IO board not found", "E20 Crypto board not found", 1);
    PtyCable *io = pty_plug("ports/ttyA", "io");
    PtyCable *crypto = pty_plug("ports/ttyB", "crypto");
    process_await_log(&cabinet.process, "ready", 1);
    await_more_shots();

    pty_unplug(io);
    process_await_log(&cabinet.process, "E10 IO board not found", 2);
    io = pty_plug("ports/ttyA", "io");
    process_await_log(&cabinet.process, "E10 cleared", 2);
    await_more_shots();

    pty_unplug(crypto);
    process_await_log(&cabinet.process, "E20 Crypto board not found", 2);
    crypto = pty_plug("ports/ttyB", "crypto");
    process_await_log(&cabinet.process, "E20 cleared", 2);
    await_more_shots();

    pty_unplug(io);
    pty_unplug(crypto);
    await_each(&cabinet, "E10 IO board not found", "E20 Crypto board not found", 3);
    io = pty_plug("ports/ttyB", "io");
    crypto = pty_plug("ports/ttyA", "crypto");
    await_each(&cabinet, "E10 cleared", "E20 cleared", 3);
    await_more_shots();

    const int64_t coins = stop_the_player(&io_board);
    watch_until(DATA, "coins", coins, NULL);
    json_t *report = run_finish(&cabinet, SIGTERM);
    assert_int_equal(report_number(report, "seats.0.coins"), coins);
    assert_true(report_number(report, "seats.0.shots_fired") >= 16);
    assert_true(report_number(report, "io.reconnects") >= 2);
    assert_true(report_lists(report, "faults_seen", "E10"));
    assert_true(report_lists(report, "faults_seen", "E20"));
    json_decref(report);
    assert_int_equal(process_stop(&io_board, SIGTERM)->status, 0);
    assert_int_equal(process_stop(&crypto_board, SIGTERM)->status, 0);
    pty_unplug(io);
    pty_unplug(crypto);
}

static void a_missing_board_is_a_fault_and_is_never_simulated(void **state)
{
    (void)state;
    const FilePath io = test_scratch("no-io");
    const FilePath crypto = test_scratch("no-crypto");
    Running cabinet = run_start(
        (Run){.words = WORDS("--io", io.text, "--crypto", crypto.text, "--seconds", "0.5")});
    await_each(&cabinet, "no-io: cannot open: No such file", "no-crypto: cannot open: No such file",
               1);
    json_t *report = run_finish(&cabinet, 0);
    assert_string_equal(report_text(report, "mode"), "fault");
    assert_true(report_lists(report, "faults", "E10"));
    assert_true(report_lists(report, "faults", "E20"));
    assert_int_equal(report_number(report, "io.frames_ok"), 0);
    json_decref(report);
}

static void the_demo_keys_are_not_trusted_on_a_real_board_by_default(void **state)
{
    (void)state;
    const FilePath store = test_scratch("demo-store");
    const FilePath board_port = test_scratch("demo-board");
    const FilePath port = test_scratch("demo-port");
    set_up_crypto_board(store.text, DEMO_KEYS, DEMO_PACK);
    PtyCable *cable = pty_plug("demo-port", "demo-board");
    Process board = process_start(
        WORDS(PROGRAM("reefcade-board"), "--port", board_port.text, "--store", store.text), NULL);
    Running cabinet = run_start((Run){DATA, .words = WORDS("--crypto", port.text, "--load", "1")});
    process_await_log(&cabinet.process, "E25 No publisher is trusted", 1);
    json_t *report = run_finish(&cabinet, SIGTERM);
    assert_string_equal(report_text(report, "mode"), "fault");
    json_decref(report);
    Buffer log = test_read(cabinet.process.err.text);
    assert_null(strstr(buffer_text(&log), "ready: "));
    buffer_free(&log);
    assert_int_equal(process_stop(&board, SIGTERM)->status, 0);
    pty_unplug(cable);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_outlasts_unplugging_and_swapping_the_boards),
        cmocka_unit_test(the_demo_keys_are_not_trusted_on_a_real_board_by_default),
        cmocka_unit_test(a_missing_board_is_a_fault_and_is_never_simulated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
