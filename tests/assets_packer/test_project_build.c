/* reefcade-pack build, for a project over a small base and over packs that release 0.1.0 made. */
#include <unistd.h>

#include "assets_packer/project/build.h"
#include "tests/assets_packer/round_trip.h"

#define RELEASE SOURCE_DIR "/tests/release/"

static const Outcome *build_over(int status, const char *name, const char *base, const char *keys)
{
    const FilePath folder = test_scratch(name);
    const FilePath own_keys = sample_keys("keys");
    const FilePath pack = test_scratch("trip.pack");
    return process_expect(status, WORDS(PACK, "build", folder.text, "--base", base, "--base-keys",
                                        keys, "--keys", own_keys.text, "-o", pack.text));
}

static void save_shared_files(const char *top)
{
    sample_save_image(file_path("%s/sea/crab.png", top).text, sample_image(1, 9, 9, 1));
    sample_save(file_path("%s/sea/pop.wav", top).text,
                sample_wav(1, 1, 8000, 16, test_bytes("sixteen samples, and two bytes..")));
    sample_save_image(file_path("%s/menu/logo.png", top).text, sample_image(5, 30, 9, 0));
}

static int make_base(void **state)
{
    (void)state;
    save_shared_files("base");
    sample_save_image("base/sea/eel_1.png", sample_image(2, 20, 5, 2));
    sample_save_image("base/sea/eel_2.png", sample_image(3, 20, 5, 2));
    sample_save_image("base/sea/ray.png", sample_image(4, 7, 7, 0));
    test_save("base/sea/rules.ini", "[eel]\nspeed = 1\nsize = 2\n");
    test_save("base/sea/looks.ini", "[eel]\ntint = red\n");
    test_save("base/cave/note.txt", "dark");
    sample_build("base", "base-keys");

    test_save("mine/project.ini",
              "version = 1\n[project]\nbase = ../base.pack\nbase_keys = ../base-keys\n");
    test_save("mine/remove.txt", "sea/ray\ncave/\nsea/looks.ini\n");
    test_save("mine/Sea/rules.ini", "[eel]\nsize = 3\n");
    test_save("mine/Sea/looks.ini", "[crab]\n");
    test_save("mine/Sea/looks.ini.bak", "[old]\n");
    sample_save_image("mine/Sea/eel_1.png", sample_image(6, 12, 5, 0));
    sample_save_image("mine/sea.deep/bed.png", sample_image(7, 40, 40, 0));
    return 0;
}

static void the_pack_is_that_of_a_whole_source_with_the_same_assets(void **state)
{
    (void)state;
    save_shared_files("whole");
    test_save("whole/sea/rules.ini", "[eel]\nspeed = 1\nsize = 3\n");
    test_save("whole/sea/looks.ini", "[crab]\n");
    sample_save_image("whole/sea/eel_1.png", sample_image(6, 12, 5, 0));
    sample_save_image("whole/sea.deep/bed.png", sample_image(7, 40, 40, 0));
    sample_build("whole", "keys");
    assert_contains(trip_build(0, test_scratch("mine").text)->err, "looks.ini.bak: left out");
    assert_same_files("trip.pack", "whole.pack");
}

static void expect_rebuild(const char *reused)
{
    const FilePath folder = test_scratch("mine");
    assert_contains(trip_build(0, folder.text)->err, reused);
    const FilePath keys = sample_keys("keys");
    const FilePath clean = test_scratch("clean.pack");
    unlink(clean.text);
    process_expect(0, WORDS(PACK, "build", folder.text, "--keys", keys.text, "-o", clean.text));
    assert_same_files("trip.pack", "clean.pack");
}

static void a_rebuild_does_less_and_gives_the_same_bytes(void **state)
{
    (void)state;
    expect_rebuild("2 of 2 frames, 2 of 2 atlases and 10 of 10 chunks");
    test_save("mine/Sea/rules.ini", "[eel]\nsize = 4\n");
    expect_rebuild("2 of 2 frames, 2 of 2 atlases and 9 of 10 chunks");
    sample_save_image("mine/Sea/eel_2.png", sample_image(8, 12, 5, 0));
    expect_rebuild("2 of 3 frames, 1 of 2 atlases and 8 of 10 chunks");

    /* What was learnt of one base must not be taken for true of another. */
    sample_save_image("base/menu/logo.png", sample_image(9, 30, 9, 0));
    sample_build("base", "base-keys");
    expect_rebuild("reused 0 of 3 frames");
}

