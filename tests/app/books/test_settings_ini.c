#include "tests/support/test.h"

#include "app/settings/settings_ini.h"

static void test_an_export_carries_all_but_a_cabinets_own(void **state)
{
    (void)state;
    const char *const currencies[] = {"元", "a ;b", "a # b", "\"x\"", ";", "#", "￥"};
    for (size_t i = 0; i < COUNT_OF(currencies); i++) {
        Settings from = settings_initial();
        Settings to = settings_initial();
        assert_true(settings_set(&from, "currency", currencies[i], NULL) &&
                    settings_set(&from, "invert_coin", "2 10", NULL) &&
                    settings_set(&from, "coin_value", "0.05", NULL) &&
                    settings_set(&from, "time_zone", "Asia/Shanghai", NULL) &&
                    settings_set(&from, "machine_name", "Pier", NULL) &&
                    settings_set(&to, "credit_cap", "3", NULL));
        Buffer file = {0};
        settings_ini_write(&file, &from);
        Error error;
        assert_done(settings_ini_read(&to, "s.ini", buffer_bytes(&file), &error), error);
        for (Setting setting = 0; setting < SETTING_LIMIT; setting = setting_next(setting)) {
            assert_string_equal(setting_show(&to, setting).text,
                                setting_info(setting)->own ? setting_info(setting)->initial
                                                           : setting_show(&from, setting).text);
        }
        buffer_free(&file);
    }
}

static void test_version_1_from_notepad_is_read(void **state)
{
    (void)state;
    const char utf8[] =
        "\xEF\xBB\xBFversion = 1\r\n\r\n[Pricing]\r\nCoins_Per_Credit=2\r\n"
        "[machine]\r\nmachine_name = \"Pier # 7\" ; by the door";
    Buffer utf16 = {0};
    buffer_add_u16(&utf16, 0xFEFF);
    for (const char *at = utf8 + 3; *at; at++) {
        buffer_add_u16(&utf16, (uint16_t)*at);
    }
    const Bytes files[] = {test_bytes(utf8), buffer_bytes(&utf16)};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Settings settings = settings_initial();
        Error error;
        assert_done(settings_ini_read(&settings, "s.ini", files[i], &error), error);
        assert_int_equal(settings.values[SETTING_COINS_PER_CREDIT], 2);
        assert_string_equal(settings_text(&settings, SETTING_MACHINE_NAME), "Pier # 7");
    }
    buffer_free(&utf16);
}

static void test_a_bad_line_is_named_and_nothing_changes(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"credit_cap = 0", "s.ini:3: credit_cap: '0' is not allowed; expected 1 to 9999"},
        {"price = 1", "s.ini:3: price: there is no such setting; this section has coins_per_"},
        {"[prices]", "s.ini:3: "},
        {"coin_value = 0,25", "s.ini:3: coin_value: '0,25' is not allowed; expected 0.01 to"},
        {"time_zone = Asia/Nowhere", "s.ini:3: time_zone: 'Asia/Nowhere' is not allowed"},
        {"[game]\nfree_play = no", "s.ini:4: free_play: is given twice, first on line 2"},
        {"pulse_min_ms = 600\njam_ms = 300", "s.ini:3: pulse_min_ms (600) is above"},
        {"version = 2", "s.ini:3: version: this program reads version 1"},
    };
    Settings settings = settings_initial();
    Error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const FilePath text = file_path("[pricing]\nfree_play = yes\n%s\n", cases[i][0]);
        assert_false(settings_ini_read(&settings, "s.ini", test_bytes(text.text), &error));
        assert_contains(error.text, cases[i][1]);
        assert_false(settings.values[SETTING_FREE_PLAY]);
    }
    assert_false(settings_ini_read(&settings, "s.ini", test_bytes(""), &error));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_an_export_carries_all_but_a_cabinets_own),
        cmocka_unit_test(test_version_1_from_notepad_is_read),
        cmocka_unit_test(test_a_bad_line_is_named_and_nothing_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
