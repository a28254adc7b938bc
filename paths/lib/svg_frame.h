/* The coordinates that an SVG element gives to those within it. Errors give only the cause. */
#pragma once

#include "common/formats/xml_tree.h"
#include "paths/lib/svg_space.h"

typedef struct SvgFrame {
    SvgMatrix matrix;  /* to stage pixels */
    SvgPoint viewport; /* which percentages are of */
} SvgFrame;

/* Leaves `*out` alone if the attribute is missing or "auto". A percentage is of `whole`. */
bool svg_length(const XmlElement *element, const char *name, double whole, double *out,
                Error *error);

/* By the element's x and y. */
bool svg_frame_move_to_corner(SvgFrame *frame, const XmlElement *element, Error *error);

/* With `fit`, the root's viewport is scaled to the stage. */
bool svg_frame_enter_root(SvgFrame *frame, const XmlElement *root, bool fit, Error *error);

/* For an inner <svg> or a <symbol>. `clone` is the <use> that shows it, or NULL. */
bool svg_frame_enter(SvgFrame *frame, const XmlElement *element, const XmlElement *clone,
                     Error *error);
