/* What a path has beyond its curve, as attributes that Inkscape keeps without knowing them. */
#pragma once

#include "paths/lib/path.h"
#include "paths/lib/svg_outline.h"

/* Every node's place when it was written, its joint, speed and pause, with ';' between nodes. */
#define SVG_NODES SVG_MARK "nodes"

/* On an element that is no path and holds none. */
#define SVG_GUIDE SVG_MARK "guide"

/* The letter of each Joint in sodipodi:nodetypes. */
#define SVG_JOINT_LETTERS "csz"

/* The name that someone gave the element, or NULL. */
const char *svg_given_name(const SvgElement *element);

/* Gives `path` the element's kinds, seats, duration and weight. */
bool svg_read_marks(Path *path, const SvgElement *element, Error *error);

/* Gives the nodes of `path`, which were traced as `traced`, their joints, speeds and pauses, though
 * nodes may have been moved, added or removed since. Counts in `*lost` the speeds and pauses whose
 * node is gone. */
bool svg_read_node_marks(Path *path, const SvgNode *traced, const SvgElement *element, size_t *lost,
                         Error *error);
