/* The templates and their translations against the sources, the tables, each other and the fonts.
 * It names no game, so it holds for any that is added. */
#include <ftw.h>
#include <stdio.h>

#include "app/faults/fault.h"
#include "app/games/games.h"
#include "app/reports/figures.h"
#include "app/service/findings.h"
#include "app/settings/settings.h"
#include "app/words/built_in.h"
#include "common/base/text.h"
#include "common/gfx/font_load.h"
#include "common/gfx/glyph.h"
#include "common/i18n/messages.h"
#include "tests/support/process.h"

static Translations *words;
static Buffer sources; /* their paths, one a line */
static unsigned mistakes;

static void expect_english(const char *key)
{
    if (!words_find(words, LANGUAGE_ENGLISH, key)) {
        print_error("no words.pot has the key '%s'\n", key);
        mistakes++;
    }
}

/* The translator must have seen the English that the table has today, unless the template gives
 * the screen other English of its own. */
static void expect_copy(const char *key, const char *english)
{
    const Translation *own = words_find(words, LANGUAGE_ENGLISH, key);
    const Translation *entry = words_find(words, LANGUAGE_CHINESE, key);
    if (own && strcmp(own->text, english) == 0) {
        print_error("%s/words.pot: '%s' needs the comment '#. A copy of'\n", own->folder, key);
        mistakes++;
    } else if (!own && (!entry || strcmp(entry->english, english) != 0)) {
        print_error("words.pot and zh_CN.po need msgctxt \"%s\" with msgid \"%s\"\n", key, english);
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
    const Translation *entries = words->entries[LANGUAGE_ENGLISH];
    for (size_t i = 0; i < words->counts[LANGUAGE_ENGLISH]; i++) {
        if (strncmp(entries[i].key, text, (size_t)(dot - text) + 1) == 0) {
            return true;
        }
    }
    return false;
}

static int add_source(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    const char *ending = strrchr(path + place->base, '.');
    if (kind == FTW_F && ending && (strcmp(ending, ".c") == 0 || strcmp(ending, ".h") == 0)) {
        buffer_print(&sources, "%s\n", path);
    }
    return 0;
}

/* Has xgettext find the keys that are given to words_say() and words_fill(), or else every string.
 */
static Buffer extract_strings(bool every_string)
{
    const FilePath list = test_save("sources", buffer_text(&sources));
    const FilePath found = test_scratch("found.pot");
    process_expect(0, WORDS("xgettext", "--from-code=UTF-8", "--no-wrap", "--keyword",
                            "--keyword=words_say:2",
                            every_string ? "--extract-all" : "--keyword=words_fill:2", "-f",
                            list.text, "-o", found.text));
    return test_read(found.text);
}

/* Returns how many keys there were. */
static unsigned check_strings(bool every_string)
{
    Buffer text = extract_strings(every_string);
    unsigned count = 0;
    for (const char *at = buffer_text(&text); (at = strstr(at, "\nmsgid \"")); at++) {
        char key[128];
        if (sscanf(at, "\nmsgid \"%127[^\"]", key) == 1 && (!every_string || looks_like_key(key))) {
            expect_english(key);
            count++;
        }
    }
    buffer_free(&text);
    return count;
}

static void every_key_in_the_sources_has_its_english(void **state)
{
    (void)state;
    /* The sources that use a folder of words are in the folder above it, or else under app/. */
    assert_int_equal(nftw(SOURCE_DIR "/app", add_source, 8, FTW_PHYS), 0);
    for (const WordDomain *const *domain = BUILT_IN_WORDS; *domain; domain++) {
        const FilePath above = file_path(SOURCE_DIR "/%s/..", (*domain)->folder);
        assert_int_equal(nftw(above.text, add_source, 8, FTW_PHYS), 0);
    }
    assert_true(check_strings(false) > 30);
    assert_true(check_strings(true) > 200);
    buffer_free(&sources);
    expect_no_mistakes();
}

/* msgcmp fails on an entry that is missing, untranslated, fuzzy or made from other English. */
static void every_template_is_translated_as_it_stands(void **state)
{
    (void)state;
    for (const WordDomain *const *domain = BUILT_IN_WORDS; *domain; domain++) {
        const FilePath chinese = file_path(SOURCE_DIR "/%s/zh_CN.po", (*domain)->folder);
        const FilePath template = file_path(SOURCE_DIR "/%s/words.pot", (*domain)->folder);
        process_expect(0, WORDS("msgcmp", chinese.text, template.text));
    }
}

/* A bit for each of {1} to {9}, and bit 0 for a brace that starts none of them. */
static unsigned marks_of(const char *text)
{
    unsigned marks = 0;
    for (; (text = strchr(text, '{')); text++) {
        const bool is_mark = text[1] >= '1' && text[1] <= '9' && text[2] == '}';
        marks |= is_mark ? 1U << (text[1] - '0') : 1;
    }
    return marks;
}

/* msgfmt sees to this only in entries that have the flag python-brace-format. */
static void all_english_has_its_chinese_with_the_same_marks(void **state)
{
    (void)state;
    for (size_t i = 0; i < words->counts[LANGUAGE_ENGLISH]; i++) {
        const Translation *english = &words->entries[LANGUAGE_ENGLISH][i];
        const Translation *chinese = words_find(words, LANGUAGE_CHINESE, english->key);
        if (!chinese || marks_of(chinese->text) != marks_of(english->text) ||
            marks_of(chinese->text) & 1) {
            print_error("%s: no Chinese, other marks, or a malformed one\n", english->key);
            mistakes++;
        }
    }
    expect_no_mistakes();
}

static void the_copies_of_the_tables_english_are_up_to_date(void **state)
{
    (void)state;
    for (const FaultInfo *fault = FAULTS; fault < FAULTS + FAULT_COUNT; fault++) {
        expect_copy(file_path("fault.%s.title", fault->code).text, fault->title);
        expect_copy(file_path("fault.%s.remedy", fault->code).text, fault->remedy);
    }
    for (Setting setting = 0; setting < SETTING_LIMIT; setting = setting_next(setting)) {
        const SettingInfo *info = setting_info(setting);
        const char *name = setting_rated_game(setting) ? "rate_of_game" : info->name;
        expect_english(file_path("setting.%s", name).text);
        expect_copy(file_path("setting.%s.help", name).text, info->help);
    }
    for (const FigureInfo *figure = FIGURES; figure < FIGURES + FIGURE_COUNT; figure++) {
        /* The HTML report shows only some of them. */
        const FilePath key = file_path("report.figure.%s", figure->name);
        if (words_find(words, LANGUAGE_CHINESE, key.text)) {
            expect_copy(key.text, figure->title);
        }
    }
    for (size_t i = 0; finding_kind_at(i); i++) {
        /* The second of two findings with one code has ".2" in its key. */
        const FindingKind *kind = finding_kind_at(i);
        bool second = false;
        for (size_t before = 0; before < i; before++) {
            second |= strcmp(finding_kind_at(before)->code, kind->code) == 0;
        }
        expect_copy(file_path("finding.%s%s", kind->code, second ? ".2" : "").text, kind->english);
    }
    expect_no_mistakes();
}

/* A pattern whose message has been reworded would never match again. */
static void each_pattern_of_a_detail_is_made_of_words_in_the_sources(void **state)
{
    (void)state;
    const char *const folders[] = {"app", "assets_packer", "common", "crypto_board", "io_board"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        assert_int_equal(
            nftw(file_path(SOURCE_DIR "/%s", folders[i]).text, add_source, 8, FTW_PHYS), 0);
    }
    Buffer strings = extract_strings(true);
    buffer_free(&sources);
    const Translation *entries = words->entries[LANGUAGE_CHINESE];
    for (size_t i = 0; i < words->counts[LANGUAGE_CHINESE]; i++) {
        const char *key = entries[i].key;
        const bool is_ours = strstr(key, FAULT_DETAIL_KEYS) == key && !strstr(key, ".system.");
        for (const char *at = entries[i].english; is_ours && *at;
             at += *at == '{' ? strlen("{1}") : 0) {
            const size_t size = strcspn(at, "{");
            FilePath piece = file_path("%.*s", (int)size, at);
            if (!strstr(buffer_text(&strings), text_trim(piece.text))) {
                print_error("%s: no source has '%s'\n", key, piece.text);
                mistakes++;
            }
            at += size;
        }
    }
    buffer_free(&strings);
    expect_no_mistakes();
}

static void a_detail_is_translated_part_by_part(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"/dev/ttyACM0: this is the crypto board, not the IO board",
         "/dev/ttyACM0: 这是加密板，不是IO 板"},
        {"/dev/tty*: no free port matches; /dev/tty1: cannot open: Permission denied",
         "/dev/tty*: 没有可用的匹配端口; /dev/tty1: 无法打开: 没有权限"},
        {"a pulse of 14 ms is too short; lower pulse_min_ms from 15 to 13",
         "14 毫秒的脉冲太短; 请把 pulse_min_ms 从 15 调低到 13"},
        {"front (seats: 1 2): /dev/x: the IO board fell silent",
         "front（座位：1 2）: /dev/x: IO 板不再应答"},
        {"words {1} of a later release", "words {1} of a later release"},
        {"", ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        words->language = LANGUAGE_CHINESE;
        assert_string_equal(words_translate_message(words, FAULT_DETAIL_KEYS, cases[i][0]).text,
                            cases[i][1]);
        words->language = LANGUAGE_ENGLISH;
        assert_string_equal(words_translate_message(words, FAULT_DETAIL_KEYS, cases[i][0]).text,
                            cases[i][0]);
    }
}

