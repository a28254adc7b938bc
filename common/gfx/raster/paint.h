/* Cuts items into rows for a kernel. */
#pragma once

#include "common/gfx/raster/outline.h"
#include "common/gfx/raster/raster.h"

/* Rows of a canvas that one thread paints: few enough to stay in its cache from first item to last.
 */
typedef struct Band {
    const Kernel *kernel;
    Canvas canvas;
    int32_t top;
    int32_t bottom; /* at most BAND_HEIGHT below `top` */
} Band;

/* Paints all of the band: black, then the part of each item that lies in it. The first
 * `coarse_count` are painted at half the resolution, on a canvas no wider than the stage. */
void paint_band(const Band *band, const DrawItem *items, size_t count, size_t coarse_count);
