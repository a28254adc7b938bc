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

typedef struct Payout {
    SeatPayout seats[SEAT_LIMIT];
} Payout;

/* These two need a report with test counts. A seat that is still paying is left to it. */
void payout_start(Payout *payout, uint16_t seats, uint32_t tickets, const IoReport *report,
                  Micros now);
void payout_step(Payout *payout, const IoReport *report, Micros now);

void payout_stop(Payout *payout);
bool payout_is_busy(const Payout *payout);
void payout_apply(const Payout *payout, IoControl *control);

/* The check "payout". */
void payout_judge(const Payout *payout, Findings *findings);
