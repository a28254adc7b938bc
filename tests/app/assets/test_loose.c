/* Loose files over a small pack, for a game that is nothing but a check. */
#include <stdio.h>

#include "app/assets/reload/loose.h"
#include "common/gfx/image.h"
#include "tests/support/process.h"

#define LANE(name, y) "path " name "\nseconds 9\nnode 0 " y "\nnode 900 " y "\n"

typedef struct LooseFolder {
    FilePath path;
    FilePath pack;
    FilePath keys;
    Loose *loose;
    Revision *revision;
    Assets *assets; /* of the game, if loose files have changed them */
} LooseFolder;

/* The list of levels names the one to play. */
static bool check_levels(const Assets *assets, GroupOpener open, void *context, Error *error)
{
    (void)open, (void)context;
    const char *first = (const char *)assets_data(assets, "levels/list.level")->data;
    return assets_data(assets, first) || error_set(error, "levels/list.level:1: no %s", first);
}

static void save_frame(const char *name, int32_t width)
{
    Image image = image_new(width, 4);
    memset(image.rgba, 255, (size_t)width * 16);
    Error error;
    assert_done(image_save_png(&image, test_save(name, "").text, &error), error);
    image_free(&image);
}

static void take(LooseFolder *folder, Revision *revision)
{
    assert_non_null(revision);
    revision_free(folder->revision);
    folder->revision = revision;
    for (size_t i = 0; i < revision->group_count; i++) {
        assert_string_equal(revision->groups[i].name.text, "toy");
        assets_free(folder->assets);
        folder->assets = revision->groups[i].assets;
        revision->groups[i].assets = NULL;
    }
}

/* The first look only sees that something is being saved. */
static void follow(LooseFolder *folder, size_t problems)
{
    assert_null(loose_look(folder->loose));
    take(folder, loose_look(folder->loose));
    assert_null(loose_look(folder->loose));
    assert_int_equal(folder->revision->problem_count, problems);
}

static void open_folder(LooseFolder *folder, const char *name)
{
    *folder =
        (LooseFolder){test_scratch(name), test_scratch("toy.pack"), .keys = test_scratch("keys")};
    Error error;
    assert_done(file_make_folders(folder->path.text, &error), error);
    folder->loose =
        loose_new(&(LooseOptions){folder->path.text, folder->keys.text, folder->pack.text,
                                  folder->keys.text, "toy", check_levels, .path_boost = true});
    take(folder, loose_look(folder->loose));
    assert_null(folder->assets);
}

static void close_folder(LooseFolder *folder)
{
    loose_free(folder->loose);
    revision_free(folder->revision);
    assets_free(folder->assets);
}

static const char *text_of(const LooseFolder *folder, const char *name)
{
    const Bytes *data = assets_data(folder->assets, name);
    return data ? (const char *)data->data : "";
}

static void the_game_judges_changes_and_only_culprits_are_held_back(void **state)
{
    (void)state;
    LooseFolder folder;
    open_folder(&folder, "flat");
    test_save("flat/list.level", "levels/two.level");
    const FilePath two = test_save("flat/two.level", "second");
    follow(&folder, 0);
    assert_string_equal(text_of(&folder, "levels/two.level"), "second");

    assert_int_equal(remove(two.text), 0);
    test_save("flat/one.level", "changed");
    follow(&folder, 1);
    assert_contains(folder.revision->problems[0].text, "flat/two.level: the game still needs it");
    assert_string_equal(text_of(&folder, "levels/one.level"), "changed");
    assert_string_equal(text_of(&folder, "levels/two.level"), "second");

    assert_int_equal(remove(test_scratch("flat/list.level").text), 0);
    assert_int_equal(remove(test_scratch("flat/one.level").text), 0);
    follow(&folder, 0);
    assert_null(folder.assets);
    close_folder(&folder);
}

static void frames_patch_a_sprite_and_a_broken_sheet_keeps_its_last(void **state)
{
    (void)state;
    LooseFolder folder;
    open_folder(&folder, "art");
    save_frame("art/balls/red_1.png", 9);
    save_frame("art/balls/sheet.png", 16);
    test_save("art/balls/sheet.json",
              "{\"frames\": {\"blue.png\": {\"frame\": "
              "{\"x\": 0, \"y\": 0, \"w\": 7, \"h\": 4}}}}");
    follow(&folder, 0);
    const Sprite *red = assets_sprite(folder.assets, "balls/red");
    assert_int_equal(red->frame_count, 2);
    assert_int_equal(red->frames[0].width, 4);
    assert_int_equal(red->frames[1].width, 9);

    test_save("art/balls/sheet.json", "{\"frames\": {\"blue.png\": {\"spriteSourceSize\": {");
    save_frame("art/balls/red_7.png", 5);
    follow(&folder, 1);
    assert_contains(folder.revision->problems[0].text, "sheet.json");
    assert_int_equal(assets_sprite(folder.assets, "balls/blue")->frames->width, 7);
    assert_int_equal(assets_sprite(folder.assets, "balls/red")->frames->width, 9);
    close_folder(&folder);
}

static void only_the_changed_path_is_boosted(void **state)
{
    (void)state;
    LooseFolder folder;
    open_folder(&folder, "swim");
    test_save("swim/lanes.path", LANE("a", "100") LANE("b", "777"));
    follow(&folder, 0);
    assert_contains(text_of(&folder, "paths/.boost.path"), "weight 30\nnode 0 777\n");
    assert_null(strstr(text_of(&folder, "paths/.boost.path"), "node 0 100"));

    test_save("swim/lanes.path", LANE("a", "100") LANE("b", "777"));
    follow(&folder, 0);
    assert_int_equal(folder.revision->group_count, 0);
    close_folder(&folder);
}

static int make_pack(void **state)
{
    (void)state;
    test_save("source/toy/levels/list.level", "levels/one.level");
    test_save("source/toy/levels/one.level", "first");
    test_save("source/toy/paths/lanes.path", LANE("a", "100") LANE("b", "200"));
    save_frame("source/toy/balls/red_0.png", 4);
    save_frame("source/toy/balls/red_1.png", 5);
    const FilePath source = test_scratch("source");
    const FilePath keys = test_scratch("keys");
    const FilePath pack = test_scratch("toy.pack");
    process_expect(0, WORDS(PROGRAM("reefcade-pack"), "keygen", "-o", keys.text));
    process_expect(0, WORDS(PROGRAM("reefcade-pack"), "build", source.text, "--keys", keys.text,
                            "-o", pack.text));
    return 0;
}

static void a_loose_file_replaces_an_asset_of_another_spelling(void **state)
{
    (void)state;
    LooseFolder folder;
    open_folder(&folder, "spelt");
    test_save("spelt/levels/ＯＮＥ.level", "changed");
    follow(&folder, 0);
    assert_string_equal(text_of(&folder, "levels/one.level"), "changed");
    close_folder(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_judges_changes_and_only_culprits_are_held_back),
        cmocka_unit_test(frames_patch_a_sprite_and_a_broken_sheet_keeps_its_last),
        cmocka_unit_test(a_loose_file_replaces_an_asset_of_another_spelling),
        cmocka_unit_test(only_the_changed_path_is_boosted),
    };
    return cmocka_run_group_tests(tests, make_pack, NULL);
}
