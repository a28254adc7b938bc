#include "app/books/restore.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>

#include "app/books/backup.h"
#include "app/books/folder.h"
#include "app/books/schema.h"
#include "app/books/settings_copy.h"
#include "app/books/verify.h"
#include "app/books/watermark.h"

/* One restore. */
typedef struct Swap {
    const char *data_dir;
    int64_t wall_seconds;
    FaultNote *note; /* NULL if there is nothing to tell */
    Database outcome;
    SettingsCopy copy;
    FilePath books;
    FilePath draft;
    FilePath aside;
    bool old_are_good; /* so they are put back if the restore fails */
    bool from_nothing; /* the new books are empty ones */
    char origin[48];   /* these open and close the note's words */
    Error aftermath;
} Swap;

static bool any_file_of(Database *outcome, const FilePath *database)
{
    bool any = false;
    for (size_t i = 0; i < DATABASE_ENDING_COUNT; i++) {
        any |= folder_has(outcome, file_path("%s%s", database->text, DATABASE_ENDINGS[i]).text);
    }
    return any;
}

static Swap plan_swap(const char *data_dir, const char *cause, int64_t wall_seconds,
                      FaultNote *note)
{
    Swap swap = {data_dir,
                 wall_seconds,
                 note,
                 .books = file_path("%s/" BOOKS_FILE, data_dir),
                 .draft = file_path("%s/restoring.db", data_dir),
                 .origin = "a backup"};
    swap.outcome.path = swap.books;
    swap.copy = settings_copy_load(&swap.outcome, data_dir);
    error_write(&swap.aftermath, "%s", cause);
    return swap;
}

static void plan_aside(Swap *swap, const char *label)
{
    unsigned place = 0;
    do {
        swap->aside = file_path("%s/%s-%u.db", swap->data_dir, label, ++place);
    } while (any_file_of(&swap->outcome, &swap->aside));
    if (any_file_of(&swap->outcome, &swap->books)) {
        error_prepend(&swap->aftermath, "the old books are kept as %s-%u.db", label, place);
    }
}

static PriceState price_after(const Swap *swap, PriceState in_backup)
{
    if (swap->from_nothing) {
        return swap->copy.found ? swap->copy.price : PRICE_LOST;
    }
    return swap->copy.price == PRICE_CHOSEN ? PRICE_CHOSEN : in_backup;
}

static FaultNote describe(const Swap *swap, const Ledger *before, const Ledger *after,
                          const Buffer *kept)
{
    int64_t credits = 0;
    int64_t tickets = 0;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        const int64_t *old = before->accounts[seat].tallies;
        const int64_t *now = after->accounts[seat].tallies;
        credits += now[TALLY_CREDITS_UNSETTLED] - old[TALLY_CREDITS_UNSETTLED];
        tickets += now[TALLY_TICKETS_UNSETTLED] - old[TALLY_TICKETS_UNSETTLED];
    }
    return fault_note(
        FAULT_BOOKS_RESTORED, NO_SEAT,
        "started from %s, with %" PRId64 " credits and %" PRId64 " tickets to settle; %s%s%s",
        swap->origin, credits, tickets, swap->aftermath.text,
        kept->size ? "; these settings keep their later values: " : "", buffer_text(kept));
}

static void mark_restored(const Swap *swap, Database *database)
{
    const Stored stored = books_verify(database);
    Ledger ledger = stored.ledger;
    ledger_mark_restored(&ledger);
    Buffer kept = {0};
    settings_copy_apply(&swap->copy, &ledger.settings, &kept);
    ledger.price = price_after(swap, ledger.price);
    if (swap->note) {
        *swap->note = describe(swap, &stored.ledger, &ledger, &kept);
    }
    books_file_commit(database, &ledger,
                      (LogAddition){swap->note, swap->note != NULL, stored.fault_count},
                      swap->wall_seconds);
    buffer_free(&kept);
}

/* `source` has verified, or is NULL for empty books. */
static void make_draft(Swap *swap, const Database *source)
{
    if (!database_ok(&swap->outcome)) {
        return;
    }
    Database draft = {0};
    swap->from_nothing = !source;
    database_remove_files(swap->draft.text);
    /* What an earlier try left must not pass for empty books. */
    if (any_file_of(&draft, &swap->draft)) {
        draft.path = swap->draft;
        database_fail(&draft, TROUBLE_ACCESS, "cannot be removed");
    }
    if (source && database_ok(&draft)) {
        draft = database_copy_to(source, swap->draft.text);
    }
    if (database_ok(&draft)) {
        books_file_open(&draft, swap->draft.text);
        mark_restored(swap, &draft);
        /* Only the main file is moved into place, so it must hold everything. */
        database_run(&draft, "PRAGMA wal_checkpoint(TRUNCATE)");
        database_close(&draft);
    }
    database_adopt(&swap->outcome, &draft);
    /* A good source that makes a bad copy is the disk's doing. */
    if (swap->outcome.trouble == TROUBLE_DAMAGE) {
        swap->outcome.trouble = TROUBLE_ACCESS;
    }
}

