#include "app/books/writer_open.h"

#include <string.h>

#include "app/books/folder.h"
#include "app/books/opening.h"
#include "app/books/restore.h"
#include "app/books/simulated.h"
#include "app/books/verify.h"
#include "common/base/log.h"

static bool is_apart(const BooksWriter *writer)
{
    return strcmp(writer->folder.text, writer->data_dir.text) != 0;
}

static void choose_folder(BooksWriter *writer)
{
    Database *database = &writer->database;
    const char *data_dir = writer->data_dir.text;
    *database = (Database){.path = writer->data_dir};
    if (writer->leaving) {
        simulated_begin_moving(database, data_dir);
        writer->leaving = !database_ok(database);
    }
    if (!writer->for_simulated || is_apart(writer)) {
        return;
    }
    simulated_finish_moving(database, data_dir);
    simulated_make_room(database, data_dir);
    const FilePath folder = simulated_books_folder(database, data_dir);
    if (!database_ok(database) || strcmp(folder.text, data_dir) == 0) {
        return;
    }
    /* reefcade-books takes that folder for a data directory, and must find it in use. */
    writer->folder_lock = data_folder_lock(folder.text, &database->error);
    if (writer->folder_lock < 0) {
        database->trouble = TROUBLE_ACCESS;
        return;
    }
    writer->folder = folder;
    log_info("simulated play has books of its own, in %s", folder.text);
}

static Stored open_and_verify(BooksWriter *writer)
{
    FaultNote note;
    if (opening_open_books(&writer->database, writer->folder.text, writer->wall_seconds, &note)) {
        queue_push(writer->queues.notices, &note);
    }
    return books_verify(&writer->database);
}

/* False if nothing has changed. */
static bool restore(BooksWriter *writer)
{
    database_close(&writer->database);
    const Error cause = writer->database.error;
    FaultNote note;
    writer->database = restore_newest(writer->folder.text, cause.text, writer->wall_seconds, &note);
    if (!database_ok(&writer->database)) {
        return false;
    }
    if (writer->live.open) {
        /* What is in memory is right, and goes over the backup: nobody has lost anything. */
        note =
            fault_note(FAULT_BOOKS_RESTORED, NO_SEAT,
                       "then rebuilt from memory, so there is nothing to settle; %s", cause.text);
        if (writer->note_count < WAITING_NOTE_LIMIT) {
            writer->notes[writer->note_count++] = note;
        }
        writer->was_rebuilt = true;
        writer->backup_at = INT64_MIN;
    }
    queue_push(writer->queues.notices, &note);
    return true;
}

static Stored open_whole(BooksWriter *writer)
{
    Database *database = &writer->database;
    Stored stored = {0};
    /* Damage that was met while running is not looked for again: reopening may hide it. */
    if (database->trouble != TROUBLE_DAMAGE) {
        database->trouble = TROUBLE_NONE;
        if (!writer->live.open) {
            choose_folder(writer);
        }
        if (database_ok(database)) {
            stored = open_and_verify(writer);
        }
    }
    if (database->trouble == TROUBLE_DAMAGE && restore(writer)) {
        stored = open_and_verify(writer);
    }
    return stored;
}

static void load(BooksWriter *writer, const Stored *stored)
{
    Database *database = &writer->database;
    BooksView *live = &writer->live;
    save_data_load(database, &writer->saves);
    counters_load(&writer->counters, database, writer->folder.text);
    lifetime_read(&live->counters, database, &stored->ledger);
    if (!database_ok(database)) {
        return;
    }
    counters_advance(&writer->counters, &live->counters, true);
    mailbox_post(writer->queues.stored_saves, &writer->saves);
    live->open = true;
    live->folder = writer->folder;
    live->is_apart = is_apart(writer);
    live->ledger = writer->stored = stored->ledger;
    writer->notes_stored = stored->fault_count;
}

void writer_open_books(BooksWriter *writer)
{
    Database *database = &writer->database;
    Stored stored = open_whole(writer);
    /* That the books at the top are real may show only once they have been restored. */
    if (database_ok(database) && writer->for_simulated && !is_apart(writer) &&
        stored.ledger.kind == BOOKS_REAL) {
        database_close(database);
        stored = open_whole(writer);
        if (!is_apart(writer)) {
            database_fail(database, TROUBLE_ACCESS, "these are a real board's books");
        }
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
        load(writer, &stored);
    } else if (writer->was_rebuilt) {
        writer->notes_stored = stored.fault_count;
        writer->was_rebuilt = false;
    }
}
