/* Paints a band from the bottom item up, but spares the work that upper ones would hide. */
#pragma once

#include "common/gfx/raster/band.h"

/* Paints all of the band: black, then the part of each item that lies in it. The first
 * `coarse_count` are painted at half the resolution, on a canvas no wider than the stage. */
void paint_band(const Band *band, const DrawItem *items, size_t count, size_t coarse_count);
