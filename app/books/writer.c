#include "app/books/writer.h"

#include <inttypes.h>
#include <string.h>

#include "app/books/backup.h"
#include "app/books/verify.h"
#include "app/books/watermark.h"

static const Micros RETRY_EVERY = SECONDS(1);
static const Micros LOOK_EVERY = SECONDS(1);
static const Micros BACKUP_EVERY = SECONDS(3600);

static void store_soon(Books *books, Micros now)
{
    if (books->store_at == KEEPER_NEVER) {
        books->store_at = now + BOOKS_LAG;
    }
}

/* While the disk refuses, notes beyond the limit are dropped; the program's log has them all. */
static void log_fault(Books *books, const FaultNote *note, Micros now)
{
    if (books->note_count < WAITING_NOTE_LIMIT) {
        books->notes[books->note_count++] = *note;
        store_soon(books, now);
    }
}

static void raise_notice(Books *books, const FaultNote *note, Micros now)
{
    log_fault(books, note, now);
    queue_push(books->notices, note);
}

static Stored open_and_verify(Books *books)
{
    FaultNote note;
    if (backup_open_books(&books->database, books->data_dir.text, books->wall_clock(), &note)) {
        queue_push(books->notices, &note);
    }
    return books_verify(&books->database);
}

static void open_books(Books *books)
{
    Database *database = &books->database;
    /* Damage that was met while running is not looked for again: reopening may hide it. */
    Stored stored = database->trouble == TROUBLE_DAMAGE ? (Stored){0} : open_and_verify(books);
    if (database->trouble == TROUBLE_DAMAGE) {
        database_close(database);
        const Error cause = database->error;
        FaultNote note;
        if (!backup_restore(books->data_dir.text, cause.text, books->wall_clock(), &note,
                            &database->error)) {
            database->trouble = TROUBLE_ACCESS;
            return;
        }
        stored = open_and_verify(books);
        books->notes_stored = stored.fault_count;
        if (books->live.open) {
            /* What is in memory is right, and goes over the backup: nobody has lost anything. */
            note = fault_note(FAULT_BOOKS_RESTORED, NO_SEAT,
                              "then rebuilt from memory, so there is nothing to settle; %s",
                              cause.text);
            log_fault(books, &note, 0);
            books->backup_at = INT64_MIN;
        }
        queue_push(books->notices, &note);
    }
    if (!books->live.open) {
        save_data_load(database, &books->memories);
    }
    if (!database_ok(database)) {
        return;
    }
    if (books->live.open) {
        books->urgent = books->memories_changed = true;
    } else {
        books->first_memories = books->memories;
        books->live = (BooksView){.open = true, .ledger = stored.ledger};
        books->notes_stored = stored.fault_count;
    }
}

static bool coins_differ(const Ledger *ledger, const CounterReading *reading)
{
    return ledger->restored || ledger->token != reading->token ||
           memcmp(ledger->board.coins, reading->counts.coins, sizeof ledger->board.coins) != 0;
}

static void see_board(Books *books, const CounterReading *reading, Micros now)
{
    Ledger *ledger = &books->live.ledger;
    books->urgent |= coins_differ(ledger, reading);
    /* Tickets paid can wait: after a cut the board's count tells of them again. */
    if (memcmp(&ledger->board, &reading->counts, sizeof ledger->board) != 0) {
        store_soon(books, now);
    }
    /* A backup can recover coins only from a board whose token it holds. */
    if (ledger->token != reading->token) {
        books->backup_at = now;
    }
    FaultNote note;
    if (ledger_see_board(ledger, reading, &note)) {
        raise_notice(books, &note, now);
        books->urgent = true;
    }
}

static void record(Books *books, Fault what, uint8_t seat, int64_t number, Micros now)
{
    const FaultNote note = fault_note(what, seat, "%" PRId64, number);
    log_fault(books, &note, now);
}

