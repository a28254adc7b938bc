#include "app/books/opening.h"

#include <errno.h>
#include <stdio.h>

#include "app/books/backup.h"
#include "app/books/counters.h"
#include "app/books/folder.h"
#include "app/books/restore.h"
#include "app/books/settings_copy.h"
#include "app/books/simulated.h"
#include "app/books/watermark.h"

typedef enum Found { FOUND_BOOKS, FOUND_BACKUP, FOUND_NOTHING, FOUND_RUBBISH } Found;

/* Books in use have a write-ahead log and a backup has none, which the file's header tells. */
static Found look_at(Database *database)
{
    enum { WRITE_VERSION_AT = 18, WITHOUT_LOG = 1, WITH_LOG = 2 };
    uint8_t header[WRITE_VERSION_AT + 1];
    FILE *file = fopen(database->path.text, "rbe");
    const bool whole = file && fread(header, sizeof header, 1, file) == 1;
    if (file ? ferror(file) : errno != ENOENT) {
        folder_fail(database, database->path.text, "read");
    }
    if (file) {
        fclose(file);
    }
    if (!whole) {
        return FOUND_NOTHING;
    }
    switch (header[WRITE_VERSION_AT]) {
    case WITH_LOG:
        return FOUND_BOOKS;
    case WITHOUT_LOG:
        return FOUND_BACKUP;
    default:
        /* SQLite takes any other version for a read-only file, which no operator could cure. */
        return FOUND_RUBBISH;
    }
}

static bool has(Database *database, const char *data_dir, const char *name)
{
    return folder_has(database, file_path("%s/%s", data_dir, name).text);
}

bool opening_open_books(Database *database, const char *data_dir, int64_t wall_seconds,
                        FaultNote *note)
{
    const FilePath path = file_path("%s/" BOOKS_FILE, data_dir);
    *database = (Database){.path = path};
    simulated_finish_moving(database, data_dir);
    const Found found = look_at(database);
    /* Books are backed up at their first start, and a cabinet leaves the other files behind too. */
    const bool has_backup = backup_newest_below(database, data_dir, ULONG_MAX) > 0;
    const bool has_run =
        has(database, data_dir, WATERMARK_FILE) || has(database, data_dir, COUNTERS_FILE);
    const bool has_traces = has_run || has(database, data_dir, SETTINGS_COPY_FILE) ||
                            has(database, data_dir, "damaged-1.db");
    if (!database_ok(database)) {
        return false;
    }
    bool restored = false;
    if (found == FOUND_RUBBISH) {
        database_fail(database, TROUBLE_DAMAGE, "its header is not that of a database");
    } else if (found == FOUND_NOTHING && has_backup) {
        database_fail(database, TROUBLE_DAMAGE, "the file is missing or empty");
    } else if (found == FOUND_NOTHING && has_run) {
        *database = restore_newest(data_dir, BOOKS_FILE " is missing or empty", wall_seconds, note);
        restored = database_ok(database);
    } else if (found == FOUND_NOTHING && has_traces) {
        *database = restore_settings(data_dir, wall_seconds);
    } else if (found == FOUND_BACKUP) {
        *database = restore_in_place(data_dir, wall_seconds, note);
        restored = database_ok(database);
    }
    const uint64_t mark = watermark_read(database, data_dir);
    if (database_ok(database)) {
        (has_backup || has_traces ? books_file_open_used : books_file_open)(database, path.text);
        const Stored stored = books_file_load(database);
        watermark_check(database, &stored.ledger, mark);
    }
    return restored;
}
