/* reefcade-diag on its simulated boards: captures, taking over, and the terminal. */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include "common/link/capture.h"
#include "tests/tools/diag/port_board.h"

#define DECODE(...) WORDS(PROGRAM("reefcade-diag"), "decode", __VA_ARGS__)

static void both_simulated_boards_pass_and_leave_nothing(void **state)
{
    (void)state;
    const FilePath home = test_scratch("home");
    assert_true(file_make_folders(home.text, NULL));
    const FilePath variables[] = {file_path("TMPDIR=%s", home.text),
                                  file_path("XDG_STATE_HOME=%s", home.text)};
    const char *const kinds[] = {"io", "crypto"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        diag_expect(process_start(WORDS(PROGRAM("reefcade-diag"), kinds[i], "selftest", "--port",
                                        "sim", "--json"),
                                  WORDS(variables[0].text, variables[1].text)),
                    NULL, "SIMULATED");
    }
    assert_int_equal(rmdir(home.text), 0);
}

static void the_configuration_names_the_port(void **state)
{
    (void)state;
    const FilePath config = test_save(
        "table.ini", file_path("[boards]\nio = %s\n", test_scratch("no-such-port").text).text);
    diag_expect(process_start(DIAG("io", "selftest", "--config", config.text, "--json"), NULL),
                "connection", "no-such-port");
    assert_contains(
        process_expect(2, DIAG("io", "selftest", "--port", "sim", "--tickets", "101"))->err,
        "--tickets");
    assert_contains(process_expect(2, DIAG("--port", "sim"))->err, "needs a terminal");
}

static void a_configuration_in_another_encoding_needs_it_named(void **state)
{
    (void)state;
    const FilePath config = test_save(
        "latin.ini", file_path("[boards]\nio = %s\n", test_scratch("M\xFCnster").text).text);
    const Outcome *refused = process_expect(1, DIAG("io", "selftest", "--config", config.text));
    assert_contains(refused->err, "latin.ini:2");
    assert_contains(refused->err, "--encoding");
    diag_expect(process_start(DIAG("io", "selftest", "--config", config.text, "--encoding",
                                   "cp1252", "--json"),
                              NULL),
                "connection", "Münster");
}

static void a_capture_reads_back_as_it_was_seen(void **state)
{
    (void)state;
    const FilePath path = test_scratch("line.capture");
    const char *const *monitor =
        DIAG("io", "monitor", "--port", "sim", "--seconds", "2", "--save", path.text);
    char *seen = memory_copy_string(process_expect(0, monitor)->out);
    assert_contains(seen, "board heartbeat     test mode accepting 1,2,");
    assert_memory_equal(process_expect(0, DECODE(path.text))->out, seen, strlen(seen));
    assert_contains(process_expect(1, monitor)->err, "File exists");
    assert_int_equal(truncate(path.text, 40), 0);
    assert_contains(process_expect(1, DECODE(path.text))->err, "line.capture: byte ");
    assert_contains(process_expect(1, DECODE(test_save("text", "words").text))->err,
                    "not a capture");
    free(seen);
}

static void the_golden_capture(void **state)
{
    (void)state;
    static const char golden[] =
        "REEF-CAP\1\1\x10\0\0\0\0\0\0\0"
        "\xe8\3\0\0\0\0\0\0\0\x0a\0\0\0"
        "\0\3\1\1\5\x64\x82\x98\xe7\0";
    const Bytes bytes = {(const uint8_t *)golden, sizeof golden - 1};
    Buffer made = {0};
    capture_add_head(&made, (CaptureHead){BOARD_IO, 16});
    capture_add_record(&made, (CaptureRecord){1000, false, {bytes.data + bytes.size - 10, 10}});
    assert_int_equal(made.size, bytes.size);
    assert_memory_equal(made.data, golden, bytes.size);
    const FilePath path = test_scratch("golden.capture");
    assert_true(file_save(path.text, bytes, NULL));
    assert_string_equal(process_expect(0, DECODE(path.text, "--json"))->out,
                        "{\"us\": 1000, \"from\": \"host\", \"frame\": \"identify\", "
                        "\"sequence\": 0, \"detail\": \"\"}\n");
    made.data[made.size - 2] ^= 1;
    assert_true(file_save(path.text, buffer_bytes(&made), NULL));
    assert_string_equal(process_expect(0, DECODE(path.text))->out, "   0.001 host  DAMAGED\n");
    made.data[8] = 2;
    assert_true(file_save(path.text, buffer_bytes(&made), NULL));
    assert_contains(process_expect(1, DECODE(path.text))->err, "of version 2");
    buffer_free(&made);
}

