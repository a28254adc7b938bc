/* The CPU rasteriser as a renderer, for targets that are a canvas. No SDL. */
#pragma once

#include "common/gfx/raster/raster.h"
#include "common/gfx/render/renderer.h"

Renderer *cpu_renderer_new(const RasterOptions *options);
