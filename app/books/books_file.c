#include "app/books/books_file.h"

#include <stdio.h>
#include <string.h>

#include "app/books/device_rows.h"
#include "app/books/hours.h"
#include "app/books/periods.h"
#include "app/books/schema.h"
#include "app/settings/calendar.h"

typedef struct Loading {
    Database *database;
    Stored stored;
    bool has_head;
    unsigned seats;
    int64_t changes;
    int64_t devices;
} Loading;

const char *books_file_kind_name(BooksKind kind)
{
    static const char *const names[] = {
        [BOOKS_UNMARKED] = "", [BOOKS_REAL] = "real", [BOOKS_SIMULATED] = "simulated"};
    return names[kind];
}

static Row head_row(const Stored *stored)
{
    Row row = {.count = 0};
    row_add(&row, 1);
    row_add_text(&row, books_file_kind_name(stored->ledger.kind));
    row_add(&row, (int64_t)stored->ledger.device_count);
    row_add_text(&row, stored->ledger.game);
    row_add(&row, stored->ledger.restored);
    row_add(&row, stored->fault_count);
    row_add(&row, stored->change_count);
    row_add(&row, stored->ledger.periods);
    row_add(&row, stored->stretch_count);
    row_add(&row, stored->ledger.price);
    return row;
}

static void take_head(void *context, const Row *row)
{
    Loading *loading = context;
    Ledger *ledger = &loading->stored.ledger;
    for (BooksKind kind = BOOKS_REAL; kind <= BOOKS_SIMULATED; kind++) {
        if (strcmp(row_text(row, HEAD_KIND), books_file_kind_name(kind)) == 0) {
            ledger->kind = kind;
        }
    }
    loading->devices = row->cells[HEAD_DEVICES].number;
    snprintf(ledger->game, sizeof ledger->game, "%s", row_text(row, HEAD_GAME));
    ledger->restored = row->cells[HEAD_RESTORED].number;
    loading->stored.fault_count = row->cells[HEAD_FAULTS].number;
    loading->stored.change_count = row->cells[HEAD_CHANGES].number;
    ledger->periods = row->cells[HEAD_PERIODS].number;
    loading->stored.stretch_count = row->cells[HEAD_STRETCHES].number;
    ledger->price = (PriceState)row->cells[HEAD_PRICE].number;
    loading->has_head = true;
}

static Row seat_row(const Ledger *ledger, size_t seat)
{
    const Account *account = &ledger->accounts[seat];
    Row row = {.count = 0};
    row_add(&row, (int64_t)seat + 1);
    row_add(&row, account->playing);
    row_add(&row, account->free_game);
    row_add(&row, account->game_tickets);
    row_add(&row, account->part_coins);
    row_add(&row, account->run_coins);
    for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
        row_add(&row, account->tallies[tally]);
    }
    row_add(&row, account->blind_ms);
    row_add(&row, account->blind_booked_ms);
    row_add(&row, account->credit_shots);
    row_add(&row, account->bookmark);
    row_add(&row, account->vain_tries);
    row_add(&row, account->part_money);
    return row;
}

static void take_seat(void *context, const Row *row)
{
    Loading *loading = context;
    const Cell *cells = row->cells;
    const size_t seat = loading->seats;
    /* The rows come in order, so one that is out of place leaves the count short. */
    if (seat == SEAT_LIMIT || cells[SEAT_NUMBER].number != (int64_t)seat + 1) {
        return;
    }
    loading->seats++;
    Ledger *ledger = &loading->stored.ledger;
    Account *account = &ledger->accounts[seat];
    *account = (Account){.playing = cells[SEAT_PLAYING].number,
                         .free_game = cells[SEAT_FREE_GAME].number,
                         .game_tickets = cells[SEAT_GAME_TICKETS].number,
                         .part_coins = cells[SEAT_PART_COINS].number,
                         .run_coins = cells[SEAT_RUN_COINS].number};
    for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
        account->tallies[tally] = cells[SEAT_TALLIES + tally].number;
    }
    account->blind_ms = cells[SEAT_BLIND_MS].number;
    account->blind_booked_ms = cells[SEAT_BLIND_BOOKED_MS].number;
    account->credit_shots = cells[SEAT_CREDIT_SHOTS].number;
    account->bookmark = (uint32_t)cells[SEAT_BOOKMARK].number;
    account->vain_tries = cells[SEAT_VAIN_TRIES].number;
    account->part_money = cells[SEAT_PART_MONEY].number;
}