static void expect_setting(const GameType *game, const char *key, const char *help)
{
    expect_english(file_path("setting.%s_%s", game->name, key).text);
    expect_copy(file_path("setting.%s_%s.help", game->name, key).text, help);
}

static void every_game_has_words_for_the_chooser_and_for_its_settings(void **state)
{
    (void)state;
    for (size_t i = 0; i < games_count(); i++) {
        const GameType *game = games_at(i);
        expect_english(file_path("%s.title", game->name).text);
        expect_english(file_path("%s.about", game->name).text);
        expect_english(file_path("value.%s", game->name).text);
        expect_setting(game, "difficulty", game->difficulty_help);
        for (size_t k = 0; k < GAME_SETTING_LIMIT && game->settings[k].key; k++) {
            const GameSetting *setting = &game->settings[k];
            expect_setting(game, setting->key, setting->help);
            for (const char *const *choice = setting->choices; choice && *choice; choice++) {
                expect_english(file_path("value.%s", *choice).text);
            }
        }
    }
    expect_no_mistakes();
}

static void words_come_in_the_language_of_the_moment(void **state)
{
    (void)state;
    assert_string_equal(words_fill(words, "report.days", "%s\t%d", "May", 7).text,
                        "Accounts from May to 7");
    assert_string_equal(words_or(words, "its own", "report.weekday.%d", 1), "its own");
    words->language = LANGUAGE_CHINESE;
    assert_string_equal(words_fill(words, "report.days", "%s\t%d", "May", 7).text,
                        "May 至 7 的账目");
    assert_string_equal(words_fill(words, "report.period_open", "%d", 3).text, "第 3 期（未结账）");
    assert_string_equal(words_or(words, "its own", "report.weekday.%d", 1), "周一");
    assert_string_equal(words_or(words, "its own", "report.weekday.%d", 8), "its own");
    assert_string_equal(words_say(words, "no.such.key"), "no.such.key");
    words->language = LANGUAGE_ENGLISH;
}

