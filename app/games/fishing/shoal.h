/* The fish that are swimming: where they are, and what touches them. */
#pragma once

#include "app/games/fishing/design.h"

typedef struct Fish {
    uint32_t serial; /* from 1, in order of arrival */
    uint32_t species;
    uint32_t path;
    float distance; /* along the path; beyond either end it swims straight */
    float aside;    /* to the right of the path */
    float step;     /* a tick */
    uint32_t hit_points;
    uint32_t sting; /* ticks for which the last hit still shows */
    Pose pose;
    Vec2 heading; /* the pose's angle as a unit vector */
} Fish;

/* In order of arrival. */
typedef struct Shoal {
    const Design *design;
    Fish *fish;
    uint32_t count;
    uint32_t capacity;
    uint32_t last_serial;
} Shoal;

enum { STING_TICKS = 9 };

Shoal shoal_new(const Design *design, uint32_t capacity);
void shoal_free(Shoal *shoal);

/* Adds an unhurt fish. There must be room. */
void shoal_add(Shoal *shoal, uint32_t species, uint32_t path, float distance, float aside);

/* Moves every fish one tick on, and removes those that are caught or have left. */
void shoal_swim(Shoal *shoal);

/* The first fish, from index `from` on, that is not yet caught and comes within `radius` of `at`.
 * Returns its index, or the shoal's count if there is none. */
uint32_t shoal_find(const Shoal *shoal, uint32_t from, Vec2 at, float radius);

void shoal_hash(const Shoal *shoal, Hash *hash);

/* Where something that follows the path is, `aside` to its right. */
Pose course_pose(const BakedPath *path, float distance, float aside);

/* Whether `at` is on the stage, or within `margin` of it. */
static inline bool stage_holds(Vec2 at, float margin)
{
    return at.x > -margin && at.x < STAGE_WIDTH + margin && at.y > -margin &&
           at.y < STAGE_HEIGHT + margin;
}
