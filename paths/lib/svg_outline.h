/* The outline of an SVG path or shape, as cubic curves in the element's own coordinates. */
#pragma once

#include "common/formats/xml_tree.h"
#include "paths/lib/svg_space.h"

typedef struct SvgNode {
    SvgPoint at;
    SvgPoint in;
    SvgPoint out;
    bool starts; /* a subpath */
} SvgNode;

/* A zeroed one is empty. Free `nodes`. */
typedef struct SvgOutline {
    SvgNode *nodes;
    size_t count;
    size_t capacity;
    const char *invalid; /* where the data stopped making sense, or NULL */
} SvgOutline;

/* Traces path data up to its end, or to where it turns invalid. False only if it is too long. */
bool svg_trace(SvgOutline *outline, const char *data, Error *error);

/* Whether it is a rectangle, circle, ellipse, line, polyline or polygon. */
bool svg_is_shape(const XmlElement *element);

/* Adds such an element's outline to `data`, as path data. Percentages are of `viewport`. */
bool svg_shape_data(const XmlElement *element, SvgPoint viewport, Buffer *data, Error *error);
