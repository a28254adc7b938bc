/* An SDL renderer with its copies of the textures in use: what both back ends on SDL share. */
#pragma once

#include <SDL.h>

#include "common/display/fit.h"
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

/* The pages that share a copy, each under the last. */
typedef struct Sheet {
    const Texture *first;
    int32_t count;
    int32_t width;
    int32_t height;
    int32_t top; /* of the page that was asked for */
} Sheet;

/* The texture's whole atlas, if that is no higher than `height_limit`; or else itself alone. */
Sheet sheet_of(const Texture *texture, int32_t height_limit);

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
SDL_Texture *painter_texture(Painter *painter, Sheet sheet, Alpha alpha);

/* What has been drawn since the frame began, for image_free(). */
Image painter_read(const Painter *painter);

/* Destroys the copies and the renderer. */
void painter_close(Painter *painter);
