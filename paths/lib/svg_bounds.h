/* The least upright box round some curves. */
#pragma once

#include "paths/lib/svg_outline.h"

/* Zeroed, it holds nothing. */
typedef struct SvgBounds {
    bool has_points;
    SvgPoint least;
    SvgPoint greatest;
} SvgBounds;

/* Adds one subpath. */
void svg_bounds_add(SvgBounds *bounds, const SvgNode *nodes, size_t count, SvgMatrix matrix);
SvgBox svg_bounds_box(const SvgBounds *bounds);
