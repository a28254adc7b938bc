/* The first thing that a band gets: a backdrop with the light that plays on it, or else black. */
#pragma once

#include "common/gfx/raster/band.h"

/* Fills the band, and returns the first entry that is left to paint. */
const Entry *ground_paint(const Band *band, const Entry *entry, const Entry *end);

/* The same on `half`, which is half the band's size, and with no light. */
const Entry *ground_paint_coarsely(const Band *band, const Band *half, const Entry *entry);
