/* A project as loose files, over the demo pack and under the real games' checks. */
#include <stdio.h>

#include "tests/app/assets/project_fixture.h"

#define SPECIES "fishing/data/species.ini"
#define LEVEL "bubbles/data/levels/01-first-light.json"

static void a_data_file_changes_only_its_keys_and_a_mistake_is_traced_to_its_line(void **state)
{
    (void)state;
    WatchedProject project;
    watched_make(&project, "keys");
    watched_save(&project, SPECIES, "; Mine\n\n[species turtle]\npoints = 131\n");
    watched_follow(&project, 0);
    const char *text = watched_text(&project, "fishing", "data/species.ini");
    assert_contains(text, "hit_points = 96\npoints = 131\nart = fish/turtle\n");
    assert_contains(text, "[species anthias]");
    assert_null(watched_group(&project, "ski"));
    const Texture *page =
        assets_sprite(watched_group(&project, "fishing"), "fish/turtle/swim")->frames->texture;

    watched_save(&project, SPECIES, "; Mine\n\n[species turtle]\n; So\npoints = many\n");
    const Problem *problem = watched_follow(&project, 1);
    watched_check_problem(&project, problem, SPECIES, 5, "species.ini:5: points: 'many'");
    assert_true(strncmp(problem->text + problem->cause_at, "points: ", 8) == 0);
    assert_contains(watched_text(&project, "fishing", "data/species.ini"), "points = 131\n");

    /* A bonus round of the base still has the turtle. */
    watched_save(&project, SPECIES, "[species turtle]\nremove = yes\n");
    watched_check_problem(&project, watched_follow(&project, 1), SPECIES, 0,
                          "in [round turtle-race] of the base's fishing/data/goals.ini: species: ");

    watched_save(&project, SPECIES, "[species turtle]\npoints = 132\n");
    watched_follow(&project, 0);
    /* Every version of the group shares the base's pixels. */
    assert_ptr_equal(
        assets_sprite(watched_group(&project, "fishing"), "fish/turtle/swim")->frames->texture,
        page);
    watched_close(&project);
}

static void the_other_games_are_checked_too(void **state)
{
    (void)state;
    WatchedProject project;
    watched_make(&project, "others");
    watched_save(&project, LEVEL, "{\n  \"patience\": 7\n}\n");
    watched_save(&project, "ski/data/levels.ini", "[level nursery]\n\nspeed = fast\n");
    watched_check_problem(&project, watched_follow(&project, 1), "ski/data/levels.ini", 3, "speed");
    const char *level = watched_text(&project, "bubbles", "data/levels/01-first-light.json");
    assert_contains(level, "\"patience\": 7");
    assert_contains(level, "\"title\": \"First Light\"");
    assert_null(watched_group(&project, "ski"));

    assert_int_equal(remove(watched_path(&project, "ski/data/levels.ini").text), 0);
    watched_save(&project, LEVEL, "{\n  \"world\": 1,\n  \"patience\": \"long\"\n}\n");
    watched_check_problem(&project, watched_follow(&project, 1), LEVEL, 3, "patience");
    watched_save(&project, LEVEL, "{\n  \"world\": 1\n  \"patience\": 7\n}\n");
    watched_check_problem(&project, watched_follow(&project, 1), LEVEL, 3, "expected");
    watched_close(&project);
}

static void remove_txt_leaves_out_what_nothing_needs(void **state)
{
    (void)state;
    WatchedProject project;
    watched_make(&project, "less");
    watched_save(&project, "remove.txt", "# Not ours\nfishing/paths/arch.path\nski/\n");
    watched_follow(&project, 0);
    assert_string_equal(watched_text(&project, "fishing", "paths/arch.path"), "");
    assert_contains(watched_text(&project, "fishing", "paths/bay.path"), "path ");
    assert_int_equal(assets_count(watched_group(&project, "ski")), 0);
    assert_null(watched_group(&project, ""));

    watched_save(&project, "remove.txt", "ski/\nfishing/sounds/wave.wav\n");
    watched_check_problem(&project, watched_follow(&project, 1), "remove.txt", 2,
                          "did you mean 'fishing/sounds/wave'?");
    watched_save(&project, "remove.txt", "ski/\n\nfishing/fish/turtle/\n");
    watched_check_problem(&project, watched_follow(&project, 1), "remove.txt", 3,
                          "is still needed: in [species turtle] of the base's");
    watched_save(&project, "remove.txt", "fishing.kelp\n");
    watched_check_problem(&project, watched_follow(&project, 1), "remove.txt", 1, "[scene kelp]");
    assert_string_equal(watched_text(&project, "fishing", "paths/arch.path"), "");

    /* The scene and its group go together. */
    watched_save(&project, "fishing/data/scenes.ini", "[scene kelp]\nremove = yes\n");
    watched_follow(&project, 0);
    assert_int_equal(assets_count(watched_group(&project, "fishing.kelp")), 0);
    assert_null(watched_group(&project, "ski"));
    watched_close(&project);
}

static void a_sprite_is_replaced_whole_and_one_bad_file_holds_back_no_other(void **state)
{
    (void)state;
    WatchedProject project;
    watched_make(&project, "art");
    watched_save_frame(&project, "fishing/fish/turtle/swim_01.png", 90);
    watched_save_frame(&project, "fishing.pond/lily.png", 20);
    watched_save_frame(&project, "fishing/fish/koi/swim.png", 70);
    watched_save_frame(&project, "fishing/fish/koi/hit.png", 70);
    watched_save_frame(&project, "fishing/fish/koi/death.png", 70);
    watched_save(&project, SPECIES, "[species anthias]\nart = fish/koi\n");
    watched_save(&project, "fishing/paths/mine.path",
                 "path mine\nseconds 9\nnode 0 9\nnode 900 9\n");
    watched_save(&project, "fishing/data/scenes.ini", "[formation rings]\nremove = yes\n");
    watched_save(&project, "stray.ini", "");
    watched_check_problem(&project, watched_follow(&project, 1), "fishing/data/scenes.ini", 0,
                          "[scene reef]");
    assert_contains(buffer_text(&project.revision->notes), "stray.ini: no game reads it there");
    const Assets *fishing = watched_group(&project, "fishing");
    assert_int_equal(assets_sprite(fishing, "fish/turtle/swim")->frame_count, 1);
    assert_contains(watched_text(&project, "fishing", "data/species.ini"), "art = fish/koi");
    assert_int_equal(assets_sprite(watched_group(&project, "fishing.pond"), "lily")->width, 20);
    assert_null(assets_data(fishing, "paths/.boost.path"));

    watched_save(&project, "fishing/data/scenes.ini", "");
    watched_save(&project, "project.ini", "version = 1\n[project]\nlable = Pond\n");
    watched_check_problem(&project, watched_follow(&project, 1), "project.ini", 3, "lable");
    watched_close(&project);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_data_file_changes_only_its_keys_and_a_mistake_is_traced_to_its_line),
        cmocka_unit_test(the_other_games_are_checked_too),
        cmocka_unit_test(remove_txt_leaves_out_what_nothing_needs),
        cmocka_unit_test(a_sprite_is_replaced_whole_and_one_bad_file_holds_back_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
