/* An SDL renderer with its copies of the textures in use: what both renderers on SDL share. */
#pragma once

#include <SDL.h>

#include "common/gfx/render/fit.h"

typedef enum Alpha {
    ALPHA_PREMULTIPLIED,
    ALPHA_STRAIGHT,
} Alpha;

typedef struct CachedTexture {
    uint32_t id;
    Alpha alpha;
    uint32_t idle_frames;
    SDL_Texture *copy;
    int32_t rows_done; /* of its pages, from the top */
} CachedTexture;

/* Atlas pages that share one copy, each under the last, so that one draw call can use them all. */
typedef struct PageStack {
    const Texture *first;
    int32_t count;
    int32_t width;
    int32_t height;
    int32_t top;  /* of the page that was asked for */
    bool has_box; /* its last rows begin with a white texel amid clear ones */
} PageStack;

enum { BOX_TEXTURE_SIZE = 3, SLICE_TEXELS = 1 << 18 };

/* The texture's whole atlas, if that is no higher than `height_limit`; or else itself alone. */
PageStack page_stack_of(const Texture *texture, int32_t height_limit);

/* Zeroed, and given a renderer, it is ready. */
typedef struct SdlContext {
    SDL_Renderer *renderer;
    CachedTexture *items;
    size_t count;
    size_t capacity;
    bool has_worked_ahead; /* since the last frame began */
} SdlContext;

/* Begins a frame: drops the copies that have long gone unused, clears the target to black, and
 * clips drawing to the stage. */
StageView sdl_context_begin(SdlContext *context, Fit fit);

/* The copy, made or finished if need be. NULL if the renderer cannot hold it. */
SDL_Texture *sdl_context_texture(SdlContext *context, PageStack stack, Alpha alpha);

/* Keeps the copy from going. Once between two frames, it also takes a step towards one that is not
 * whole: it makes room for it, or copies up to SLICE_TEXELS. */
void sdl_context_expect(SdlContext *context, PageStack stack, Alpha alpha);

/* Destroys the copies. The SDL renderer is the display's. */
void sdl_context_free(SdlContext *context);
