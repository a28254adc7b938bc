/* One money line: telling pulses from glitches and from a line that is stuck. Zeroed, it is idle.
 */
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

/* Tells a line that chatters from an acceptor, which rests between its pulses. */
typedef struct CoinWatch {
    bool chatters;
    uint8_t misses; /* pulses in a row that did not count */
    uint8_t suspicion;
    uint16_t rest_ms;
} CoinWatch;

typedef struct MoneyLine {
    CoinLine coin;
    CoinGauge gauge;
    CoinWatch watch;
    uint32_t resting_since_ms;
} MoneyLine;

/* Whether further milliseconds with the line off would only add to its rest. */
static inline bool money_line_is_at_rest(const MoneyLine *line)
{
    return line->gauge.width_ms == 0 && line->coin.phase == COIN_IDLE && line->coin.width_ms == 0 &&
           line->coin.pulses == 0 && !line->watch.chatters;
}

/* For each pulse that the gauge ends. */
void coin_watch_pulse(CoinWatch *watch, bool taken);

/* For the milliseconds in which the gauge has no pulse. Chatter ends only while it is `heard` by a
 * host, which must learn of it. */
void coin_watch_rest(CoinWatch *watch, uint32_t ms, bool heard);

/* Whether more pulses in a row have failed than any coin or note gives. */
bool coin_watch_is_noisy(const CoinWatch *watch);

/* Whether a pulse that did not count may well have been a coin, and no glitch or stuck line. */
bool coin_is_near_miss(uint16_t width_ms, const IoPulseLimits *limits);

/* For every millisecond. The width of a pulse in the tick in which coin_tick() ends it, else 0. */
uint16_t coin_gauge_tick(CoinGauge *gauge, bool on);

/* For every millisecond. True when a coin is complete. */
bool coin_tick(CoinLine *line, bool on, const IoPulseLimits *limits);

static inline bool coin_is_stuck(const CoinLine *line)
{
    return line->width_ms > IO_PULSE_MOST_MS;
}
