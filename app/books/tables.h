/* The columns of the books' tables. docs/books.md describes them. */
#pragma once

#include "app/money/ledger.h"

#define VERSION_1_TALLIES                                                                          \
    "coins INT, coins_recovered INT, credits_bought INT, credits_bonus INT, credits_service INT, " \
    "credits_refunded INT, credits_used INT, credits_unsettled INT, games INT, free_plays INT, "   \
    "shots_bought INT, shots_used INT, shots_forfeited INT, shots_fired INT, points_won INT, "     \
    "points_cashed INT, tickets_won INT, tickets_mercy INT, tickets_paid INT, "                    \
    "tickets_extra INT, tickets_unsettled INT"

/* Where each table's cells lie, after the seal. */
enum {
    HEAD_ID,
    HEAD_KIND,
    HEAD_DEVICES,
    HEAD_GAME,
    HEAD_RESTORED,
    HEAD_FAULTS,
    HEAD_CHANGES,
    HEAD_PERIODS,
    HEAD_STRETCHES,
    HEAD_PRICE,
    HEAD_WIDTH
};
enum {
    SEAT_NUMBER,
    SEAT_PLAYING,
    SEAT_FREE_GAME,
    SEAT_GAME_TICKETS,
    SEAT_PART_COINS,
    SEAT_RUN_COINS,
    SEAT_TALLIES,
    SEAT_BLIND_MS = SEAT_TALLIES + TALLY_COUNT,
    SEAT_BLIND_BOOKED_MS,
    SEAT_CREDIT_SHOTS,
    SEAT_BOOKMARK,
    SEAT_VAIN_TRIES,
    SEAT_PART_MONEY,
    SEAT_WIDTH
};
enum {
    HOUR_START,
    HOUR_SEAT,
    HOUR_GAME,
    HOUR_CURRENCY,
    HOUR_PERIOD,
    HOUR_STRETCH,
    HOUR_TALLIES,
    HOUR_WIDTH = HOUR_TALLIES + TALLY_COUNT
};
enum {
    DEVICE_NUMBER,
    DEVICE_NAME,
    DEVICE_IDENTITY,
    DEVICE_CURSOR,
    DEVICE_RESTORED,
    DEVICE_UNCLAIMED,
    DEVICE_CLAIMANTS,
    DEVICE_WIDTH
};
enum {
    CHANNEL_DEVICE,
    CHANNEL_NUMBER,
    CHANNEL_SEATS,
    CHANNEL_KIND,
    CHANNEL_VALUE,
    CHANNEL_TAKEN,
    CHANNEL_BOOKED,
    CHANNEL_WIDTH
};
enum {
    PLACE_DEVICE,
    PLACE_SEAT,
    PLACE_TICKETS,
    PLACE_AUDITS,
    PLACE_WIDTH = PLACE_AUDITS + AUDIT_COUNT
};
enum { PERIOD_NUMBER, PERIOD_CLOSED, PERIOD_STRETCH, PERIOD_FAULTS, PERIOD_CHANGES, PERIOD_WIDTH };
enum { STRETCH_NUMBER, STRETCH_FIRST, STRETCH_LAST, STRETCH_ORIGIN, STRETCH_WIDTH };
enum { CHANGE_ID, CHANGE_TIME, CHANGE_NAME, CHANGE_OLD, CHANGE_NEW, CHANGE_WIDTH };
enum { LOG_ID, LOG_TIME, LOG_CODE, LOG_SEAT, LOG_GAME, LOG_DETAIL, LOG_WIDTH };
enum { MEMORY_GAME, MEMORY_CONTENT, MEMORY_WIDTH };

enum { FAULT_LOG_LIMIT = 100000 };
