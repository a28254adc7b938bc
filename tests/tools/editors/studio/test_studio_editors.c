/* The path editor and the particle editor as pages of the studio. */
#include "tests/support/process.h"
#include "tests/tools/editors/studio/studio_fixture.h"
#include <stdio.h>

static float seconds_of(StudioTest *test, const char *name)
{
    const Path *path = path_set_find(&studio_rules(test)->paths, name);
    assert_non_null(path);
    return path->seconds;
}

static void a_wave_leads_to_its_path_and_an_edit_is_saved_and_undone(void **state)
{
    StudioTest *test = *state;
    studio_click(test, "Waves");
    studio_click(test, "Edit this path");
    studio_send(test, (UiEvent){0});
    studio_fill(test, "Duration", "20");
    assert_contains(studio_file(test, "fishing/paths/welcome.path"), "# Draw your own");
    assert_near(seconds_of(test, "welcome"), 20, 0);
    studio_key(test, "Ctrl+Z");
    assert_near(seconds_of(test, "welcome"), 12, 0);
}

static void a_wave_follows_the_name_of_its_path(void **state)
{
    StudioTest *test = *state;
    const char *const names[] = {"grand entry", "bow"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        studio_fill(test, "Name", names[i]);
        assert_string_equal(studio_rules(test)->fish_waves[0].name, "tangs");
        assert_contains(studio_file(test, "fishing/data/waves.ini"), names[i]);
    }
    studio_key(test, "Ctrl+Z");
    studio_key(test, "Ctrl+Z");
    assert_contains(studio_file(test, "fishing/data/waves.ini"), "path = welcome");
    assert_int_equal(studio_problem_count(test), 0);
}

static void a_file_of_the_base_becomes_the_projects_only_when_it_is_changed(void **state)
{
    StudioTest *test = *state;
    studio_click(test, "arch-flipped");
    assert_string_equal(studio_file(test, "fishing/paths/arch.path"), "");
    const float before = seconds_of(test, "arch-flipped");
    studio_fill(test, "Duration", "77");
    assert_near(seconds_of(test, "arch-flipped"), 77, 0);
    assert_near(seconds_of(test, "arch"), before, 0);
    assert_int_equal(remove(file_path("%s/fishing/paths/arch.path", test->folder.text).text), 0);
    assert_near(seconds_of(test, "arch-flipped"), before, 0);
    assert_false(studio_shows(test, "77 s"));
}

static void a_drawing_from_elsewhere_joins_the_project_and_stays_as_it_was(void **state)
{
    StudioTest *test = *state;
    static const char SVG[] =
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1920 1080'>"
        "<path id='sideways' d='M-200 0 L2200 1000' stroke='red' fill='none'/></svg>";
    const FilePath drawing = test_save("art/arch.svg", SVG);
    studio_drop(test, WORDS(drawing.text));
    assert_true(seconds_of(test, "sideways") > 0);
    assert_true(seconds_of(test, "arch") > 0);
    assert_contains(studio_file(test, "fishing/paths/arch-2.path"), "sideways");
    assert_false(file_exists(test_scratch("art/arch.path").text));

    const FilePath loose =
        test_save("art/loose.path", "path loose\nseconds 9\nnode -200 9\nnode 2200 9\n");
    studio_drop(test, WORDS(loose.text));
    studio_fill(test, "Duration", "11");
    assert_near(seconds_of(test, "loose"), 11, 0);
    Buffer original = test_read(loose.text);
    assert_contains(buffer_text(&original), "seconds 9");
    buffer_free(&original);
}

static void a_picture_is_sent_to_the_pages_that_take_one(void **state)
{
    StudioTest *test = *state;
    studio_drop(test, WORDS(studio_save_picture("art/koi.png", 90, 30).text));
    assert_contains(test->studio->refusal.text, "The page Paths takes no picture");
    studio_click(test, "OK");
}

static void a_click_on_the_tab_opens_the_projects_files_and_no_blank_one(void **state)
{
    StudioTest *test = *state;
    studio_click(test, "Effects");
    assert_true(studio_shows(test, "aimed-hit"));
    assert_false(studio_shows(test, "untitled"));
}

static void an_effect_of_each_game_is_edited_in_its_own_folder(void **state)
{
    StudioTest *test = *state;
    const char *const games[] = {"fishing", "bubbles", "ski"};
    for (size_t game = 0; game < COUNT_OF(games); game++) {
        const Assets *group = studio_group(test->studio, games[game]);
        size_t index = 0;
        while (!strstr(assets_at(group, index)->name, ".fx")) {
            index++;
        }
        const FilePath name = file_path("%s", assets_at(group, index)->name);
        studio_go(test->studio, PAGE_EFFECTS,
                  &(Place){file_path("%s/%s", games[game], name.text), 0, ""});
        studio_send(test, (UiEvent){0});
        studio_fill(test, "Delay", "0.77");
        assert_int_equal(studio_problem_count(test), 0);
        const Bytes *taken = assets_data(studio_group(test->studio, games[game]), name.text);
        assert_non_null(memmem(taken->data, taken->size, "0.77", 4));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wave_leads_to_its_path_and_an_edit_is_saved_and_undone),
        cmocka_unit_test(a_wave_follows_the_name_of_its_path),
        cmocka_unit_test(a_file_of_the_base_becomes_the_projects_only_when_it_is_changed),
        cmocka_unit_test(a_drawing_from_elsewhere_joins_the_project_and_stays_as_it_was),
        cmocka_unit_test(a_picture_is_sent_to_the_pages_that_take_one),
        cmocka_unit_test(a_click_on_the_tab_opens_the_projects_files_and_no_blank_one),
        cmocka_unit_test(an_effect_of_each_game_is_edited_in_its_own_folder),
    };
    return cmocka_run_group_tests(tests, studio_test_open, studio_test_close);
}
