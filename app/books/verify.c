#include "app/books/verify.h"

#include <inttypes.h>
#include <string.h>

#include "app/books/save_data.h"
#include "app/books/schema.h"

typedef struct Sums {
    uint64_t tallies[SEAT_LIMIT][TALLY_COUNT];
    int64_t open_period;
} Sums;

static void take_structure(void *context, const Row *row)
{
    if (strcmp(row_text(row, 0), "ok") != 0) {
        database_fail(context, TROUBLE_DAMAGE, "%s", row_text(row, 0));
    }
}

static void add_hour(void *context, const Row *row)
{
    Sums *sums = context;
    int64_t seat = row->cells[HOUR_SEAT].number;
    const int64_t period = row->cells[HOUR_PERIOD].number;
    /* A row of no seat or of no period is in no report, so it counts as missing. */
    if (period < 1 || period > sums->open_period) {
        return;
    }
    for (size_t tally = 0; seat >= 1 && seat <= SEAT_LIMIT && tally < TALLY_COUNT; tally++) {
        sums->tallies[seat - 1][tally] += (uint64_t)row->cells[HOUR_TALLIES + tally].number;
    }
}

static void count_row(void *context, const Row *row)
{
    (void)row;
    ++*(int64_t *)context;
}

static void check_rows(Database *database, const char *table, size_t width, int64_t expected)
{
    int64_t count = 0;
    database_read(database, table, width, "", NULL, count_row, &count);
    if (count != expected) {
        database_fail(database, TROUBLE_DAMAGE, "table %s: a row is missing", table);
    }
}

static void check_seat(Database *database, const Account *account, const uint64_t *hours,
                       unsigned seat)
{
    for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
        if (hours[tally] != (uint64_t)account->tallies[tally]) {
            database_fail(database, TROUBLE_DAMAGE,
                          "table hours: seat %u has %" PRId64
                          " %s for life, but its hours add up "
                          "to %" PRIu64 "; a row is missing",
                          seat + 1, account->tallies[tally], TALLY_NAMES[tally], hours[tally]);
        }
    }
    if (account_credits(account) < 0 || account_shots(account) < 0 || account_score(account) < 0 ||
        account_tickets_owed(account) < 0) {
        database_fail(database, TROUBLE_DAMAGE, "table seats: more has left seat %u than came in",
                      seat + 1);
    }
}

Stored books_verify(Database *database)
{
    database_query(database, "PRAGMA integrity_check(1)", NULL, take_structure, database);
    Stored stored = books_file_load(database);
    Sums sums = {.open_period = stored.ledger.periods + 1};
    database_read(database, "hours", HOUR_WIDTH, "", NULL, add_hour, &sums);
    check_rows(database, "faults", LOG_WIDTH,
               stored.fault_count < FAULT_LOG_LIMIT ? stored.fault_count : FAULT_LOG_LIMIT);
    check_rows(database, "periods", PERIOD_WIDTH, stored.ledger.periods);
    check_rows(database, "stretches", STRETCH_WIDTH, stored.stretch_count);
    save_data_load(database, NULL);
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        check_seat(database, &stored.ledger.accounts[seat], sums.tallies[seat], seat);
    }
    return stored;
}
