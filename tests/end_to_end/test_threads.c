/* The cabinet in a window with all of its threads at work together, chiefly for tools/races. */
#include <signal.h>

#include "tests/end_to_end/run.h"
#include "tests/end_to_end/watch.h"
#include "tests/support/xvfb.h"

#define DATA "cabinet"
#define BOOKS PROGRAM("reefcade-books")

static Running start(const char *data, const char *script, const char *const *words)
{
    const FilePath sound = file_path("SDL_DISKAUDIOFILE=%s", test_scratch("sound.raw").text);
    return run_start((Run){data, script, words, WORDS("SDL_AUDIODRIVER=disk", sound.text), true});
}

static FilePath save_config(void)
{
    const FilePath text = file_path("[screen]\nthreads = 3\n[files]\nmetrics_file = %s\n",
                                    test_scratch("cabinet.prom").text);
    return test_save("table.ini", text.text);
}

static void bots_play_through_faults_and_are_recorded(void **state)
{
    (void)state;
    const FilePath config = save_config();
    const FilePath recording = test_scratch("run.play");
    Running cabinet = start(DATA, "500 io reset\n900 crypto unplug\n1400 crypto plug\n",
                            WORDS("--config", config.text, "--game", "bubbles", "--bots", "4",
                                  "--record", recording.text));
    process_await_log(&cabinet.process, "E20 cleared", 1);
    watch_until(DATA, "shots_fired", 1, NULL);
    json_t *report = run_finish(&cabinet, SIGTERM);
    assert_int_equal(
        report_number(report, "seats.0.coins") + report_number(report, "seats.1.coins") +
            report_number(report, "seats.2.coins") + report_number(report, "seats.3.coins"),
        report_number(report, "sim.coins_in"));
    json_decref(report);
    json_decref(run_report((Run){.words = WORDS("--replay", recording.text)}));
}

/* The stick chooses another game, which loads while the menu reads the books. */
static void the_game_changes_behind_the_service_menu(void **state)
{
    (void)state;
    const FilePath config = save_config();
    process_expect(0,
                   WORDS(BOOKS, "set", "game=choice", "--data-dir", test_scratch("choice").text));
    Running cabinet = start("choice",
                            "100 seat1 press right\n200 seat1 release right\n"
                            "700 seat1 press right\n800 seat1 release right\n"
                            "900 cabinet press test\n",
                            WORDS("--config", config.text, "--seconds", "3"));
    json_t *report = run_finish(&cabinet, 0);
    assert_string_equal(report_text(report, "mode"), "service");
    json_decref(report);
}

static void a_loose_file_is_reloaded_in_play(void **state)
{
    (void)state;
    test_save("loose/.keep", "");
    const FilePath folder = test_scratch("loose");
    Running cabinet =
        start("artist", NULL, WORDS("--game", "bubbles", "--bots", "2", "--content", folder.text));
    process_await_log(&cabinet.process, "ready", 1);
    Buffer effect = test_read(SOURCE_DIR "/app/games/bubbles/effects/splash.fx");
    test_save("loose/bubbles/effects/pop.fx", buffer_text(&effect));
    buffer_free(&effect);
    process_await_log(&cabinet.process, "reloaded ", 1);
    json_decref(run_finish(&cabinet, SIGTERM));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_play_through_faults_and_are_recorded),
        cmocka_unit_test(the_game_changes_behind_the_service_menu),
        cmocka_unit_test(a_loose_file_is_reloaded_in_play),
    };
    Process server = xvfb_start(640, 360);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    xvfb_stop(&server);
    return failures;
}
