/* Where one seat's cannon points: by the stick, or locked on to a fish. */
#pragma once

#include "app/games/fishing/sea.h"

typedef struct Mount {
    const FishingRules *rules;
    Pose place;       /* from table_pose() */
    float aim;        /* radians from straight ahead, towards the player's right */
    uint32_t turning; /* ticks for which the stick has been held, up to the end of the ramp */
    uint32_t target;  /* the serial of the fish that it is locked on to, or 0 */
} Mount;

/* Up picks the next target, from the most valuable down; down, left and right let go. True if it
 * took a new one. */
bool mount_tick(Mount *mount, const SeatInput *input, const Sea *sea);

/* The point that the cannon turns on, and the end of its barrel; both face the way it points. */
Pose mount_pivot(const Mount *mount);
Pose mount_muzzle(const Mount *mount);

/* The aim that points at `at`, whether or not the cannon turns that far. */
float mount_aim_at(const Mount *mount, Vec2 at);
