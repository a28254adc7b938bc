/* Where an item lies in its area of a band. */
#pragma once

#include "common/gfx/draw_item.h"
#include "common/gfx/raster/kernel.h"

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

/* Rounded up to whole cells. */
static inline int32_t whole_cells(int32_t size)
{
    return (size + CELL_SIDE - 1) & -CELL_SIDE;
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

/* The part of an area where a ramp is from 0 to `size`, and `fringe` beyond each end. */
typedef struct Slab {
    Ramp ramp;
    double fringe;
    double size;
} Slab;

/* Where the two overlap, in an area `width` wide. For the second, the ramps and the runs count
 * cells, of which a band has fewer rows. */
void outline_find_pixels(Slab u, Slab v, int32_t width, Runs *runs);
void outline_find_cells(Slab u, Slab v, int32_t width, Runs *runs);
