/* Entering each kind of value with a stick. */
#include "app/service/dial.h"
#include "common/base/tick.h"
#include "tests/support/test.h"

static const SettingText ZONES[] = {{"system"},           {"UTC"},          {"America/Lima"},
                                    {"America/New_York"}, {"Asia/Kolkata"}, {"Asia/Shanghai"}};

/* The setting's value after `moves`, each one of l, r, u and d, from `start`. */
static SettingText after(Setting setting, const char *start, const char *moves)
{
    /* 2028-01-31 23:50:20, eight hours east of UTC. */
    const LocalTime now = calendar_with_offset(1832946620, 8 * HOUR_SECONDS);
    Settings settings = settings_initial();
    Error error;
    assert_done(settings_set(&settings, setting_info(setting)->name, start, &error), error);
    Dial dial = dial_of_setting(setting, &settings, now, ZONES, COUNT_OF(ZONES));
    for (; *moves; moves++) {
        dial_move(&dial, (StickMove){(*moves == 'r') - (*moves == 'l'),
                                     .down = (*moves == 'd') - (*moves == 'u')});
    }
    return dial_apply(&dial, &settings, now, NULL) ? setting_show(&settings, setting)
                                                   : (SettingText){"refused"};
}

static void each_kind_of_value_turns_within_its_range(void **state)
{
    (void)state;
    const struct {
        Setting setting;
        const char *start;
        const char *moves;
        const char *result;
    } cases[] = {
        {SETTING_POINTS_PER_TICKET, "100", "dlluu", "299"},
        {SETTING_COINS_PER_CREDIT, "5", "ld", "1"},
        {SETTING_COINS_PER_CREDIT, "5", "llu", "100"},
        {SETTING_TICKET_VALUE, "0.00", "rrruuuuuuuruuuuu", "0.0075"},
        {SETTING_COIN_VALUE, "1.00", "rdddddddrddddd", "0.25"},
        {SETTING_SEATS, "4", "uu", "8"},
        {SETTING_SEATS, "10", "r", "1"},
        {SETTING_ROTATION, "0", "d", "270"},
        {SETTING_FREE_PLAY, "no", "u", "yes"},
        {setting_find("invert_coin"), "2", "urulld", "1 10"},
        {SETTING_CURRENCY, "USD", "rdrrrdd", "URD ¥"},
        {SETTING_CURRENCY, "A", "d", "refused"},
        {SETTING_MACHINE_NAME, "三号机 near the main entrance", "",
         "三号机 near the main entrance"},
        {SETTING_TIME_ZONE, "system", "uuuru", "Asia/Shanghai"},
        {SETTING_TIME_ZONE, "Asia/Shanghai", "drd", "America/New_York"},
        {SETTING_CLOCK_SHIFT, "7", "rl", "7"},
        {SETTING_CLOCK_SHIFT, "7", "lu", "47"},
        /* To the 29th of February, and on to a year that has none. */
        {SETTING_CLOCK_SHIFT, "0", "ru", "2505580"},
        {SETTING_CLOCK_SHIFT, "0", "rulu", "34041580"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(after(cases[i].setting, cases[i].start, cases[i].moves).text,
                            cases[i].result);
    }
}

static void a_held_direction_repeats_but_a_stuck_one_gives_way(void **state)
{
    (void)state;
    Stick stick = {0};
    uint8_t held[SEAT_LIMIT] = {[3] = BUTTON_DOWN};
    const uint8_t none[SEAT_LIMIT] = {0};
    int moved = stick_step(&stick, held, held, 0).down;
    for (int tick = 1; tick < 60; tick++) {
        moved += stick_step(&stick, held, none, SECONDS(tick) / TICKS_PER_SECOND).down;
        assert_true(tick > 20 || moved == 1);
    }
    assert_in_range(moved, 4, 8);
    const uint8_t fire[SEAT_LIMIT] = {BUTTON_FIRE};
    held[0] = BUTTON_FIRE;
    assert_true(stick_step(&stick, held, fire, SECONDS(1)).choose);
    for (int tick = 0; tick < 200; tick++) {
        const StickMove move =
            stick_step(&stick, held, none, SECONDS(1) + SECONDS(tick) / TICKS_PER_SECOND);
        assert_false(move.down || move.choose);
    }
}

static void a_tap_counts_once_in_ticks_that_make_up_for_a_stall(void **state)
{
    (void)state;
    Stick stick = {0};
    const uint8_t held[SEAT_LIMIT] = {BUTTON_DOWN};
    const uint8_t none[SEAT_LIMIT] = {0};
    int moved = stick_step(&stick, held, held, SECONDS(5)).down;
    for (int tick = 1; tick <= TICKS_PER_SECOND; tick++) {
        moved += stick_step(&stick, held, none, SECONDS(5) + MILLISECONDS(tick)).down;
    }
    assert_int_equal(moved, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_value_turns_within_its_range),
        cmocka_unit_test(a_held_direction_repeats_but_a_stuck_one_gives_way),
        cmocka_unit_test(a_tap_counts_once_in_ticks_that_make_up_for_a_stall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
