/* Painting what needs no filter: boxes, and pictures whose texels fall on pixels. */
#pragma once

#include "common/gfx/raster/band.h"

void flat_paint(const Band *band, const DrawItem *item);

/* Whether its texels simply take the place of pixels. */
bool flat_is_copy(const DrawItem *item);

/* An aligned item's texels, from the area's top left. */
Rows flat_texels(const DrawItem *item, Area area);

/* What is below is the band's own. */
Blit flat_blit(const Band *band, Area area, Rows source);

void flat_copy(const Blit *blit);
