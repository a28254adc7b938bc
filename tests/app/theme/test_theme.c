/* The group "cabinet": what it may hold, and what comes of it. */
#include "app/games/games.h"
#include "app/games/shared/data.h"
#include "app/games/shared/seat_colours.h"
#include "app/theme/check.h"
#include "app/theme/schema.h"
#include "app/theme/theme.h"
#include "app/words/built_in.h"
#include "assets_packer/format/pack_file.h"
#include "common/gfx/font_load.h"
#include "tests/support/test.h"

static Fonts *fonts;
static Translations *words;

/* Either text may be NULL, and the font, which is "fonts/own.ttf", empty. */
static Assets *group_of(const char *looks, const char *said, Bytes font)
{
    Assets *assets = assets_new(0, 3);
    if (looks) {
        assets_add(assets, (Asset){THEME_LOOKS_FILE, ASSET_DATA, .data = test_bytes(looks)}, NULL);
    }
    if (said) {
        assets_add(assets, (Asset){THEME_WORDS_FILE, ASSET_DATA, .data = test_bytes(said)}, NULL);
    }
    if (font.size > 0) {
        assets_add(assets, (Asset){"fonts/own.ttf", ASSET_DATA, .data = font}, NULL);
    }
    return assets;
}

static void expect_refused(Assets *group, const char *why)
{
    Error error;
    assert_false(theme_check(group, NULL, NULL, &error));
    assert_contains(error.text, why);
    assets_free(group);
}

static void follow(Theme *theme, const Assets *group)
{
    Error error;
    assert_done(!group || theme_check(group, NULL, NULL, &error), error);
    assert_done(theme_follow(theme, group, &error), error);
}

static void words_lie_over_the_built_in_ones_in_each_language(void **state)
{
    (void)state;
    /* As a person may save it. */
    Assets *group = group_of(NULL,
                             "\xEF\xBB\xBF[English]\r\nFishing.Title = KOI POND ; ours\r\n\r\n"
                             "fishing.insert_coins　＝　FEED {1}\r\nfishing.species.Koi = \"A; "
                             "B\"\r\nlanes.free = \"\"\r\n"
                             "[CHINESE]\r\nfishing.about = 锦鲤池\r\n",
                             (Bytes){0});
    Theme theme;
    theme_init(&theme, fonts, words);
    follow(&theme, group);
    assert_string_equal(words_say(words, "fishing.title"), "KOI POND");
    assert_string_equal(words_fill(words, "fishing.insert_coins", "%d", 2).text, "FEED 2");
    assert_string_equal(words_say(words, "lanes.free"), "");
    assert_contains(words_say(words, "fishing.about"), "Net the fish");
    words->language = LANGUAGE_CHINESE;
    assert_string_equal(words_say(words, "fishing.about"), "锦鲤池");
    assert_string_equal(words_say(words, "fishing.title"),
                        words_find(words, LANGUAGE_CHINESE, "fishing.title")->text);
    assert_string_equal(words_or(words, "KOI", "fishing.species.%s", "koi"), "A; B");
    words->language = LANGUAGE_ENGLISH;
    follow(&theme, NULL);
    assert_string_equal(words_say(words, "fishing.title"), "CORAL HUNT");
    theme_free(&theme);
    assets_free(group);
}

