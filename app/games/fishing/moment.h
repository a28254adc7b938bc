/* What the rules tell the looks: the things that happened in one tick. Nothing flows back. */
#pragma once

#include "common/base/geometry.h"

#include <stdint.h>

typedef enum MomentKind {
    MOMENT_START, /* shots have been bought */
    MOMENT_SHOT,
    MOMENT_EMPTY, /* fire was pressed with neither shots nor credit */
    MOMENT_POWER,
    MOMENT_BOUNCE,
    MOMENT_NET,
    MOMENT_CATCH,
    MOMENT_OVER,
} MomentKind;

typedef struct Moment {
    MomentKind kind;
    uint8_t seat;
    uint32_t which; /* the species of a catch; otherwise the cannon's level */
    Pose pose;      /* of a bounce, a net or a catch */
} Moment;

enum { MOMENT_LIMIT = 256 };

typedef struct Moments {
    Moment items[MOMENT_LIMIT];
    uint32_t count;
} Moments;

/* Beyond the limit a moment goes unseen. Money never travels this way. */
static inline void moments_add(Moments *moments, Moment moment)
{
    if (moments->count < MOMENT_LIMIT) {
        moments->items[moments->count++] = moment;
    }
}
