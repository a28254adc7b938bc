#include "app/books/writer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/books/backup.h"
#include "app/books/counters.h"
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
    bool urgent;     /* `live` holds something that may not be shown before it is stored */
    Micros store_at; /* NEVER while the disk has everything */
    Micros retry_at;
    Micros look_at; /* whether the files are still there */
    Micros backup_at;
    bool changed_since_backup;
    SaveData saves;
    bool saves_changed;

    LedgerCommand next; /* taken from the queue, and waiting for a commit */
    bool has_next;
    int64_t wall_seconds; /* of this step */
    ClockVerdict clock;   /* of the last commit */

    Ledger stored;     /* as of the last commit */
    Lifetime lifetime; /* the same, if `lifetime_known` */
    bool lifetime_known;
    Counters counters;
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
        counters_load(&writer->counters, database, writer->data_dir.text);
    }
    if (!database_ok(database)) {
        return;
    }
    /* After a failure nobody knows what reached the disk, so store it all again. At the start, the
     * commit is what checks the clock. */
    writer->urgent = true;
    writer->saves_changed = writer->live.open;
    writer->lifetime_known = false;
    if (!writer->live.open) {
        writer->stored = stored.ledger;
        lifetime_read(&writer->live.counters, database, &stored.ledger);
        counters_advance(&writer->counters, &writer->live.counters, true);
    }
    if (!writer->live.open && database_ok(database)) {
        mailbox_post(writer->queues.stored_saves, &writer->saves);
        writer->live.open = true;
        writer->live.folder = writer->data_dir;
        writer->live.ledger = stored.ledger;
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

static DateText show_time(const BooksWriter *writer, int64_t seconds)
{
    const LocalTime time = calendar_at(&writer->live.ledger.settings, seconds);
    return calendar_show(&time);
}

static void take_verdict(BooksWriter *writer, const ClockVerdict *clock, Micros now)
{
    BooksView *live = &writer->live;
    if (clock->wrong && clock->stretch != writer->clock.stretch) {
        const bool has_entry = clock->placed != clock->now;
        snprintf(live->clock_problem, sizeof live->clock_problem, "it gave %s%s%s",
                 show_time(writer, clock->now).text,
                 has_entry ? ", but the books had reached " : "",
                 has_entry ? show_time(writer, clock->placed).text : "");
    }
    if (clock->jumped) {
        const FaultNote note = fault_note(FAULT_CLOCK_JUMPED, NO_SEAT, "from %s to %s",
                                          show_time(writer, clock->jumped_from).text,
                                          show_time(writer, clock->now).text);
        raise_notice(writer, &note, now);
    }
    live->clock_is_wrong = clock->wrong;
    writer->clock = *clock;
}

static bool changes_currency(const Settings *before, const Settings *after)
{
    return strcmp(settings_text(before, SETTING_CURRENCY),
                  settings_text(after, SETTING_CURRENCY)) != 0;
}

static void store(BooksWriter *writer, Micros now)
{
    Database *database = &writer->database;
    const Ledger *ledger = &writer->live.ledger;
    const LogAddition log = {writer->notes, writer->note_count, writer->notes_stored};
    const ClockVerdict clock = books_file_commit(database, ledger, log, writer->wall_seconds);
    if (writer->saves_changed) {
        save_data_commit(database, &writer->saves);
    }
    if (writer->lifetime_known && !changes_currency(&writer->stored.settings, &ledger->settings)) {
        lifetime_add(&writer->lifetime, &writer->stored, ledger, log);
    } else {
        lifetime_read(&writer->lifetime, database, ledger);
    }
    database_check_files(database);
    if (!database_ok(database)) {
        return;
    }
    watermark_raise(writer->data_dir.text, ledger);
    writer->live.counters = writer->lifetime;
    counters_advance(&writer->counters, &writer->live.counters, writer->stored.restored);
    counters_save(&writer->counters, writer->data_dir.text);
    writer->stored = *ledger;
    writer->lifetime_known = writer->changed_since_backup = true;
    writer->urgent = writer->saves_changed = false;
    writer->notes_stored += (int64_t)writer->note_count;
    writer->note_count = 0;
    writer->store_at = NEVER;
    take_verdict(writer, &clock, now);
}

/* The books hear of the clock only at a commit, and an idle cabinet makes none. */
static void watch_clock(BooksWriter *writer, Micros now)
{
    const int64_t wall_seconds = writer->wall_clock();
    const int64_t step = wall_seconds - writer->wall_seconds;
    const int64_t shift = (int32_t)writer->live.ledger.settings.values[SETTING_CLOCK_SHIFT];
    const bool jumps = step < -CLOCK_TOLERANCE_SECONDS || step > CLOCK_LEAP_SECONDS;
    /* What happened before the jump is stored first, at the time that it had. */
    if (jumps && writer->database.connection) {
        store(writer, now);
    }
    writer->urgent |=
        jumps || (writer->clock.wrong && wall_seconds + shift >= writer->clock.right_at);
    writer->wall_seconds = wall_seconds;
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
    while (writer->has_next || queue_pop(writer->queues.commands, &writer->next)) {
        const LedgerCommand *command = &writer->next;
        const Ledger *ledger = &writer->live.ledger;
        /* A commit books all that it has to one currency. So does a rebuild from the last backup,
         * and to one period too. */
        const bool divides = command->kind == COMMAND_CLOSE_PERIOD ||
                             (command->kind == COMMAND_CHANGE_SETTINGS &&
                              changes_currency(&ledger->settings, &command->settings));
        if (divides) {
            store(writer, now);
        }
        writer->has_next = !database_ok(&writer->database);
        if (writer->has_next) {
            return;
        }
        carry_out(writer, command, now);
        if (divides) {
            store(writer, now);
            writer->backup_at = now;
        }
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
        writer->shown.unstored = writer->store_at != NEVER;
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
    if (opening && now < writer->retry_at) {
        return;
    }
    const int64_t last_seconds = writer->wall_seconds;
    watch_clock(writer, now);
    if (opening) {
        open_books(writer);
    }
    const CommandNumber done = writer->live.done;
    bool stores = false;
    if (database_ok(database)) {
        take_commands(writer, now);
        stores = writer->urgent || now >= writer->store_at;
        if (stores) {
            store(writer, now);
        } else if (now >= writer->look_at) {
            writer->look_at = now + LOOK_EVERY;
            database_check_files(database);
        }
    }
    if (database_ok(database) && writer->changed_since_backup && now >= writer->backup_at) {
        back_up(writer, now);
    }
    if (stores || writer->live.done != done || !database_ok(database) ||
        writer->wall_seconds != last_seconds) {
        writer->live.time = calendar_now(&writer->live.ledger.settings, writer->wall_seconds);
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
    watch_clock(writer, 0);
    if (!writer->database.connection) {
        open_books(writer);
    }
    take_commands(writer, 0);
    store(writer, 0);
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
