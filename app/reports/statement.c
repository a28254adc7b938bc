#include "app/reports/statement.h"

#include <assert.h>
#include <string.h>

#include "app/books/periods.h"
#include "app/books/schema.h"
#include "app/books/verify.h"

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

void statement_read_log(Statement *statement, const char *table, size_t width, Span span,
                        RowVisitor visit, void *context)
{
    Database *database = &statement->database;
    const bool is_period = span.kind == SPAN_PERIOD;
    const int64_t after = is_period ? periods_closed_at(database, span.period - 1) : 0;
    const int64_t until = is_period ? periods_closed_at(database, span.period) : 0;
    const Row bounds = {
        {{.number = after ? after : INT64_MIN}, {.number = until ? until : INT64_MAX}}, 2};
    database_read(database, table, width, "WHERE time > ? AND time <= ? ORDER BY id", &bounds,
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
