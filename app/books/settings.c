#include "app/books/settings.h"

#include <stdio.h>
#include <string.h>

#include "common/base/number.h"
#include "common/base/text.h"

#define INVERT_SEATS(name, line)                                                                   \
    {                                                                                              \
        "invert_" name, SETTING_SEAT_SET, 0, 0, IO_ALL_SEATS, "Seats whose " line                  \
    }
#define INVERT_INPUT(name, line) INVERT_SEATS(name, line " is normally closed")
#define INVERT_OUTPUT(name, line) INVERT_SEATS(name, line " while its line is not driven")
#define INVERT_SWITCH(name)                                                                        \
    {                                                                                              \
        "invert_" name, SETTING_SWITCH, 0, 0, 1, "The " name " switch is normally closed"          \
    }

const SettingInfo SETTINGS[SETTING_COUNT] = {
    {"seats", SETTING_LAYOUT, 6, 1, SEAT_LIMIT, "Seats at the table; the others take no coins"},
    {"coins_per_credit", SETTING_NUMBER, 1, 1, 100, "The price of a credit"},
    {"bonus_1_coins", SETTING_NUMBER, 0, 0, 1000, "Coins in a row for the first bonus; 0 for none"},
    {"bonus_1_credits", SETTING_NUMBER, 0, 0, 100, "Credits that the first bonus adds"},
    {"bonus_2_coins", SETTING_NUMBER, 0, 0, 1000, "Coins in a row for the second bonus"},
    {"bonus_2_credits", SETTING_NUMBER, 0, 0, 100, "Credits that the second bonus adds"},
    {"bonus_3_coins", SETTING_NUMBER, 0, 0, 1000, "Coins in a row for the third bonus"},
    {"bonus_3_credits", SETTING_NUMBER, 0, 0, 100, "Credits that the third bonus adds"},
    {"credit_cap", SETTING_NUMBER, 99, 1, 9999, "A seat with this many credits takes no coins"},
    {"free_play", SETTING_SWITCH, 0, 0, 1, "Games cost nothing, and no coins are taken"},
    {"free_play_tickets", SETTING_SWITCH, 0, 0, 1, "Free games pay tickets too"},
    {"tickets", SETTING_SWITCH, 1, 0, 1, "Points turn into tickets"},
    {"points_per_ticket", SETTING_NUMBER, 100, 1, 1000000, "Points for one ticket"},
    {"mercy_tickets", SETTING_NUMBER, 0, 0, 100, "The fewest tickets that a game pays"},
    {"ticket_cap", SETTING_NUMBER, 0, 0, 100000, "The most tickets that a game pays; 0 for no cap"},
    {"abandon_seconds", SETTING_NUMBER, 60, 5, 3600, "A game left alone this long ends and pays"},
    {"pulse_min_ms", SETTING_NUMBER, 20, IO_PULSE_LEAST_MS, IO_PULSE_MOST_MS,
     "The shortest coin pulse that counts"},
    {"pulse_max_ms", SETTING_NUMBER, 500, IO_PULSE_LEAST_MS, IO_PULSE_MOST_MS,
     "The longest coin pulse that counts"},
    {"pulses_per_coin", SETTING_NUMBER, 1, 1, 50, "Pulses that an acceptor gives for one coin"},
    {"jam_ms", SETTING_NUMBER, 1500, 200, 10000,
     "A motor that runs this long with no ticket is jammed"},
    INVERT_INPUT("left", "left contact"),
    INVERT_INPUT("right", "right contact"),
    INVERT_INPUT("up", "up contact"),
    INVERT_INPUT("down", "down contact"),
    INVERT_INPUT("fire", "fire button"),
    INVERT_INPUT("power", "power button"),
    INVERT_INPUT("collect", "collect button"),
    INVERT_INPUT("coin", "coin line"),
    INVERT_INPUT("notch", "notch sensor"),
    INVERT_SWITCH("test"),
    INVERT_SWITCH("service"),
    INVERT_SWITCH("tilt"),
    INVERT_SWITCH("door"),
    INVERT_OUTPUT("motor", "ticket motor runs"),
    INVERT_OUTPUT("coin_meter", "coin meter is on"),
    INVERT_OUTPUT("ticket_meter", "ticket meter is on"),
    INVERT_OUTPUT("lamp", "lamp is lit"),
    INVERT_OUTPUT("accept", "acceptor takes coins"),
};

Settings settings_initial(void)
{
    Settings settings;
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        settings.values[i] = SETTINGS[i].initial;
    }
    return settings;
}

static bool read_seat_set(const char *value, uint32_t *mask)
{
    *mask = text_is(value, "all") ? IO_ALL_SEATS : 0;
    if (text_is(value, "all") || text_is(value, "none")) {
        return true;
    }
    SettingText copy;
    if (snprintf(copy.text, sizeof copy.text, "%s", value) >= (int)sizeof copy.text) {
        return false;
    }
    for (char *rest = copy.text, *word; (word = strsep(&rest, " ,"));) {
        uint32_t seat = 0;
        if (number_read_u32(word, 1, SEAT_LIMIT, &seat, NULL)) {
            *mask |= 1U << (seat - 1);
        } else if (*word) {
            return false;
        }
    }
    return *mask != 0;
}