static void the_base_is_never_written_over_and_never_taken_on_trust(void **state)
{
    (void)state;
    const FilePath folder = test_scratch("mine");
    const FilePath keys = sample_keys("keys");
    const FilePath base_keys = sample_keys("base-keys");
    const FilePath base = test_scratch("mine/../base.pack");
    assert_contains(
        process_expect(1, WORDS(PACK, "build", folder.text, "--keys", keys.text, "-o", base.text))
            ->err,
        "is the project's base");
    assert_contains(process_expect(2, WORDS(PACK, "build", folder.text, "--base", base.text,
                                            "--keys", keys.text, "-o", "none.pack"))
                        ->err,
                    "needs --base-keys");
    assert_contains(build_over(1, "mine", base.text, keys.text)->err, "base.pack: ");

    /* The last chunk is one of a group that the project leaves alone. */
    test_save("tiny/menu/note.txt", "mine");
    sample_save("damaged.pack", test_read(base.text));
    sample_damage(test_scratch("damaged.pack").text, 5);
    assert_contains(build_over(1, "tiny", test_scratch("damaged.pack").text, base_keys.text)->err,
                    "damaged.pack: ");

    test_save("tiny/remove.txt", "cave/\nsea/shark\n");
    assert_contains(build_over(1, "tiny", base.text, base_keys.text)->err,
                    "tiny/remove.txt:2: the base has no 'sea/shark'");
}

static bool stop_at(void *last_action, const char *action, size_t done, size_t total)
{
    (void)done, (void)total;
    return strcmp(action, last_action) != 0;
}

static void a_cancelled_build_writes_nothing(void **state)
{
    (void)state;
    const FilePath folder = test_scratch("mine");
    const FilePath keys = sample_keys("keys");
    const FilePath pack = test_scratch("cancelled.pack");
    Project project;
    Error error;
    assert_done(project_read(&project, folder.text, NULL, &error), error);
    char actions[][sizeof "Reading"] = {"Reading", "Sealing"};
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        const BuildOptions options = {folder.text, keys.text, pack.text,
                                      .watcher = {stop_at, .context = actions[i]}};
        assert_false(project_build(&project, &options, &error));
        assert_contains(error.text, "cancelled");
        assert_false(file_exists(pack.text));
    }
}

/* The text of version 1 is migrated, whether its group is made anew or goes in as it is. */
static void a_pack_of_the_first_release_will_do_as_the_base(void **state)
{
    (void)state;
    static const char BASE[] = RELEASE "0.1.0-text/text.pack";
    static const char KEYS[] = RELEASE "0.1.0/keys";
    Error error;
    Assets *old = pack_load_group(BASE, KEYS, "g", &error);
    assert_done(old, error);
    static const char *const additions[] = {"on-old/g.more/note.txt", "on-old/g/note.txt"};
    for (size_t round = 0; round < COUNT_OF(additions); round++) {
        test_save(additions[round], "new");
        build_over(0, "on-old", BASE, KEYS);
        Assets *built = trip_load("g");
        assert_int_equal(assets_count(built), assets_count(old) + round);
        for (size_t i = 0; i < assets_count(old); i++) {
            const Asset *asset = assets_at(old, i);
            const Bytes *data = assets_data(built, asset->name);
            assert_int_equal(data->size, asset->data.size);
            assert_memory_equal(data->data, asset->data.data, data->size);
        }
        assets_free(built);
    }
    assets_free(old);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pack_is_that_of_a_whole_source_with_the_same_assets),
        cmocka_unit_test(a_rebuild_does_less_and_gives_the_same_bytes),
        cmocka_unit_test(the_base_is_never_written_over_and_never_taken_on_trust),
        cmocka_unit_test(a_cancelled_build_writes_nothing),
        cmocka_unit_test(a_pack_of_the_first_release_will_do_as_the_base),
    };
    return cmocka_run_group_tests(tests, make_base, NULL);
}
