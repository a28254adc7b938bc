#include "app/settings/settings.h"

#include <assert.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "common/base/number.h"
#include "common/base/text.h"
#include "io_board/drivers/drivers.h"

Settings settings_initial(void)
{
    Settings settings = {0};
    for (Setting setting = 0; setting < SETTING_LIMIT; setting = setting_next(setting)) {
        const SettingInfo *info = setting_info(setting);
        const bool sound = settings_set(&settings, info->name, info->initial, NULL);
        assert(sound);
    }
    return settings;
}

bool setting_read_seats(const char *value, uint32_t *mask)
{
    *mask = text_is(value, "all") ? ALL_SEATS : 0;
    if (text_is(value, "all") || text_is(value, "none")) {
        return true;
    }
    SettingText copy;
    if (snprintf(copy.text, sizeof copy.text, "%s", value) >= (int)sizeof copy.text) {
        return false;
    }
    for (char *rest = text_fold(copy.text), *word; (word = strsep(&rest, " ,"));) {
        uint32_t seat = 0;
        if (number_read_u32(word, 1, SEAT_LIMIT, &seat, NULL)) {
            *mask |= 1U << (seat - 1);
        } else if (*word) {
            return false;
        }
    }
    return *mask != 0;
}

static bool read_switch(const char *value, uint32_t *out)
{
    bool on = false;
    const bool ok = number_read_switch(value, &on, NULL);
    *out = on;
    return ok;
}

static bool read_choice(const SettingInfo *info, const char *value, uint32_t *out)
{
    for (*out = 0; info->choices[*out] && !text_is(value, info->choices[*out]);) {
        ++*out;
    }
    return info->choices[*out] != NULL;
}

/* A number that is whole once it has been multiplied by `scale`. */
static bool read_scaled(const char *value, double low, double high, double scale, uint32_t *out)
{
    double number = 0;
    const bool ok = number_read(value, low / scale, high / scale, &number, NULL);
    *out = (uint32_t)llround(number * scale);
    return ok && fabs(number * scale - round(number * scale)) < 1e-4;
}

