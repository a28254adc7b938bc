/* The commands that check, copy and bring back the books. */
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/books/backup.h"
#include "app/books/counters.h"
#include "app/books/restore.h"
#include "app/books/schema.h"
#include "app/books/settings_copy.h"
#include "app/books/verify.h"
#include "app/books/watermark.h"
#include "common/base/clock.h"
#include "tools/books/arguments.h"
#include "tools/books/commands.h"

static void open_verified(Database *database, const char *folder)
{
    Database beside = {0};
    const uint64_t mark = watermark_read(&beside, folder);
    books_file_open_snapshot(database, folder);
    database_adopt(database, &beside);
    const Stored stored = books_verify(database);
    watermark_check(database, &stored.ledger, mark);
}

int command_verify(int argc, char **argv)
{
    Database database;
    open_verified(&database, arguments_read(argc, argv, NULL, 0).folder.text);
    Buffer out = {0};
    buffer_print(&out, "%s: the books are whole and balance\n", database.path.text);
    return finish_reading(&database, &out, NULL);
}

/* A slip of the hand must not put the copy in place of the books, a key or a device. */
static bool check_target(const char *path, const char *data_dir, Error *error)
{
    FilePath copy = file_path("%s", path);
    FilePath folder;
    FilePath data;
    if (!realpath(dirname(copy.text), folder.text)) {
        return error_set(error, "%s: there is no such folder", path);
    }
    /* Books that have been in use have a mark beside them, and their backups one folder down. */
    const bool is_backups = strcmp(strrchr(folder.text, '/'), "/backups") == 0;
    if ((realpath(data_dir, data.text) && strcmp(folder.text, data.text) == 0) ||
        file_exists(file_path("%s/%sbooks.mark", folder.text, is_backups ? "../" : "").text)) {
        return error_set(error, "%s: a backup belongs outside the data directory", path);
    }
    struct stat status;
    return lstat(path, &status) != 0 || S_ISREG(status.st_mode) ||
           error_set(error, "%s: is not a plain file", path);
}

/* Whether the books at `path` hold nothing that `present` lacks. After a new disk or a restore, the
 * weekly backup must not take the place of the only copy of the old books. */
static bool holds_earlier_state(const char *path, const Stored *present)
{
    Database database;
    database_open(&database, path, false);
    schema_require(&database);
    const Stored old = books_file_load(&database);
    database_close(&database);
    bool is_earlier = database_ok(&database) && old.change_count <= present->change_count;
    for (const DeviceBook *book = old.ledger.devices;
         book < old.ledger.devices + old.ledger.device_count; book++) {
        is_earlier &=
            book->counts.identity == ledger_device(&present->ledger, book->name)->counts.identity;
    }
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
            is_earlier &= old.ledger.accounts[seat].tallies[tally] <=
                          present->ledger.accounts[seat].tallies[tally];
        }
    }
    return is_earlier;
}

static bool make_way_for_backup(Database *database, const char *path, const char *data_dir,
                                Error *error)
{
    const Stored present = books_file_load(database);
    return check_target(path, data_dir, error) && output_check(path, OUTPUT_BOOKS, error) &&
           (holds_earlier_state(path, &present) || output_make_way(path, OUTPUT_BOOKS, error));
}

int command_backup(int argc, char **argv)
{
    const char *path = NULL;
    const Arguments arguments =
        arguments_read(argc, argv, OPTIONS({"output", 'o', .value = &path}), 1);
    if (!path == (arguments.words.count == 0)) {
        cli_usage_error("backup needs -o FILE");
    }
    path = path ? path : arguments.words.items[0];
    Database database;
    open_verified(&database, arguments.folder.text);
    /* So that the copy is of the moment that was verified. */
    database_move_to_memory(&database);
    Error error = database.error;
    const bool ok = database_ok(&database) &&
                    make_way_for_backup(&database, path, arguments.folder.text, &error) &&
                    backup_copy(&database, path, &error);
    database_close(&database);
    return ok ? EXIT_DONE : cli_fail(&error);
}

/* The counters and the settings outlast a restore in files that the cabinet writes at its start.
 * Books of the first release have neither until then. If those books are damaged or missing, there
 * is nothing to keep. */
static void keep_counters_and_settings(const char *folder)
{
    if (file_exists(file_path("%s/" COUNTERS_FILE, folder).text)) {
        return;
    }
    Database present;
    books_file_open_snapshot(&present, folder);
    const Ledger ledger = books_verify(&present).ledger;
    Lifetime lifetime;
    lifetime_read(&lifetime, &present, &ledger);
    if (database_ok(&present)) {
        Counters counters = {0};
        counters_advance(&counters, &lifetime, true);
        counters_save(&counters, folder);
        settings_copy_save(&present, folder, &ledger.settings, ledger.price);
    }
    database_close(&present);
}

int command_restore(int argc, char **argv)
{
    const Arguments arguments = arguments_read(argc, argv, NULL, 1);
    if (arguments.words.count == 0) {
        cli_usage_error("restore needs a FILE");
    }
    /* It is read first, as the user who asked: the books' owner may not be allowed to. */
    Database source;
    database_open(&source, arguments.words.items[0], false);
    schema_require(&source);
    database_move_to_memory(&source);
    books_verify(&source);
    Error error = source.error;
    FaultNote note;
    const int lock = database_ok(&source) ? arguments_take_folder(&arguments, &error) : -1;
    bool ok = false;
    if (lock >= 0) {
        keep_counters_and_settings(arguments.folder.text);
        const Database outcome =
            restore_from(arguments.folder.text, &source, clock_wall_seconds(), &note);
        ok = database_ok(&outcome);
        error = outcome.error;
        close(lock);
    }
    database_close(&source);
    if (!ok) {
        return cli_fail(&error);
    }
    printf("%s: %s\n", arguments.folder.text, note.detail);
    return EXIT_DONE;
}
