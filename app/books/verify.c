#include "app/books/verify.h"

#include <inttypes.h>
#include <string.h>

#include "app/books/save_data.h"
#include "app/books/schema.h"

typedef struct Sums {
    uint64_t tallies[SEAT_LIMIT][TALLY_COUNT];
    int64_t faults;
    int64_t period_rows;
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
    for (size_t tally = 0; seat >= 1 && seat <= SEAT_LIMIT && tally < TALLY_COUNT; tally++) {
        sums->tallies[seat - 1][tally] += (uint64_t)row->cells[HOUR_TALLIES + tally].number;
    }
}

static void count_fault(void *context, const Row *row)
{
    (void)row;
    ((Sums *)context)->faults++;
}

static void count_period_row(void *context, const Row *row)
{
    (void)row;
    ((Sums *)context)->period_rows++;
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
    Sums sums = {0};
    database_read(database, "hours", HOUR_WIDTH, "", NULL, add_hour, &sums);
    database_read(database, "faults", LOG_WIDTH, "", NULL, count_fault, &sums);
    database_read(database, "periods", PERIOD_WIDTH, "", NULL, count_period_row, &sums);
    if (sums.period_rows != stored.period_rows) {
        database_fail(database, TROUBLE_DAMAGE, "table periods: a row is missing");
    }
    save_data_load(database, NULL);
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        check_seat(database, &stored.ledger.accounts[seat], sums.tallies[seat], seat);
    }
    if (sums.faults !=
        (stored.fault_count < FAULT_LOG_LIMIT ? stored.fault_count : FAULT_LOG_LIMIT)) {
        database_fail(database, TROUBLE_DAMAGE, "table faults: a row is missing");
    }
    return stored;
}
