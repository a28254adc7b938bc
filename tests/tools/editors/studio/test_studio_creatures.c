/* The page Creatures, and the forms and undo that every page has. */
#include "app/games/fishing/state.h"
#include "tests/support/process.h"
#include "tests/tools/editors/studio/studio_fixture.h"

#define SPECIES "fishing/data/species.ini"

/* One that is on the stage of the running game. */
static const Species *swimming(StudioTest *test, const char *name)
{
    studio_await_reload(test);
    const FishingWorld *world = &((const Fishing *)test->studio->game.game)->world;
    for (uint32_t i = 0; i < world->sea.fish.count; i++) {
        const Fish *fish = &world->sea.fish.items[i];
        const Species *species = &world->rules->species[fish->species];
        if (strcmp(species->name, name) == 0 && fish_is_in_play(fish)) {
            return species;
        }
    }
    fail_test("no %s swims", name);
}

static void one_dropped_frame_brings_the_rest_and_swims_and_is_undone_whole(void **state)
{
    StudioTest *test = *state;
    const FilePath frame = studio_save_picture("art/My Koi/swim_1.png", 150, 60);
    studio_save_picture("art/My Koi/swim_2.png", 150, 50);
    studio_save_picture("art/My Koi/sketch.png", 9, 9);
    char *before = memory_copy_string(studio_file(test, SPECIES));
    studio_drop(test, WORDS(frame.text));
    const Species *koi = swimming(test, "My-Koi");
    assert_int_equal(koi->art.items[0].swim->frame_count, 2);
    assert_int_equal(koi->size, SIZE_MEDIUM);
    assert_contains(studio_file(test, "fishing/data/scenes.ini"), "nautilus My-Koi\n");
    assert_string_equal(studio_file(test, "fishing/fish/My-Koi/sketch.png"), "");

    studio_key(test, "Ctrl+Z");
    assert_string_equal(studio_file(test, SPECIES), before);
    assert_false(file_exists(file_path("%s/fishing/fish/My-Koi", test->folder.text).text));
    assert_false(file_exists(file_path("%s/fishing/data/scenes.ini", test->folder.text).text));
    studio_key(test, "Ctrl+Shift+Z");
    studio_click(test, "My-Koi");
    swimming(test, "My-Koi");
    free(before);
}

static void a_sheet_finds_its_picture_and_a_huge_upright_drawing_is_made_to_fit(void **state)
{
    StudioTest *test = *state;
    studio_save_picture("art/page one.png", 200, 40);
    const FilePath sheet = test_save(
        "art/pike.json",
        "{\"frames\": {\"icon.png\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 9, \"h\": 9}},"
        "\"swim_0.png\": {\"frame\": {\"x\": 100, \"y\": 0, \"w\": 90, \"h\": 40}}},"
        "\"meta\": {\"image\": \"page one.png\"}}");
    studio_drop(test, WORDS(sheet.text));
    assert_true(studio_shows(test, "hold 2 sprites"));
    assert_int_equal(swimming(test, "pike")->art.items[0].swim->width, 90);

    studio_drop(test, WORDS(studio_save_picture("art/eel.png", 300, 1800).text));
    const Species *eel = swimming(test, "eel-2");
    assert_int_equal(eel->facing, FACING_UP);
    assert_near(eel->scale * eel->art.items[0].length, 180, 1);
}