/* The main file goes first: without its log it could pass for whole, though older. */
static void put_aside(Swap *swap)
{
    for (size_t i = 0; i < DATABASE_ENDING_COUNT; i++) {
        folder_move(&swap->outcome, file_path("%s%s", swap->books.text, DATABASE_ENDINGS[i]).text,
                    file_path("%s%s", swap->aside.text, DATABASE_ENDINGS[i]).text);
    }
}

/* For the same reason it comes back last. Nothing is put over a file that is there. */
static void put_back(const Swap *swap)
{
    /* Books that are in place are the old ones still, or the new, which must not get the old log.
     */
    struct stat status;
    if (stat(swap->books.text, &status) == 0 || errno != ENOENT) {
        return;
    }
    for (size_t i = DATABASE_ENDING_COUNT; i-- > 0;) {
        renameat2(AT_FDCWD, file_path("%s%s", swap->aside.text, DATABASE_ENDINGS[i]).text, AT_FDCWD,
                  file_path("%s%s", swap->books.text, DATABASE_ENDINGS[i]).text, RENAME_NOREPLACE);
    }
}

static Database make_swap(Swap *swap, const Database *source)
{
    Database *outcome = &swap->outcome;
    make_draft(swap, source);
    if (database_ok(outcome)) {
        put_aside(swap);
        watermark_clear(outcome, swap->data_dir);
        folder_move(outcome, swap->draft.text, swap->books.text);
        if (!database_ok(outcome) && swap->old_are_good) {
            put_back(swap);
        }
    }
    if (!database_ok(outcome)) {
        database_remove_files(swap->draft.text);
        error_prepend(&outcome->error, "cannot restore");
    }
    return *outcome;
}

/* From the newest backup back, until one is not damaged. False if there is none. */
static bool open_newest_backup(Swap *swap, Database *backup)
{
    for (unsigned long number = ULONG_MAX;
         (number = backup_newest_below(&swap->outcome, swap->data_dir, number)) > 0;) {
        database_open(backup, backup_path(swap->data_dir, number).text, false);
        schema_require(backup);
        books_verify(backup);
        if (backup->trouble != TROUBLE_DAMAGE) {
            database_adopt(&swap->outcome, backup);
            snprintf(swap->origin, sizeof swap->origin, "backup %lu", number);
            return true;
        }
        database_close(backup);
    }
    snprintf(swap->origin, sizeof swap->origin, "empty books, for want of a backup");
    return false;
}

Database restore_newest(const char *data_dir, const char *cause, int64_t wall_seconds,
                        FaultNote *note)
{
    Swap swap = plan_swap(data_dir, cause, wall_seconds, note);
    if (database_ok(&swap.outcome) && !file_make_folders(data_dir, &swap.outcome.error)) {
        swap.outcome.trouble = TROUBLE_ACCESS;
    }
    plan_aside(&swap, "damaged");
    Database backup = {0};
    Database outcome = make_swap(&swap, open_newest_backup(&swap, &backup) ? &backup : NULL);
    database_close(&backup);
    if (!database_ok(&outcome)) {
        error_prepend(&outcome.error, "%s", cause);
    }
    return outcome;
}

Database restore_from(const char *data_dir, const Database *source, int64_t wall_seconds,
                      FaultNote *note)
{
    Swap swap = plan_swap(data_dir, "the operator restored it", wall_seconds, note);
    swap.old_are_good = true;
    plan_aside(&swap, "replaced");
    return make_swap(&swap, source);
}

Database restore_settings(const char *data_dir, int64_t wall_seconds)
{
    Swap swap = plan_swap(data_dir, "", wall_seconds, NULL);
    plan_aside(&swap, "damaged");
    return make_swap(&swap, NULL);
}

Database restore_in_place(const char *data_dir, int64_t wall_seconds, FaultNote *note)
{
    Swap swap = plan_swap(data_dir, "someone put it in the books' place", wall_seconds, note);
    Database *books = &swap.outcome;
    watermark_clear(books, data_dir);
    if (database_ok(books)) {
        /* It is marked before it gets a log, so a cut between the two only marks it again. */
        database_open(books, swap.books.text, true);
        database_run(books, "BEGIN IMMEDIATE");
        schema_migrate(books);
        database_run(books, "COMMIT");
        mark_restored(&swap, books);
        database_close(books);
    }
    return *books;
}