static void carry_out(Books *books, const LedgerCommand *order, Micros now)
{
    Ledger *ledger = &books->live.ledger;
    books->live.done++;
    switch (order->kind) {
    case COMMAND_SEE_BOARD:
        see_board(books, &order->reading, now);
        return;
    case COMMAND_PLAY:
        ledger_play(ledger, order->seat, order->progress);
        store_soon(books, now);
        return;
    case COMMAND_LOG_FAULT:
        log_fault(books, &order->note, now);
        return;
    case COMMAND_SERVICE_CREDIT:
        ledger_give_service_credit(ledger, order->seat);
        break;
    case COMMAND_BUY:
        ledger_buy(ledger, order->seat, order->shots);
        break;
    case COMMAND_COLLECT:
        ledger_collect(ledger, order->seat);
        break;
    case COMMAND_END_GAME:
        ledger_end_game(ledger, order->seat);
        break;
    case COMMAND_CHOOSE_GAME:
        ledger_choose_game(ledger, &order->choice);
        break;
    case COMMAND_CHANGE_SETTINGS:
        ledger->settings = order->settings;
        break;
    case COMMAND_PAY_BY_HAND:
        record(books, RECORD_PAID_BY_HAND, order->seat, ledger_pay_by_hand(ledger, order->seat),
               now);
        break;
    case COMMAND_CLOSE_PERIOD:
        record(books, RECORD_PERIOD_CLOSED, NO_SEAT, ++ledger->periods, now);
        break;
    }
    books->urgent = true;
}

static void store(Books *books)
{
    books_file_commit(&books->database, &books->live.ledger,
                      (LogAddition){books->notes, books->note_count, books->notes_stored},
                      books->wall_clock());
    if (books->memories_changed) {
        save_data_commit(&books->database, &books->memories);
    }
    database_check_files(&books->database);
    if (database_ok(&books->database)) {
        books->memories_changed = false;
        watermark_raise(books->data_dir.text, &books->live.ledger);
        books->notes_stored += (int64_t)books->note_count;
        books->note_count = 0;
        books->urgent = false;
        books->store_at = KEEPER_NEVER;
        books->changed_since_backup = true;
    }
}

/* SQLite's cache would vouch for pages that have since been spoiled on the disk. */
static void verify_disk(Books *books)
{
    database_run(&books->database, "PRAGMA shrink_memory");
    books_verify(&books->database);
}

/* Books that no longer verify must not push the good backups out. */
static void back_up(Books *books, Micros now)
{
    if (books->backup_at != INT64_MIN) {
        verify_disk(books);
    }
    if (!database_ok(&books->database)) {
        return;
    }
    books->backup_at = now + BACKUP_EVERY;
    books->changed_since_backup = false;
    Error error;
    if (!backup_make(&books->database, books->data_dir.text, &error)) {
        FaultNote note = fault_note(FAULT_BACKUP, NO_SEAT, "%s", error.text);
        raise_notice(books, &note, now);
    }
}

static void take_orders(Books *books, Micros now)
{
    for (LedgerCommand order; queue_pop(books->orders, &order);) {
        carry_out(books, &order, now);
    }
    GameSave memory;
    if (mailbox_take(books->new_memories, &memory)) {
        save_data_keep(&books->memories, &memory);
        books->memories_changed = true;
        store_soon(books, now);
    }
}

/* Never before what is urgent has been stored. */
static void publish(Books *books)
{
    if (database_ok(&books->database)) {
        books->shown = books->live;
    } else {
        books->shown.failing = true;
        books->shown.problem = books->database.error;
    }
    mailbox_post(books->views, &books->shown);
}

void books_step(Books *books, Micros now)
{
    Database *database = &books->database;
    const bool opening = !database->connection;
    if (opening) {
        if (now < books->retry_at) {
            return;
        }
        open_books(books);
    }
    const CommandNumber done = books->live.done;
    if (database_ok(database)) {
        take_orders(books, now);
        if (books->urgent || now >= books->store_at) {
            store(books);
        } else if (now >= books->look_at) {
            books->look_at = now + LOOK_EVERY;
            database_check_files(database);
        }
    }
    if (database_ok(database) && books->changed_since_backup && now >= books->backup_at) {
        back_up(books, now);
    }
    const int64_t wall_seconds = books->wall_clock();
    if (opening || books->live.done != done || !database_ok(database) ||
        wall_seconds != books->published_at) {
        books->published_at = wall_seconds;
        books->live.time = calendar_now(&books->live.ledger.settings, wall_seconds);
        publish(books);
    }
    if (!database_ok(database)) {
        database_close(database);
        books->retry_at = now + RETRY_EVERY;
    }
}

static void store_the_rest(Books *books)
{
    if (!books->database.connection) {
        open_books(books);
    }
    take_orders(books, 0);
    store(books);
    verify_disk(books);
}

bool keeper_finish(Books *books, Error *error)
{
    store_the_rest(books);
    /* This is the last moment at which memory can mend them. */
    if (books->database.trouble == TROUBLE_DAMAGE) {
        database_close(&books->database);
        store_the_rest(books);
    }
    return database_ok(&books->database) || error_set(error, "%s", books->database.error.text);
}