static void a_file_that_will_not_do_is_refused_and_leaves_nothing(void **state)
{
    StudioTest *test = *state;
    const char *const cases[][3] = {{"art/broken.png", "\x89PNG and no more", "broken.png"},
                                    {"art/layers.psd", "8BPS", "layers.psd"},
                                    {"art/notes.txt", "hello", "no picture"},
                                    {"art/plop.wav", "RIFF", "plop.wav"},
                                    {"art/.fish.png", "", "hidden"},
                                    {"art/.plop.wav", "", "hidden"},
                                    {"art/caf\xE9.png", "", "name is not in UTF-8"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const size_t done = test->studio->workspace.documents.history.done;
        studio_drop(test, WORDS(test_save(cases[i][0], cases[i][1]).text));
        assert_contains(test->studio->refusal.text, cases[i][2]);
        studio_click(test, "OK");
        assert_int_equal(test->studio->workspace.documents.history.done, done);
    }
}

static void a_form_writes_only_what_differs_from_the_base_and_keeps_comments(void **state)
{
    StudioTest *test = *state;
    char *before = memory_copy_string(studio_file(test, SPECIES));
    studio_click(test, "Creatures");
    studio_click(test, "clownfish");
    studio_fill(test, "Points", "9");
    assert_string_equal(studio_file(test, SPECIES) + strlen(before),
                        "\n[species clownfish]\npoints = 9\n");
    assert_int_equal(swimming(test, "clownfish")->points, 9);
    studio_fill(test, "Points", "0");
    assert_true(studio_shows(test, "points: "));
    studio_click(test, "Back to the base's: 7");
    assert_string_equal(studio_file(test, SPECIES), before);

    studio_click(test, "tang");
    studio_fill(test, "Points", "6");
    assert_contains(studio_file(test, SPECIES), "points = 6              ; keep this near");
    studio_pick(test, "Power", "lightning");
    assert_int_equal(swimming(test, "tang")->power_jumps, 6);
    free(before);
}

static void rename_chosen(StudioTest *test, const char *name)
{
    const Rect bin = studio_find(test, "Remove it");
    studio_click_at(test, (Vec2){bin.x - 100, rect_centre(bin).y});
    studio_key(test, "Ctrl+A");
    studio_type(test, name);
    studio_key(test, "Return");
}

static void whatever_names_a_creature_follows_its_name_and_its_removal(void **state)
{
    StudioTest *test = *state;
    studio_click(test, "Creatures");
    studio_click(test, "tang");
    rename_chosen(test, "blue tang");
    assert_contains(studio_file(test, "fishing/data/waves.ini"), "species = blue-tang ");
    studio_click(test, "clownfish");
    rename_chosen(test, "nemo");
    assert_contains(studio_file(test, "fishing/data/scenes.ini"), "marchers = nemo butterflyfish");
    swimming(test, "nemo");

    studio_click(test, "blue-tang");
    studio_click(test, "Remove it");
    assert_null(strstr(studio_file(test, "fishing/data/waves.ini"), "[wave"));
    assert_int_equal(studio_problem_count(test), 0);

    Error error;
    assert_false(links_remove(&test->studio->data,
                              &(Item){"fishing", "data/species.ini", "species", "turtle", 0},
                              &error));
    assert_contains(error.text, "needs it as its");
}

static void a_boss_that_is_renamed_under_files_keeps_its_fight(void **state)
{
    StudioTest *test = *state;
    studio_go(test->studio, PAGE_FILES, &(Place){file_path(SPECIES), 0, ""});
    studio_send(test, (UiEvent){0});
    studio_click(test, "Form");
    while (!studio_shows(test, "species shark")) {
        test->ui->pointer = (Vec2){300, 400};
        studio_send(test, (UiEvent){UI_WHEEL, .wheel = {0, -1}});
    }
    studio_send(test, (UiEvent){UI_WHEEL, .wheel = {0, -2}});
    studio_click(test, "species shark");
    rename_chosen(test, "jaws");
    assert_contains(studio_file(test, "fishing/data/bosses.ini"), "[boss jaws]");
    assert_int_equal(studio_problem_count(test), 0);
}

static void the_next_wave_is_of_the_creature_that_was_just_added(void **state)
{
    StudioTest *test = *state;
    studio_drop(test, WORDS(studio_save_picture("art/sprat.png", 60, 20).text));
    studio_await_reload(test);
    studio_click(test, "Waves");
    studio_click(test, "Add a wave");
    studio_click(test, "Creatures");
    studio_drop(test, WORDS(studio_save_picture("art/gar.png", 300, 90).text));
    rename_chosen(test, "garpike");
    studio_await_reload(test);
    studio_click(test, "Waves");
    studio_click(test, "Add a wave");
    assert_contains(studio_file(test, "fishing/data/waves.ini"), "species = sprat");
    assert_contains(studio_file(test, "fishing/data/waves.ini"), "species = garpike");
}

static void several_of_a_rare_creature_swim_so_that_one_is_in_sight(void **state)
{
    StudioTest *test = *state;
    studio_click(test, "Creatures");
    studio_set(test->studio, &(Item){"fishing", "data/species.ini", "species", "garpike", 0},
               "keep", "1");
    studio_await_reload(test);
    assert_in_range(((const Fishing *)test->studio->game.game)->world.sea.fish.count, 2, 3);
}

static void a_new_name_that_one_file_cannot_take_changes_none(void **state)
{
    StudioTest *test = *state;
    char *before = memory_copy_string(studio_file(test, SPECIES));
    studio_save_file(test, "fishing/data/waves.ini", "[wave\n");
    studio_await_reload(test);
    studio_click(test, "Creatures");
    rename_chosen(test, "needlefish");
    assert_true(studio_shows(test, "Not done: mend this first"));
    assert_string_equal(studio_file(test, SPECIES), before);
    studio_key(test, "Ctrl+Y");
    assert_string_equal(studio_file(test, SPECIES), before);
    free(before);
}

static void a_list_that_is_full_takes_no_more_and_says_so(void **state)
{
    StudioTest *test = *state;
    NameList cast = {0};
    for (size_t i = 0; i <= NAME_LIST_LIMIT; i++) {
        name_list_add(&cast, "crab");
    }
    Error error;
    assert_false(links_write(&test->studio->data,
                             &(Item){"fishing", SCENES_FILE, "scene", "reef", 0}, "species", &cast,
                             &error));
    assert_contains(error.text, "at most 64 names");
}

static void a_painters_file_among_frames_is_left_out_and_a_solid_ground_is_named(void **state)
{
    StudioTest *test = *state;
    studio_drop(test, WORDS(test_save("art/a.wav", "").text, test_save("art/b.wav", "").text));
    assert_contains(test->studio->refusal.text, "one sound");
    studio_drop(test, WORDS(test_save("art/all.psd", "8BPS").text,
                            studio_save_picture("art/dab~.png", 90, 40).text));
    swimming(test, "dab-");
    assert_string_equal(studio_file(test, "fishing/fish/dab-/all.psd"), "");
    assert_true(studio_shows(test, "no clear"));
}

int main(void)
{
    /* They share one project, since it is slow to open. */
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_form_writes_only_what_differs_from_the_base_and_keeps_comments),
        cmocka_unit_test(one_dropped_frame_brings_the_rest_and_swims_and_is_undone_whole),
        cmocka_unit_test(a_file_that_will_not_do_is_refused_and_leaves_nothing),
        cmocka_unit_test(a_painters_file_among_frames_is_left_out_and_a_solid_ground_is_named),
        cmocka_unit_test(a_sheet_finds_its_picture_and_a_huge_upright_drawing_is_made_to_fit),
        cmocka_unit_test(whatever_names_a_creature_follows_its_name_and_its_removal),
        cmocka_unit_test(a_boss_that_is_renamed_under_files_keeps_its_fight),
        cmocka_unit_test(the_next_wave_is_of_the_creature_that_was_just_added),
        cmocka_unit_test(several_of_a_rare_creature_swim_so_that_one_is_in_sight),
        cmocka_unit_test(a_new_name_that_one_file_cannot_take_changes_none),
        cmocka_unit_test(a_list_that_is_full_takes_no_more_and_says_so),
    };
    return cmocka_run_group_tests(tests, studio_test_open, studio_test_close);
}
