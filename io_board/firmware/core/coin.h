/* One coin line: telling pulses from glitches and from a line that is stuck. Zeroed, it is idle. */
#pragma once

#include "io_board/protocol/messages.h"

typedef enum CoinPhase {
    COIN_IDLE,
    COIN_PULSE,   /* on for long enough: it counts when it ends */
    COIN_SPOILED, /* on for too long, or since nobody knows when: it will not count */
} CoinPhase;

typedef struct CoinLine {
    uint8_t phase;  /* a CoinPhase */
    uint8_t pulses; /* towards the next coin */
    uint16_t width_ms;
    uint16_t off_ms;
} CoinLine;

/* For every millisecond. True when a coin is complete. */
bool coin_tick(CoinLine *line, bool on, const IoSettings *settings);

static inline bool coin_is_stuck(const CoinLine *line)
{
    return line->width_ms > IO_PULSE_MOST_MS;
}
