#include "io_board/firmware/core/coin.h"

enum {
    /* A pulse has ended once the line has been off for longer than any glitch. */
    PULSE_END_MS = 12,
    /* The pulses of one coin come closer together than this. */
    TRAIN_END_MS = 1000,

    /* A pulse is suspect if the line has rested for less before it. A card reader may give a burst
     * of such pulses, but gives no noise between them. */
    LEAST_REST_MS = 35 - PULSE_END_MS,
    SUSPICION_LIMIT = 120,
    SUSPICION_AFTER_NOISE = 30,
    CHATTER_END_MS = 3000,
    MISS_LIMIT = 120,
};

/* Time off takes away twice what time on adds. So a real pulse survives a short drop-out, while a
 * rain of glitches never adds up to one. */
static void await_pulse(CoinLine *line, bool on, const IoPulseLimits *limits)
{
    if (on) {
        if (++line->width_ms >= limits->min_ms) {
            line->phase = COIN_PULSE;
            line->off_ms = 0;
        }
        return;
    }
    line->width_ms = line->width_ms > 2 ? (uint16_t)(line->width_ms - 2) : 0;
    /* Pulses that never made up a coin are forgotten. */
    if (line->pulses > 0 && ++line->off_ms >= TRAIN_END_MS) {
        line->pulses = 0;
    }
}

bool coin_tick(CoinLine *line, bool on, const IoPulseLimits *limits)
{
    if (line->phase == COIN_IDLE) {
        await_pulse(line, on, limits);
        return false;
    }
    if (on) {
        if (!coin_is_stuck(line)) {
            /* A drop-out too short to end the pulse counts as part of it. */
            line->width_ms = (uint16_t)(line->width_ms + line->off_ms + 1);
        }
        line->off_ms = 0;
        if (line->width_ms > limits->max_ms) {
            line->phase = COIN_SPOILED;
        }
        return false;
    }
    if (++line->off_ms < PULSE_END_MS) {
        return false;
    }
    /* The pulse has ended. It counts only now, when it is known not to be too long. */
    bool complete = line->phase == COIN_PULSE && ++line->pulses >= limits->pulses;
    *line = (CoinLine){.pulses = complete ? 0 : line->pulses};
    return complete;
}

uint16_t coin_gauge_tick(CoinGauge *gauge, bool on)
{
    const uint16_t width_ms = gauge->width_ms;
    if (on) {
        if (width_ms < UINT16_MAX - PULSE_END_MS) {
            gauge->width_ms = (uint16_t)(width_ms + gauge->off_ms + 1);
        }
        gauge->off_ms = 0;
    } else if (width_ms > 0 && ++gauge->off_ms == PULSE_END_MS) {
        *gauge = (CoinGauge){0};
        return width_ms;
    }
    return 0;
}

bool coin_watch_is_noisy(const CoinWatch *watch)
{
    return watch->misses == MISS_LIMIT;
}

void coin_watch_pulse(CoinWatch *watch, bool taken)
{
    if (taken && watch->rest_ms >= LEAST_REST_MS) {
        watch->suspicion = (uint8_t)(watch->suspicion - (watch->suspicion > 0));
    } else if (taken && !watch->chatters) {
        watch->suspicion =
            (uint8_t)(watch->suspicion + (watch->misses > 0 ? SUSPICION_AFTER_NOISE : 1));
        watch->chatters = watch->suspicion >= SUSPICION_LIMIT;
    }
    watch->misses = taken ? 0 : (uint8_t)(watch->misses + !coin_watch_is_noisy(watch));
    watch->rest_ms = 0;
}

void coin_watch_rest(CoinWatch *watch, uint32_t ms, bool heard)
{
    if (watch->chatters && !heard) {
        return;
    }
    const uint16_t left_ms = (uint16_t)(CHATTER_END_MS - watch->rest_ms);
    watch->rest_ms = (uint16_t)(watch->rest_ms + (ms < left_ms ? (uint16_t)ms : left_ms));
    if (watch->rest_ms >= TRAIN_END_MS) {
        watch->suspicion = watch->misses = 0;
    }
    watch->chatters = watch->chatters && watch->rest_ms < CHATTER_END_MS;
}

bool coin_is_near_miss(uint16_t width_ms, const IoPulseLimits *limits)
{
    const uint16_t least_ms = limits->min_ms;
    if (width_ms >= least_ms) {
        return width_ms > limits->max_ms && width_ms <= IO_PULSE_MOST_MS;
    }
    return width_ms >= IO_PULSE_LEAST_MS || width_ms >= least_ms - least_ms / 4;
}