/* Fields are added to its end, so it can have no '#'. */
static bool is_fit_address(const char *value)
{
    static const char signs[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~:/?@!$&()*+,;=%[]";
    const char *host = strstr(value, "://");
    const bool is_web =
        strncasecmp(value, "http://", 7) == 0 || strncasecmp(value, "https://", 8) == 0;
    return strcmp(value, NO_ADDRESS) == 0 ||
           (is_web && strcspn(host + 3, "/?:") > 0 && strspn(value, signs) == strlen(value));
}

/* Text is kept as typed, but must not hold what a screen or a report cannot show. */
static bool is_fit_text(const SettingInfo *info, const char *value)
{
    static const char zone_signs[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789/_+-";
    const size_t size = strlen(value);
    if (size < info->low || size > info->high || value[0] == ' ' || value[size - 1] == ' ') {
        return false;
    }
    if (info->kind == SETTING_ZONE) {
        /* A zone is a file's name, which must not lead out of the database's folder. */
        return value[0] != '/' && strspn(value, zone_signs) == size;
    }
    return info->kind == SETTING_ADDRESS ? is_fit_address(value) : text_is_printable(value);
}

static bool read_value(const SettingInfo *info, const char *value, uint32_t *out)
{
    switch (info->kind) {
    case SETTING_SEAT_SET:
        return setting_read_seats(value, out);
    case SETTING_SWITCH:
        return read_switch(value, out);
    case SETTING_CHOICE:
        return read_choice(info, value, out);
    case SETTING_MONEY:
        return read_scaled(value, info->low, info->high, 100, out);
    case SETTING_COST:
        return read_scaled(value, info->low, info->high, COST_SCALE, out);
    case SETTING_SHIFT:
        return read_scaled(value, -(double)info->high, info->high, 1, out);
    case SETTING_WORDS:
    case SETTING_ZONE:
    case SETTING_ADDRESS:
        return is_fit_text(info, value);
    default:
        return number_read_u32(value, info->low, info->high, out, NULL) &&
               (info->kind != SETTING_LAYOUT || *out <= 4 || *out % 2 == 0);
    }
}

bool settings_set(Settings *settings, const char *name, const char *value, Error *error)
{
    const Setting setting = setting_find(name);
    if (setting == SETTING_LIMIT) {
        return error_set(error, "there is no setting named '%.60s'", name);
    }
    const SettingInfo *info = setting_info(setting);
    /* A zone's name and an address are syntax, unlike other text, and may have been typed in full
     * width. */
    char folded[4 * SETTING_TEXT_SIZE];
    if ((info->kind == SETTING_ZONE || info->kind == SETTING_ADDRESS) &&
        strlen(value) < sizeof folded) {
        text_copy(folded, sizeof folded, value);
        value = text_fold(folded);
    }
    if (info->kind == SETTING_ADDRESS && (!value[0] || text_is(value, NO_ADDRESS))) {
        value = NO_ADDRESS;
    }
    uint32_t number = 0;
    if (!read_value(info, value, &number)) {
        return error_set(error, "%s: '%.60s' is not allowed; expected %s", info->name, value,
                         setting_show_range(setting).text);
    }
    settings->values[setting] = number;
    if (setting_is_text(setting)) {
        /* Through a zeroed text, so that equal settings are equal bytes. */
        SettingText text = {""};
        text_copy(text.text, sizeof text.text, value);
        settings->texts[setting_text_index(setting)] = text;
    }
    return true;
}

void settings_apply_profiles(Settings *settings, const bool given[SETTING_LIMIT])
{
    Settings applied = *settings;
    for (const Driver *const *driver = DRIVERS; *driver; driver++) {
        const Setting first = setting_of_driver(*driver);
        for (size_t i = 0; (*driver)->apply_profile && i < (*driver)->setting_count; i++) {
            if (given[first + i]) {
                (*driver)->apply_profile(i, &applied.values[first]);
            }
        }
    }
    for (Setting setting = 0; setting < SETTING_LIMIT; setting = setting_next(setting)) {
        if (!given[setting]) {
            settings->values[setting] = applied.values[setting];
        }
    }
}

bool setting_allows(Setting setting, uint32_t value)
{
    const SettingInfo *info = setting_info(setting);
    if (!info->choices) {
        return info->name && value >= info->low && value <= info->high;
    }
    uint32_t count = 0;
    while (info->choices[count]) {
        count++;
    }
    return value < count;
}

bool settings_check(const Settings *settings, Error *error)
{
    const uint32_t *values = settings->values;
    for (const Driver *const *driver = DRIVERS; *driver; driver++) {
        if ((*driver)->check_settings &&
            !(*driver)->check_settings(&values[setting_of_driver(*driver)], error)) {
            return false;
        }
    }
    if (values[SETTING_TICKET_CAP] > 0 &&
        values[SETTING_MERCY_TICKETS] > values[SETTING_TICKET_CAP]) {
        return error_set(error, "mercy_tickets (%u) is above ticket_cap (%u)",
                         values[SETTING_MERCY_TICKETS], values[SETTING_TICKET_CAP]);
    }
    return true;
}

SettingText setting_show_seats(uint32_t mask)
{
    SettingText shown = {""};
    if (mask == 0 || mask == ALL_SEATS) {
        return mask ? (SettingText){"all"} : (SettingText){"none"};
    }
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        size_t used = strlen(shown.text);
        if (mask >> seat & 1) {
            snprintf(shown.text + used, sizeof shown.text - used, used ? " %u" : "%u", seat + 1);
        }
    }
    return shown;
}

SettingText setting_show_cost(int64_t cost)
{
    SettingText shown;
    int size = snprintf(shown.text, sizeof shown.text, "%" PRId64 ".%04" PRId64, cost / COST_SCALE,
                        cost % COST_SCALE);
    /* It keeps the two decimals that all money has. */
    for (int spare = 2; spare > 0 && shown.text[size - 1] == '0'; spare--) {
        shown.text[--size] = '\0';
    }
    return shown;
}

SettingText setting_show(const Settings *settings, Setting setting)
{
    const uint32_t value = settings->values[setting];
    SettingText shown = {""};
    switch (setting_info(setting)->kind) {
    case SETTING_SWITCH:
        return value ? (SettingText){"yes"} : (SettingText){"no"};
    case SETTING_SEAT_SET:
        return setting_show_seats(value);
    case SETTING_WORDS:
    case SETTING_ZONE:
    case SETTING_ADDRESS:
        return settings->texts[setting_text_index(setting)];
    case SETTING_CHOICE:
        text_copy(shown.text, sizeof shown.text, settings_choice(settings, setting));
        return shown;
    case SETTING_MONEY:
        snprintf(shown.text, sizeof shown.text, "%u.%02u", value / 100, value % 100);
        return shown;
    case SETTING_COST:
        return setting_show_cost(value);
    default:
        snprintf(shown.text, sizeof shown.text, "%d", (int32_t)value);
        return shown;
    }
}

SettingRange setting_show_range(Setting setting)
{
    static const SettingRange by_kind[] = {
        [SETTING_SWITCH] = {"yes or no"},
        [SETTING_LAYOUT] = {"1, 2, 3, 4, 6, 8 or 10"},
        [SETTING_SEAT_SET] = {"none, all, or seats such as 1 3"},
        [SETTING_MONEY] = {"0.01 to 999999.99"},
        [SETTING_COST] = {"0 to 9999.9999"},
        [SETTING_SHIFT] = {"a whole number, which may be negative"},
        [SETTING_ZONE] = {"system, or a name such as Asia/Shanghai"},
        [SETTING_ADDRESS] =
            {"none, or http:// or https:// and more, up to 47 letters with no space or #"},
    };
    const SettingInfo *info = setting_info(setting);
    SettingRange shown = by_kind[info->kind];
    if (info->kind == SETTING_NUMBER || info->kind == SETTING_WORDS) {
        snprintf(shown.text, sizeof shown.text, "%u to %u%s", info->low, info->high,
                 info->kind == SETTING_WORDS ? " bytes of text" : "");
    }
    if (info->kind == SETTING_MONEY && info->low == 0) {
        shown = (SettingRange){"0 to 999999.99"};
    }
    for (const char *const *choice = info->choices; choice && *choice; choice++) {
        const size_t used = strlen(shown.text);
        const char *joint = choice[1] ? ", " : " or ";
        snprintf(shown.text + used, sizeof shown.text - used, "%s%s", used ? joint : "", *choice);
    }
    return shown;
}

bool settings_pay_tickets(const Settings *settings, bool game_is_free)
{
    return settings->values[SETTING_TICKETS] &&
           (!game_is_free || settings->values[SETTING_FREE_PLAY_TICKETS]);
}

uint32_t settings_points_per_ticket(const Settings *settings, const char *game)
{
    for (size_t i = 0; i < games_count(); i++) {
        const uint32_t own = settings->values[setting_of_rate(games_at(i))];
        if (own > 0 && strcmp(games_at(i)->name, game) == 0) {
            return own;
        }
    }
    return settings->values[SETTING_POINTS_PER_TICKET];
}
