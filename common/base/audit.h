/* What a device counts at each seat beside its takings and its payouts. Freestanding. */
#pragma once

typedef enum Audit {
    AUDIT_TICKETS_UNASKED,   /* whose notch passed though nobody was being paid */
    AUDIT_TICKETS_ESTIMATED, /* that may have come out while the motor ran with no notch */
    AUDIT_TICKETS_TEST,
    AUDIT_COIN_METER_TESTS, /* steps of a meter that stand for nothing */
    AUDIT_TICKET_METER_TESTS,
    AUDIT_PULSES_REFUSED, /* on the coin line, for being just too short or too long */
    AUDIT_COUNT,
} Audit;
