/* The books of a table whose six seats are all played for twelve hours a day, and whose cash box is
 * emptied every month. */
#include <string.h>

#include "app/books/hours.h"
#include "app/books/schema.h"
#include "app/books/verify.h"
#include "app/reports/reports.h"
#include "app/settings/calendar.h"
#include "tools/bench/scale.h"

#define GAME "fishing"

enum { SEATS = 6, OPEN_HOURS = 12, MONTH_DAYS = 30, MONTH_HOURS = MONTH_DAYS * OPEN_HOURS };

static const int64_t OPENED = 1735725600; /* 2025-01-01, 10:00 UTC */

static const int64_t AN_HOUR[TALLY_COUNT] = {[TALLY_COINS] = 9,
                                             [TALLY_CREDITS_BOUGHT] = 9,
                                             [TALLY_CREDITS_USED] = 9,
                                             [TALLY_GAMES] = 4,
                                             [TALLY_SHOTS_BOUGHT] = 900,
                                             [TALLY_SHOTS_USED] = 900,
                                             [TALLY_SHOTS_FIRED] = 500,
                                             [TALLY_POINTS_WON] = 6000,
                                             [TALLY_POINTS_CASHED] = 6000,
                                             [TALLY_TICKETS_WON] = 60,
                                             [TALLY_TICKETS_PAID] = 60,
                                             [TALLY_INCOME] = 900,
                                             [TALLY_SECONDS_PLAYED] = 1200};

static FilePath books_in(const char *folder)
{
    return file_path("%s/" BOOKS_FILE, folder);
}

static int64_t hour_start(int64_t number)
{
    return OPENED + number / OPEN_HOURS * DAY_SECONDS + number % OPEN_HOURS * HOUR_SECONDS;
}

static void play(Ledger *ledger, int64_t hours)
{
    for (size_t seat = 0; seat < SEATS; seat++) {
        for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
            ledger->accounts[seat].tallies[tally] += hours * AN_HOUR[tally];
        }
    }
}

/* Far quicker than a commit for each. */
static void spread_over_hours(Database *database, int64_t hour_count)
{
    database_run(database, "BEGIN; DELETE FROM hours");
    for (int64_t i = 0; i < hour_count * SEATS; i++) {
        const int64_t period = i / SEATS / MONTH_HOURS + 1;
        /* Each month's commit began a stretch. */
        Row row = hour_row(
            &(HourKey){hour_start(i / SEATS), (uint8_t)(i % SEATS), GAME, "USD", period, period});
        for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
            row_add(&row, AN_HOUR[tally]);
        }
        database_put(database, "hours", &row);
    }
    database_run(database, "COMMIT");
}

static bool finish(Database *database, Error *error)
{
    const bool ok = database_ok(database) || error_set(error, "%s", database->error.text);
    database_close(database);
    return ok;
}

static bool make(const char *folder, unsigned month_count, Error *error)
{
    Database database;
    books_file_open(&database, books_in(folder).text);
    Ledger ledger = ledger_empty();
    strcpy(ledger.game, GAME);
    while (ledger.periods < month_count) {
        play(&ledger, MONTH_HOURS);
        ledger.periods++;
        books_file_commit(&database, &ledger, (LogAddition){0},
                          hour_start(ledger.periods * MONTH_HOURS - 1));
    }
    spread_over_hours(&database, ledger.periods * MONTH_HOURS);
    return finish(&database, error);
}

static bool verify(const char *folder, Error *error)
{
    Database database;
    books_file_open_used(&database, books_in(folder).text);
    books_verify(&database);
    return finish(&database, error);
}

static bool commit(const char *folder, bool closing, Error *error)
{
    Database database;
    books_file_open_used(&database, books_in(folder).text);
    Ledger ledger = books_file_load(&database).ledger;
    play(&ledger, 1);
    ledger.periods += closing;
    books_file_commit(&database, &ledger, (LogAddition){0},
                      hour_start(ledger.periods * MONTH_HOURS));
    return finish(&database, error);
}

static bool book_an_hour(const char *folder, Error *error)
{
    return commit(folder, false, error);
}

static bool close_period(const char *folder, Error *error)
{
    return commit(folder, true, error);
}

static bool save_reports(const char *folder, Error *error)
{
    return reports_save(folder, folder, error);
}

const ScaleData SCALE_BOOKS = {
    "months",
    12,
    make,
    {{"books-verify", "Opening and verifying the books", verify},
     {"books-commit", "One commit", book_an_hour},
     {"books-close", "Closing a period", close_period},
     {"books-reports", "Saving the HTML report and every CSV table", save_reports}}};
