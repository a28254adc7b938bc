/* An SVG file, rendered by rsvg-convert. Lighting filters depend on the resolution, so it is always
 * rendered at the size that it declares, and then resampled. */
#pragma once

#include "tools/art/render/layer.h"

typedef struct Drawing {
    const char *path;
    Buffer text;
    Vec2 corner; /* of the viewBox, from the pivot */
    Vec2 size;
} Drawing;

/* The pivot is the drawing's origin, or its centre if the viewBox starts at 0 0. `path` must last
 * until drawing_close(), which is needed even after a failure. */
bool drawing_open(Drawing *drawing, const char *path, Error *error);
void drawing_close(Drawing *drawing);

/* Add rules to a style sheet: to show only the top-level element `id`, or to hide it. They fail if
 * the drawing has no such element. */
bool drawing_isolate(const Drawing *drawing, const char *id, Buffer *style, Error *error);
bool drawing_hide(const Drawing *drawing, const char *id, Buffer *style, Error *error);

/* Renders with the style sheet, at `scale` pixels a unit, with the pivot at the centre of `out`,
 * whose sides are even. */
bool drawing_render(const Drawing *drawing, const char *style, float scale, Layer *out,
                    Error *error);
