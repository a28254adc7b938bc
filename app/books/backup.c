#include "app/books/backup.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/books/schema.h"
#include "app/books/verify.h"
#include "app/books/watermark.h"
#include "common/base/memory.h"

#define BACKUP_PREFIX "books-"

/* The files that make up one database. */
static const char *const ENDINGS[] = {"", "-wal", "-shm", "-journal"};

static FilePath backup_path(const char *data_dir, unsigned long number)
{
    return file_path("%s/backups/" BACKUP_PREFIX "%08lu.db", data_dir, number);
}

/* The highest number below `limit` that a backup has, or 0. */
static unsigned long newest_below(const char *data_dir, unsigned long limit)
{
    unsigned long newest = 0;
    DIR *folder = opendir(file_path("%s/backups", data_dir).text);
    if (!folder) {
        return 0;
    }
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (strncmp(entry->d_name, BACKUP_PREFIX, strlen(BACKUP_PREFIX)) == 0) {
            char *end = NULL;
            unsigned long number = strtoul(entry->d_name + strlen(BACKUP_PREFIX), &end, 10);
            if (strcmp(end, ".db") == 0 && number > newest && number < limit) {
                newest = number;
            }
        }
    }
    closedir(folder);
    return newest;
}

/* `origin` and `aftermath` open and close the note's words. */
static void mark_restored(Database *database, const char *origin, const char *aftermath,
                          int64_t wall_seconds, FaultNote *note)
{
    const Stored stored = books_verify(database);
    Ledger ledger = stored.ledger;
    ledger_mark_restored(&ledger);
    int64_t credits = 0;
    int64_t tickets = 0;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        const int64_t *before = stored.ledger.accounts[seat].tallies;
        const int64_t *after = ledger.accounts[seat].tallies;
        credits += after[TALLY_CREDITS_UNSETTLED] - before[TALLY_CREDITS_UNSETTLED];
        tickets += after[TALLY_TICKETS_UNSETTLED] - before[TALLY_TICKETS_UNSETTLED];
    }
    *note = fault_note(FAULT_BOOKS_RESTORED, NO_SEAT,
                       "started from %s, with %" PRId64 " credits and %" PRId64
                       " tickets to settle; %s",
                       origin, credits, tickets, aftermath);
    books_file_commit(database, &ledger, (LogAddition){note, 1, stored.fault_count}, wall_seconds);
}

typedef enum Found { FOUND_BOOKS, FOUND_BACKUP, FOUND_NOTHING, FOUND_RUBBISH } Found;

/* Books in use have a write-ahead log and a backup has none, which the file's header tells. */
static Found look_at(const char *path)
{
    enum { WRITE_VERSION_AT = 18, WITHOUT_LOG = 1, WITH_LOG = 2 };
    uint8_t header[WRITE_VERSION_AT + 1];
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return errno == ENOENT ? FOUND_NOTHING : FOUND_BOOKS;
    }
    const bool whole = fread(header, sizeof header, 1, file) == 1;
    const bool unreadable = ferror(file);
    fclose(file);
    if (!whole) {
        return unreadable ? FOUND_BOOKS : FOUND_NOTHING;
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

bool backup_open_books(Database *database, const char *data_dir, int64_t wall_seconds,
                       FaultNote *note)
{
    const FilePath path = file_path("%s/" BOOKS_FILE, data_dir);
    const Found found = look_at(path.text);
    /* Books are backed up at their first start, so a backup shows that there were some. */
    const bool used = newest_below(data_dir, ULONG_MAX) > 0;
    bool restored = false;
    *database = (Database){.path = path};
    if (found == FOUND_RUBBISH) {
        database_fail(database, TROUBLE_DAMAGE, "its header is not that of a database");
    } else if (found == FOUND_NOTHING && used) {
        database_fail(database, TROUBLE_DAMAGE, "the file is missing or empty");
    } else if (found == FOUND_NOTHING) {
        watermark_clear(data_dir);
    } else if (found == FOUND_BACKUP) {
        watermark_clear(data_dir);
        /* It is marked before it gets a log, so a cut between the two only marks it again. */
        database_open(database, path.text, true);
        database_run(database, "BEGIN IMMEDIATE");
        schema_migrate(database);
        database_run(database, "COMMIT");
        mark_restored(database, "a backup", "someone put it in the books' place", wall_seconds,
                      note);
        restored = database_ok(database);
        database_close(database);
    }
    if (database_ok(database)) {
        (used ? books_file_open_used : books_file_open)(database, path.text);
        const Stored stored = books_file_load(database);
        watermark_check(database, &stored.ledger, watermark_read(data_dir));
    }
    return restored;
}

static void remove_draft(const FilePath *draft)
{
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        unlink(file_path("%s%s", draft->text, ENDINGS[i]).text);
    }
}

/* Works on a copy of the Database, so that a failure here does not stick to the books. */
static Database copy_to(const Database *database, const FilePath *draft)
{
    remove_draft(draft);
    /* A relative name that starts with "file:" would be read as a URI. */
    FilePath plain = file_path("%s%s", draft->text[0] == '/' ? "" : "./", draft->text);
    Row target = {.count = 0};
    row_add_text(&target, plain.text);
    Database copying = *database;
    database_query(&copying, "VACUUM INTO ?", &target, NULL, NULL);
    return copying;
}

