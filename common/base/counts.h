/* The lifetime counts of money and tickets, which a device gives and the books keep. */
#pragma once

#include <stdint.h>

#include "common/base/audit.h"
#include "common/base/panel.h"

enum { MONEY_CHANNEL_LIMIT = 2 * SEAT_LIMIT, DEVICE_NAME_SIZE = 32 };

/* The books store these numbers. */
typedef enum MoneyKind { MONEY_COIN, MONEY_NOTE, MONEY_CARD, MONEY_KIND_COUNT } MoneyKind;

/* What one count of a channel stands for. Zeroed, channel N is the coin line of seat N. */
typedef struct MoneyChannel {
    uint32_t value; /* in hundredths of the currency; 0 for the operator's coin_value */
    uint16_t seats; /* a mask. With several, the money waits until one of them claims it */
    uint16_t kind;  /* a MoneyKind */
} MoneyChannel;

/* The counts only rise, and they wrap. */
typedef struct Counts {
    uint32_t identity; /* of the counters: counts under another say nothing of these. 0 is none */
    uint32_t cursor;   /* the driver's own, which is committed with the credit */
    MoneyChannel channels[MONEY_CHANNEL_LIMIT];
    uint32_t taken[MONEY_CHANNEL_LIMIT]; /* each channel's coins, notes or swipes */
    uint32_t tickets[SEAT_LIMIT];
    uint32_t audits[SEAT_LIMIT][AUDIT_COUNT];
} Counts;

/* How far a count is ahead of another; negative if it is behind. */
static inline int32_t count_lead(uint32_t count, uint32_t other)
{
    return (int32_t)(count - other);
}

/* A mask that is never empty. */
static inline uint16_t counts_channel_seats(const Counts *counts, unsigned channel)
{
    const unsigned seats = counts->channels[channel].seats & ((1U << SEAT_LIMIT) - 1);
    return (uint16_t)(seats ? seats : 1U << channel % SEAT_LIMIT);
}

/* The seat whose takings it adds to, which is the lowest that it serves. */
static inline uint8_t counts_channel_seat(const Counts *counts, unsigned channel)
{
    return (uint8_t)__builtin_ctz(counts_channel_seats(counts, channel));
}
