#include "app/books/writer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/books/backup.h"
#include "app/books/settings_copy.h"
#include "app/books/verify.h"
#include "app/books/watermark.h"
#include "app/books/writer_open.h"
#include "common/base/memory.h"

static const Micros RETRY_EVERY = SECONDS(1);
static const Micros LOOK_EVERY = SECONDS(1);
static const Micros BACKUP_EVERY = SECONDS(3600);
static const Micros BACKUP_RETRY_EVERY = SECONDS(300);
static const Micros NEVER = INT64_MAX;

BooksWriter *books_writer_new(const char *data_dir, int64_t (*wall_clock)(void),
                              WriterQueues queues)
{
    BooksWriter *writer = memory_new(1, sizeof *writer);
    writer->data_dir = writer->folder = file_path("%s", data_dir);
    writer->folder_lock = -1;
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
    if (writer->folder_lock >= 0) {
        close(writer->folder_lock);
    }
    free(writer);
}

void books_writer_expect_simulated(BooksWriter *writer)
{
    writer->for_simulated = true;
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

/* Whether a commit may hold what a device had counted before a restore. */
static bool catches_up(const Ledger *before, const Ledger *after)
{
    bool catches = before->restored;
    for (size_t i = 0; i < before->device_count; i++) {
        catches = catches || (before->devices[i].restored && !after->devices[i].restored);
    }
    return catches;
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
    database_check_files(database);
    if (!writer->lifetime_known || writer->stored.price != ledger->price ||
        memcmp(&writer->stored.settings, &ledger->settings, sizeof(Settings)) != 0) {
        settings_copy_save(database, writer->folder.text, &ledger->settings, ledger->price);
    }
    if (writer->lifetime_known && !changes_currency(&writer->stored.settings, &ledger->settings)) {
        lifetime_add(&writer->lifetime, &writer->stored, ledger, log);
    } else {
        lifetime_read(&writer->lifetime, database, ledger);
    }
    if (!database_ok(database)) {
        return;
    }
    watermark_raise(writer->folder.text, ledger);
    writer->live.counters = writer->lifetime;
    counters_advance(&writer->counters, &writer->live.counters,
                     catches_up(&writer->stored, ledger));
    counters_save(&writer->counters, writer->folder.text);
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
    Error error;
    const bool failed = !backup_make(&writer->database, writer->folder.text, &error);
    if (failed && !writer->backup_failing) {
        FaultNote note = fault_note(FAULT_BACKUP, NO_SEAT, "%s", error.text);
        raise_notice(writer, &note, now);
    }
    writer->backup_at = now + (failed ? BACKUP_RETRY_EVERY : BACKUP_EVERY);
    writer->changed_since_backup = writer->backup_failing = failed;
}

/* The simulated books have just been stored. The commands that follow are for the real board's. */
static void start_real_books(BooksWriter *writer)
{
    database_close(&writer->database);
    writer->leaving = true;
    writer->live = (BooksView){.done = writer->live.done, .ledger = ledger_empty()};
    writer->note_count = 0;
    writer->clock = (ClockVerdict){0};
    writer->backup_at = INT64_MIN;
    writer_open_books(writer);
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
        const bool leaves =
            command->kind == COMMAND_START_REAL_BOOKS && ledger->kind == BOOKS_SIMULATED;
        if (divides || leaves) {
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
        } else if (leaves) {
            start_real_books(writer);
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
        writer->shown.unreadable = writer->database.trouble == TROUBLE_UNREADABLE;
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
        writer_open_books(writer);
    }
    const CommandNumber done = writer->live.done;
    bool stores = false;
    if (database_ok(database)) {
        take_commands(writer, now);
    }
    if (database_ok(database)) {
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
        writer_open_books(writer);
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
    /* This is the last moment at which memory can mend them, and a disk's error may have passed. */
    if (!database_ok(&writer->database)) {
        database_close(&writer->database);
        store_the_rest(writer);
    }
    return database_ok(&writer->database) || error_set(error, "%s", writer->database.error.text);
}
