/* The turning of the pages that a game shows while nobody plays it. */
#pragma once

#include "common/base/tick.h"

#include <stdint.h>

enum { ATTRACT_PAGE_TICKS = 7 * TICKS_PER_SECOND };

typedef struct AttractPage {
    uint64_t number; /* it counts on for ever, so take it modulo the number of pages */
    float age;       /* ticks from its nearer end, so that a page closes as it opened */
} AttractPage;

static inline AttractPage attract_page(uint64_t tick)
{
    const uint32_t shown = (uint32_t)(tick % ATTRACT_PAGE_TICKS);
    const uint32_t left = ATTRACT_PAGE_TICKS - shown;
    return (AttractPage){tick / ATTRACT_PAGE_TICKS, (float)(shown < left ? shown : left)};
}
