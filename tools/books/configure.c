#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "app/books/backup.h"
#include "app/books/calendar.h"
#include "app/books/folder.h"
#include "app/books/verify.h"
#include "common/base/clock.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "tools/books/commands.h"

void configure_print(const Settings *settings)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        char assignment[96];
        snprintf(assignment, sizeof assignment, "%s = %s", SETTINGS[setting].name,
                 setting_show(settings, setting).text);
        printf("%-28s ; %s (%s)\n", assignment, SETTINGS[setting].help,
               setting_show_range(setting).text);
    }
}

static bool apply(Settings *settings, char *const *changes, size_t count, Error *error)
{
    for (size_t i = 0; i < count; i++) {
        char *value = strchr(changes[i], '=');
        if (!value) {
            return error_set(error, "'%.60s' is not NAME=VALUE", changes[i]);
        }
        *value++ = '\0';
        if (!settings_set(settings, text_trim(changes[i]), text_trim(value), error)) {
            return false;
        }
    }
    return settings_check(settings, error) &&
           calendar_check_zone(settings_text(settings, SETTING_TIME_ZONE), error);
}

static bool change_locked(const char *data_dir, char *const *changes, size_t count, Error *error)
{
    Database database;
    FaultNote note;
    if (backup_open_books(&database, data_dir, clock_wall_seconds(), &note)) {
        log_warning("%s", note.detail);
    }
    Stored stored = books_verify(&database);
    bool ok = database_ok(&database) && apply(&stored.ledger.settings, changes, count, error);
    if (ok) {
        books_file_commit(&database, &stored.ledger, (LogAddition){0}, clock_wall_seconds());
    }
    if (!database_ok(&database)) {
        ok = error_set(
            error, "%s%s", database.error.text,
            database.trouble == TROUBLE_DAMAGE ? "; start the cabinet to restore the books" : "");
    }
    database_close(&database);
    return ok;
}

bool configure_change(const char *data_dir, char *const *changes, size_t count, Error *error)
{
    int lock = data_folder_lock(data_dir, error);
    if (lock < 0) {
        return false;
    }
    bool ok = change_locked(data_dir, changes, count, error);
    close(lock);
    return ok;
}
