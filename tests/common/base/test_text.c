/* Text, numbers and INI files, as people save them. */
#include "common/base/ini.h"
#include "common/base/number.h"
#include "common/base/text.h"
#include "tests/common/base/encoded.h"
#include "tests/support/test.h"

#define LITERAL(text) ((Bytes){(const uint8_t *)(text), sizeof(text) - 1})

#define REMEDIES "save the file as UTF-8, or give its encoding with --encoding"

static void every_mark_and_line_end_gives_the_same_lines(void **state)
{
    (void)state;
    const char *const files[][2] = {
        {"a 1\n鱼\n", "UTF-8"},           {"\uFEFF a\t1 \r\n鱼\r\n\x1A", "UTF-8"},
        {"\u3000a 1\u00A0\r鱼", "UTF-8"}, {"a 1\u2028鱼\u200B", "UTF-8"},
        {"\uFEFFa 1\n鱼", "UTF-16LE"},    {"\uFEFFa 1\n鱼", "UTF-16BE"},
        {"\uFEFFa 1\n鱼", "UTF-32LE"},    {"\uFEFFa 1\n鱼", "UTF-32BE"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Buffer content = test_encode(files[i][0], files[i][1]);
        Text text;
        Error error;
        assert_done(text_decode(&text, "t", buffer_bytes(&content), &error), error);
        assert_string_equal(text_next_line(&text), "a 1");
        assert_string_equal(text_next_line(&text), "鱼");
        assert_int_equal(text.line, 2);
        assert_null(text_next_line(&text));
        text_free(&text);
        buffer_free(&content);
    }
}

static void an_encoding_is_given_or_marked_and_never_guessed(void **state)
{
    (void)state;
    static const struct {
        Bytes content;
        const char *encoding;
        const char *utf8;
    } cases[] = {
        {{(const uint8_t *)"M\xFCnster", 7}, "windows-1252", "Münster"},
        {{(const uint8_t *)"M\xFCnster", 7}, "GB18030", "M黱ster"},
        {{(const uint8_t *)"M\xFCnster", 7}, NULL, "M\xFCnster"},
        {{(const uint8_t *)"a\0\x7C\x9C", 4}, "UTF-16LE", "a鱼"},
        {{(const uint8_t *)"\uFEFFü", 5}, "GB18030", "\uFEFFü"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer out = {0};
        Error error;
        assert_done(text_to_utf8(&out, "t", cases[i].content, cases[i].encoding, &error), error);
        assert_string_equal(buffer_text(&out), cases[i].utf8);
        buffer_free(&out);
    }
    assert_true(encoding_is_known("gbk", NULL));
    assert_false(encoding_is_known("", NULL));
    assert_false(encoding_is_known("chinese-ish", NULL));
    assert_false(encoding_is_known("GB18030//IGNORE", NULL));
}

static void what_is_not_text_is_refused_by_line(void **state)
{
    (void)state;
    Text text;
    Error error;
    assert_false(text_decode(&text, "t", LITERAL("one\r\ntwo\rthr\0ee"), &error));
    assert_contains(error.text, "t:3: this is not text");
    assert_false(text_decode(&text, "t", LITERAL("a\0\n\0"), &error));
    assert_string_equal(error.text, "t:1: this is not text in UTF-8; " REMEDIES);
    assert_false(text_to_utf8(&(Buffer){0}, "t", LITERAL("a\n\xD3\n"), "GB18030", &error));
    assert_contains(error.text, "t:2: this is not text in GB18030");
    assert_done(text_decode(&text, "t", (Bytes){0}, &error), error);
    assert_null(text_next_line(&text));
    text_free(&text);
}

static void other_bytes_do_harm_only_outside_comments(void **state)
{
    (void)state;
    /* In GB18030 these are letters. As UTF-8 one is a line end, and the other an overlong '#'. */
    Text text;
    Error error;
    assert_done(text_decode(&text, "t", LITERAL("a ＃ \xD3\xE3\xC2\x85 b\nc \xC0\xA3"), &error),
                error);
    char *line = text_next_line(&text);
    assert_done(text_strip_comment(line, "#", &error), error);
    assert_string_equal(line, "a ");
    assert_false(text_strip_comment(text_next_line(&text), "#", &error));
    assert_string_equal(error.text, "the byte 0xC0 is not UTF-8; " REMEDIES);
    assert_int_equal(text.line, 2);
    text_free(&text);
}

static void names_are_compared_by_one_rule(void **state)
{
    (void)state;
    const char *const same[][2] = {{"Reef", "rEEF"},           {"pétala", "pe\u0301tala"},
                                   {"花瓣（大）", "花瓣(大)"}, {"ＹＥＳ", "yes"},
                                   {"MÜNSTER", "münster"},     {"a\u3000b", "a b"}};
    const char *const different[][2] = {
        {"reef", "reefs"}, {"pétala", "petala"}, {"鱼", "魚"}, {"鱼", "鱼群"}, {"\xD3", "\xD4"}};
    for (size_t i = 0; i < COUNT_OF(same); i++) {
        assert_true(text_is(same[i][0], same[i][1]) && text_is(same[i][1], same[i][0]));
    }
    for (size_t i = 0; i < COUNT_OF(different); i++) {
        assert_false(text_is(different[i][0], different[i][1]) ||
                     text_is(different[i][1], different[i][0]));
    }
}

static void json_is_folded_outside_its_strings(void **state)
{
    (void)state;
    Text text;
    Error error;
    assert_done(text_decode_json(&text, "j",
                                 test_bytes("｛\"a\"：\"（\\\"＂，\\\\\"，\u3000＂b＂：［−１］｝"),
                                 &error),
                error);
    assert_string_equal(text.next, "{\"a\":\"（\\\"＂，\\\\\", \"b\":[-1]}");
    text_free(&text);
    assert_done(text_decode_json(&text, "j", test_bytes("[\"e\u0301\"]"), &error), error);
    assert_string_equal(text.next, "[\"\u00E9\"]");
    text_free(&text);
    assert_false(text_decode_json(&text, "j", test_bytes("{\r\n\"M\xFCnster\"}"), &error));
    assert_string_equal(error.text, "j:2: the byte 0xFC is not UTF-8; " REMEDIES);
}

static void broken_utf8_never_runs_past_the_end(void **state)
{
    (void)state;
    const char *cursor = "é\x80🐟\xE9\xB1";
    const uint32_t codes[] = {0xE9, 0xFFFD, 0x1F41F, 0xFFFD, 0xFFFD, 0, 0};
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        assert_int_equal(text_next_code_point(&cursor), codes[i]);
    }
}

static void numbers_are_read_whole_or_refused(void **state)
{
    (void)state;
    double value = 0;
    Error error;
    assert_done(number_read("-1.5e2", -200, 0, &value, &error), error);
    assert_near(value, -150, 0);
    assert_done(number_read("－１２．５", -200, 0, &value, &error), error);
    assert_near(value, -12.5, 0);
    const char *const refusals[][2] = {
        {"1,500", "has a comma"},     {"", "not a number"},     {"12px", "not a number"},
        {"nan", "not a number"},      {"0x10", "not a number"}, {"1e999", "out of range"},
        {"-1", "allowed: 0 to 9000"},
    };
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        assert_false(number_read(refusals[i][0], 0, 9000, &value, &error));
        assert_contains(error.text, refusals[i][1]);
    }
    float limit = 0;
    assert_done(number_read_float("0.1", 0.1F, 0.7F, &limit, &error), error);
    assert_done(number_read_float("0.7", 0.1F, 0.7F, &limit, &error), error);
    assert_true(limit == 0.7F);

    uint64_t whole = 0;
    assert_done(number_read_u64("18446744073709551615", 0, UINT64_MAX, &whole, &error), error);
    assert_true(whole == UINT64_MAX);
    assert_false(number_read_u64("18446744073709551616", 0, UINT64_MAX, &whole, NULL));
    assert_false(number_read_u64("-1", 0, UINT64_MAX, &whole, NULL));
    assert_false(number_read_u64("1.0", 0, UINT64_MAX, &whole, NULL));

    bool on = false;
    assert_true(number_read_switch("Yes", &on, NULL) && on);
    assert_true(number_read_switch("OFF", &on, NULL) && !on);
    assert_false(number_read_switch("maybe", &on, NULL));
}

