/* The operator's settings, all from one table of names, ranges and help. */
#pragma once

#include "common/base/buffer.h"
#include "io_board/protocol/messages.h"

typedef enum Setting {
    SETTING_SEATS,
    SETTING_COINS_PER_CREDIT,
    SETTING_BONUS_1_COINS,
    SETTING_BONUS_1_CREDITS,
    SETTING_BONUS_2_COINS,
    SETTING_BONUS_2_CREDITS,
    SETTING_BONUS_3_COINS,
    SETTING_BONUS_3_CREDITS,
    SETTING_CREDIT_CAP,
    SETTING_FREE_PLAY,
    SETTING_FREE_PLAY_TICKETS,
    SETTING_TICKETS,
    SETTING_POINTS_PER_TICKET,
    SETTING_MERCY_TICKETS,
    SETTING_TICKET_CAP,
    SETTING_ABANDON_SECONDS,
    SETTING_PULSE_MIN_MS,
    SETTING_PULSE_MAX_MS,
    SETTING_PULSES_PER_COIN,
    SETTING_JAM_MS,
    SETTING_INVERT_LEFT, /* then one for each further bit of a seat's input lines */
    SETTING_INVERT_COIN = SETTING_INVERT_LEFT + BUTTON_COUNT,
    SETTING_INVERT_NOTCH,
    SETTING_INVERT_TEST, /* then one for each further Switch */
    SETTING_INVERT_MOTOR = SETTING_INVERT_TEST + SWITCH_COUNT, /* and so on for each IoOutput */
    SETTING_COUNT = SETTING_INVERT_MOTOR + IO_OUTPUT_COUNT,
} Setting;

enum { BONUS_TIERS = 3 };

typedef enum SettingKind {
    SETTING_NUMBER,
    SETTING_SWITCH,
    SETTING_LAYOUT,   /* a number of seats for which there is a layout */
    SETTING_SEAT_SET, /* a mask, written as "none", "all" or "1 3 4" */
} SettingKind;

typedef struct SettingInfo {
    const char *name;
    SettingKind kind;
    uint32_t initial;
    uint32_t low;
    uint32_t high;
    const char *help;
} SettingInfo;

typedef struct Settings {
    uint32_t values[SETTING_COUNT];
} Settings;

typedef struct SettingText {
    char text[48];
} SettingText;

extern const SettingInfo SETTINGS[SETTING_COUNT];

Settings settings_initial(void);

/* Reads one value as a person writes it. The error names the setting and what is allowed. */
bool settings_set(Settings *settings, const char *name, const char *value, Error *error);

/* Whether the values make sense together. */
bool settings_check(const Settings *settings, Error *error);

/* A value as settings_set() reads it, and the values allowed, for people. */
SettingText setting_show(Setting setting, uint32_t value);
SettingText setting_show_range(Setting setting);

bool settings_pay_tickets(const Settings *settings, bool game_is_free);

/* The part that the IO board keeps. */
IoSettings settings_for_board(const Settings *settings);
