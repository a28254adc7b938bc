/* Small sums on counts and timers. */
#pragma once

#include <stdint.h>

static inline uint32_t lesser(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

/* One tick of a timer that stops at 0. */
static inline void count_down(uint32_t *timer)
{
    if (*timer > 0) {
        --*timer;
    }
}

/* One tick of a timer that stops at `limit`. */
static inline void count_up(uint32_t *timer, uint32_t limit)
{
    if (*timer < limit) {
        ++*timer;
    }
}
