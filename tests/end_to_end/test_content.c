#include <signal.h>
#include <stdio.h>

#include "common/gfx/image.h"
#include "tests/end_to_end/run.h"
#include "tests/end_to_end/watch.h"
#include "tests/support/xvfb.h"

#define LANE(y) "path lane\nseats 1 2 3\nseconds 9\nweight 900\nnode -300 " y "\nnode 2200 " y "\n"

static void save_seabed(const char *name, int32_t width)
{
    Image image = image_new(width, 1080);
    for (int32_t i = 0; i < width * 1080; i++) {
        image.rgba[4 * i] = image.rgba[4 * i + 3] = 255;
    }
    Error error;
    assert_done(image_save_png(&image, test_save(name, "").text, &error), error);
    image_free(&image);
}

static FilePath finish_for_hash(Running *running)
{
    json_t *report = run_finish(running, 0);
    const FilePath hash = file_path("%s", report_text(report, "state_hash"));
    json_decref(report);
    return hash;
}

static void assert_seabed_is_red(const char *screenshot)
{
    Image image = {0};
    Error error;
    assert_done(image_load_png(&image, screenshot, &error), error);
    int32_t red = 0;
    for (int32_t i = 0; i < image.width * image.height; i++) {
        red += image.rgba[4 * i] > 2 * image.rgba[4 * i + 1];
    }
    assert_true(red > image.width * image.height / 3);
    image_free(&image);
}

/* Booting is most of a run's time, so these go two at once. */
static void good_files_are_there_from_the_first_tick_and_a_recording_needs_them(void **state)
{
    (void)state;
    test_save("none/lane.path~", LANE("500"));
    test_save("group/paths/lane.path", LANE("500"));
    test_save("group/paths/twin.path", LANE("600"));
    test_save("group/hero.json", "{\"frames\": [");
    test_save("group/hero.png", "no picture");
    save_seabed("group/fishing.reef/seabed.png", 1920);
    const FilePath none = test_scratch("none");
    const FilePath group = test_scratch("group");
    const FilePath picture = test_scratch("group.png");
    const FilePath recording = test_scratch("group.rec");
    Running plain = run_start((Run){.words = WORDS("--seconds", "0.1", "--content", none.text)});
    Running loose =
        run_start((Run){.words = WORDS("--seconds", "0.1", "--content", group.text, "--record",
                                       recording.text, "--screenshot", picture.text)});
    const FilePath plain_hash = finish_for_hash(&plain);
    const FilePath loose_hash = finish_for_hash(&loose);
    assert_string_not_equal(loose_hash.text, plain_hash.text);
    assert_seabed_is_red(picture.text);

    Running replay =
        run_start((Run){.words = WORDS("--replay", recording.text, "--content", group.text)});
    assert_contains(run_expect(1, (Run){.words = WORDS("--replay", recording.text)})->err,
                    "other loose files");
    assert_string_equal(finish_for_hash(&replay).text, loose_hash.text);
}

