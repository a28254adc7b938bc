#include "app/settings/settings_ini.h"

#include <string.h>

#include "app/settings/calendar.h"
#include "common/base/ini.h"
#include "common/base/number.h"
#include "common/base/text.h"

enum { VERSION = 1 };

typedef struct SettingsReader {
    Settings settings;
    unsigned lines[SETTING_LIMIT]; /* 0 for one that is not given */
    size_t group;                  /* SETTING_GROUP_COUNT before the first heading */
    size_t count;
} SettingsReader;

void settings_ini_write(Buffer *out, const Settings *settings)
{
    buffer_print(out, "; Reefcade settings, for 'reefcade-books import-settings'.\nversion = %d\n",
                 VERSION);
    for (SettingGroup group = 0; group < SETTING_GROUP_COUNT; group++) {
        buffer_print(out, "\n[%s]\n", SETTING_GROUP_NAMES[group]);
        for (Setting setting = 0; setting < SETTING_LIMIT; setting = setting_next(setting)) {
            const SettingInfo *info = setting_info(setting);
            if (info->group == group && !info->own) {
                buffer_print(out, "; %s (%s)\n%s = ", info->help, setting_show_range(setting).text,
                             info->name);
                ini_write_value(out, setting_show(settings, setting).text);
                buffer_print(out, "\n");
            }
        }
    }
}

static bool refuse_unknown(size_t group, Error *error)
{
    Buffer names = {0};
    for (Setting setting = 0; setting < SETTING_LIMIT; setting = setting_next(setting)) {
        if (setting_info(setting)->group == group) {
            buffer_print(&names, "%s%s", names.size ? ", " : "", setting_info(setting)->name);
        }
    }
    error_write(error, "there is no such setting; %s%s",
                names.size ? "this section has " : "'reefcade-books settings' lists them",
                buffer_text(&names));
    buffer_free(&names);
    return false;
}

/* A setting is taken under any heading, so that a later version may move it to another page. */
static bool read_setting(SettingsReader *reader, Setting setting, const IniEntry *entry,
                         Error *error)
{
    if (reader->lines[setting] != 0) {
        return error_set(error, "is given twice, first on line %u", reader->lines[setting]);
    }
    reader->lines[setting] = entry->line;
    reader->count++;
    return (settings_set(&reader->settings, entry->key, entry->value, NULL) &&
            (setting != SETTING_TIME_ZONE ||
             calendar_check_zone(settings_text(&reader->settings, setting), NULL))) ||
           error_set(error, "'%.60s' is not allowed; expected %s", entry->value,
                     setting_show_range(setting).text);
}

static bool read_entry(void *context, const IniEntry *entry, Error *error)
{
    SettingsReader *reader = context;
    if (!entry->key) {
        return text_choose(entry->section, SETTING_GROUP_NAMES, SETTING_GROUP_COUNT, &reader->group,
                           error);
    }
    if (text_is(entry->key, "version")) {
        uint32_t version = 0;
        return number_read_u32(entry->value, VERSION, VERSION, &version, NULL) ||
               error_set(error, "this program reads version %d", VERSION);
    }
    const Setting setting = setting_find(entry->key);
    if (setting == SETTING_LIMIT) {
        return refuse_unknown(reader->group, error);
    }
    return read_setting(reader, setting, entry, error);
}

/* The last line of those whose settings the complaint names. */
static unsigned line_to_blame(const SettingsReader *reader, const char *complaint)
{
    unsigned line = 1;
    for (Setting setting = 0; setting < SETTING_LIMIT; setting = setting_next(setting)) {
        if (reader->lines[setting] > line && strstr(complaint, setting_info(setting)->name)) {
            line = reader->lines[setting];
        }
    }
    return line;
}

bool settings_ini_read(Settings *settings, const char *name, Bytes content, Error *error)
{
    SettingsReader reader = {*settings, .group = SETTING_GROUP_COUNT};
    if (!ini_read(name, content, read_entry, &reader, error)) {
        return false;
    }
    if (reader.count == 0) {
        return error_set(error, "%s:1: there is no setting in this file", name);
    }
    bool given[SETTING_LIMIT];
    for (size_t i = 0; i < SETTING_LIMIT; i++) {
        given[i] = reader.lines[i] != 0;
    }
    settings_apply_profiles(&reader.settings, given);
    Error clash;
    if (!settings_check(&reader.settings, &clash)) {
        return error_set(error, "%s:%u: %s", name, line_to_blame(&reader, clash.text), clash.text);
    }
    *settings = reader.settings;
    return true;
}
