#include "app/books/settings_copy.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

#include "app/books/folder.h"
#include "common/base/memory.h"

static const char HEADING[] = "REEF-SETTINGS 1\n";
static const char *const PRICES[] = {[PRICE_UNTRIED] = "price untried",
                                     [PRICE_CHOSEN] = "price chosen",
                                     [PRICE_LOST] = "price lost"};

typedef struct CheckLine {
    char text[sizeof "check 01234567\n"];
} CheckLine;

static FilePath path_in(const char *folder)
{
    return file_path("%s/" SETTINGS_COPY_FILE, folder);
}

static CheckLine check_line(const uint8_t *data, size_t size)
{
    CheckLine line;
    snprintf(line.text, sizeof line.text, "check %08x\n", (unsigned)crc32_z(0, data, size));
    return line;
}

static bool differs(const Settings *a, const Settings *b, Setting setting)
{
    return strcmp(setting_show(a, setting).text, setting_show(b, setting).text) != 0;
}

static void take_line(Database *database, SettingsCopy *copy, char *line)
{
    const char *name = strsep(&line, "=");
    for (size_t price = 0; price < COUNT_OF(PRICES); price++) {
        if (strcmp(name, PRICES[price]) == 0) {
            copy->price = (PriceState)price;
        }
    }
    Error cause;
    if (line && settings_set(&copy->settings, name, line, &cause)) {
        copy->listed[setting_find(name)] = true;
    } else if (line) {
        /* The file is whole, so a newer program wrote it. */
        database_fail(database, TROUBLE_ACCESS, SETTINGS_COPY_FILE ": %s", cause.text);
    }
}

SettingsCopy settings_copy_load(Database *database, const char *folder)
{
    SettingsCopy copy = {.settings = settings_initial()};
    const size_t check_size = sizeof(CheckLine) - 1;
    Buffer content = {0};
    if (folder_read(database, path_in(folder).text, &content) && content.size > check_size) {
        const size_t body = content.size - check_size;
        copy.found = strncmp(buffer_text(&content), HEADING, strlen(HEADING)) == 0 &&
                     strcmp(buffer_text(&content) + body, check_line(content.data, body).text) == 0;
    }
    for (char *rest = (char *)content.data; copy.found && rest;) {
        take_line(database, &copy, strsep(&rest, "\n"));
    }
    buffer_free(&content);
    return copy;
}

void settings_copy_save(Database *database, const char *folder, const Settings *settings,
                        PriceState price)
{
    const SettingsCopy old = settings_copy_load(database, folder);
    bool changed = !old.found || old.price != price;
    Buffer content = {0};
    buffer_print(&content, "%s%s\n", HEADING, PRICES[price]);
    for (Setting setting = 0; setting < SETTING_LIMIT; setting = setting_next(setting)) {
        const bool is_new = differs(&old.settings, settings, setting);
        changed = changed || is_new;
        if (old.listed[setting] || is_new) {
            buffer_print(&content, "%s=%s\n", setting_info(setting)->name,
                         setting_show(settings, setting).text);
        }
    }
    buffer_print(&content, "%s", check_line(content.data, content.size).text);
    if (changed && database_ok(database) &&
        !file_save(path_in(folder).text, buffer_bytes(&content), &database->error)) {
        database->trouble = TROUBLE_ACCESS;
    }
    buffer_free(&content);
}

void settings_copy_apply(const SettingsCopy *copy, Settings *settings, Buffer *names)
{
    Settings merged = *settings;
    for (Setting setting = 0; setting < SETTING_LIMIT; setting = setting_next(setting)) {
        if (copy->listed[setting]) {
            settings_set(&merged, setting_info(setting)->name,
                         setting_show(&copy->settings, setting).text, NULL);
        }
    }
    /* The backup may be another cabinet's, whose settings clash with these. */
    if (copy->found && !settings_check(&merged, NULL)) {
        merged = copy->settings;
    }
    for (Setting setting = 0; setting < SETTING_LIMIT; setting = setting_next(setting)) {
        if (differs(&merged, settings, setting)) {
            buffer_print(names, "%s%s", names->size ? ", " : "", setting_info(setting)->name);
        }
    }
    *settings = merged;
}
