/* Changes to the shape of one path. `picked` has a flag for each of its nodes. */
#pragma once

#include "paths/lib/path.h"

typedef enum Handle { HANDLE_IN, HANDLE_OUT } Handle;

/* A point of the curve that runs from node `segment` to the next, with `t` from 0 to 1. */
typedef struct CurveSpot {
    size_t segment;
    float t;
} CurveSpot;

/* Takes a point to `pivot` + `shift` + x * `across` + y * `down`, with x and y from `pivot`. */
typedef struct PathTransform {
    Vec2 pivot;
    Vec2 across;
    Vec2 down;
    Vec2 shift;
} PathTransform;

PathTransform path_transform_moving(Vec2 shift);
PathTransform path_transform_turning(Vec2 pivot, float angle);
PathTransform path_transform_scaling(Vec2 pivot, Vec2 factors);

Vec2 shape_point(const Path *path, CurveSpot spot);

/* The spot nearest to `point`, and how far off it is. */
CurveSpot shape_nearest(const Path *path, Vec2 point, float *distance);

/* NULL for `picked` means every node. */
void shape_transform(Path *path, const bool *picked, PathTransform transform);

/* The other handle follows as the node's joint says. */
void shape_move_handle(PathNode *node, Handle handle, Vec2 to);

/* Moves the two handles beside the spot so that the curve there moves by `shift`. */
void shape_bend(Path *path, CurveSpot spot, Vec2 shift);

/* A node with no handles gets them from its neighbours. */
void shape_set_joint(Path *path, size_t index, Joint joint);

/* Gives the node handles that lead evenly from its neighbour before to the one after. */
void shape_round(Path *path, size_t index);

/* Adds node `spot.segment + 1`, leaving the shape and the timing as they were. */
bool shape_insert(Path *path, CurveSpot spot, Error *error);

/* The neighbours' handles stretch to keep what they can of the shape. */
void shape_remove(Path *path, size_t index);

void shape_reverse(Path *path);

/* Rounds what has been computed to a hundredth of a pixel, within the format's limits. */
Vec2 shape_tidy(Vec2 point);
