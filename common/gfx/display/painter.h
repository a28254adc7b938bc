/* An SDL renderer with its copies of the textures in use: what both back ends on SDL share. */
#pragma once

#include <SDL.h>

#include "common/gfx/display/fit.h"
#include "common/gfx/image.h"

typedef enum Alpha {
    ALPHA_PREMULTIPLIED,
    ALPHA_STRAIGHT,
} Alpha;

typedef struct CachedTexture {
    uint32_t id;
    Alpha alpha;
    uint32_t idle_frames;
    SDL_Texture *copy;
} CachedTexture;

/* Zeroed, and given a renderer, it is ready. */
typedef struct Painter {
    SDL_Renderer *renderer;
    CachedTexture *items;
    size_t count;
    size_t capacity;
} Painter;

/* Begins a frame: drops the copies that have long gone unused, clears the window to black, and
 * clips drawing to the stage. */
View painter_begin(Painter *painter, Fit fit);

/* The copy, made if there is none. NULL if the renderer cannot hold it. */
SDL_Texture *painter_texture(Painter *painter, const Texture *texture, Alpha alpha);

/* What has been drawn since the frame began, for image_free(). */
Image painter_read(const Painter *painter);

/* Destroys the copies and the renderer. */
void painter_close(Painter *painter);