static bool list_entry(void *context, const IniEntry *entry, Error *error)
{
    buffer_print(context, "%u %s|%s|%s\n", entry->line, entry->section,
                 entry->key ? entry->key : "-", entry->value);
    return !text_is(entry->value, "bad") || error_set(error, "is bad");
}

static void an_ini_file_comes_entry_by_entry(void **state)
{
    (void)state;
    Buffer list = {0};
    Error error;
    assert_done(ini_read("i",
                         test_bytes("top = 1 ; note\n# note\n[ one two ] # note\n"
                                    "colour = #ff8800 # note\n    name = \" a \"\n[empty]\n"),
                         list_entry, &list, &error),
                error);
    assert_string_equal(buffer_text(&list),
                        "1 |top|1\n3 one two|-|\n4 one two|colour|#ff8800\n"
                        "5 one two|name| a \n6 empty|-|\n");
    buffer_free(&list);
}

static void ini_syntax_may_be_full_width_and_values_stay_as_typed(void **state)
{
    (void)state;
    Buffer list = {0};
    Error error;
    assert_done(ini_read("i",
                         test_bytes("； \xD3\xE3\n［机（一）］\u3000＃\u3000note\n"
                                    "ｎａｍｅ\u3000＝\u3000二号机（东厅）\u3000１ ; \xD3\xE3\n"
                                    "a：１\nb = \"＂ ; ＂\" ；note\nc ＝ ＂x ；y＂\n"),
                         list_entry, &list, &error),
                error);
    assert_string_equal(buffer_text(&list),
                        "2 机（一）|-|\n3 机（一）|name|二号机（东厅）\u3000１\n"
                        "4 机（一）|a|１\n5 机（一）|b|＂ ; ＂\n6 机（一）|c|x ；y\n");
    buffer_free(&list);
}

