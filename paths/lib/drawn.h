/* What the readers of other programs' drawings share: a curve becomes a path, and whatever is left
 * out is told of. Errors give only the cause. */
#pragma once

#include "paths/lib/path.h"
#include "paths/lib/read_options.h"
#include "paths/lib/svg_outline.h"

typedef struct Drawing {
    PathSet *set;
    const PathSource *source;
    unsigned line; /* that is being read */

    size_t first_path;
    size_t first_warning; /* in bytes */
    unsigned warning_count;
    size_t left_out_count;
    unsigned left_out_line;
    char left_out[400]; /* the names of the first of them */
} Drawing;

Drawing drawing_begin(PathSet *set, const PathSource *source);

/* Says `what`, and then the start of `quoted`. */
void drawing_warn(Drawing *drawing, const char *what, const char *quoted);

/* For a shape, such as a "polygon", that may be only a guide. Its `name` may be empty. */
void drawing_leave_out(Drawing *drawing, const char *kind, const char *name);

/* True if it has shapes and no path, so that the shapes must be meant. It forgets its warnings. */
bool drawing_start_again_for_shapes(Drawing *drawing);

/* Adds a copy under that name, or under the file's if it is empty. NULL if the set is full. */
Path *drawing_keep(Drawing *drawing, const Path *path, const char *name, Error *error);

/* The same with the usual duration, and it frees the path's nodes. A dot is passed over. */
bool drawing_take(Drawing *drawing, Path *path, const char *name, Error *error);

/* Tells of the shapes that were left out. It fails if there was no `wanted`, such as "polyline". */
bool drawing_finish(Drawing *drawing, const char *wanted, Error *error);

bool drawn_add_node(Path *path, const SvgNode *node, SvgMatrix to_stage, Error *error);

/* The time that it takes at the speed of the shipped paths. */
float drawn_seconds(const Path *path);

/* Whether it is closed, long and thin, as the outline of a stroke is. */
bool drawn_is_outline(const Path *path);
