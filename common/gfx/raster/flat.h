/* Painting what needs no filter: boxes, and pictures whose texels fall on pixels. */
#pragma once

#include "common/gfx/raster/band.h"

void flat_paint(const Band *band, const DrawItem *item);
void flat_paint_black(const Band *band);

/* Whether it is a plain copy that fills the band. */
bool flat_is_backdrop(const Band *band, const DrawItem *item);

/* Paints a backdrop, and perhaps items that follow it. Returns the first that is left to paint. */
const DrawItem *flat_paint_backdrop(const Band *band, const DrawItem *backdrop,
                                    const DrawItem *end);

/* Paints a backdrop on a band of half the size. */
void flat_thin_backdrop(const Band *band, const DrawItem *backdrop, const Band *half);
