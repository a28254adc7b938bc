#include "app/reports/statement.h"

#include <assert.h>
#include <string.h>

#include "app/books/periods.h"
#include "app/books/schema.h"
#include "app/books/verify.h"
#include "app/words/built_in.h"

static_assert((int)LOG_TIME == (int)CHANGE_TIME, "both logs are read alike");

typedef struct LogReading {
    const Settings *settings;
    Span span;
    RowVisitor visit;
    void *context;
} LogReading;

void statement_open(Statement *statement, const char *data_dir, int64_t wall_seconds)
{
    books_file_open_snapshot(&statement->database, data_dir);
    /* Half a report would pass for a whole one. */
    statement->ledger = books_verify(&statement->database).ledger;
    statement->now = calendar_now(&statement->ledger.settings, wall_seconds);
}

Translations *statement_load_words(Statement *statement)
{
    Error error;
    Translations *words = words_load(&error);
    if (!words) {
        database_fail(&statement->database, TROUBLE_ACCESS, "%s", error.text);
    }
    return words;
}

Accounts statement_accounts(Statement *statement, Span span)
{
    Accounts accounts;
    accounts_read(&accounts, &statement->database, &statement->ledger.settings, span,
                  statement->now.day);
    return accounts;
}

static void visit_if_on_day(void *context, const Row *row)
{
    const LogReading *reading = context;
    const int64_t day = calendar_at(reading->settings, row->cells[LOG_TIME].number).day;
    if (reading->span.kind != SPAN_DAYS ||
        (day >= reading->span.first_day && day <= reading->span.last_day)) {
        reading->visit(reading->context, row);
    }
}

/* How many entries the log had when that period was closed. */
static int64_t entries_by(Database *database, const char *table, int64_t period)
{
    const Closing closing = periods_closing(database, period);
    return strcmp(table, "faults") == 0 ? closing.fault_count : closing.change_count;
}

void statement_read_log(Statement *statement, const char *table, size_t width, Span span,
                        RowVisitor visit, void *context)
{
    Database *database = &statement->database;
    Row bounds = {{{.number = 0}, {.number = INT64_MAX}}, 2};
    /* A period's part of a log goes by the entries' numbers, which no clock can put out of turn. */
    if (span.kind == SPAN_PERIOD) {
        bounds.cells[0].number = entries_by(database, table, span.period - 1);
        if (span.period <= statement->ledger.periods) {
            bounds.cells[1].number = entries_by(database, table, span.period);
        }
    }
    database_read(database, table, width, "WHERE id > ? AND id <= ? ORDER BY id", &bounds,
                  visit_if_on_day,
                  &(LogReading){&statement->ledger.settings, span, visit, context});
}

static void count_fault(void *context, const Row *row)
{
    FaultTally *tally = context;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        if (strcmp(FAULTS[fault].code, row_text(row, LOG_CODE)) == 0) {
            tally->counts[fault]++;
            tally->last_times[fault] = row->cells[LOG_TIME].number;
        }
    }
}

FaultTally statement_faults(Statement *statement, Span span)
{
    FaultTally tally = {0};
    statement_read_log(statement, "faults", LOG_WIDTH, span, count_fault, &tally);
    return tally;
}
