/* A path as it is drawn and stored: the control points of cubic Bezier curves, and its marks.
 * bake.h turns one into something that a fish can follow. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "common/base/error.h"
#include "common/base/geometry.h"

enum {
    PATH_NAME_SIZE = 64,
    PATH_KIND_SIZE = 24,
    PATH_KIND_LIMIT = 8,
    PATH_NODE_LIMIT = 4096,
    PATH_SET_LIMIT = 4096,
    PATH_COORDINATE_LIMIT = 100000,
    PATH_SECONDS_LIMIT = 3600,
};

/* All in stage pixels; the handles are places, not offsets. */
typedef struct PathNode {
    Vec2 at;
    Vec2 in;
    Vec2 out;
} PathNode;

typedef struct Path {
    char name[PATH_NAME_SIZE];
    char kinds[PATH_KIND_LIMIT][PATH_KIND_SIZE]; /* of fish that it suits; none means any */
    size_t kind_count;
    uint16_t seats; /* that it passes, at the ten-seat table: bit 0 is seat 1 */
    float seconds;  /* from start to end */
    float weight;   /* how often it is chosen, against the others */
    PathNode *nodes;
    size_t node_count;
    size_t node_capacity;
    unsigned line; /* where it starts in its file */
} Path;

/* A zeroed set is empty. */
typedef struct PathSet {
    Path *paths;
    size_t count;
    size_t capacity;
} PathSet;

/* Adds a path of weight 1 with no nodes. The pointer lasts until the next is added. NULL if the
 * name is too long or taken, or the set is full. */
Path *path_set_add(PathSet *set, const char *name, Error *error);

/* Keeps only the first `count` paths. */
void path_set_truncate(PathSet *set, size_t count);
void path_set_free(PathSet *set);

/* Each is false beyond its limit. */
bool path_add_node(Path *path, PathNode node, Error *error);
bool path_add_kind(Path *path, const char *kind, Error *error);

/* Whether a fish can follow it: two nodes or more, some length and a duration. */
bool path_check(const Path *path, Error *error);

bool path_suits(const Path *path, const char *kind);
