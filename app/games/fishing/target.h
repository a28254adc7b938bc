/* What a shot can be aimed at: a fish, or one of the weak points that it bears. */
#pragma once

#include "app/games/fishing/fish.h"

enum { WEAK_POINT_RADIUS = 34 };

typedef struct Target {
    uint32_t serial;    /* 0 for none */
    uint8_t weak_point; /* from 1, or 0 for the fish itself */
} Target;

/* Those that are open, of the one boss or chest that has any. */
typedef struct WeakPoints {
    uint32_t bearer; /* a serial */
    uint32_t count;
    uint32_t multiple;             /* of a hit's damage */
    Vec2 places[WEAK_POINT_LIMIT]; /* in its frame */
} WeakPoints;

/* The target's fish, and where the target is. NULL if it is no longer there to be hit. */
const Fish *target_find(const FishList *fish_list, const WeakPoints *weak_points, Target target,
                        Vec2 *at);

/* Puts `count` of them where they are after `age` ticks of a motion that takes `period`. */
void weak_points_move(WeakPoints *weak_points, WeakPointMotion motion, Vec2 area, uint32_t age,
                      uint32_t period);
