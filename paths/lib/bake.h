/* A path measured by arc length, so that what follows it keeps an even speed. */
#pragma once

#include "paths/lib/path.h"

typedef struct BakedSegment BakedSegment;
typedef struct BakedLeg BakedLeg;

typedef struct BakedPath {
    float length;  /* pixels */
    float seconds; /* of swimming */
    float span;    /* the progress that it takes: its length, and more for each pause */
    BakedSegment *segments;
    size_t segment_count;
    BakedLeg *legs; /* none if the speed is even */
    size_t leg_count;
} BakedPath;

/* `path` must pass path_check(), and may be freed afterwards. */
BakedPath path_bake(const Path *path);
void path_free_baked(BakedPath *path);

/* Position and heading `distance` pixels along the path, clamped to its ends. */
Pose path_pose_at(const BakedPath *path, float distance);

/* Progress is time, counted in the pixels that the path's mean swimming speed would cover in it.
 * This is the distance reached after that much, which goes on evenly beyond either end. With no
 * speed factor or pause, the two are the same. */
float path_distance_after(const BakedPath *path, float progress);

/* Where a fish is `seconds` after the start, clamped to the ends. */
Pose path_pose_after(const BakedPath *path, float seconds);
