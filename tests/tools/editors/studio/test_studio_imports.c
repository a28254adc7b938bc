/* Imports, which are read while the user goes on. One never ends in the pass that begins it, nor
 * while a button is held or a field is typed in, so no test here depends on how long it takes. */
#include "tests/tools/editors/studio/studio_fixture.h"

static void pass(StudioTest *test, UiEvent event)
{
    ui_run(test->ui, event, shell_pass, &test->shell);
}

static void begin_import(StudioTest *test, const char *path)
{
    pass(test, (UiEvent){UI_DROP, .text = path});
    pass(test, (UiEvent){0});
}

static size_t edit_count(const StudioTest *test)
{
    return test->studio->workspace.documents.history.count;
}

static void progress_shows_only_after_a_while_and_cancel_changes_nothing(void **state)
{
    StudioTest *test = *state;
    studio_click(test, "Creatures");
    const size_t edits = edit_count(test);
    begin_import(test, studio_save_picture("art/dace.png", 90, 30).text);
    studio_click_row(test, "Points");
    assert_false(studio_shows(test, "Cancel"));
    test->ui->now += SECONDS(1);
    studio_send(test, (UiEvent){0});
    assert_true(studio_shows(test, "dace.png"));
    studio_click(test, "Cancel");
    assert_true(studio_shows(test, "dace.png was not brought in"));
    assert_int_equal(edit_count(test), edits);
    assert_string_equal(studio_file(test, "fishing/fish/dace/dace.png"), "");
}

static void an_edit_made_meanwhile_stays_and_is_a_step_of_its_own(void **state)
{
    StudioTest *test = *state;
    begin_import(test, studio_save_picture("art/rudd.png", 90, 30).text);
    studio_fill(test, "Points", "77");
    const char *species = studio_file(test, "fishing/data/species.ini");
    assert_contains(species, "points = 77");
    assert_contains(species, "[species rudd]");
    assert_null(strstr(strstr(species, "[species rudd]"), "points = 77"));

    studio_key(test, "Ctrl+Z");
    species = studio_file(test, "fishing/data/species.ini");
    assert_contains(species, "points = 77");
    assert_null(strstr(species, "rudd"));
    assert_string_equal(studio_file(test, "fishing/fish/rudd/rudd.png"), "");
}

static void drops_take_turns_and_a_bad_one_spoils_no_other(void **state)
{
    StudioTest *test = *state;
    test->ui->pointer = rect_centre(studio_find(test, "Creatures"));
    studio_send(test, (UiEvent){UI_PRESS, .clicks = 1});
    begin_import(test, studio_save_picture("one/ide.png", 90, 30).text);
    begin_import(test, studio_save_picture("two/ide.png", 150, 30).text);
    begin_import(test, test_save("art/torn.png", "no picture").text);
    begin_import(test, studio_save_picture("orfe_/0.png", 60, 30).text);
    studio_send(test, (UiEvent){UI_RELEASE, .clicks = 1});
    assert_contains(test->studio->refusal.text, "torn.png");
    studio_click(test, "OK");
    studio_rules(test);
    const Assets *group = studio_group(test->studio, "fishing");
    assert_int_equal(assets_sprite(group, "fish/ide/ide")->width, 90);
    assert_int_equal(assets_sprite(group, "fish/ide-2/ide")->width, 150);
    assert_int_equal(assets_sprite(group, "fish/orfe")->width, 60);
    assert_null(strstr(studio_file(test, "fishing/data/species.ini"), "torn"));
}

static void a_seabed_goes_to_the_scene_that_it_was_dropped_on(void **state)
{
    StudioTest *test = *state;
    studio_click(test, "Scenes");
    studio_click(test, "kelp");
    begin_import(test, studio_save_picture("art/sand.png", 16, 9).text);
    studio_click(test, "wreck");
    assert_contains(studio_file(test, "fishing.kelp/seabed.png"), "PNG");
    assert_string_equal(studio_file(test, "fishing.wreck/seabed.png"), "");
}

static void an_import_for_what_is_gone_is_refused(void **state)
{
    StudioTest *test = *state;
    begin_import(test, studio_save_picture("art/sand.png", 16, 9).text);
    Error error;
    const Item wreck = {"fishing", SCENES_FILE, "scene", "wreck", 0};
    assert_done(item_remove(&test->studio->data, &wreck, &error), error);
    studio_send(test, (UiEvent){0});
    assert_contains(test->studio->refusal.text, "'wreck' was renamed or removed");
    assert_string_equal(studio_file(test, "fishing.wreck/seabed.png"), "");
    studio_click(test, "OK");
}

static void quitting_meanwhile_leaves_the_project_as_it_was(void **state)
{
    StudioTest *test = *state;
    studio_click(test, "abyss");
    begin_import(test, studio_save_picture("art/sand.png", 16, 9).text);
    studio_test_restart(test);
    assert_string_equal(studio_file(test, "fishing.abyss/seabed.png"), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(progress_shows_only_after_a_while_and_cancel_changes_nothing),
        cmocka_unit_test(an_edit_made_meanwhile_stays_and_is_a_step_of_its_own),
        cmocka_unit_test(drops_take_turns_and_a_bad_one_spoils_no_other),
        cmocka_unit_test(a_seabed_goes_to_the_scene_that_it_was_dropped_on),
        cmocka_unit_test(an_import_for_what_is_gone_is_refused),
        cmocka_unit_test(quitting_meanwhile_leaves_the_project_as_it_was),
    };
    return cmocka_run_group_tests(tests, studio_test_open, studio_test_close);
}
