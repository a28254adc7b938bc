/* The curves that animations follow. */
#pragma once

#include "app/games/shared/game.h"

/* How far `age` has come from `from` to `to`, from 0 to 1. */
static inline float ease_share(float age, float from, float to)
{
    return clamp((age - from) / (to - from), 0, 1);
}

/* These go from 0 to 1 as `share` does: slowly at both ends, or fast and overshooting a little. */
static inline float ease_smooth(float share)
{
    return share * share * (3 - 2 * share);
}

static inline float ease_spring(float share)
{
    return 1 + (share - 1) * (share - 1) * (2.7F * share - 1);
}

/* From -1 to 1 and back, once in `period` ticks. */
static inline float ease_wave(uint64_t tick, uint32_t period)
{
    return vec2_from_angle(2 * PI * (float)(tick % period) / (float)period).y;
}
