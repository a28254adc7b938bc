/* The books added up: by seat, by game and through time. Failures stick to the Database. */
#pragma once

#include "app/books/books_file.h"
#include "app/settings/calendar.h"

enum { ACCOUNTS_GAME_LIMIT = 8, ACCOUNTS_DAYS = 31, WEEKDAYS = 7, DAY_HOURS = 24 };

typedef struct Totals {
    int64_t tallies[TALLY_COUNT];
} Totals;

typedef struct GameTotals {
    char name[GAME_NAME_SIZE];
    Totals totals;
} GameTotals;

/* Local days, both included, or one period. Zeroed, it is the cabinet's whole life. */
typedef struct Span {
    enum { SPAN_LIFE, SPAN_DAYS, SPAN_PERIOD } kind;
    int64_t first_day;
    int64_t last_day;
    int64_t period; /* from 1; the open one is the ledger's `periods` + 1 */
} Span;

typedef struct Accounts {
    Totals all;
    Totals seats[SEAT_LIMIT];
    GameTotals games[ACCOUNTS_GAME_LIMIT]; /* any beyond these count with the last */
    size_t game_count;

    /* Coins. A period's charts take in all of the hours in which it began and ended. */
    int64_t by_hour[DAY_HOURS];
    int64_t by_weekday[WEEKDAYS];
    int64_t by_day[ACCOUNTS_DAYS]; /* up to and including `last_day` */
    int64_t last_day;              /* the span's, but not after today */

    /* Of a period, or of the first hour in the books; `seconds` is 0 where there is none. */
    LocalTime began;
    LocalTime ended;
} Accounts;

/* One seat's hour at one game. */
typedef struct HourRecord {
    LocalTime start;
    uint8_t seat; /* from 0 */
    const char *game;
    Totals totals;
} HourRecord;

typedef void (*HourVisitor)(void *context, const HourRecord *hour);

/* In order of time. The settings give the time zone. */
void accounts_visit(Database *database, const Settings *settings, Span span, HourVisitor visit,
                    void *context);

void accounts_read(Accounts *accounts, Database *database, const Settings *settings, Span span,
                   int64_t today);

void totals_add(Totals *sum, const Totals *more);

/* What players have had or are owed: those won, and mercy tickets. */
int64_t totals_tickets(const Totals *totals);

/* Each is negative where there is nothing to divide by. */
double totals_tickets_per_coin(const Totals *totals);
double totals_seconds_per_game(const Totals *totals);
