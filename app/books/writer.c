#include "app/books/writer.h"

#include <stdlib.h>

#include "app/books/backup.h"
#include "app/books/save_data.h"
#include "app/books/verify.h"
#include "app/books/view.h"
#include "app/books/watermark.h"
#include "common/base/memory.h"

static const Micros RETRY_EVERY = SECONDS(1);
static const Micros LOOK_EVERY = SECONDS(1);
static const Micros BACKUP_EVERY = SECONDS(3600);
static const Micros NEVER = INT64_MAX;

enum { WAITING_NOTE_LIMIT = 64 };

struct BooksWriter {
    FilePath data_dir;
    int64_t (*wall_clock)(void);
    WriterQueues queues;
    Database database;
    BooksView live; /* ahead of the disk, and published only when it may be shown */
    BooksView shown;
    FaultNote notes[WAITING_NOTE_LIMIT];
    size_t note_count;
    int64_t notes_stored;
    bool urgent;          /* `live` holds something that may not be shown before it is stored */
    Micros store_at;      /* NEVER while the disk has everything */
    int64_t published_at; /* by the wall clock */
    Micros retry_at;
    Micros look_at; /* whether the files are still there */
    Micros backup_at;
    bool changed_since_backup;
    SaveData saves;
    bool saves_changed;
};

BooksWriter *books_writer_new(const char *data_dir, int64_t (*wall_clock)(void),
                              WriterQueues queues)
{
    BooksWriter *writer = memory_new(1, sizeof *writer);
    writer->data_dir = file_path("%s", data_dir);
    writer->wall_clock = wall_clock;
    writer->queues = queues;
    writer->store_at = NEVER;
    writer->retry_at = writer->look_at = writer->backup_at = INT64_MIN;
    writer->changed_since_backup = true;
    writer->shown.ledger = ledger_empty();
    return writer;
}

void books_writer_free(BooksWriter *writer)
{
    database_close(&writer->database);
    free(writer);
}

static void store_soon(BooksWriter *writer, Micros now)
{
    if (writer->store_at == NEVER) {
        writer->store_at = now + BOOKS_LAG;
    }
}

/* While the disk refuses, notes beyond the limit are dropped; the program's log has them all. */
static void log_fault(BooksWriter *writer, const FaultNote *note, Micros now)
{
    if (writer->note_count < WAITING_NOTE_LIMIT) {
        writer->notes[writer->note_count++] = *note;
        store_soon(writer, now);
    }
}

static void raise_notice(BooksWriter *writer, const FaultNote *note, Micros now)
{
    log_fault(writer, note, now);
    queue_push(writer->queues.notices, note);
}

static Stored open_and_verify(BooksWriter *writer)
{
    FaultNote note;
    if (backup_open_books(&writer->database, writer->data_dir.text, writer->wall_clock(), &note)) {
        queue_push(writer->queues.notices, &note);
    }
    return books_verify(&writer->database);
}

static void open_books(BooksWriter *writer)
{
    Database *database = &writer->database;
    /* Damage that was met while running is not looked for again: reopening may hide it. */
    Stored stored = database->trouble == TROUBLE_DAMAGE ? (Stored){0} : open_and_verify(writer);
    if (database->trouble == TROUBLE_DAMAGE) {
        database_close(database);
        const Error cause = database->error;
        FaultNote note;
        if (!backup_restore(writer->data_dir.text, cause.text, writer->wall_clock(), &note,
                            &database->error)) {
            database->trouble = TROUBLE_ACCESS;
            return;
        }
        stored = open_and_verify(writer);
        writer->notes_stored = stored.fault_count;
        if (writer->live.open) {
            /* What is in memory is right, and goes over the backup: nobody has lost anything. */
            note = fault_note(FAULT_BOOKS_RESTORED, NO_SEAT,
                              "then rebuilt from memory, so there is nothing to settle; %s",
                              cause.text);
            log_fault(writer, &note, 0);
            writer->backup_at = INT64_MIN;
        }
        queue_push(writer->queues.notices, &note);
    }
    if (!writer->live.open) {
        save_data_load(database, &writer->saves);
    }
    if (!database_ok(database)) {
        return;
    }
    if (writer->live.open) {
        /* After a failure nobody knows what reached the disk, so store it all again. */
        writer->urgent = writer->saves_changed = true;
    } else {
        mailbox_post(writer->queues.stored_saves, &writer->saves);
        writer->live = (BooksView){.open = true, .ledger = stored.ledger};
        writer->notes_stored = stored.fault_count;
    }
}

