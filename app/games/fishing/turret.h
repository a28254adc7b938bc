/* Where one seat's cannon points: by the stick, or locked on to a fish. */
#pragma once

#include "app/games/fishing/sea.h"

typedef struct Turret {
    const FishingRules *rules;
    Pose place;       /* from table_pose() */
    float aim;        /* radians from straight ahead, towards the player's right */
    uint32_t turning; /* ticks for which the stick has been held, up to the end of the ramp */
    uint32_t target;  /* the serial of the fish that it is locked on to, or 0 */
} Turret;

/* Up picks the next target, from the most valuable down; down, left and right let go. True if it
 * took a new one. */
bool turret_tick(Turret *turret, const SeatInput *input, const Sea *sea);

/* The angle by which the stick turns it in this tick. It notes how long the stick has been held. */
float turret_stick_step(Turret *turret, uint8_t held);

/* The point that the cannon turns on, and the end of its barrel; both face the way it points. */
Pose turret_pivot(const Turret *turret);
Pose turret_muzzle(const Turret *turret);

/* The aim that points at `at`, whether or not the cannon turns that far. */
float turret_aim_at(const Turret *turret, Vec2 at);