/* PATH holds the mock alone, so no real systemctl can be reached. */
static Process take_over(const char *command, const char *service_state, const char *refused)
{
    const FilePath mock = test_save("mock/systemctl",
                                    "#!/bin/sh\n"
                                    "echo \"mock $*\" >&2\n"
                                    "echo \"$STATE\"\n"
                                    "[ \"$1\" != \"$REFUSED\" ] || exit 1\n"
                                    "[ \"$1\" != is-active ] || [ \"$STATE\" = active ]\n");
    assert_int_equal(chmod(mock.text, 0700), 0);
    return process_start(DIAG("io", command, "--port", "sim", "--take-over", "--json"),
                         WORDS(file_path("PATH=%s", test_scratch("mock").text).text,
                               file_path("STATE=%s", service_state).text,
                               file_path("REFUSED=%s", refused).text));
}

static void assert_calls(Process process, int status, bool stops, bool starts)
{
    const Outcome *outcome = process_wait(&process);
    const char *stop = strstr(outcome->err, "mock stop reefcade.service\n");
    assert_int_equal(outcome->status, status);
    assert_int_equal(stop != NULL, stops);
    assert_int_equal(strstr(stop ? stop : outcome->err, "mock start reefcade.service\n") != NULL,
                     starts);
    assert_true(status != 0 || outcome->out[0] == '{');
}

static void taking_over_restores_only_what_was_running(void **state)
{
    (void)state;
    assert_calls(take_over("selftest", "active", ""), 0, true, true);
    assert_calls(take_over("selftest", "activating", ""), 0, true, true);
    assert_calls(take_over("selftest", "inactive", ""), 0, false, false);
    assert_calls(take_over("selftest", "active", "stop"), 1, true, false);
    assert_calls(take_over("selftest", "active", "start"), 1, true, true);
}

static void the_service_starts_again_however_it_ends(void **state)
{
    (void)state;
    const int signals[] = {SIGINT, SIGHUP, SIGTERM, SIGKILL};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        Process process = take_over("monitor", "active", "");
        process_await_log(&process, "mock stop", 1);
        const Outcome *outcome = process_stop(&process, signals[i]);
        if (signals[i] != SIGKILL) {
            assert_contains(outcome->err, "mock start");
        }
        process_await_log(&process, "started reefcade.service again", 1);
    }
}

static void await_screen(int terminal, const char *words)
{
    Buffer shown = {0};
    for (const Micros end = clock_now() + SECONDS(60); !strstr(buffer_text(&shown), words);) {
        char bytes[4096];
        assert_true(clock_now() < end);
        const bool waiting = poll(&(struct pollfd){terminal, POLLIN, 0}, 1, 100) > 0;
        const ssize_t count = waiting ? read(terminal, bytes, sizeof bytes) : 0;
        assert_true(count >= 0);
        buffer_add(&shown, bytes, (size_t)count);
    }
    buffer_free(&shown);
}

static void the_live_screen_works_and_restores_the_terminal(void **state)
{
    (void)state;
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_true(grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    const FilePath name = file_path("%s", ptsname(terminal));
    const int inside = open(name.text, O_RDWR | O_NOCTTY | O_CLOEXEC);
    Process process =
        process_start(WORDS("sh", "-c", "exec \"$0\" --port sim --seats 6 <\"$1\" >\"$1\"",
                            PROGRAM("reefcade-diag"), name.text),
                      WORDS("TERM=xterm", "LINES=24", "COLUMNS=80"));
    await_screen(terminal, "collect");
    struct termios modes;
    assert_true(tcgetattr(inside, &modes) == 0 && !(modes.c_lflag & ICANON));
    assert_int_equal(write(terminal, "2s", 2), 2);
    await_screen(terminal, "13 ms");
    assert_int_equal(write(terminal, "5", 1), 1);
    await_screen(terminal, "pairing");
    assert_int_equal(process_stop(&process, SIGTERM)->status, 0);
    assert_true(tcgetattr(inside, &modes) == 0 && modes.c_lflag & ICANON && modes.c_lflag & ECHO);
    close(inside);
    close(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_simulated_boards_pass_and_leave_nothing),
        cmocka_unit_test(the_configuration_names_the_port),
        cmocka_unit_test(a_configuration_in_another_encoding_needs_it_named),
        cmocka_unit_test(a_capture_reads_back_as_it_was_seen),
        cmocka_unit_test(the_golden_capture),
        cmocka_unit_test(taking_over_restores_only_what_was_running),
        cmocka_unit_test(the_service_starts_again_however_it_ends),
        cmocka_unit_test(the_live_screen_works_and_restores_the_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
