/* The metrics and the watchdog, from a real cabinet. */
#include "tests/app/fleet/promtool.h"

#include <jansson.h>
#include <signal.h>
#include <unistd.h>

#include "app/fleet/watchdog.h"

#define MACHINE "{machine=\"a\\\"} 1\\\\海\""

/* Adds up the numbers that follow `before`, after each `part`. */
static long long sum_of(const char *text, const char *part, const char *before)
{
    long long sum = 0;
    for (const char *at = text; (at = strstr(at, part));) {
        at = strstr(at + strlen(part), before);
        assert_non_null(at);
        sum += strtoll(at + strlen(before), NULL, 10);
    }
    return sum;
}

static void test_metrics_csv_and_meters_agree_and_promtool_passes(void **state)
{
    (void)state;
    const FilePath data = test_scratch("data");
    const FilePath report = test_scratch("report.json");
    const FilePath metrics = test_scratch("m.prom");
    process_expect(0, WORDS(PROGRAM("reefcade-books"), "set", "--data-dir", data.text,
                            "machine_name=a\"} 1\\海", "points_per_ticket=5", "--yes"));
    process_expect(0, WORDS(PROGRAM("reefcade"), "--headless", "--seed", "1", "--bots", "3",
                            "--seconds", "70", "--data-dir", data.text, "--report", report.text,
                            "--config", test_save("c.ini", "[files]\nmetrics_file = m.prom").text,
                            "--script",
                            test_save("script",
                                      "0 seat2 jam\n100 seat5 coin\n900 io noise 0.01\n"
                                      "3000 io noise 0\n")
                                .text));
    json_t *figures = json_load_file(report.text, 0, NULL);
    int meters = 0;
    assert_int_equal(json_unpack(figures, "{s:{s:i}}", "sim", "coin_meters", &meters), 0);
    json_decref(figures);
    assert_true(meters >= 4);

    Buffer file = test_read(metrics.text);
    const char *text = buffer_text(&file);
    assert_int_equal(sum_of(text, "\nreefcade_coins_total" MACHINE, "} "), meters);
    assert_true(sum_of(text, "\nreefcade_link_errors_total" MACHINE, "} ") > 0);
    assert_contains(text, "\nreefcade_fault" MACHINE ",code=\"E41\",seat=\"2\"} 1\n");
    assert_contains(text, "\nreefcade_up" MACHINE "} 0\n");
    assert_contains(text, "\nreefcade_pack_info" MACHINE);
    const char *printed =
        process_expect(0, WORDS(PROGRAM("reefcade-books"), "metrics", "--data-dir", data.text))
            ->out;
    assert_contains(printed, "\nreefcade_faults_total" MACHINE ",code=\"E41\"} 1\n");
    assert_contains(text, printed);
    printed =
        process_expect(0, WORDS(PROGRAM("reefcade-books"), "export", "--data-dir", data.text))->out;
    assert_int_equal(sum_of(printed, ":00:00,", "fishing,"), meters);
    buffer_free(&file);
    process_expect(
        0, WORDS("sh", "-c", "\"$0\" check metrics <\"$1\"", promtool_path(), metrics.text));
}

static int listen_as_systemd(const char *path)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    assert_true(strlen(path) < sizeof address.sun_path);
    memcpy(address.sun_path, path, strlen(path));
    const int listener = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    const struct timeval patience = {.tv_sec = 60};
    assert_int_equal(bind(listener, (const struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(setsockopt(listener, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience), 0);
    return listener;
}

static Error hear(int listener)
{
    Error words = {""};
    assert_true(recv(listener, words.text, sizeof words.text - 1, 0) > 0);
    return words;
}

static void test_the_loop_feeds_the_watchdog_until_sigterm(void **state)
{
    (void)state;
    const FilePath path = test_scratch("notify");
    const int listener = listen_as_systemd(path.text);
    const FilePath config = test_save("lost.ini", "[files]\nmetrics_file = nowhere/m.prom");
    Process cabinet =
        process_start(WORDS(PROGRAM("reefcade"), "--headless", "--io", test_scratch("no-port").text,
                            "--config", config.text, "--data-dir", test_scratch("real").text),
                      WORDS(file_path("NOTIFY_SOCKET=%s", path.text).text, "WATCHDOG_USEC=400000"));
    assert_string_equal(hear(listener).text, "READY=1\nWATCHDOG=1");
    assert_string_equal(hear(listener).text, "WATCHDOG=1");
    kill(cabinet.id, SIGTERM);
    while (strcmp(hear(listener).text, "STOPPING=1") != 0) {
    }
    assert_int_equal(process_wait(&cabinet)->status, 0);
    close(listener);
}

static void test_a_manager_that_does_not_read_holds_nothing_up(void **state)
{
    (void)state;
    const FilePath path = test_scratch("deaf");
    const int listener = listen_as_systemd(path.text);
    setenv("NOTIFY_SOCKET", path.text, true);
    Watchdog watchdog = watchdog_open();
    unsetenv("NOTIFY_SOCKET");
    Micros now = 0;
    do {
        now += SECONDS(3600);
        watchdog_feed(&watchdog, now);
    } while (watchdog.due > now);
    while (recv(listener, &(char){0}, 1, MSG_DONTWAIT) > 0) {
    }
    watchdog_feed(&watchdog, now);
    assert_string_equal(hear(listener).text, "WATCHDOG=1");
    watchdog_close(&watchdog);
    close(listener);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_metrics_csv_and_meters_agree_and_promtool_passes),
        cmocka_unit_test(test_the_loop_feeds_the_watchdog_until_sigterm),
        cmocka_unit_test(test_a_manager_that_does_not_read_holds_nothing_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
