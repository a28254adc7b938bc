/* The tables of the books, and the steps from each version of them to the next. docs/books.md
 * describes them. */
#pragma once

#include "app/books/database.h"
#include "app/money/ledger.h"

/* Where each table's cells lie, after the seal. */
enum {
    HEAD_ID,
    HEAD_KIND,
    HEAD_TOKEN,
    HEAD_GAME,
    HEAD_RESTORED,
    HEAD_FAULTS,
    HEAD_CHANGES,
    HEAD_PERIODS,
    HEAD_PERIOD_ROWS,
    HEAD_WIDTH
};
enum {
    SEAT_NUMBER,
    SEAT_PLAYING,
    SEAT_FREE_GAME,
    SEAT_GAME_TICKETS,
    SEAT_PART_COINS,
    SEAT_RUN_COINS,
    SEAT_BOARD_COINS,
    SEAT_BOARD_TICKETS,
    SEAT_TALLIES,
    SEAT_BOARD_AUDITS = SEAT_TALLIES + TALLY_COUNT,
    SEAT_BLIND_MS = SEAT_BOARD_AUDITS + AUDIT_COUNT,
    SEAT_BLIND_BOOKED_MS,
    SEAT_WIDTH
};
enum { HOUR_START, HOUR_SEAT, HOUR_GAME, HOUR_TALLIES, HOUR_WIDTH = HOUR_TALLIES + TALLY_COUNT };
enum {
    PERIOD_NUMBER,
    PERIOD_CLOSED,
    PERIOD_SEAT,
    PERIOD_GAME,
    PERIOD_TALLIES,
    PERIOD_WIDTH = PERIOD_TALLIES + TALLY_COUNT
};
enum { CHANGE_ID, CHANGE_TIME, CHANGE_NAME, CHANGE_OLD, CHANGE_NEW, CHANGE_WIDTH };
enum { LOG_ID, LOG_TIME, LOG_CODE, LOG_SEAT, LOG_GAME, LOG_DETAIL, LOG_WIDTH };
enum { MEMORY_GAME, MEMORY_CONTENT, MEMORY_WIDTH };

enum { FAULT_LOG_LIMIT = 100000 };

/* Whether the file holds no tables yet. */
bool schema_is_blank(Database *database);

/* For a reader: fails unless the file is a set of books. Older ones are brought up to the present
 * version in memory, and the file stays as it is. */
void schema_require(Database *database);

/* Brings the tables up to the present version, within the caller's transaction. */
void schema_migrate(Database *database);