/* Compiles the entries as the build does. The caller frees the result. */
static Buffer compile(const char *entries)
{
    const FilePath po = test_save(
        "small.po",
        file_path("msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n%s", entries)
            .text);
    const FilePath mo = test_scratch("small.mo");
    process_expect(0, WORDS("msgfmt", "--endianness=little", po.text, "-o", mo.text));
    return test_read(mo.text);
}

static void what_is_untranslated_or_fuzzy_shows_in_english(void **state)
{
    (void)state;
    Buffer english = compile(
        "msgctxt \"a\"\nmsgid \"A\"\nmsgstr \"A\"\n"
        "msgctxt \"b\"\nmsgid \"B\"\nmsgstr \"B\"\n"
        "msgctxt \"c\"\nmsgid \"C\"\nmsgstr \"C\"\n");
    Buffer chinese = compile(
        "msgctxt \"a\"\nmsgid \"A\"\nmsgstr \"甲\"\n"
        "msgctxt \"b\"\nmsgid \"B\"\nmsgstr \"\"\n"
        "#, fuzzy\nmsgctxt \"c\"\nmsgid \"C\"\nmsgstr \"丙\"\n");
    const WordDomain domain = {"small", {buffer_bytes(&english), buffer_bytes(&chinese)}};
    Error error;
    Translations *small = words_new((const WordDomain *[]){&domain, NULL}, &error);
    assert_done(small, error);
    small->language = LANGUAGE_CHINESE;
    assert_string_equal(words_say(small, "a"), "甲");
    assert_string_equal(words_say(small, "b"), "B");
    assert_string_equal(words_say(small, "c"), "C");
    words_free(small);
    buffer_free(&english);
    buffer_free(&chinese);
}

static void an_entry_needs_a_key_of_its_own(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"msgid \"A\"\nmsgstr \"A\"\n", "small: 'A' has no msgctxt"},
        {"msgctxt \"a\"\nmsgid \"A\"\nmsgstr \"A\"\nmsgctxt \"a\"\nmsgid \"B\"\nmsgstr \"B\"\n",
         "small: the key 'a' is also in small"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer file = compile(cases[i][0]);
        const WordDomain domain = {"small", {buffer_bytes(&file), buffer_bytes(&file)}};
        Error error;
        assert_null(words_new((const WordDomain *[]){&domain, NULL}, &error));
        assert_contains(error.text, cases[i][1]);
        buffer_free(&file);
    }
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
                    (code > '~' && !plain->load_glyph(plain->source, code, FONT_LEVEL_COUNT))) {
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
        cmocka_unit_test(every_template_is_translated_as_it_stands),
        cmocka_unit_test(all_english_has_its_chinese_with_the_same_marks),
        cmocka_unit_test(the_copies_of_the_tables_english_are_up_to_date),
        cmocka_unit_test(each_pattern_of_a_detail_is_made_of_words_in_the_sources),
        cmocka_unit_test(a_detail_is_translated_part_by_part),
        cmocka_unit_test(every_game_has_words_for_the_chooser_and_for_its_settings),
        cmocka_unit_test(words_come_in_the_language_of_the_moment),
        cmocka_unit_test(what_is_untranslated_or_fuzzy_shows_in_english),
        cmocka_unit_test(an_entry_needs_a_key_of_its_own),
        cmocka_unit_test(the_fonts_have_every_character),
    };
    const int failures = cmocka_run_group_tests(tests, load_words, NULL);
    words_free(words);
    return failures;
}
