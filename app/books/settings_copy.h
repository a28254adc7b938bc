/* The second place of the settings: a small file beside the books, which outlasts them and their
 * backups, and is newer than any backup. docs/books.md has its format. */
#pragma once

#include "app/books/database.h"
#include "app/money/ledger.h"

#define SETTINGS_COPY_FILE "settings-copy"

typedef struct SettingsCopy {
    bool found; /* and whole */
    PriceState price;
    Settings settings;
    bool listed[SETTING_LIMIT]; /* those that have ever left their default here */
} SettingsCopy;

/* One that cannot be read is a trouble of the database. */
SettingsCopy settings_copy_load(Database *database, const char *folder);

/* Makes the file agree with these, and syncs it. A failure is a trouble of the database, since a
 * stale copy would one day bring old prices back. */
void settings_copy_save(Database *database, const char *folder, const Settings *settings,
                        PriceState price);

/* Lays the listed settings over those of a backup. Adds the names of any that this changes to
 * `names`, with commas between. */
void settings_copy_apply(const SettingsCopy *copy, Settings *settings, Buffer *names);
