/* Turns a device's events into counts of money, and follows the note that is in escrow. */
#pragma once

#include "common/base/queue.h"
#include "io_board/drivers/cctalk/health.h"
#include "io_board/drivers/cctalk/survey.h"

/* What has been taken in this run, up to the cursor. */
typedef struct CctalkTally {
    uint32_t cursor;
    uint32_t taken[CCTALK_CHANNELS];
    MoneyChannel credited[CCTALK_CHANNELS]; /* what each held when it last rose */
    MoneyChannel offered[CCTALK_CHANNELS];  /* what each holds now; zeroed unless it is taken */
    uint32_t tested;                        /* coins and notes of tests */
    uint32_t tested_value;                  /* of the last of them */
} CctalkTally;

typedef struct CctalkEscrow {
    uint8_t channel; /* from 1; 0 if there is no note */
    Micros since;
    Micros route_at;
    Micros hold_at;
} CctalkEscrow;

typedef struct CctalkTakings {
    CctalkTally tally;
    CctalkEscrow escrow;
    bool is_testing;    /* it has been opened for a test, which is not over yet */
    Queue *unaccounted; /* of texts of CCTALK_TEXT_SIZE, for the main thread */
} CctalkTakings;

void cctalk_takings_tell(CctalkTakings *takings, const char *format, ...) PRINTF_LIKE(2);

/* For every event in order, even one that an earlier run has booked. */
void cctalk_takings_watch_escrow(CctalkTakings *takings, CctalkEvent event, Micros now);

/* Once for each fresh event, before the escrow sees it. */
void cctalk_takings_count(CctalkTakings *takings, bool takes_notes, CctalkEvent event);

/* What may be done with a note in escrow. */
typedef enum CctalkRoute {
    CCTALK_ROUTE_BACK = 0,
    CCTALK_ROUTE_STACK = 1,
    CCTALK_ROUTE_HOLD = 255,
} CctalkRoute;

/* Whether a note waits for the books. */
bool cctalk_takings_is_holding(const CctalkTakings *takings, Micros now);

/* False if there is nothing to ask. A note of no value, or one held for too long, goes back. */
bool cctalk_takings_route(const CctalkTakings *takings, CctalkRoute wish, Micros now,
                          CctalkQuestion *question);

/* `answer` is NULL if the device does not take the question. */
void cctalk_takings_routed(CctalkTakings *takings, CctalkRoute route, const Bytes *answer,
                           Micros now);
