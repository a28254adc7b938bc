/* Loose files that are there from the start. test_reload.c changes them in mid-game. */
#include "common/gfx/image.h"
#include "tests/end_to_end/loose_files.h"
#include "tests/end_to_end/run.h"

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
        cmocka_unit_test(it_needs_a_folder_and_simulated_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
