/* Text that release 0.1.0 read by guessing: in its packs, and through the changelog's upgrade step.
 */
#include <unistd.h>

#include "assets_packer/format/pack_file.h"
#include "assets_packer/format/text_asset.h"
#include "common/base/text.h"
#include "particles/lib/effect.h"
#include "paths/lib/read.h"
#include "tests/support/process.h"

#define STORED SOURCE_DIR "/tests/release/0.1.0-text"
#define KEYS (SOURCE_DIR "/tests/release/0.1.0/keys")
#define PACK PROGRAM("reefcade-pack")
#define PATHS PROGRAM("reefcade-paths")
#define BOOKS PROGRAM("reefcade-books")
#define REMEDIES "save the file as UTF-8, or give its encoding with --encoding"

static int copy_stored_files(void **state)
{
    (void)state;
    static unsigned copies;
    const FilePath copy = test_scratch(file_path("copy-%u", ++copies).text);
    process_expect(0, WORDS("cp", "-R", (STORED), copy.text));
    return chdir(copy.text);
}

static Assets *load(const char *pack)
{
    Error error;
    Assets *assets = pack_load_group(pack, KEYS, "g", &error);
    assert_done(assets, error);
    return assets;
}

static void assert_path(const Assets *assets, const char *file, const char *name, float seconds)
{
    const Bytes *text = assets_data(assets, file);
    assert_null(text_find_bad_byte((const char *)text->data));
    PathSet set = {0};
    Error error;
    assert_done(path_set_read(&set, file, *text, &error), error);
    assert_string_equal(set.paths[0].name, name);
    assert_near(set.paths[0].seconds, seconds, 0);
    path_set_free(&set);
}

static void assert_untouched(const Assets *assets, const char *name)
{
    Buffer source = test_read(file_path(STORED "/source/g/%s", name).text);
    assert_int_equal(assets_data(assets, name)->size, source.size);
    assert_memory_equal(assets_data(assets, name)->data, source.data, source.size);
    buffer_free(&source);
}

/* Frees `assets`. */
static void assert_means_what_it_meant(Assets *assets)
{
    assert_path(assets, "paths/school.path", "鱼群(大)", 20);
    assert_path(assets, "paths/numeric.txt", "numeric", 10);
    assert_path(assets, "paths/cafe.path", "café", 10);
    assert_path(assets, "paths/muenster.path", "M黱ster", 10);
    assert_path(assets, "paths/unmarked", "无标记", 5);
    Effect effect;
    Error error;
    assert_done(effect_read(&effect, "", *assets_data(assets, "effects/petals.fx"), &error), error);
    assert_string_equal(effect.emitters[0].name, "花瓣(大)");
    assert_int_equal(effect.emitters[0].burst, 5);
    assert_string_equal((const char *)assets_data(assets, "data/levels/one.json")->data,
                        "{\"title\":\"月宫(一)\"}\n");
    assert_untouched(assets, "table.bin");
    assets_free(assets);
}

static void a_version_1_pack_means_what_it_meant(void **state)
{
    (void)state;
    Assets *assets = load("text.pack");
    assert_untouched(assets, "noise.txt");
    assert_means_what_it_meant(assets);
}

static void an_extracted_version_1_pack_builds_again(void **state)
{
    (void)state;
    process_expect(0, WORDS(PACK, "extract", "text.pack", "--keys", KEYS, "-o", "again"));
    const char *const *build = WORDS(PACK, "build", "again", "--keys", KEYS, "-o", "new.pack");
    assert_contains(process_expect(1, build)->err, "noise.txt:1: this is not text");
    assert_int_equal(unlink("again/g/noise.txt"), 0);
    process_expect(0, build);
    assert_means_what_it_meant(load("new.pack"));
}

static void convert(const char *path, const char *encoding)
{
    process_expect(0, WORDS("iconv", "-f", encoding, "-t", "UTF-8", "-o", "converted", path));
    process_expect(0, WORDS("mv", "converted", path));
}