static void ini_errors_name_file_line_and_key(void **state)
{
    (void)state;
    const FilePath long_line = file_path("a = %0*d", INI_LINE_LIMIT, 0);
    const char *const cases[][2] = {
        {"[a]\nkey = bad", "i:2: key: is bad"},
        {"[a]\nkey = 1\n[b]\nkey = 1\nKEY = 2", "i:5: KEY: is given twice"},
        {"\n[a", "i:2: a heading must end with ']'"},
        {"\nname = M\xFCnster", "i:2: the byte 0xFC is not UTF-8; " REMEDIES},
        {"words alone", "i:1: expected 'key = value'"},
        {long_line.text, "i:1: the line is longer than"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer list = {0};
        Error error;
        assert_false(ini_read("i", test_bytes(cases[i][0]), list_entry, &list, &error));
        assert_contains(error.text, cases[i][1]);
        buffer_free(&list);
    }
}

static void an_ini_value_reads_back_as_written(void **state)
{
    (void)state;
    const char *const values[] = {"",      "plain",   "; a",     "a # b", " a ",
                                  "\"a\"", "好 ；好", "\u3000a", "＂a＂"};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        Buffer text = {0};
        Buffer list = {0};
        Error error;
        buffer_print(&text, "key = ");
        ini_write_value(&text, values[i]);
        assert_done(ini_read("i", buffer_bytes(&text), list_entry, &list, &error), error);
        assert_string_equal(buffer_text(&list), file_path("1 |key|%s\n", values[i]).text);
        buffer_free(&text);
        buffer_free(&list);
    }
}

static bool is_fish(const void *context, const char *name)
{
    (void)context;
    return text_is(name, "eel") || text_is(name, "big eel") || text_is(name, "金龙 鱼");
}

static void a_list_may_name_things_that_hold_spaces(void **state)
{
    (void)state;
    char list[] = " eel big eel  ray 金龙\u3000鱼";
    char *cursor = list;
    static const char *const names[] = {"eel", "big eel", "ray", "金龙\u3000鱼"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(text_next_name(&cursor, is_fish, NULL), names[i]);
    }
    assert_null(text_next_name(&cursor, is_fish, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_may_name_things_that_hold_spaces),
        cmocka_unit_test(every_mark_and_line_end_gives_the_same_lines),
        cmocka_unit_test(an_encoding_is_given_or_marked_and_never_guessed),
        cmocka_unit_test(other_bytes_do_harm_only_outside_comments),
        cmocka_unit_test(names_are_compared_by_one_rule),
        cmocka_unit_test(json_is_folded_outside_its_strings),
        cmocka_unit_test(ini_syntax_may_be_full_width_and_values_stay_as_typed),
        cmocka_unit_test(what_is_not_text_is_refused_by_line),
        cmocka_unit_test(broken_utf8_never_runs_past_the_end),
        cmocka_unit_test(numbers_are_read_whole_or_refused),
        cmocka_unit_test(an_ini_file_comes_entry_by_entry),
        cmocka_unit_test(ini_errors_name_file_line_and_key),
        cmocka_unit_test(an_ini_value_reads_back_as_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
