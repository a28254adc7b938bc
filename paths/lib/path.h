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
    PATH_PAUSE_LIMIT = 60,
    PATH_WEIGHT_LIMIT = 1000,
};

#define PATH_LEAST_SECONDS 0.01F
#define PATH_LEAST_SPEED 0.05F
#define PATH_GREATEST_SPEED 20.0F

/* How an editor keeps a node's two handles when one is dragged. A fish knows nothing of it. */
typedef enum Joint { JOINT_CORNER, JOINT_SMOOTH, JOINT_SYMMETRIC, JOINT_COUNT } Joint;

/* All in stage pixels; the handles are places, not offsets. */
typedef struct PathNode {
    Vec2 at;
    Vec2 in;
    Vec2 out;
    Joint joint;
    float speed;   /* here, against that at the path's other nodes */
    float pause;   /* seconds */
    unsigned line; /* where it stands in a .path file, or 0 */
} PathNode;

typedef struct Path {
    char name[PATH_NAME_SIZE];
    char kinds[PATH_KIND_LIMIT][PATH_KIND_SIZE]; /* of fish that it suits; none means any */
    size_t kind_count;
    uint16_t seats; /* that it passes, at the ten-seat table: bit 0 is seat 1 */
    float seconds;  /* of swimming from start to end; pauses come on top */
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

/* A node of speed 1 with no pause, whose joint is the one that its handles show. */
PathNode path_node(Vec2 at, Vec2 in, Vec2 out);

typedef struct PathName {
    char text[PATH_NAME_SIZE];
} PathName;

/* `wanted`, changed as little as need be to stand on a line of a .path file and to be new to `set`,
 * which may be NULL. */
PathName path_free_name(const PathSet *set, const char *wanted);

/* NULL if there is none of that name, in any letter case. */
Path *path_set_find(const PathSet *set, const char *name);

/* Adds a path of weight 1 with no nodes. The pointer lasts until the next is added. NULL if the
 * name is too long or taken, or the set is full. */
Path *path_set_add(PathSet *set, const char *name, Error *error);

/* Adds a copy of `path`, which may be of the same set, under a free name and with no lines. NULL if
 * the set is full. */
Path *path_set_copy(PathSet *set, const Path *path, const char *name, Error *error);

/* Keeps only the first `count` paths. */
void path_set_truncate(PathSet *set, size_t count);
void path_set_free(PathSet *set);

/* Each is false beyond its limit. */
bool path_add_node(Path *path, PathNode node, Error *error);
bool path_add_kind(Path *path, const char *kind, Error *error);

/* Whether a fish can follow it: two nodes or more, some length and a duration. */
bool path_check(const Path *path, Error *error);

/* From start to end, with its pauses. */
float path_duration(const Path *path);

/* Whether any node has a speed or a pause of its own. */
bool path_is_timed(const Path *path);

bool path_suits(const Path *path, const char *kind);
