/* What the path editor's commands do to the selection. Each stores its result, and one that fails
 * changes nothing. */
#pragma once

#include "tools/editors/paths/model.h"

/* About the middle of the stage. */
typedef enum PathMirror {
    PATH_MIRROR_NONE,
    PATH_MIRROR_SIDEWAYS,
    PATH_MIRROR_UPSIDE_DOWN,
    PATH_MIRROR_HALF_TURN
} PathMirror;

/* Changes the picked nodes, or else the selected paths, without storing: for a drag. */
void edit_try_transform(PathModel *model, bool nodes, PathTransform transform);

bool edit_transform(PathModel *model, bool nodes, PathTransform transform, Error *error);
bool edit_reverse(PathModel *model, Error *error);
bool edit_mirror(PathModel *model, PathMirror mirror, Error *error);
bool edit_delete_paths(PathModel *model, Error *error);

/* Adds a copy of each selected path for each of the mirrors, and selects the copies. One that is
 * not mirrored lies a little aside. */
bool edit_copy(PathModel *model, const PathMirror *mirrors, size_t count, Error *error);

/* These work on the current path. A path that is left with one node goes too. */
bool edit_delete_nodes(PathModel *model, Error *error);
bool edit_set_joints(PathModel *model, Joint joint, Error *error);
bool edit_insert_at(PathModel *model, CurveSpot spot, Error *error);
bool edit_insert_after_picked(PathModel *model, Error *error);
bool edit_rename(PathModel *model, const char *name, Error *error);
bool edit_set_kinds(PathModel *model, const char *words, Error *error);

/* Adds a path of two nodes to the current document, and selects it. */
bool edit_start_path(PathModel *model, PathNode first, PathNode second, Error *error);

/* Touches the current path, and gives it the duration that makes `speed` pixels a second. */
void edit_try_speed(PathModel *model, float speed);