static void a_source_folder_is_saved_as_utf8(void **state)
{
    (void)state;
    const char *const *build = WORDS(PACK, "build", "source", "--keys", KEYS, "-o", "new.pack");
    assert_int_equal(unlink("source/g/noise.txt"), 0);
    assert_contains(process_expect(1, build)->err,
                    "cafe.path:1: the byte 0xE9 is not UTF-8; " REMEDIES);
    convert("source/g/paths/cafe.path", "WINDOWS-1252");
    convert("source/g/paths/muenster.path", "WINDOWS-1252");
    assert_contains(process_expect(1, build)->err, "school.path:3: the byte 0xD3 is not UTF-8");
    convert("source/g/paths/school.path", "GB18030");
    assert_contains(process_expect(1, build)->err, "unmarked:1: this is not text in UTF-8");
    convert("source/g/paths/unmarked", "UTF-16BE");
    process_expect(0, build);

    /* The numeric path's comments needed no converting, and the effect has a byte-order mark. */
    Assets *assets = load("new.pack");
    assert_path(assets, "paths/school.path", "鱼群（大）", 20);
    assert_path(assets, "paths/muenster.path", "Münster", 10);
    assert_path(assets, "paths/numeric.txt", "numeric", 10);
    assert_contains((const char *)assets_data(assets, "effects/petals.fx")->data, "花瓣（大）");
    assert_untouched(assets, "table.bin");
    assets_free(assets);
}

static void the_encoding_may_be_given_instead(void **state)
{
    (void)state;
    assert_contains(process_expect(0, WORDS(PATHS, "check", "source/g/paths/numeric.txt"))->out,
                    "numeric: 2 nodes");
    const char *const muenster = "source/g/paths/muenster.path";
    assert_contains(process_expect(1, WORDS(PATHS, "check", muenster))->err, REMEDIES);
    assert_contains(
        process_expect(0, WORDS(PATHS, "check", muenster, "--encoding", "WINDOWS-1252"))->out,
        "Münster: 2 nodes");
    assert_contains(process_expect(2, WORDS(PATHS, "check", muenster, "--encoding", "west"))->err,
                    "--encoding: 'west' is not an encoding");

    process_expect(0, WORDS("mkdir", "-p", "chinese/g/paths"));
    process_expect(0, WORDS("cp", "source/g/paths/school.path", "chinese/g/paths"));
    process_expect(0, WORDS(PACK, "build", "chinese", "--keys", KEYS, "-o", "new.pack",
                            "--encoding", "GB18030"));
    Assets *assets = load("new.pack");
    assert_path(assets, "paths/school.path", "鱼群（大）", 20);
    assets_free(assets);
}

static void save(const char *path, const char *text)
{
    Error error;
    assert_done(file_save(path, test_bytes(text), &error), error);
}

/* "Münster" in UTF-8 is also good GB18030, where it says "M眉nster". */
static void utf8_is_not_misread_beside_a_file_of_another_encoding(void **state)
{
    (void)state;
    const char *const refusal =
        "muenster.path:1: this is good UTF-8, and would read differently as "
        "GB18030; save all the files as UTF-8, and leave out --encoding";
    const char *const muenster = "mixed/g/paths/muenster.path";
    const char *const school = "mixed/g/paths/school.path";
    process_expect(0, WORDS("mkdir", "-p", "mixed/g/paths"));
    process_expect(0, WORDS("cp", "source/g/paths/school.path", "source/g/paths/muenster.path",
                            "mixed/g/paths"));
    convert(muenster, "WINDOWS-1252");
    const char *const *build =
        WORDS(PACK, "build", "mixed", "--keys", KEYS, "-o", "new.pack", "--encoding", "GB18030");
    assert_contains(process_expect(1, build)->err, refusal);
    assert_contains(
        process_expect(1, WORDS(PATHS, "check", school, muenster, "--encoding", "GB18030"))->err,
        refusal);

    /* Given for one file alone, the option is obeyed. */
    assert_contains(
        process_expect(0, WORDS(PATHS, "check", muenster, "--encoding", "GB18030"))->out,
        "M眉nster");

    /* A byte-order mark leaves no doubt, and ASCII reads the same either way. */
    Buffer unmarked = test_read(muenster);
    save(muenster, file_path(TEXT_BOM "%s", buffer_text(&unmarked)).text);
    buffer_free(&unmarked);
    save("mixed/g/notes.txt", "plain");
    process_expect(0, build);
    Assets *assets = load("new.pack");
    assert_path(assets, "paths/school.path", "鱼群（大）", 20);
    assert_path(assets, "paths/muenster.path", "Münster", 10);
    assets_free(assets);
}

