/* The books added up: by seat, by game and through time. Failures stick to the Database. */
#pragma once

#include "app/books/books_file.h"
#include "app/books/hours.h"

enum { ACCOUNTS_GAME_LIMIT = 8, ACCOUNTS_DAYS = 31, WEEKDAYS = 7, DAY_HOURS = 24 };

typedef struct GameTotals {
    char name[GAME_NAME_SIZE];
    Totals totals;
} GameTotals;

typedef struct Accounts {
    /* These count all that happened, but their money is only that of `currency`. */
    Totals all;
    Totals seats[SEAT_LIMIT];
    GameTotals games[ACCOUNTS_GAME_LIMIT]; /* any beyond these count with the last */
    size_t game_count;

    SettingText currency;   /* the present one, unless all of the money was in others */
    ByCurrency by_currency; /* that one, and any other that had money */
    Undated undated;

    /* Coins, with a note or a card payment counting as one. */
    int64_t by_hour[DAY_HOURS];
    int64_t by_weekday[WEEKDAYS];
    int64_t by_day[ACCOUNTS_DAYS]; /* up to and including `last_day` */
    int64_t last_day;              /* the span's, but not after today */

    /* Of a period, or of the first hour in the books; `seconds` is 0 where there is none. */
    LocalTime began;
    LocalTime ended;
} Accounts;

void accounts_read(Accounts *accounts, Database *database, const Settings *settings, Span span,
                   int64_t today);

/* Adds the hour under its currency. One currency too many is a failure, and is never left out. */
void accounts_add_by_currency(Database *database, ByCurrency *sums, const HourRecord *hour);
