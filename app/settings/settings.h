/* The operator's settings, all from one table of names, ranges and help. */
#pragma once

#include "common/base/buffer.h"
#include "io_board/protocol/messages.h"

typedef enum Setting {
    SETTING_GAME,
    SETTING_SEATS,
    SETTING_FISHING_DIFFICULTY,
    SETTING_BUBBLES_DIFFICULTY,
    SETTING_SKI_DIFFICULTY,
    SETTING_ABANDON_SECONDS,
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
    SETTING_VOLUME,
    SETTING_ATTRACT_SOUND,
    SETTING_QUIET_FROM,
    SETTING_QUIET_UNTIL,
    SETTING_QUIET_VOLUME,
    SETTING_ROTATION, /* in quarter turns */
    SETTING_MARGIN_X,
    SETTING_MARGIN_Y,
    SETTING_LOW_QUALITY,
    SETTING_LANGUAGE,
    SETTING_CLOCK_SHIFT,
    SETTING_COIN_VALUE,
    SETTING_TIME_ZONE, /* the three that are text */
    SETTING_CURRENCY,
    SETTING_MACHINE_NAME,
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

enum { BONUS_TIERS = 3, TEXT_SETTING_COUNT = 3, SETTING_TEXT_SIZE = 48 };

/* The pages of the service menu, and the sections of an exported file. */
typedef enum SettingGroup {
    GROUP_GAME,
    GROUP_PRICING,
    GROUP_TICKETS,
    GROUP_SOUND,
    GROUP_SCREEN,
    GROUP_MACHINE,
    GROUP_TIMING,
    GROUP_WIRING,
    SETTING_GROUP_COUNT,
} SettingGroup;

extern const char *const SETTING_GROUP_NAMES[SETTING_GROUP_COUNT];

typedef enum SettingKind {
    SETTING_NUMBER,
    SETTING_SWITCH,
    SETTING_LAYOUT,   /* a number of seats for which there is a layout */
    SETTING_SEAT_SET, /* a mask, written as "none", "all" or "1 3 4" */
    SETTING_CHOICE,   /* the index of one of `choices` */
    SETTING_MONEY,    /* hundredths, written as "0.25" */
    SETTING_SHIFT,    /* an int32_t, from -high to high */
    SETTING_WORDS,    /* text of `low` to `high` bytes */
    SETTING_ZONE,     /* text: "system", or a name of the time zone database */
} SettingKind;

typedef struct SettingInfo {
    const char *name;
    SettingGroup group;
    SettingKind kind;
    const char *initial; /* as a person writes it */
    uint32_t low;
    uint32_t high;
    const char *help;
    const char *const *choices; /* up to a NULL */
    bool own;                   /* to one cabinet, so it is not exported to others */
} SettingInfo;

typedef struct SettingText {
    char text[SETTING_TEXT_SIZE];
} SettingText;

typedef struct SettingRange {
    char text[96];
} SettingRange;

typedef struct Settings {
    uint32_t values[SETTING_COUNT];
    SettingText texts[TEXT_SETTING_COUNT];
} Settings;

extern const SettingInfo SETTINGS[SETTING_COUNT];

Settings settings_initial(void);

/* Reads one value as a person writes it. The error names the setting and what is allowed. */
bool settings_set(Settings *settings, const char *name, const char *value, Error *error);

/* Whether the values make sense together. */
bool settings_check(const Settings *settings, Error *error);

/* A value as settings_set() reads it, and the values allowed, for people. */
SettingText setting_show(const Settings *settings, Setting setting);
SettingRange setting_show_range(Setting setting);

static inline const char *settings_text(const Settings *settings, Setting setting)
{
    return settings->texts[setting - SETTING_TIME_ZONE].text;
}

/* The word that a SETTING_CHOICE stands at. */
static inline const char *settings_choice(const Settings *settings, Setting setting)
{
    return SETTINGS[setting].choices[settings->values[setting]];
}

bool settings_pay_tickets(const Settings *settings, bool game_is_free);

/* The part that the IO board keeps. */
IoSettings settings_for_board(const Settings *settings);
