/* What a path has beyond its curve, as attributes that Inkscape keeps without knowing them. */
#pragma once

#include "paths/lib/path.h"
#include "paths/lib/svg_outline.h"

/* Followed by a keyword of the .path format, whose line it holds. */
#define SVG_MARK "data-reefcade-"

/* Every node's place when it was written, its joint, speed and pause, with ';' between nodes. */
#define SVG_NODES SVG_MARK "nodes"

/* On an element that is no path and holds none. */
#define SVG_GUIDE SVG_MARK "guide"

/* The letter of each Joint in sodipodi:nodetypes. */
#define SVG_JOINT_LETTERS "csz"

/* Gives `path` the element's kinds, seats, duration and weight. */
bool svg_read_marks(Path *path, const XmlElement *element, Error *error);

/* Gives the nodes of `path`, which were traced as `traced`, their joints, speeds and pauses, though
 * nodes may have been moved, added or removed since. Counts in `*lost` the speeds and pauses whose
 * node is gone. */
bool svg_read_node_marks(Path *path, const SvgNode *traced, const XmlElement *element, size_t *lost,
                         Error *error);