static void a_wrong_word_is_refused_with_its_line(void **state)
{
    (void)state;
    const FilePath too_long = file_path("[english]\nski.go = %0201d", 0);
    const char *const cases[][2] = {
        {"[english]\nfishing.titel = A",
         "data/words.ini:2: fishing.titel: there is no such word; the nearest is 'fishing.title'"},
        {"[english]\nfishing.species. = A", "there is no such word"},
        {"[english]\nsetting.ski_difficulty = A",
         "words.ini:2: setting.ski_difficulty: this word is not a player's"},
        {"[english]\n\nfishing.points = MANY",
         "words.ini:3: fishing.points: it needs the mark {1}, as in '{1} POINTS'"},
        {"[chinese]\nfishing.points = {1} {2}", "no value for {2}"},
        {"[english]\nfishing.species.koi = {1}", "no value for {1}"},
        {"[english]\nfishing.points = {one}", "a '{' must start a mark"},
        {"[english]\nski.go = \U0001F41F", "no font has the character U+1F41F"},
        {"[english]\nski.go = A\n[chinese]\n[english]\nSKI.GO = B",
         "words.ini:5: SKI.GO: it is given twice"},
        {"[french]", "expected english or chinese"},
        {"ski.go = A", "words.ini:1: ski.go: only 'version = 1' may stand before"},
        {too_long.text, "up to 200 bytes"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        expect_refused(group_of(NULL, cases[i][0], (Bytes){0}), cases[i][1]);
    }
}

#define OWN_HEAVY "[fonts]\nheavy = fonts/own.ttf\n"

static float width_of(const char *text, const Font *font)
{
    return font_measure(text, &(TextStyle){font, .size = 100});
}

static void a_font_takes_one_place_and_borrows_what_it_lacks(void **state)
{
    (void)state;
    Buffer file = test_read(SOME_FONT);
    Assets *group = group_of(OWN_HEAVY, NULL, buffer_bytes(&file));
    Assets *recoloured = group_of(OWN_HEAVY "[seats]\nseat_2 = #010203", NULL, buffer_bytes(&file));
    Theme theme;
    theme_init(&theme, fonts, words);
    follow(&theme, group);
    const Font *own = theme.fonts.heavy;
    assert_near(width_of("KOI", own), width_of("KOI", fonts->label), 0);
    assert_true(width_of("KOI", own) != width_of("KOI", fonts->heavy));
    /* Of the built-in fonts only the plain one has Korean. */
    assert_near(width_of("한", own), width_of("한", fonts->plain), 0);
    assert_true(width_of("한", own) != width_of("?", own));
    assert_ptr_equal(theme.fonts.plain, fonts->plain);

    follow(&theme, recoloured);
    assert_ptr_equal(theme.fonts.heavy, own);
    assert_int_equal(theme.looks.seats[1].blue, 3);
    follow(&theme, NULL);
    assert_ptr_equal(theme.fonts.heavy, fonts->heavy);
    theme_free(&theme);
    assets_free(group);
    assets_free(recoloured);
    buffer_free(&file);
}

static void a_damaged_font_is_refused(void **state)
{
    (void)state;
    Buffer file = test_read(SOME_FONT);
    expect_refused(group_of(OWN_HEAVY, NULL, (Bytes){0}),
                   "data/looks.ini:2: heavy: the pack has no font");
    expect_refused(group_of(OWN_HEAVY, NULL, test_bytes("<html>Not found</html>")),
                   "fonts/own.ttf: it is no TrueType or OpenType font");
    expect_refused(group_of(OWN_HEAVY, NULL, (Bytes){file.data, file.size / 2}),
                   "the font is cut short");
    memset(file.data + file.size / 2, 0x7F, 4096);
    expect_refused(group_of(OWN_HEAVY, NULL, buffer_bytes(&file)),
                   "the font is damaged: its character U+");
    buffer_free(&file);
}

static void a_group_that_is_wrong_gives_the_built_in_looks(void **state)
{
    (void)state;
    Assets *group = group_of("[colours]\ntext = #000000\n" OWN_HEAVY, "[english]\nski.go = OFF",
                             test_bytes("no font"));
    Theme theme;
    theme_init(&theme, fonts, words);
    assert_false(theme_follow(&theme, group, NULL));
    assert_int_equal(theme.looks.text.red, 0xFF);
    assert_ptr_equal(theme.fonts.heavy, fonts->heavy);
    assert_string_not_equal(words_say(words, "ski.go"), "OFF");
    theme_free(&theme);
    assets_free(group);
}

/* So a pack from before the keys looks as the demo does, and an artist finds each in the demo. */
static void expect_defaults_listed(const char *group, const DataSchema *schema)
{
    Error error;
    Assets *assets =
        pack_load_group(file_shipped(DEMO_PACK).text, file_shipped(DEMO_KEYS).text, group, &error);
    assert_done(assets, error);
    const Bytes *content = assets_data(assets, THEME_LOOKS_FILE);
    Buffer text = {0};
    buffer_add(&text, content->data, content->size);
    for (const DataFile *const *file = schema->files; *file; file++) {
        for (const DataSection *section = (*file)->sections;
             strcmp((*file)->name, THEME_LOOKS_FILE) == 0 && section->kind; section++) {
            for (const DataField *field = section->fields; field->key; field++) {
                if (field->kind == FIELD_COLOUR) {
                    assert_contains(buffer_text(&text),
                                    file_path("\n%s = %s\n", field->key, field->initial).text);
                }
            }
        }
    }
    buffer_free(&text);
    assets_free(assets);
}

static void the_demo_lists_every_colour_at_its_default(void **state)
{
    (void)state;
    expect_defaults_listed(CABINET_GROUP, &THEME_SCHEMA);
    for (size_t i = 0; i < games_count(); i++) {
        expect_defaults_listed(games_at(i)->name, games_at(i)->schema);
    }
    /* The demo's art is painted from a list of its own. */
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        assert_memory_equal(&BUILT_IN_LOOKS.seats[seat], &COLOUR(SEAT_COLOURS[seat]),
                            sizeof(Colour));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_lie_over_the_built_in_ones_in_each_language),
        cmocka_unit_test(a_wrong_word_is_refused_with_its_line),
        cmocka_unit_test(a_font_takes_one_place_and_borrows_what_it_lacks),
        cmocka_unit_test(a_damaged_font_is_refused),
        cmocka_unit_test(a_group_that_is_wrong_gives_the_built_in_looks),
        cmocka_unit_test(the_demo_lists_every_colour_at_its_default),
    };
    fonts = fonts_load(NULL);
    words = words_load(NULL);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    words_free(words);
    fonts_free(fonts);
    return failures;
}
