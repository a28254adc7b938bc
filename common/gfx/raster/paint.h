/* Cuts one item into rows for a kernel. */
#pragma once

#include "common/gfx/raster/kernel.h"
#include "common/gfx/raster/raster.h"

enum {
    BAND_HEIGHT = 32
};

/* Rows of a canvas that one thread paints: few enough to stay in its cache from first item to last.
 */
typedef struct Band {
    const Kernel *kernel;
    Canvas canvas;
    int32_t top;
    int32_t bottom; /* at most BAND_HEIGHT below `top` */
} Band;

void paint_black(const Band *band);

/* Paints the part of the item that lies in the band. */
void paint_item(const Band *band, const DrawItem *item);

/* Whether the item leaves nothing to see of what the band held before. */
bool paint_hides_band(const Band *band, const DrawItem *item);
