/* A renderer on SDL's software renderer, only for benchmarks to compare with. */
#pragma once

#include "common/gfx/render/renderer.h"

/* `sdl` holds its textures, so it must outlast it, and be in every target. */
Renderer *sdl_software_renderer_new(struct SDL_Renderer *sdl);
