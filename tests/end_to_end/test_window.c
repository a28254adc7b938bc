/* The cabinet on an X server, played with real key presses. */
#include <fcntl.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/clock.h"
#include "common/gfx/image.h"
#include "tests/end_to_end/loose_files.h"
#include "tests/end_to_end/run.h"
#include "tests/end_to_end/watch.h"
#include "tests/support/xvfb.h"

static void press_coin(void)
{
    process_expect(0, WORDS("xdotool", "key", "c"));
}

static void press_fire(void)
{
    process_expect(0, WORDS("xdotool", "key", "space"));
}

static void pay_and_fire(const char *data)
{
    watch_until(data, "coins", 1, press_coin);
    watch_until(data, "shots_fired", 3, press_fire);
}

/* It has loose files too, since the boost of their paths and the thread that watches them come only
 * with a window. */
static void keys_insert_a_coin_and_fire(void **state)
{
    (void)state;
    const FilePath picture = test_scratch("last.png");
    const FilePath loose = test_scratch("loose");
    test_save("loose/fishing/paths/lane.path", LANE("500"));
    Running cabinet = run_start(
        (Run){"keys", .words = WORDS("--screenshot", picture.text, "--content", loose.text),
              .environment = WORDS("SDL_AUDIODRIVER=dummy"), .on_screen = true});
    process_await_log(&cabinet.process, "ready", 1);
    process_await_log(&cabinet.process, "more fish take the paths", 1);
    pay_and_fire("keys");
    test_save("loose/fishing/paths/lane.path", LANE("600"));
    process_await_log(&cabinet.process, "reloaded ", 1);
    process_expect(0, WORDS("xdotool", "key", "Escape"));

    json_t *report = run_finish(&cabinet, 0);
    assert_true(report_number(report, "seats.0.shots_fired") >= 3);
    assert_int_equal(report_number(report, "seats.1.shots_fired"), 0);
    assert_int_equal(report_number(report, "seats.0.coins"), report_number(report, "sim.coins_in"));
    assert_true(report_number(report, "frames") > 0);
    assert_contains(report_text(report, "renderer"), "cpu");
    json_decref(report);

    Image image;
    Error error;
    assert_done(image_load_png(&image, picture.text, &error), error);
    assert_int_equal(image.width, 1920);
    assert_int_equal(image.height, 1080);
    image_free(&image);
}

/* The device is SDL's disk driver on a FIFO that is never read. It stays stuck for good, so a tick
 * that waited for it would be the last. */
static void play_goes_on_past_a_stalled_sound_device(void **state)
{
    (void)state;
    const FilePath device = test_scratch("device.raw");
    assert_int_equal(mkfifo(device.text, 0600), 0);
    const int listener = open(device.text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    const int capacity = fcntl(listener, F_SETPIPE_SZ, 4096);
    const FilePath setting = file_path("SDL_DISKAUDIOFILE=%s", device.text);
    Running cabinet = run_start((Run){
        "stalled", .environment = WORDS("SDL_AUDIODRIVER=disk", setting.text), .on_screen = true});
    process_await_log(&cabinet.process, "ready", 1);
    const Micros deadline = clock_now() + SECONDS(60);
    for (int waiting = 0; waiting < capacity; ioctl(listener, FIONREAD, &waiting)) {
        assert_true(clock_now() < deadline);
        clock_sleep_until(clock_now() + MILLISECONDS(20));
    }
    pay_and_fire("stalled");

    json_t *report = run_finish(&cabinet, SIGTERM);
    assert_true(report_number(report, "seats.0.shots_fired") >= 3);
    json_decref(report);
    close(listener);
}

static void a_missing_sound_device_is_a_fault_that_stops_nothing(void **state)
{
    (void)state;
    const FilePath setting = file_path("ALSA_CONFIG_PATH=%s", test_save("no-cards.conf", "").text);
    Running cabinet = run_start((Run){
        "silent", .environment = WORDS("SDL_AUDIODRIVER=alsa", setting.text), .on_screen = true});
    process_await_log(&cabinet.process, "E61 No sound", 1);
    pay_and_fire("silent");
    json_t *report = run_finish(&cabinet, SIGTERM);
    assert_true(report_lists(report, "faults", "E61"));
    json_decref(report);
    Buffer log = test_read(cabinet.process.err.text);
    assert_null(strstr(buffer_text(&log), "ALSA lib"));
    buffer_free(&log);
}

static void set_mode(const char *width, const char *height)
{
    process_expect(0,
                   WORDS("sh", "-ec",
                         ("xrandr --newmode m$0 0 $0 0 0 0 $1 0 0 0; xrandr --addmode screen m$0;"
                          "xrandr --output screen --mode m$0"),
                         width, height));
}

static void await_window(const char *size)
{
    process_expect(
        0, WORDS("timeout", "60", "sh", "-ec",
                 "until xwininfo -root -tree | grep -q \"Reefcade.* $0+0+0\"; do sleep 0.1; done",
                 size));
}

static void the_window_follows_a_change_of_mode(void **state)
{
    (void)state;
    Running cabinet =
        run_start((Run){"modes", .environment = WORDS("SDL_AUDIODRIVER=dummy"), .on_screen = true});
    process_await_log(&cabinet.process, "ready", 1);
    set_mode("400", "300");
    await_window("400x300");
    set_mode("600", "340");
    await_window("600x340");
    json_decref(run_finish(&cabinet, SIGTERM));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_insert_a_coin_and_fire),
        cmocka_unit_test(play_goes_on_past_a_stalled_sound_device),
        cmocka_unit_test(a_missing_sound_device_is_a_fault_that_stops_nothing),
        cmocka_unit_test(the_window_follows_a_change_of_mode),
    };
    Process server = xvfb_start(640, 360);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    xvfb_stop(&server);
    return failures;
}
