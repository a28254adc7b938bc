/* Painting a picture whose texels fall between pixels. */
#pragma once

#include "common/gfx/raster/band.h"

/* Whether it is upright and not much shrunk, so that filtered_stretch() can paint it. */
bool filtered_is_upright(const DrawItem *item);

void filtered_stretch(const Band *band, const DrawItem *item);

/* The rest are for a picture at any angle. */

/* The most cells that it can have. */
size_t filtered_cell_count(const Band *band, const DrawItem *item);

/* Puts its cells in the cache from `first` on, but for those that the cache has covered, and adds
 * them to the cover. Returns their end. */
size_t filtered_cache(const Band *band, const DrawItem *item, size_t first);

/* Blends its cells on the band at once. `cover` may be NULL. */
void filtered_paint(const Band *band, const DrawItem *item, const CellCover *cover);