static bool read_value(const SettingInfo *info, const char *value, uint32_t *out)
{
    if (info->kind == SETTING_SEAT_SET) {
        return read_seat_set(value, out);
    }
    if (info->kind == SETTING_SWITCH) {
        bool on = false;
        bool ok = number_read_switch(value, &on, NULL);
        *out = on;
        return ok;
    }
    return number_read_u32(value, info->low, info->high, out, NULL) &&
           (info->kind != SETTING_LAYOUT || *out <= 4 || *out % 2 == 0);
}

bool settings_set(Settings *settings, const char *name, const char *value, Error *error)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (!text_is(name, SETTINGS[setting].name)) {
            continue;
        }
        uint32_t number = 0;
        if (!read_value(&SETTINGS[setting], value, &number)) {
            return error_set(error, "%s: '%.60s' is not allowed; expected %s",
                             SETTINGS[setting].name, value, setting_show_range(setting).text);
        }
        settings->values[setting] = number;
        return true;
    }
    return error_set(error, "there is no setting named '%.60s'", name);
}

bool settings_check(const Settings *settings, Error *error)
{
    const uint32_t *values = settings->values;
    if (values[SETTING_PULSE_MIN_MS] > values[SETTING_PULSE_MAX_MS]) {
        return error_set(error, "pulse_min_ms (%u) is above pulse_max_ms (%u)",
                         values[SETTING_PULSE_MIN_MS], values[SETTING_PULSE_MAX_MS]);
    }
    if (values[SETTING_TICKET_CAP] > 0 &&
        values[SETTING_MERCY_TICKETS] > values[SETTING_TICKET_CAP]) {
        return error_set(error, "mercy_tickets (%u) is above ticket_cap (%u)",
                         values[SETTING_MERCY_TICKETS], values[SETTING_TICKET_CAP]);
    }
    return true;
}

SettingText setting_show(Setting setting, uint32_t value)
{
    SettingText shown = {""};
    if (SETTINGS[setting].kind == SETTING_SWITCH) {
        return value ? (SettingText){"yes"} : (SettingText){"no"};
    }
    if (SETTINGS[setting].kind != SETTING_SEAT_SET) {
        snprintf(shown.text, sizeof shown.text, "%u", value);
        return shown;
    }
    if (value == 0 || value == IO_ALL_SEATS) {
        return value ? (SettingText){"all"} : (SettingText){"none"};
    }
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        size_t used = strlen(shown.text);
        if (value >> seat & 1) {
            snprintf(shown.text + used, sizeof shown.text - used, used ? " %u" : "%u", seat + 1);
        }
    }
    return shown;
}

SettingText setting_show_range(Setting setting)
{
    static const SettingText by_kind[] = {
        [SETTING_SWITCH] = {"yes or no"},
        [SETTING_LAYOUT] = {"1, 2, 3, 4, 6, 8 or 10"},
        [SETTING_SEAT_SET] = {"none, all, or seats such as 1 3"},
    };
    const SettingInfo *info = &SETTINGS[setting];
    SettingText shown = by_kind[info->kind];
    if (info->kind == SETTING_NUMBER) {
        snprintf(shown.text, sizeof shown.text, "%u to %u", info->low, info->high);
    }
    return shown;
}

bool settings_pay_tickets(const Settings *settings, bool game_is_free)
{
    return settings->values[SETTING_TICKETS] &&
           (!game_is_free || settings->values[SETTING_FREE_PLAY_TICKETS]);
}

IoSettings settings_for_board(const Settings *settings)
{
    const uint32_t *values = settings->values;
    IoSettings board = {.pulse_min_ms = (uint16_t)values[SETTING_PULSE_MIN_MS],
                        .pulse_max_ms = (uint16_t)values[SETTING_PULSE_MAX_MS],
                        .pulses_per_coin = (uint8_t)values[SETTING_PULSES_PER_COIN],
                        .jam_ms = (uint16_t)values[SETTING_JAM_MS],
                        .inverted_inputs.notches = (uint16_t)values[SETTING_INVERT_NOTCH]};
    for (unsigned line = 0; line <= BUTTON_COUNT; line++) {
        for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
            board.inverted_inputs.seats[seat] |=
                (uint8_t)((values[SETTING_INVERT_LEFT + line] >> seat & 1) << line);
        }
    }
    for (unsigned line = 0; line < SWITCH_COUNT; line++) {
        board.inverted_inputs.switches |= (uint8_t)(values[SETTING_INVERT_TEST + line] << line);
    }
    for (unsigned output = 0; output < IO_OUTPUT_COUNT; output++) {
        board.inverted_outputs.masks[output] = (uint16_t)values[SETTING_INVERT_MOTOR + output];
    }
    return board;
}
