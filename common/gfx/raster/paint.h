/* Painting the part of a frame that a thread takes at once. */
#pragma once

#include "common/gfx/raster/band.h"

/* What a thread paints with. */
typedef struct Painter Painter;

Painter *painter_new(const Kernel *kernel);

/* NULL is allowed. */
void painter_free(Painter *painter);

/* Paints the STRIPE_HEIGHT rows from `top` on whole, as far as the canvas has them. */
void paint_stripe(Painter *painter, const FramePlan *plan, const Canvas *canvas, int32_t top);
