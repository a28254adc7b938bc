/* The books at one moment, verified, for reports that must agree with each other. Failures stick to
 * its Database. */
#pragma once

#include "app/books/accounts.h"
#include "common/i18n/words.h"

typedef struct Statement {
    Database database;
    Ledger ledger;
    LocalTime now;
} Statement;

/* Close its database whether or not this succeeds. */
void statement_open(Statement *statement, const char *data_dir, int64_t wall_seconds);

/* The words of the reports, in English, for words_free(). NULL is a failure of the database. */
Translations *statement_load_words(Statement *statement);

Accounts statement_accounts(Statement *statement, Span span);

static inline Span statement_open_period(const Statement *statement)
{
    return (Span){SPAN_PERIOD, .period = statement->ledger.periods + 1};
}

typedef struct FaultTally {
    int64_t counts[FAULT_COUNT];
    int64_t last_times[FAULT_COUNT];
} FaultTally;

FaultTally statement_faults(Statement *statement, Span span);

/* Gives `visit` the sealed rows of a log that lie in `span`, oldest first. A row's time
 * is its cell 1. */
void statement_read_log(Statement *statement, const char *table, size_t width, Span span,
                        RowVisitor visit, void *context);
