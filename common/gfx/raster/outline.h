/* Where an item lies in its area of a band. */
#pragma once

#include "common/gfx/draw_item.h"
#include "common/gfx/raster/kernel.h"

enum { BAND_HEIGHT = BLOCK_ROW_LIMIT };

/* A quantity that changes evenly over an area of the canvas. */
typedef struct Ramp {
    double first; /* at the centre of the area's top left pixel */
    double per_x;
    double per_y;
} Ramp;

/* Pixels of each row, counted from an area's left. There are none unless `from` is below `to`. */
typedef struct Runs {
    int32_t from[BAND_HEIGHT];
    int32_t to[BAND_HEIGHT];
} Runs;

static inline int32_t lesser(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t greater(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

/* The item's own coordinate along `axis`, which is at right angles to its other one. */
static inline Ramp ramp_along(Vec2 axis, const DrawItem *item, Area area)
{
    double inverse = 1 / ((double)axis.x * axis.x + (double)axis.y * axis.y);
    Ramp ramp = {.per_x = axis.x * inverse, .per_y = axis.y * inverse};
    ramp.first = (area.left + 0.5 - item->origin.x) * ramp.per_x +
                 (area.top + 0.5 - item->origin.y) * ramp.per_y;
    return ramp;
}

static inline double ramp_at(Ramp ramp, int32_t x, int32_t y)
{
    return ramp.first + x * ramp.per_x + y * ramp.per_y;
}

/* `u` and `v` are the item's ramps along `across` and `down`. A picture's runs hold its rectangle
 * and the fringe that filtering gives it, less its clear corners. */
void outline_find(const DrawItem *item, Ramp u, Ramp v, Area area, Runs *runs);
