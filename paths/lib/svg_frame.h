/* The coordinates that an SVG element gives to those within it. Errors give only the cause. */
#pragma once

#include "paths/lib/svg_space.h"
#include "paths/lib/svg_tree.h"

typedef struct SvgFrame {
    SvgMatrix matrix;  /* to stage pixels */
    SvgPoint viewport; /* which percentages are of */
} SvgFrame;

/* By the element's x and y. */
bool svg_frame_move_to_corner(SvgFrame *frame, const SvgElement *element, Error *error);

/* With `fit`, the root's viewport is scaled to the stage. */
bool svg_frame_enter_root(SvgFrame *frame, const SvgElement *root, bool fit, Error *error);

/* For an inner <svg> or a <symbol>. `clone` is the <use> that shows it, or NULL. */
bool svg_frame_enter(SvgFrame *frame, const SvgElement *element, const SvgElement *clone,
                     Error *error);
