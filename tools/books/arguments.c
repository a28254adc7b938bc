#include "tools/books/arguments.h"

#include <assert.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/books/folder.h"
#include "app/books/settings_copy.h"
#include "common/base/log.h"
#include "common/base/output.h"
#include "common/base/text.h"
#include "tools/books/commands.h"

enum { OPTION_LIMIT = 12 };

static bool has_books(const char *folder)
{
    /* Books that this user may not see are an error to tell of, and no new cabinet. */
    return access(file_path("%s/" BOOKS_FILE, folder).text, F_OK) == 0 || errno != ENOENT;
}

static FilePath choose_folder(const char *given)
{
    const FilePath own = data_folder(given);
    const bool chosen = given || getenv("XDG_STATE_HOME") || has_books(own.text);
    return chosen || !file_exists(SERVICE_DATA_FOLDER) ? own : (FilePath){SERVICE_DATA_FOLDER};
}

Arguments arguments_read(int argc, char **argv, const CliOption *options, size_t word_limit)
{
    const char *given = NULL;
    CliOption all[OPTION_LIMIT] = {{"data-dir", .value = &given}};
    for (size_t i = 0; options && options[i].name; i++) {
        assert(i + 2 < OPTION_LIMIT);
        all[i + 1] = options[i];
    }
    const CliWords words = cli_parse(argc, argv, all, BOOKS_HELP);
    if (words.count > word_limit) {
        cli_usage_error("'%s' is not an option", words.items[word_limit]);
    }
    return (Arguments){choose_folder(given), words};
}

bool arguments_load_settings(const Arguments *arguments, Settings *settings, Error *error)
{
    const char *folder = arguments->folder.text;
    Database database = {.path = arguments->folder};
    if (has_books(folder)) {
        books_file_open_snapshot(&database, folder);
        *settings = books_file_load(&database).ledger.settings;
        database_close(&database);
    } else {
        const SettingsCopy copy = settings_copy_load(&database, folder);
        *settings = copy.settings;
        if (database_ok(&database)) {
            log_warning("%s has no books, so the settings are %s", folder,
                        copy.found ? "those of " SETTINGS_COPY_FILE : "the defaults");
        }
    }
    return database_ok(&database) || error_set(error, "%s", database.error.text);
}

bool arguments_change_settings(const Arguments *arguments, Settings *settings, Error *error)
{
    bool given[SETTING_LIMIT] = {false};
    for (size_t i = 0; i < arguments->words.count; i++) {
        char *value = arguments->words.items[i];
        char *name = strsep(&value, "=");
        if (!value) {
            return error_set(error, "'%.60s' is not NAME=VALUE", name);
        }
        name = text_trim(name);
        if (!settings_set(settings, name, text_trim(value), error)) {
            return false;
        }
        given[setting_find(name)] = true;
    }
    settings_apply_profiles(settings, given);
    return settings_check(settings, error) &&
           calendar_check_zone(settings_text(settings, SETTING_TIME_ZONE), error);
}

static bool has_another_owner(const char *folder, struct stat *status)
{
    return geteuid() == 0 && stat(folder, status) == 0 && status->st_uid != 0;
}

bool arguments_give_up_root(const Arguments *arguments)
{
    return has_another_owner(arguments->folder.text, &(struct stat){0});
}

int arguments_take_folder(const Arguments *arguments, Error *error)
{
    const char *folder = arguments->folder.text;
    struct stat status;
    if (has_another_owner(folder, &status) &&
        (setgid(status.st_gid) != 0 || setuid(status.st_uid) != 0)) {
        error_write(error, "%s: cannot become its owner: %s", folder, strerror(errno));
        return -1;
    }
    return data_folder_lock(folder, error);
}

int finish_with_output(Buffer *content, const char *path, OutputKind kind)
{
    Error error;
    const bool ok = !path || output_save(path, kind, buffer_bytes(content), &error);
    if (!path) {
        fputs(buffer_text(content), stdout);
    }
    buffer_free(content);
    return ok ? EXIT_DONE : cli_fail(&error);
}

int finish_reading(Database *database, Buffer *content, const char *path)
{
    database_close(database);
    if (!database_ok(database)) {
        buffer_free(content);
        return cli_fail(&database->error);
    }
    return finish_with_output(content, path, OUTPUT_TEXT);
}

void add_json(Buffer *out, json_t *value)
{
    char *text = json_dumps(value, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    buffer_print(out, "%s\n", text ? text : "null");
    free(text);
    json_decref(value);
}

json_t *json_text(const char *text)
{
    Buffer mended = {0};
    text_replace_bad_bytes(&mended, text);
    json_t *string = json_string(buffer_text(&mended));
    buffer_free(&mended);
    return string;
}

json_t *json_ratio(double value)
{
    return value < 0 ? json_null() : json_real(round(value * 1000) / 1000);
}

json_t *json_with_tallies(json_t *object, const int64_t *tallies)
{
    for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
        json_object_set_new(object, TALLY_NAMES[tally], json_integer(tallies[tally]));
    }
    return object;
}
