/* Reading data by a schema: defaults, and the migration of packs with older rules. The schema here
 * is that of a made-up game whose rules have reached version 3. */
#include <unistd.h>

#include "app/games/shared/data.h"
#include "assets_packer/format/pack_file.h"
#include "tests/support/process.h"

typedef struct SampleTuning {
    uint32_t lives;
    float speed;
    uint32_t lanes;
    uint32_t bonus;
    const Sprite *badge;
} SampleTuning;

typedef struct SampleWeapon {
    char name[DATA_NAME_SIZE];
    uint32_t damage;
    uint32_t reach;
} SampleWeapon;

typedef struct SampleLevel {
    char name[DATA_NAME_SIZE];
    uint32_t rows;
    uint32_t bosses;
} SampleLevel;

typedef struct SampleRules {
    uint32_t version;
    SampleTuning tuning;
    SampleWeapon weapons[3];
    uint32_t weapon_count;
    SampleLevel levels[2];
    uint32_t level_count;
} SampleRules;

static const DataField TUNING_FIELDS[] = {
    FIELD(SampleTuning, lives, AS_COUNT(1, 9)),
    FIELD(SampleTuning, speed, AS_NUMBER(0, 9), .initial = "1.5"),
    FIELD(SampleTuning, lanes, AS_COUNT(2, 5), .since = 2, .legacy = "2"),
    FIELD(SampleTuning, bonus, AS_COUNT(0, 99), .initial = "50", .since = 3, .legacy = "0"),
    FIELD(SampleTuning, badge, AS_SPRITE(1), .optional = true, .since = 3),
    {0},
};

static const DataField WEAPON_FIELDS[] = {
    FIELD(SampleWeapon, name, AS_TITLE),
    FIELD(SampleWeapon, damage, AS_COUNT(1, 99)),
    FIELD(SampleWeapon, reach, AS_COUNT(1, 99), .since = 3, .legacy = "7"),
    {0},
};

static const DataField LEVEL_FIELDS[] = {
    FIELD(SampleLevel, name, AS_TITLE),
    FIELD(SampleLevel, rows, AS_COUNT(0, 9)),
    FIELD(SampleLevel, bosses, AS_COUNT(0, 9), .initial = "4", .since = 2, .legacy = "1"),
    {0},
};

static const DataSection TUNING[] = {
    SECTION("tuning", TUNING_FIELDS, SampleRules, tuning, .help = ""), {0}};
static const DataSection WEAPONS[] = {
    SECTION_LIST("weapon", WEAPON_FIELDS, SampleRules, weapons, weapon_count, .since = 2,
                 .legacy = "[weapon net]\ndamage = 1\n[weapon laser]\ndamage = 3\n"),
    {0},
};
static const DataSection LEVELS[] = {
    SECTION_LIST("level", LEVEL_FIELDS, SampleRules, levels, level_count, .help = ""), {0}};

static const DataFile TUNING_FILE = {"data/rules.ini", DATA_INI, .sections = TUNING};
static const DataFile WEAPONS_FILE = {"data/weapons.ini", DATA_INI, .sections = WEAPONS};
static const DataFile LEVEL_FOLDER = {"data/levels/", DATA_JSON, .sections = LEVELS};
static const DataFile *const FILES[] = {&TUNING_FILE, &WEAPONS_FILE, &LEVEL_FOLDER, NULL};
static const DataSchema SAMPLE_SCHEMA = SCHEMA(SampleRules, FILES, 3);

typedef struct SampleFiles {
    const char *rules;
    const char *weapons; /* NULL for no such file */
    const char *level;
    const char *message; /* of the refusal, if there is to be one */
} SampleFiles;

#define LEVEL "{\"version\": 1, \"rows\": 5}"
#define FIRST "[tuning]\nlives = 3\n"
#define SECOND "rules_version = 2\n[tuning]\nlives = 3\nlanes = 4\n"
#define THIRD "rules_version = 3\n[tuning]\nlives = 3\nlanes = 4\n"
#define SPEAR "[weapon spear]\ndamage = 9\n"

static SampleRules load(SampleFiles files)
{
    test_save("source/sample/data/rules.ini", files.rules);
    test_save("source/sample/data/levels/one.json", files.level);
    const FilePath weapons =
        test_save("source/sample/data/weapons.ini", files.weapons ? files.weapons : "");
    if (!files.weapons) {
        unlink(weapons.text);
    }
    const FilePath pack = test_scratch("sample.pack");
    const FilePath keys = test_scratch("keys");
    process_expect(0, WORDS(PROGRAM("reefcade-pack"), "build", test_scratch("source").text,
                            "--keys", keys.text, "-o", pack.text));
    Error error;
    Assets *assets = pack_load_group(pack.text, keys.text, "sample", &error);
    assert_done(assets, error);
    SampleRules rules = {0};
    if (files.message) {
        assert_false(data_check(&SAMPLE_SCHEMA, assets, &error));
        assert_contains(error.text, files.message);
    } else {
        assert_done(data_load(&SAMPLE_SCHEMA, assets, &rules, &error), error);
    }
    assets_free(assets);
    return rules;
}

