/* A way of drawing a draw list. It knows nothing of where the frame goes afterwards. */
#pragma once

#include "common/gfx/draw_list.h"
#include "common/gfx/render/fit.h"
#include "common/gfx/render/target.h"

typedef struct RenderCounts {
    uint32_t draw_calls; /* on a GPU; 0 on the other renderers */
    uint32_t dropped;    /* items that were left out, because their texture could not be held */
} RenderCounts;

typedef struct Renderer Renderer;

/* The first member of each renderer's own state. */
struct Renderer {
    /* Such as "cpu-avx2", "gpu-opengl" or "sdl-software". It outlasts the renderer. */
    const char *name;

    /* Fills the whole target: black, then the list. Afterwards the list and its frames may change.
     */
    RenderCounts (*draw)(Renderer *self, const DrawList *list, Fit fit, const RenderTarget *target);

    void (*destroy)(Renderer *self);
};
