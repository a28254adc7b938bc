/* Bullets in flight, and the nets that they open into. */
#pragma once

#include "app/games/fishing/moment.h"
#include "app/games/fishing/shoal.h"

typedef struct Bullet {
    Vec2 at;
    Vec2 step; /* a tick */
    uint32_t ticks_left;
    uint8_t seat;
    uint8_t level;
} Bullet;

/* Oldest first. */
typedef struct Bullets {
    const Design *design;
    Bullet *items;
    uint32_t count;
    uint32_t capacity;
} Bullets;

/* The most that a full table can have in flight, so that no shot is ever refused. */
uint32_t bullets_capacity(const Design *design);

Bullets bullets_new(const Design *design, uint32_t capacity);
void bullets_free(Bullets *bullets);

/* There must be room. */
void bullets_add(Bullets *bullets, Bullet bullet);

/* A bullet as it leaves the muzzle. */
Bullet bullet_leaving(const Design *design, Pose muzzle, uint8_t seat, uint8_t level);

/* Moves the bullet one tick on. True if it bounced off the stage's edge. */
bool bullet_fly(Bullet *bullet);

/* Moves every bullet. One that meets a fish, or is spent, opens into a net that hurts every fish
 * under it. Adds what each seat caught to `points`. */
void bullets_tick(Bullets *bullets, Shoal *shoal, uint32_t points[SEAT_LIMIT], Moments *moments);

bool bullets_in_flight(const Bullets *bullets, uint8_t seat);
void bullets_hash(const Bullets *bullets, Hash *hash);