/* The settings are stored only as their changes, so none can change without a record. */
static void take_change(void *context, const Row *row)
{
    Loading *loading = context;
    loading->changes++;
    Error cause;
    if (!settings_set(&loading->stored.ledger.settings, row_text(row, CHANGE_NAME),
                      row_text(row, CHANGE_NEW), &cause)) {
        /* The row is sealed, so a newer program wrote it. */
        database_fail(loading->database, TROUBLE_ACCESS, "table setting_changes: %s", cause.text);
    }
}

Stored books_file_load(Database *database)
{
    Loading loading = {.database = database, .stored.ledger = ledger_empty()};
    database_read(database, "books", HEAD_WIDTH, "", NULL, take_head, &loading);
    database_read(database, "seats", SEAT_WIDTH, "ORDER BY seat", NULL, take_seat, &loading);
    database_read(database, "setting_changes", CHANGE_WIDTH, "ORDER BY id", NULL, take_change,
                  &loading);
    device_rows_load(database, &loading.stored.ledger, loading.devices);
    if (!loading.has_head) {
        database_fail(database, TROUBLE_DAMAGE, "table books: its row is missing");
    } else if (loading.seats < SEAT_LIMIT) {
        database_fail(database, TROUBLE_DAMAGE, "table seats: seat %u is missing",
                      loading.seats + 1);
    } else if (loading.changes != loading.stored.change_count) {
        database_fail(database, TROUBLE_DAMAGE, "table setting_changes: a row is missing");
    }
    return loading.stored;
}

const char *books_file_game_booked(const Ledger *before, const Ledger *after)
{
    /* What a change of game refunds and pays belongs to the game that it ends. */
    return before->game[0] ? before->game : after->game;
}

static bool has_had_money(const Ledger *ledger)
{
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
            if (tally_is_money(tally) && ledger->accounts[seat].tallies[tally] != 0) {
                return true;
            }
        }
    }
    return false;
}

static void put_seats(Database *database, const Ledger *before, const Ledger *after,
                      const ClockVerdict *clock)
{
    const Settings *settings = &after->settings;
    const LocalTime now = calendar_at(settings, clock->now);
    HourKey key = {.start = calendar_hour_start(settings, &now),
                   .game = books_file_game_booked(before, after),
                   .currency =
                       has_had_money(after) ? settings_text(settings, SETTING_CURRENCY) : "",
                   .period = before->periods + 1,
                   .stretch = clock->stretch};
    for (; key.seat < SEAT_LIMIT; key.seat++) {
        const Row old_row = seat_row(before, key.seat);
        const Row new_row = seat_row(after, key.seat);
        database_update(database, "seats", &old_row, &new_row);
        const Totals rise = totals_rise(&before->accounts[key.seat], &after->accounts[key.seat]);
        if (memcmp(&rise, &(Totals){0}, sizeof rise) != 0) {
            hours_add(database, &key, &rise);
        }
    }
}

static void put_changes(Database *database, const Settings *before, Stored *after,
                        int64_t wall_seconds)
{
    for (Setting setting = 0; setting < SETTING_LIMIT; setting = setting_next(setting)) {
        const SettingText old_value = setting_show(before, setting);
        const SettingText new_value = setting_show(&after->ledger.settings, setting);
        if (strcmp(old_value.text, new_value.text) != 0) {
            Row row = {.count = 0};
            row_add(&row, ++after->change_count);
            row_add(&row, wall_seconds);
            row_add_text(&row, setting_info(setting)->name);
            row_add_text(&row, old_value.text);
            row_add_text(&row, new_value.text);
            database_put(database, "setting_changes", &row);
        }
    }
}

