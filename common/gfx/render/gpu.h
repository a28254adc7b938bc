/* A renderer on SDL's OpenGL renderer, which it gives as few and as large batches of triangles as
 * the list allows. */
#pragma once

#include "common/gfx/render/renderer.h"

/* `sdl` holds its textures, so it must outlast it, and be in every target. */
Renderer *gpu_renderer_new(struct SDL_Renderer *sdl);

/* Says, before a draw, that a later frame may use the texture. A slice of it is uploaded in each
 * such frame, and the copy is kept. `self` must have come from gpu_renderer_new(). */
void gpu_renderer_expect(Renderer *self, const Texture *texture);
