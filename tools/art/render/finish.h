/* What is painted on a creature beyond its drawing: a halo, and death's pallor and eyes. */
#pragma once

#include "tools/art/render/layer.h"
#include "tools/art/render/recipe.h"

/* How far a halo spreads, in stage pixels. */
enum { GLOW_REACH = 12 };

/* Lays a halo beneath the frame. It stays under half opaque, so that it is no target. */
void finish_glow(Layer *frame, const float rgb[3], float strength);

void finish_pale(Layer *frame, float pallor);

/* `paint`, or a crossed-out eye if `at`, in the drawing's units, lies on one. */
Paint finish_dazed(Paint paint, const Eye *eye, Vec2 at);
