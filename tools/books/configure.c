/* The commands that show and change settings. */
#include <string.h>
#include <unistd.h>

#include "app/books/opening.h"
#include "app/books/pin.h"
#include "app/books/settings_copy.h"
#include "app/books/verify.h"
#include "app/settings/settings_ini.h"
#include "common/base/clock.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "tools/books/arguments.h"
#include "tools/books/commands.h"
#include "tools/books/confirm.h"

int command_settings(int argc, char **argv)
{
    const Arguments arguments = arguments_read(argc, argv, NULL, 0);
    Settings settings;
    Error error;
    if (!arguments_load_settings(&arguments, &settings, &error)) {
        return cli_fail(&error);
    }
    for (Setting setting = 0; setting < SETTING_LIMIT; setting = setting_next(setting)) {
        char assignment[96];
        snprintf(assignment, sizeof assignment, "%s = %s", setting_info(setting)->name,
                 setting_show(&settings, setting).text);
        printf("%-28s ; %s (%s)\n", assignment, setting_info(setting)->help,
               setting_show_range(setting).text);
    }
    return EXIT_DONE;
}

int command_export_settings(int argc, char **argv)
{
    const char *path = NULL;
    const Arguments arguments =
        arguments_read(argc, argv, OPTIONS({"output", 'o', .value = &path}), 0);
    Settings settings;
    Error error;
    if (!arguments_load_settings(&arguments, &settings, &error)) {
        return cli_fail(&error);
    }
    Buffer out = {0};
    settings_ini_write(&out, &settings);
    return finish_with_output(&out, path, OUTPUT_SETTINGS);
}

static void print_changes(const Settings *before, const Settings *after)
{
    for (Setting setting = 0; setting < SETTING_LIMIT; setting = setting_next(setting)) {
        const SettingText old_value = setting_show(before, setting);
        const SettingText new_value = setting_show(after, setting);
        if (strcmp(old_value.text, new_value.text) != 0) {
            printf("%s = %s (was %s)\n", setting_info(setting)->name, new_value.text,
                   old_value.text);
        }
    }
}

/* To name the price is to choose it, even if it stays as it is. */
static bool names_price(const Arguments *arguments, const Buffer *file, Settings settings)
{
    uint32_t *price = &settings.values[SETTING_COINS_PER_CREDIT];
    if (file) {
        *price = 0;
        return settings_ini_read(&settings, "", buffer_bytes(file), NULL) && *price != 0;
    }
    /* The words have been cut at their "=" by now. */
    for (size_t i = 0; i < arguments->words.count; i++) {
        if (setting_find(text_trim(arguments->words.items[i])) == SETTING_COINS_PER_CREDIT) {
            return true;
        }
    }
    return false;
}

/* The changes are in `file`, or if that is NULL, in the words. */
static bool change_locked(const Arguments *arguments, const Buffer *file,
                          Confirmation *confirmation, Error *error)
{
    Database database;
    FaultNote note;
    if (opening_open_books(&database, arguments->folder.text, clock_wall_seconds(), &note)) {
        log_warning("%s", note.detail);
    }
    const Stored stored = books_verify(&database);
    Ledger ledger = stored.ledger;
    const Settings before = ledger.settings;
    Settings after = before;
    bool ok =
        database_ok(&database) &&
        (file ? settings_ini_read(&after, arguments->words.items[0], buffer_bytes(file), error)
              : arguments_change_settings(arguments, &after, error));
    ok = ok && confirm_payout(confirmation, &before, &after, error);
    if (ok) {
        ledger_change_settings(&ledger, &after);
        if (names_price(arguments, file, after)) {
            ledger.price = PRICE_CHOSEN;
        }
        const LogAddition log = {&confirmation->note, confirmation->has_note, stored.fault_count};
        books_file_commit(&database, &ledger, log, clock_wall_seconds());
        settings_copy_save(&database, arguments->folder.text, &after, ledger.price);
    }
    if (!database_ok(&database)) {
        ok = error_set(
            error, "%s%s", database.error.text,
            database.trouble == TROUBLE_DAMAGE ? "; start the cabinet to restore the books" : "");
    }
    database_close(&database);
    if (ok && ledger.price == PRICE_LOST) {
        log_warning("the settings were lost, and no coin is taken until you set coins_per_credit");
    }
    if (ok && file) {
        print_changes(&before, &after);
    }
    return ok;
}

static bool change(const Arguments *arguments, const Buffer *file, Confirmation *confirmation,
                   Error *error)
{
    confirm_begin(confirmation, arguments_give_up_root(arguments));
    const int lock = arguments_take_folder(arguments, error);
    const bool ok = lock >= 0 && change_locked(arguments, file, confirmation, error);
    if (lock >= 0) {
        close(lock);
    }
    confirm_end(confirmation);
    return ok;
}

int command_set(int argc, char **argv)
{
    Confirmation confirmation = {0};
    const Arguments arguments =
        arguments_read(argc, argv, OPTIONS(CONFIRM_OPTIONS(confirmation)), ANY_NUMBER);
    if (arguments.words.count == 0) {
        cli_usage_error("set needs NAME=VALUE");
    }
    Error error;
    return change(&arguments, NULL, &confirmation, &error) ? EXIT_DONE : cli_fail(&error);
}

int command_import_settings(int argc, char **argv)
{
    const char *encoding = NULL;
    Confirmation confirmation = {0};
    const Arguments arguments = arguments_read(
        argc, argv, OPTIONS({"encoding", .value = &encoding}, CONFIRM_OPTIONS(confirmation)), 1);
    if (arguments.words.count == 0) {
        cli_usage_error("import-settings needs a FILE");
    }
    Buffer file = {0};
    Error error;
    const bool ok =
        text_read_file(arguments.words.items[0], cli_encoding(encoding), &file, &error) &&
        change(&arguments, &file, &confirmation, &error);
    buffer_free(&file);
    return ok ? EXIT_DONE : cli_fail(&error);
}

int command_reset_pin(int argc, char **argv)
{
    const Arguments arguments = arguments_read(argc, argv, NULL, 0);
    const char *folder = arguments.folder.text;
    const bool was_set = pin_state(folder).set;
    Error error;
    if (!file_exists(folder)) {
        error_write(&error, "%s: there is no such data directory", folder);
        return cli_fail(&error);
    }
    if (!pin_reset(folder, &error)) {
        return cli_fail(&error);
    }
    printf("%s: %s\n", folder, was_set ? "the PIN is removed" : "there was no PIN");
    return EXIT_DONE;
}
