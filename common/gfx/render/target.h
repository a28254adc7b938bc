/* Where one frame is to be drawn: what a display hands out, and a renderer fills. */
#pragma once

#include "common/gfx/canvas.h"

/* One of the two is set. It is good until the frame is presented. */
typedef struct RenderTarget {
    Canvas canvas;            /* the display's own pixels, so that no frame is copied */
    struct SDL_Renderer *sdl; /* the same one in every frame of a display */
} RenderTarget;