static void carry_out(BooksWriter *writer, const LedgerCommand *command, Micros now)
{
    const CommandResult result = command_apply(command, &writer->live.ledger);
    writer->live.done++;
    if (result.is_notice) {
        raise_notice(writer, &result.note, now);
    } else if (result.has_note) {
        log_fault(writer, &result.note, now);
    }
    if (result.urgency == STORE_BEFORE_USE) {
        writer->urgent = true;
    } else if (result.urgency == STORE_SOON) {
        store_soon(writer, now);
    }
    /* A backup can recover coins only from counters whose identity it holds. */
    if (result.new_identity) {
        writer->backup_at = now;
    }
}

static void store(BooksWriter *writer)
{
    books_file_commit(&writer->database, &writer->live.ledger,
                      (LogAddition){writer->notes, writer->note_count, writer->notes_stored},
                      writer->wall_clock());
    if (writer->saves_changed) {
        save_data_commit(&writer->database, &writer->saves);
    }
    database_check_files(&writer->database);
    if (database_ok(&writer->database)) {
        writer->saves_changed = false;
        watermark_raise(writer->data_dir.text, &writer->live.ledger);
        writer->notes_stored += (int64_t)writer->note_count;
        writer->note_count = 0;
        writer->urgent = false;
        writer->store_at = NEVER;
        writer->changed_since_backup = true;
    }
}

/* SQLite's cache would vouch for pages that have since been spoiled on the disk. */
static void verify_disk(BooksWriter *writer)
{
    database_run(&writer->database, "PRAGMA shrink_memory");
    books_verify(&writer->database);
}

/* Books that no longer verify must not push the good backups out. */
static void back_up(BooksWriter *writer, Micros now)
{
    /* The first backup follows the opening, which has just verified them. */
    if (writer->backup_at != INT64_MIN) {
        verify_disk(writer);
    }
    if (!database_ok(&writer->database)) {
        return;
    }
    writer->backup_at = now + BACKUP_EVERY;
    writer->changed_since_backup = false;
    Error error;
    if (!backup_make(&writer->database, writer->data_dir.text, &error)) {
        FaultNote note = fault_note(FAULT_BACKUP, NO_SEAT, "%s", error.text);
        raise_notice(writer, &note, now);
    }
}

static void take_commands(BooksWriter *writer, Micros now)
{
    for (LedgerCommand command; queue_pop(writer->queues.commands, &command);) {
        carry_out(writer, &command, now);
    }
    if (mailbox_take(writer->queues.new_saves, &writer->saves)) {
        writer->saves_changed = true;
        store_soon(writer, now);
    }
}

/* Never before what is urgent has been stored. */
static void publish(BooksWriter *writer)
{
    if (database_ok(&writer->database)) {
        writer->shown = writer->live;
    } else {
        writer->shown.failing = true;
        writer->shown.problem = writer->database.error;
    }
    mailbox_post(writer->queues.views, &writer->shown);
}

void books_writer_step(BooksWriter *writer, Micros now)
{
    Database *database = &writer->database;
    const bool opening = !database->connection;
    if (opening) {
        if (now < writer->retry_at) {
            return;
        }
        open_books(writer);
    }
    const CommandNumber done = writer->live.done;
    if (database_ok(database)) {
        take_commands(writer, now);
        if (writer->urgent || now >= writer->store_at) {
            store(writer);
        } else if (now >= writer->look_at) {
            writer->look_at = now + LOOK_EVERY;
            database_check_files(database);
        }
    }
    if (database_ok(database) && writer->changed_since_backup && now >= writer->backup_at) {
        back_up(writer, now);
    }
    const int64_t wall_seconds = writer->wall_clock();
    if (opening || writer->live.done != done || !database_ok(database) ||
        wall_seconds != writer->published_at) {
        writer->published_at = wall_seconds;
        writer->live.time = calendar_now(&writer->live.ledger.settings, wall_seconds);
        publish(writer);
    }
    /* A connection that has failed is not trusted again. */
    if (!database_ok(database)) {
        database_close(database);
        writer->retry_at = now + RETRY_EVERY;
    }
}

static void store_the_rest(BooksWriter *writer)
{
    if (!writer->database.connection) {
        open_books(writer);
    }
    take_commands(writer, 0);
    store(writer);
    verify_disk(writer);
}

bool books_writer_finish(BooksWriter *writer, Error *error)
{
    if (!writer->live.open) {
        return true;
    }
    store_the_rest(writer);
    /* This is the last moment at which memory can mend them. */
    if (writer->database.trouble == TROUBLE_DAMAGE) {
        database_close(&writer->database);
        store_the_rest(writer);
    }
    return database_ok(&writer->database) || error_set(error, "%s", writer->database.error.text);
}
