/* The lifetime counts of coins and tickets, which a device gives and the books keep. */
#pragma once

#include <stdint.h>

#include "common/base/audit.h"
#include "common/base/panel.h"

/* The counts only rise, and they wrap. */
typedef struct Counts {
    uint32_t identity; /* of the counters: counts under another say nothing of these. 0 is none */
    uint32_t coins[SEAT_LIMIT];
    uint32_t tickets[SEAT_LIMIT];
    uint32_t audits[SEAT_LIMIT][AUDIT_COUNT];
} Counts;

/* How far a count is ahead of another; negative if it is behind. */
static inline int32_t count_lead(uint32_t count, uint32_t other)
{
    return (int32_t)(count - other);
}
