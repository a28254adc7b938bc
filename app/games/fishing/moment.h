/* What the rules tell the looks: the things that happened in one tick. Nothing flows back. */
#pragma once

#include "app/games/fishing/shoal.h"

typedef enum MomentKind {
    /* At a seat. */
    MOMENT_START, /* shots have been bought */
    MOMENT_SHOT,  /* `amount` is the cannon's level, as for the next three */
    MOMENT_POWER,
    MOMENT_BOUNCE,
    MOMENT_NET,
    MOMENT_EMPTY, /* fire was pressed with neither shots nor credit */
    MOMENT_LOCK,
    MOMENT_COMBO, /* its bonus has risen, to `amount` per cent */
    MOMENT_WIND_UP,
    MOMENT_LASER,
    MOMENT_OVER, /* `amount` is the points of the whole game */

    /* To a fish, whose `pose` and `look` they have. */
    MOMENT_CATCH,
    MOMENT_SHARE, /* the seat has won `amount` points of it */
    MOMENT_SWELL,
    MOMENT_SCORCH,
    MOMENT_EATEN, /* by a mouth at `other` */
    MOMENT_BOLT,  /* that came from `other` */

    /* To the table. */
    MOMENT_WARNING,
    MOMENT_WAVE,
} MomentKind;

/* Enough of a fish to draw it once it has gone. */
typedef struct FishLook {
    uint32_t species;
    uint32_t figure;
    float scale;
    bool on_disc;
} FishLook;

typedef struct Moment {
    MomentKind kind;
    uint8_t seat;
    uint32_t amount;
    Pose pose;
    FishLook look;
    Vec2 other;
} Moment;

enum { MOMENT_LIMIT = 512 };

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

static inline FishLook fish_look(const Fish *fish)
{
    return (FishLook){fish->species, fish->figure, fish->scale, fish->on_disc};
}

static inline Moment moment_of_fish(MomentKind kind, uint8_t seat, const Fish *fish)
{
    return (Moment){.kind = kind, .seat = seat, .pose = fish->pose, .look = fish_look(fish)};
}
