/* A small layer's way onto the canvas. */
#pragma once

#include "common/gfx/raster/band.h"

/* Readies the layer's part of the stripe from row `top` of a canvas so wide, and returns it as a
 * band to paint on. That has no rows if no item touches the stripe. */
Band layer_begin_stripe(LayerStripe *stripe, const SmallLayer *layer, const Band *like,
                        int32_t top);

/* The item as it lies on that band. False if nothing of it would show. */
bool layer_shrink(const LayerStripe *stripe, const DrawItem *item, DrawItem *small);

/* The rest take a band of the canvas, within that stripe. */

/* The most cells that it can have. */
size_t layer_cell_count(const Band *band, const LayerStripe *stripe);

/* Lists the cells that are neither clear nor hidden, and returns how many there are. */
size_t layer_list_cells(const Band *band, const LayerStripe *stripe, CellPlace *places);

void layer_paint_cells(const Band *band, const LayerStripe *stripe, CellList cells);

/* Does both, for a layer that the cache has no room for. */
void layer_paint(const Band *band, const LayerStripe *stripe);