static void a_pack_that_names_no_version_is_the_first_and_is_migrated(void **state)
{
    (void)state;
    const SampleRules rules = load((SampleFiles){FIRST, .level = LEVEL});
    assert_int_equal(rules.version, 1);
    assert_int_equal(rules.tuning.lives, 3);
    assert_near(rules.tuning.speed, 1.5, 0);
    assert_int_equal(rules.tuning.lanes, 2);
    assert_int_equal(rules.tuning.bonus, 0);
    assert_null(rules.tuning.badge);
    assert_int_equal(rules.weapon_count, 2);
    assert_string_equal(rules.weapons[1].name, "laser");
    assert_int_equal(rules.weapons[1].damage, 3);
    assert_int_equal(rules.weapons[1].reach, 7);
    assert_string_equal(rules.levels[0].name, "one");
    assert_int_equal(rules.levels[0].rows, 5);
    assert_int_equal(rules.levels[0].bosses, 1);
}

static void a_later_pack_is_migrated_only_in_what_is_newer_still(void **state)
{
    (void)state;
    const SampleRules rules = load((SampleFiles){SECOND, SPEAR, .level = LEVEL});
    assert_int_equal(rules.version, 2);
    assert_int_equal(rules.tuning.lanes, 4);
    assert_int_equal(rules.tuning.bonus, 0);
    assert_int_equal(rules.weapon_count, 1);
    assert_int_equal(rules.weapons[0].reach, 7);
    assert_int_equal(rules.levels[0].bosses, 4);
}

static void the_newest_pack_gets_defaults_and_no_legacy_values(void **state)
{
    (void)state;
    const SampleRules rules = load((SampleFiles){THIRD, SPEAR "reach = 20\n", .level = LEVEL});
    assert_int_equal(rules.version, 3);
    assert_int_equal(rules.tuning.bonus, 50);
    assert_int_equal(rules.weapons[0].reach, 20);
}

static void what_does_not_suit_its_version_is_refused_with_file_and_line(void **state)
{
    (void)state;
    static const SampleFiles cases[] = {
        {"version = 1\nrules_version = 4\n[novelty]\n", NULL, LEVEL,
         "rules.ini:2: rules_version: these are rules of version 4, and this program knows none "
         "newer than version 3"},
        {"rules_version = 0\n" FIRST, NULL, LEVEL, "rules.ini:1: rules_version: '0'"},
        {FIRST "lanes = 3\n", NULL, LEVEL,
         "rules.ini:3: lanes: this needs 'rules_version = 2', and the game's data has version 1"},
        {FIRST, SPEAR, LEVEL, "weapons.ini:1: this needs 'rules_version = 2'"},
        {FIRST, NULL, "{\"version\": 1, \"rows\": 5,\n\"bosses\": 2}",
         "one.json:2: bosses: this needs 'rules_version = 2'"},
        {FIRST, NULL, "{\"version\": 1}", "one.json:1: rows: needs a whole number from 0 to 9"},
        {"rules_version = 2\n" FIRST, SPEAR, LEVEL, "rules.ini:2: this [tuning] lacks 'lanes'"},
        {SECOND, NULL, LEVEL, "the pack has no file 'data/weapons.ini'"},
        {SECOND, "rules_version = 3\n" SPEAR, LEVEL,
         "weapons.ini:1: rules_version: this belongs in data/rules.ini"},
        {THIRD, SPEAR, LEVEL, "weapons.ini:1: this [weapon] lacks 'reach'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        load(cases[i]);
    }
}

static int make_keys(void **state)
{
    (void)state;
    process_expect(0, WORDS(PROGRAM("reefcade-pack"), "keygen", "-o", test_scratch("keys").text));
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pack_that_names_no_version_is_the_first_and_is_migrated),
        cmocka_unit_test(a_later_pack_is_migrated_only_in_what_is_newer_still),
        cmocka_unit_test(the_newest_pack_gets_defaults_and_no_legacy_values),
        cmocka_unit_test(what_does_not_suit_its_version_is_refused_with_file_and_line),
    };
    return cmocka_run_group_tests(tests, make_keys, NULL);
}