static void western_settings_are_not_read_as_chinese(void **state)
{
    (void)state;
    const char *const *import = WORDS(BOOKS, "import-settings", "settings.ini", "--data-dir", "d");
    assert_contains(process_expect(1, import)->err,
                    "settings.ini:4: the byte 0xFC is not UTF-8; " REMEDIES);
    assert_contains(process_expect(0, WORDS(BOOKS, "import-settings", "settings.ini", "--data-dir",
                                            "other", "--encoding", "WINDOWS-1252"))
                        ->out,
                    "machine_name = Spielhalle Münster");
    convert("settings.ini", "WINDOWS-1252");
    assert_contains(process_expect(0, import)->out, "Spielhalle Münster (was Reefcade)");

    save("settings.ini", "［machine］\nmachine_name＝二号机（东厅）\n");
    assert_contains(process_expect(0, import)->out, "machine_name = 二号机（东厅） (was");
}

static void an_effect_is_migrated_under_any_name(void **state)
{
    (void)state;
    const Bytes effect = test_bytes("[Emitter a]\nsprite = \xBB\xA8\n");
    Buffer migrated = {0};
    assert_true(text_asset_migrate(&migrated, "sparks/big.effect", effect));
    assert_string_equal(buffer_text(&migrated), "[Emitter a]\nsprite = 花\n");
    buffer_free(&migrated);
    assert_false(text_asset_migrate(&migrated, "sparks/big.bin", test_bytes("[\xBB\xA8]")));
    assert_int_equal(migrated.size, 0);
}

/* Its species name such a path by its id, and its recordings follow it where it was. */
static void a_drawing_of_version_1_is_read_as_it_was(void **state)
{
    (void)state;
    const Bytes drawing =
        test_bytes("<svg><path id='a_x5F_b' style='transform:scale(2)' d='M0 0H10'/></svg>\n");
    Buffer migrated = {0};
    assert_true(text_asset_migrate(&migrated, "paths/a.svg", drawing));
    PathSet set = {0};
    Error error;
    assert_done(path_set_read(&set, "a.svg", buffer_bytes(&migrated), &error), error);
    assert_done(path_set_read(&set, "a.svg", drawing, &error), error);
    assert_string_equal(set.paths[0].name, "a_x5F_b");
    assert_near(set.paths[0].nodes[1].at.x, 10, 0);
    assert_string_equal(set.paths[1].name, "a_b");
    assert_near(set.paths[1].nodes[1].at.x, 20, 0);
    path_set_free(&set);
    buffer_free(&migrated);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drawing_of_version_1_is_read_as_it_was),
        cmocka_unit_test_setup(a_version_1_pack_means_what_it_meant, copy_stored_files),
        cmocka_unit_test_setup(an_extracted_version_1_pack_builds_again, copy_stored_files),
        cmocka_unit_test_setup(a_source_folder_is_saved_as_utf8, copy_stored_files),
        cmocka_unit_test_setup(the_encoding_may_be_given_instead, copy_stored_files),
        cmocka_unit_test_setup(utf8_is_not_misread_beside_a_file_of_another_encoding,
                               copy_stored_files),
        cmocka_unit_test(an_effect_is_migrated_under_any_name),
        cmocka_unit_test_setup(western_settings_are_not_read_as_chinese, copy_stored_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
