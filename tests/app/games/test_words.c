/* The string files against the sources, each other, the faults and the fonts. */
#include <ctype.h>
#include <ftw.h>
#include <stdio.h>

#include "app/faults/fault.h"
#include "app/games/games.h"
#include "common/base/text.h"
#include "common/gfx/font_load.h"
#include "common/gfx/glyph.h"
#include "tests/support/test.h"

static Translations *words;
static unsigned keys_seen;
static unsigned mistakes;

static const char *text_of(Language language, const char *key)
{
    for (size_t i = 0; i < words->counts[language]; i++) {
        if (strcmp(words->entries[language][i].key, key) == 0) {
            return words->entries[language][i].text;
        }
    }
    return NULL;
}

static void expect_key(Language language, const char *key, const char *user)
{
    if (!text_of(language, key)) {
        print_error("%s: app/words/%s/ lacks '%s'\n", user,
                    language == LANGUAGE_ENGLISH ? "en" : "zh", key);
        mistakes++;
    }
}

static void expect_no_mistakes(void)
{
    const unsigned count = mistakes;
    mistakes = 0;
    assert_int_equal(count, 0);
}

/* Keys are often kept in tables, so any string that starts as some key does is taken for one. */
static bool looks_like_key(const char *text)
{
    static const char *const file_endings[] = {".csv", ".html", ".ini", ".key", ".pub", ".txt"};
    const char *dot = strchr(text, '.');
    if (!dot || text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_.")] != '\0' ||
        text[strlen(text) - 1] == '.') {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(file_endings); i++) {
        if (strcmp(dot, file_endings[i]) == 0) {
            return false;
        }
    }
    for (size_t i = 0; i < words->counts[LANGUAGE_ENGLISH]; i++) {
        if (strncmp(words->entries[LANGUAGE_ENGLISH][i].key, text, (size_t)(dot - text) + 1) == 0) {
            return true;
        }
    }
    return false;
}

/* Whether the string that follows `before` is the key of a call, whatever it looks like. */
static bool ends_in_call(const char *before)
{
    const char *bracket = strrchr(before, '(');
    const char *comma = bracket ? strchr(bracket, ',') : NULL;
    if (!comma || comma[1 + strspn(comma + 1, " \n")] != '\0') {
        return false;
    }
    const char *name = bracket;
    while (name > before && (isalpha((unsigned char)name[-1]) || name[-1] == '_')) {
        name--;
    }
    return strncmp(name, "words_say(", 10) == 0 || strncmp(name, "words_fill(", 11) == 0;
}

static int check_source(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    const char *ending = strrchr(path + place->base, '.');
    if (kind != FTW_F || !ending || strcmp(ending, ".c") != 0) {
        return 0;
    }
    Buffer source = test_read(path);
    char *whole = strndup((const char *)source.data, source.size);
    for (char *before = whole, *at = whole; (at = strchr(at, '"')); at++) {
        char *text = at + 1;
        char *end = text + strcspn(text, "\"\n");
        if (*end != '"') {
            continue;
        }
        *at = *end = '\0';
        if (looks_like_key(text) || ends_in_call(before)) {
            keys_seen++;
            expect_key(LANGUAGE_ENGLISH, text, path);
        }
        at = end;
        before = end + 1;
    }
    free(whole);
    buffer_free(&source);
    return 0;
}

static void every_key_in_the_sources_has_its_english(void **state)
{
    (void)state;
    assert_int_equal(nftw(SOURCE_DIR "/app", check_source, 8, FTW_PHYS), 0);
    assert_true(keys_seen > 100);
    expect_no_mistakes();
}

static unsigned marks_of(const char *text)
{
    unsigned marks = 0;
    for (; (text = strchr(text, '{')); text++) {
        marks |= text[1] >= '1' && text[1] <= '9' && text[2] == '}' ? 1U << (text[1] - '0') : 1;
    }
    return marks;
}

static void all_english_has_its_chinese_with_the_same_marks(void **state)
{
    (void)state;
    for (size_t i = 0; i < words->counts[LANGUAGE_ENGLISH]; i++) {
        const Translation *english = &words->entries[LANGUAGE_ENGLISH][i];
        const char *chinese = text_of(LANGUAGE_CHINESE, english->key);
        expect_key(LANGUAGE_CHINESE, english->key, "the English");
        if (chinese && (marks_of(chinese) != marks_of(english->text) || marks_of(chinese) & 1)) {
            print_error("%s: the marks differ, or one is malformed\n", english->key);
            mistakes++;
        }
    }
    expect_no_mistakes();
}

static void every_fault_game_and_species_is_named_in_both(void **state)
{
    (void)state;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        assert_true(FAULTS[fault].title[0] && FAULTS[fault].remedy[0]);
        expect_key(LANGUAGE_CHINESE, file_path("fault.%s.title", FAULTS[fault].code).text,
                   "FAULTS");
        expect_key(LANGUAGE_CHINESE, file_path("fault.%s.remedy", FAULTS[fault].code).text,
                   "FAULTS");
    }
    for (size_t i = 0; i < games_count(); i++) {
        expect_key(LANGUAGE_ENGLISH, file_path("%s.title", games_at(i)->name).text, "GAMES");
        expect_key(LANGUAGE_ENGLISH, file_path("%s.about", games_at(i)->name).text, "GAMES");
    }
    FILE *species = fopen(SOURCE_DIR "/app/games/fishing/data/species.ini", "re");
    assert_non_null(species);
    for (char line[256], name[64]; fgets(line, sizeof line, species);) {
        if (sscanf(line, "[species %63[^]]", name) == 1) {
            expect_key(LANGUAGE_CHINESE, file_path("fishing.species.%s", name).text, "species.ini");
        }
    }
    fclose(species);
    expect_no_mistakes();
}

/* Every font falls back on the plain one. */
static void the_fonts_have_every_character(void **state)
{
    (void)state;
    Error error;
    Fonts *fonts = fonts_load(&error);
    assert_done(fonts, error);
    const Font *plain = fonts->plain;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        for (size_t i = 0; i < words->counts[language]; i++) {
            const Translation *entry = &words->entries[language][i];
            const char *at = entry->text;
            for (uint32_t code; (code = text_next_code_point(&at));) {
                if (code < ' ' ||
                    (code > '~' && !plain->summon(plain->source, code, FONT_LEVEL_COUNT))) {
                    print_error("%s: the fonts lack U+%04X\n", entry->key, code);
                    mistakes++;
                }
            }
        }
    }
    fonts_free(fonts);
    expect_no_mistakes();
}

static int load_words(void **state)
{
    (void)state;
    Error error;
    words = words_load(&error);
    assert_done(words, error);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_in_the_sources_has_its_english),
        cmocka_unit_test(all_english_has_its_chinese_with_the_same_marks),
        cmocka_unit_test(every_fault_game_and_species_is_named_in_both),
        cmocka_unit_test(the_fonts_have_every_character),
    };
    const int failures = cmocka_run_group_tests(tests, load_words, NULL);
    words_free(words);
    return failures;
}
