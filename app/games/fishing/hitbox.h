/* A few circles that follow a creature's shape, fitted to its pictures' alpha. */
#pragma once

#include "common/gfx/sprite.h"

enum { HITBOX_CIRCLE_LIMIT = 12 };

typedef struct Circle {
    Vec2 at;
    float radius;
} Circle;

/* In the sprite's own frame, from its pivot. */
typedef struct Hitbox {
    Circle circles[HITBOX_CIRCLE_LIMIT];
    uint32_t count;
    float radius; /* of the circle round the pivot that holds them all */
} Hitbox;

/* Fits all frames at once. It counts in whole numbers, so every build gives the same circles. A
 * sprite with nothing opaque gets none. */
Hitbox hitbox_fit(const Sprite *sprite);

/* How far from the pivot any frame shows anything. */
float sprite_reach(const Sprite *sprite);