static void saves_are_followed_and_a_game_in_play_goes_on(void **state)
{
    (void)state;
    test_save("live/fishing/paths/lane.path", LANE("500"));
    const FilePath folder = test_scratch("live");
    Process server = xvfb_start(320, 180);
    Running running = run_start((Run){
        "live-data", .on_screen = true, .environment = WORDS("SDL_AUDIODRIVER=dummy"),
        .script = "100 seat1 coin\n400 seat1 coin\n900 seat1 press fire\n1000 seat1 release fire\n"
                  "2000 seat2 coin\n",
        .words = WORDS("--content", folder.text)});
    const Process *process = &running.process;
    process_await_log(process, "more fish take the paths", 1);
    process_await_log(process, "ready", 1);
    watch_until("live-data", "coins", 3, NULL);

    test_save("live/fishing/paths/lane.path", "path lane\nnode x 1\n");
    process_await_log(process, "live/fishing/paths/lane.path:2: 'x' is not a number", 1);
    const FilePath rules = test_save("live/fishing/data/rules.ini", "[tuning]\nturn_rate = fast\n");
    process_await_log(process, "live/fishing/data/rules.ini:2", 1);
    save_seabed("live/fishing.reef/seabed.png", 8);
    process_await_log(process, "seabed.png: the game cannot take it", 1);
    save_seabed("live/fishing.reef/seabed.png", 1920);
    process_await_log(process, "reloaded ", 1);
    test_save("live/fishing/paths/lane.path", LANE("600"));
    process_await_log(process, "reloaded ", 2);
    assert_int_equal(remove(rules.text), 0);
    process_await_log(process, "every loose file is good again", 1);
    assert_int_equal(remove(test_scratch("live/fishing/paths/lane.path").text), 0);
    process_await_log(process, "reloaded ", 3);

    json_t *report = run_finish(&running, SIGTERM);
    xvfb_stop(&server);
    assert_int_equal(report_number(report, "seats.0.coins"), 2);
    assert_int_equal(report_number(report, "seats.0.credits"), 1);
    assert_int_equal(report_number(report, "seats.1.credits"), 1);
    assert_string_equal(report_text(report, "mode"), "play");
    json_decref(report);
}

static void save_in_mid_game(const char *game, const char *name, const char *bad, const char *good)
{
    const FilePath data = file_path("%s-data", game);
    const FilePath file = file_path("%s-loose/%s/%s", game, game, name);
    const FilePath folder = test_scratch(file_path("%s-loose", game).text);
    test_save(file_path("%s~", file.text).text, "");
    Running running = run_start((Run){
        data.text, .on_screen = true, .environment = WORDS("SDL_AUDIODRIVER=dummy"),
        .script = "100 seat1 coin\n400 seat1 coin\n900 seat1 press fire\n1000 seat1 release fire\n"
                  "1500 seat2 coin\n",
        .words = WORDS("--game", game, "--content", folder.text)});
    process_await_log(&running.process, "ready", 1);
    watch_until(data.text, "coins", 3, NULL);
    test_save(file.text, bad);
    process_await_log(&running.process, name, 1);
    test_save(file.text, good);
    process_await_log(&running.process, "every loose file is good again", 1);

    json_t *report = run_finish(&running, SIGTERM);
    assert_int_equal(report_number(report, "seats.0.credits"), 1);
    assert_string_equal(report_text(report, "mode"), "play");
    json_decref(report);
}

#define LEVEL(row)                                                                                 \
    "{\"version\": 1, \"title\": \"Two\", \"world\": 1, \"colours\": [\"red\"], "                  \
    "\"patience\": 5, \"goal\": \"clear\", \"rows\": [\"" row "\"]}"

static void a_level_saved_in_mid_game_costs_no_credit(void **state)
{
    (void)state;
    Process server = xvfb_start(320, 180);
    save_in_mid_game("bubbles", "data/levels/01-first-light.json", LEVEL("RR"), LEVEL("...RR..."));
    save_in_mid_game("ski", "courses/first-tracks.course", "version 1\nleft R\nright R\n",
                     "version 1\nleft G\nright .\n");
    xvfb_stop(&server);
}

static void it_needs_a_folder_and_simulated_boards(void **state)
{
    (void)state;
    const FilePath nowhere = test_scratch("nowhere");
    const char *const boards[] = {"--io", "--crypto"};
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        const Run run = {.words = WORDS("--content", ".", boards[i], nowhere.text)};
        assert_contains(run_expect(2, run)->err, "both boards simulated");
    }
    assert_contains(run_expect(1, (Run){.words = WORDS("--content", nowhere.text)})->err,
                    "there is no folder");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(good_files_are_there_from_the_first_tick_and_a_recording_needs_them),
        cmocka_unit_test(saves_are_followed_and_a_game_in_play_goes_on),
        cmocka_unit_test(a_level_saved_in_mid_game_costs_no_credit),
        cmocka_unit_test(it_needs_a_folder_and_simulated_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
