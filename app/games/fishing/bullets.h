/* Bullets in flight. Each is swept along its way, so that none passes through a fish. */
#pragma once

#include "app/games/fishing/scoring.h"

typedef struct Bullet {
    Vec2 at;
    Vec2 step; /* a tick */
    uint32_t ticks_left;
    uint32_t bounces;
    Target target;        /* the one thing that it steers for and can hit, if any */
    bool is_aimed;        /* it was fired with a mark in the sights */
    Target mark;          /* of one that was not: what it may yet hit, or pass close by */
    const Weapon *weapon; /* the spread that it is of, or NULL */
    uint8_t seat;
    uint8_t level;
} Bullet;

/* Oldest first. */
typedef struct Bullets {
    Bullet *items;
    uint32_t count;
    uint32_t capacity;
} Bullets;

Bullets bullets_new(uint32_t capacity);
void bullets_free(Bullets *bullets);

/* There must be room. */
void bullets_add(Bullets *bullets, Bullet bullet);

/* A bullet as it leaves the muzzle. */
Bullet bullet_leaving(const FishingRules *rules, Pose muzzle, uint8_t seat, uint8_t level);

/* Makes a step, and bounces off the stage's edges. Returns the share of the step that was made
 * before the first; 1 if there was none. */
float move_within_stage(Vec2 *at, Vec2 *step);

typedef struct BulletMove {
    bool bounced;
    bool touched;
    Vec2 touch; /* where it first met a fish */
} BulletMove;

/* Moves the bullet one whole tick on, through anything in its way. */
BulletMove bullet_fly(Bullet *bullet, const Sea *sea);

/* Moves every bullet. One that meets a fish opens into a net. */
void bullets_tick(Bullets *bullets, Sea *sea, Winnings *winnings, FishingEvents *events);

uint32_t bullets_of_seat(const Bullets *bullets, uint8_t seat);
void bullets_hash(const Bullets *bullets, Hash *hash);
