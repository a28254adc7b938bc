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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_insert_a_coin_and_fire),
        cmocka_unit_test(play_goes_on_past_a_stalled_sound_device),
    };
    Process server = xvfb_start(640, 360);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    xvfb_stop(&server);
    return failures;
}
