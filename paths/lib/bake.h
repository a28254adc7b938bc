/* A path measured by arc length, so that what follows it keeps an even speed. */
#pragma once

#include "paths/lib/path.h"

typedef struct BakedSegment BakedSegment;

typedef struct BakedPath {
    float length;  /* pixels */
    float seconds; /* from start to end */
    BakedSegment *segments;
    size_t segment_count;
} BakedPath;

/* `path` must pass path_check(), and may be freed afterwards. */
BakedPath path_bake(const Path *path);
void path_free_baked(BakedPath *path);

/* Position and heading `distance` pixels along the path, clamped to its ends. */
Pose path_pose_at(const BakedPath *path, float distance);
