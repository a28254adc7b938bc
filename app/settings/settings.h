/* The values of the operator's settings, and how people write them. */
#pragma once

#include "app/settings/table.h"
#include "common/base/buffer.h"

/* A ticket costs a fraction of a cent, so costs are in ten-thousandths of the currency. */
enum { COST_SCALE = 10000 };

/* The value of a SETTING_ADDRESS that has none. */
#define NO_ADDRESS "none"

typedef struct SettingText {
    char text[SETTING_TEXT_SIZE];
} SettingText;

typedef struct SettingRange {
    char text[96];
} SettingRange;

typedef struct Settings {
    uint32_t values[SETTING_LIMIT];
    SettingText texts[TEXT_SETTING_LIMIT];
} Settings;

Settings settings_initial(void);

/* Reads one value as a person writes it. The error names the setting and what is allowed. */
bool settings_set(Settings *settings, const char *name, const char *value, Error *error);

/* Call it once a person has given some settings. Each profile among them sets what its part needs,
 * except for what was given too. What is loaded from the books has been through this already. */
void settings_apply_profiles(Settings *settings, const bool given[SETTING_LIMIT]);

/* For a number or a choice: whether it can have that value. */
bool setting_allows(Setting setting, uint32_t value);

/* Whether the values make sense together. */
bool settings_check(const Settings *settings, Error *error);

/* A value as settings_set() reads it, and the values allowed, for people. */
SettingText setting_show(const Settings *settings, Setting setting);
SettingRange setting_show_range(Setting setting);

/* A mask of seats, written as "none", "all" or "1 3 4". */
bool setting_read_seats(const char *value, uint32_t *mask);
SettingText setting_show_seats(uint32_t mask);

/* A cost, with two to four decimals. */
SettingText setting_show_cost(int64_t cost);

static inline const char *settings_text(const Settings *settings, Setting setting)
{
    return settings->texts[setting_text_index(setting)].text;
}

/* The word that a SETTING_CHOICE stands at. */
static inline const char *settings_choice(const Settings *settings, Setting setting)
{
    return setting_info(setting)->choices[settings->values[setting]];
}

bool settings_pay_tickets(const Settings *settings, bool game_is_free);

/* The rate of the game of that name: its own if it has one, and otherwise the common one. */
uint32_t settings_points_per_ticket(const Settings *settings, const char *game);
