/* Test payouts, which the board counts apart from real ones. Zeroed, none has been asked for. */
#pragma once

#include "common/link/finding.h"
#include "io_board/drivers/reef/host.h"

enum { PAYOUT_TICKET_LIMIT = 100 };

typedef enum PayoutState {
    PAYOUT_UNASKED,
    PAYOUT_RUNNING,
    PAYOUT_COASTING, /* a motor with a poor brake shows now */
    PAYOUT_PAID,
    PAYOUT_JAMMED,
    PAYOUT_STOPPED,
} PayoutState;

typedef struct SeatPayout {
    PayoutState state;
    uint32_t first; /* the board's test count before it */
    uint32_t asked;
    uint32_t paid;
    Micros moved_at;
} SeatPayout;

typedef struct TestPayout {
    SeatPayout seats[SEAT_LIMIT];
    uint16_t visits; /* for the owner to set: other seats whose stopped dispenser may run again */
} TestPayout;

/* These two need a report with test counts. A seat that is still paying is left to it. */
void payout_start(TestPayout *payout, uint16_t seats, uint32_t tickets, const IoReport *report,
                  Micros now);
void payout_step(TestPayout *payout, const IoReport *report, Micros now);

void payout_stop(TestPayout *payout);
bool payout_is_busy(const TestPayout *payout);
void payout_apply(const TestPayout *payout, IoControl *control);

/* Of one that has not paid what was asked. */
void payout_judge_seat(const SeatPayout *seat, size_t index, Findings *findings);

/* The check "payout". */
void payout_judge(const TestPayout *payout, Findings *findings);