static bool copy_by_way_of(const Database *database, const FilePath *draft, const char *path,
                           Error *error)
{
    const Database copying = copy_to(database, draft);
    const bool ok = database_ok(&copying)
                        ? file_move(draft->text, path, error)
                        : error_set(error, "%s: cannot copy %s", draft->text, copying.error.text);
    if (!ok) {
        remove_draft(draft);
    }
    return ok;
}

bool backup_copy(const Database *database, const char *path, Error *error)
{
    const FilePath draft = file_path("%s.part", path);
    return copy_by_way_of(database, &draft, path, error);
}

bool backup_make(const Database *database, const char *data_dir, Error *error)
{
    const FilePath draft = file_path("%s/backups/draft.db", data_dir);
    unsigned long number = newest_below(data_dir, ULONG_MAX) + 1;
    if (!file_make_folders(file_path("%s/backups", data_dir).text, error) ||
        !copy_by_way_of(database, &draft, backup_path(data_dir, number).text, error)) {
        return false;
    }
    for (unsigned kept = 1; (number = newest_below(data_dir, number)) > 0; kept++) {
        if (kept >= BACKUPS_KEPT) {
            unlink(backup_path(data_dir, number).text);
        }
    }
    return true;
}

static Database finish_draft(const FilePath *draft, const char *origin, const char *account,
                             int64_t wall_seconds, FaultNote *note)
{
    Database database;
    books_file_open(&database, draft->text);
    mark_restored(&database, origin, account, wall_seconds, note);
    /* Only the main file is moved into place, so it must hold everything. */
    database_run(&database, "PRAGMA wal_checkpoint(TRUNCATE)");
    database_close(&database);
    return database;
}

/* Leaves the backup `number`, or empty books for 0, in `draft`, verified and marked restored. */
static Database prepare_draft(const char *data_dir, unsigned long number, const FilePath *draft,
                              const char *account, int64_t wall_seconds, FaultNote *note)
{
    Database database;
    remove_draft(draft);
    if (number > 0) {
        database_open(&database, backup_path(data_dir, number).text, false);
        if (schema_is_blank(&database)) {
            database_fail(&database, TROUBLE_DAMAGE, "it is empty");
        }
        database = copy_to(&database, draft);
        database_close(&database);
        if (!database_ok(&database)) {
            return database;
        }
    }
    char origin[48];
    snprintf(origin, sizeof origin, number > 0 ? "backup %lu" : "empty books, for want of a backup",
             number);
    return finish_draft(draft, origin, account, wall_seconds, note);
}

static bool any_file_of(const FilePath *database)
{
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        if (file_exists(file_path("%s%s", database->text, ENDINGS[i]).text)) {
            return true;
        }
    }
    return false;
}

/* The main file goes first: without its log it could pass for whole, though older. */
static bool put_aside(const FilePath *books, const FilePath *aside, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        FilePath from = file_path("%s%s", books->text, ENDINGS[i]);
        if (file_exists(from.text) &&
            !file_move(from.text, file_path("%s%s", aside->text, ENDINGS[i]).text, error)) {
            return false;
        }
    }
    return true;
}

/* The files of one restore. */
typedef struct Swap {
    FilePath books;
    FilePath draft;
    FilePath aside;
    Error account; /* for the log */
} Swap;

static Swap plan_swap(const char *data_dir, const char *label, const char *cause)
{
    Swap swap = {file_path("%s/" BOOKS_FILE, data_dir),
                 .draft = file_path("%s/restoring.db", data_dir)};
    unsigned place = 0;
    do {
        swap.aside = file_path("%s/%s-%u.db", data_dir, label, ++place);
    } while (any_file_of(&swap.aside));
    error_write(&swap.account, "%s", cause);
    if (any_file_of(&swap.books)) {
        error_prepend(&swap.account, "the old books are kept as %s-%u.db", label, place);
    }
    return swap;
}

static bool make_swap(const Swap *swap, const char *data_dir, const Database *prepared,
                      Error *error)
{
    if (!database_ok(prepared)) {
        remove_draft(&swap->draft);
        return error_set(error, "cannot restore: %s", prepared->error.text);
    }
    if (!put_aside(&swap->books, &swap->aside, error)) {
        return false;
    }
    watermark_clear(data_dir);
    return file_move(swap->draft.text, swap->books.text, error);
}

bool backup_restore(const char *data_dir, const char *cause, int64_t wall_seconds, FaultNote *note,
                    Error *error)
{
    if (!file_make_folders(data_dir, error)) {
        return false;
    }
    const Swap swap = plan_swap(data_dir, "damaged", cause);
    Database prepared;
    unsigned long number = ULONG_MAX;
    /* From the newest backup back, until one verifies; after the oldest come empty books. */
    do {
        number = newest_below(data_dir, number);
        prepared =
            prepare_draft(data_dir, number, &swap.draft, swap.account.text, wall_seconds, note);
    } while (prepared.trouble == TROUBLE_DAMAGE && number > 0);
    return make_swap(&swap, data_dir, &prepared, error) || error_wrap(error, "%s", cause);
}

bool backup_restore_from(const char *data_dir, const Database *source, int64_t wall_seconds,
                         FaultNote *note, Error *error)
{
    const Swap swap = plan_swap(data_dir, "replaced", "the operator restored it");
    Database prepared = copy_to(source, &swap.draft);
    if (database_ok(&prepared)) {
        prepared = finish_draft(&swap.draft, "a backup", swap.account.text, wall_seconds, note);
    }
    return make_swap(&swap, data_dir, &prepared, error);
}