static void put_notes(Database *database, LogAddition log, Stored *after, int64_t wall_seconds)
{
    /* An earlier try that seemed to fail may have stored the first few. */
    int64_t stored_already = after->fault_count - log.after;
    for (size_t i = stored_already > 0 ? (size_t)stored_already : 0; i < log.count; i++) {
        const FaultNote *note = &log.notes[i];
        Row row = {.count = 0};
        row_add(&row, ++after->fault_count);
        row_add(&row, wall_seconds);
        row_add_text(&row, FAULTS[note->fault].code);
        row_add(&row, note->seat == NO_SEAT ? 0 : note->seat + 1);
        row_add_text(&row, after->ledger.game);
        row_add_text(&row, note->detail);
        database_put(database, "faults", &row);

        Row oldest = {.count = 0};
        row_add(&oldest, after->fault_count - FAULT_LOG_LIMIT);
        database_query(database, "DELETE FROM faults WHERE id <= ?", &oldest, NULL, NULL);
    }
}

ClockVerdict books_file_commit(Database *database, const Ledger *ledger, LogAddition log,
                               int64_t wall_seconds)
{
    database_run(database, "BEGIN IMMEDIATE");
    const Stored before = books_file_load(database);
    const bool clock_was_set = before.ledger.settings.values[SETTING_CLOCK_SHIFT] !=
                               ledger->settings.values[SETTING_CLOCK_SHIFT];
    const ClockVerdict clock = timeline_extend(
        database, calendar_now(&ledger->settings, wall_seconds).seconds, clock_was_set);
    Stored after = {*ledger, before.fault_count, before.change_count, clock.stretch};
    put_seats(database, &before.ledger, ledger, &clock);
    device_rows_put(database, &before.ledger, ledger);
    put_changes(database, &before.ledger.settings, &after, clock.placed);
    put_notes(database, log, &after, clock.placed);
    for (int64_t period = before.ledger.periods + 1; period <= ledger->periods; period++) {
        periods_close(database, period,
                      &(Closing){clock.now, clock.stretch, after.fault_count, after.change_count});
    }
    Row old_head = head_row(&before);
    Row new_head = head_row(&after);
    database_update(database, "books", &old_head, &new_head);
    database_run(database, "COMMIT");
    return clock;
}

static void put_first_rows(Database *database)
{
    const Stored empty = {.ledger = ledger_empty()};
    Row head = head_row(&empty);
    database_put(database, "books", &head);
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        Row row = seat_row(&empty.ledger, seat);
        database_put(database, "seats", &row);
    }
}

static void open_for_writing(Database *database, const char *path, bool may_be_new)
{
    database_open(database, path, true);
    /* A commit writes whole pages and changes little, so small pages spare the disk. */
    database_run(database,
                 "PRAGMA page_size = 1024; PRAGMA synchronous = FULL;"
                 "PRAGMA journal_mode = WAL; BEGIN IMMEDIATE");
    bool blank = schema_is_blank(database);
    if (blank && !may_be_new) {
        database_fail(database, TROUBLE_DAMAGE, "it has no tables: its -wal file was lost");
    }
    schema_migrate(database);
    if (blank) {
        put_first_rows(database);
    }
    /* Only a write shows that the disk takes one, before a coin depends on it. */
    char probe[48];
    snprintf(probe, sizeof probe, "PRAGMA user_version = %d; COMMIT",
             (int)database_number(database, "PRAGMA user_version"));
    database_run(database, probe);
    database_note_files(database);
}

void books_file_open(Database *database, const char *path)
{
    open_for_writing(database, path, true);
}

void books_file_open_used(Database *database, const char *path)
{
    open_for_writing(database, path, false);
}

void books_file_open_snapshot(Database *database, const char *data_dir)
{
    FilePath path = file_path("%s/" BOOKS_FILE, data_dir);
    database_open(database, path.text, false);
    database_run(database, "BEGIN");
    schema_require(database);
}
