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

/* Measures whatever shows on a coin line, coin or not. It has no say in what counts. */
typedef struct CoinGauge {
    uint16_t width_ms;
    uint8_t off_ms;
} CoinGauge;

/* For every millisecond. The width of a pulse in the tick in which coin_tick() ends it, else 0. */
uint16_t coin_gauge_tick(CoinGauge *gauge, bool on);

/* For every millisecond. True when a coin is complete. */
bool coin_tick(CoinLine *line, bool on, const IoSettings *settings);

static inline bool coin_is_stuck(const CoinLine *line)
{
    return line->width_ms > IO_PULSE_MOST_MS;
}
