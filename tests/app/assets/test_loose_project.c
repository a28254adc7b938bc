/* A project as loose files, over the demo pack and under the real games' checks. */
#include <stdio.h>

#include "assets_packer/format/pack_file.h"
#include "tests/app/assets/project_fixture.h"
#include "tests/support/process.h"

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

static const Outcome *build(const WatchedProject *project, int status)
{
    const FilePath keys = file_shipped(DEMO_KEYS);
    const FilePath pack = file_path("%s.pack", project->path.text);
    return process_expect(status, WORDS(PROGRAM("reefcade-pack"), "build", project->path.text,
                                        "--keys", keys.text, "-o", pack.text));
}

static void check_same_asset(const Asset *loose, const Asset *packed)
{
    assert_string_equal(loose->name, packed->name);
    assert_int_equal(loose->kind, packed->kind);
    if (loose->kind == ASSET_DATA) {
        assert_string_equal((const char *)loose->data.data, (const char *)packed->data.data);
    } else if (loose->kind == ASSET_SPRITE) {
        const Frame *frame = loose->sprite.frames;
        assert_int_equal(loose->sprite.frame_count, packed->sprite.frame_count);
        assert_int_equal(frame->width, packed->sprite.frames->width);
        assert_memory_equal(frame_row(frame, frame->height / 2),
                            frame_row(packed->sprite.frames, frame->height / 2),
                            frame->width * sizeof(uint32_t));
    }
}

static void the_packer_makes_the_same_of_it_and_finds_the_same_mistakes(void **state)
{
    (void)state;
    WatchedProject project;
    watched_make(&project, "both");
    watched_save(&project, "remove.txt", "fishing/paths/arch.path\n");
    watched_save(&project, "Fishing/Data/Species.INI", "[species turtle]\r\npoints = 131\r\n");
    watched_save_frame(&project, "Fishing/fish/turtle/swim_01.png", 90);
    watched_follow(&project, 0);
    build(&project, 0);
    Error error;
    Assets *packed = pack_load_group(test_scratch("both.pack").text, file_shipped(DEMO_KEYS).text,
                                     "fishing", &error);
    assert_done(packed, error);
    const Assets *loose = watched_group(&project, "fishing");
    assert_int_equal(assets_count(loose), assets_count(packed));
    for (size_t i = 0; i < assets_count(packed); i++) {
        check_same_asset(assets_at(loose, i), assets_at(packed, i));
    }
    assets_free(packed);

    watched_save(&project, "cabinet/data/words.ini", "[english]\n\nfishing.tittle = KOI\n");
    const Problem *problem = watched_follow(&project, 1);
    watched_check_problem(&project, problem, "cabinet/data/words.ini", 3, "fishing.tittle");
    assert_contains(build(&project, 1)->err, problem->text);
    watched_close(&project);
}

static void the_starter_plays_and_builds_with_no_warning(void **state)
{
    (void)state;
    const FilePath folder = test_scratch("starter");
    process_expect(0, WORDS(PROGRAM("reefcade-pack"), "new", folder.text));
    WatchedProject project;
    watched_make(&project, "starter");
    watched_follow(&project, 0);
    const Assets *fishing = watched_group(&project, "fishing");
    assert_non_null(assets_sprite(fishing, "fish/tang/swim"));
    assert_contains((const char *)assets_data(fishing, "data/waves.ini")->data, "[wave tangs]");
    assert_null(strstr(build(&project, 0)->err, "warning"));

    const Outcome *again =
        process_expect(1, WORDS(PROGRAM("reefcade-pack"), "new", project.path.text));
    assert_contains(again->err, "name a new or an empty folder");
    watched_close(&project);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_data_file_changes_only_its_keys_and_a_mistake_is_traced_to_its_line),
        cmocka_unit_test(the_other_games_are_checked_too),
        cmocka_unit_test(remove_txt_leaves_out_what_nothing_needs),
        cmocka_unit_test(a_sprite_is_replaced_whole_and_one_bad_file_holds_back_no_other),
        cmocka_unit_test(the_packer_makes_the_same_of_it_and_finds_the_same_mistakes),
        cmocka_unit_test(the_starter_plays_and_builds_with_no_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
