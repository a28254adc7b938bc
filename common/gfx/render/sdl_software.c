/* SDL's triangles are not filtered and it has no premultiplied blending, so it gets one copy an
 * item, from textures with straight alpha. */
#include "common/gfx/render/sdl_software.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/gfx/render/sdl_context.h"

typedef struct SoftwareRenderer {
    Renderer renderer;
    SdlContext context;
    Texture white;
} SoftwareRenderer;

static SDL_Texture *prepare_texture(SoftwareRenderer *software, const DrawItem *item)
{
    const Texture *texture = item->frame ? item->frame->texture : &software->white;
    bool light = item->blend == BLEND_LIGHT;
    SDL_Texture *copy = sdl_context_texture(&software->context, page_stack_of(texture, 0),
                                            light ? ALPHA_PREMULTIPLIED : ALPHA_STRAIGHT);
    Colour tint = item->tint;
    SDL_BlendMode mode = item->blend == BLEND_ADD ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND;
    if (light) {
        /* This mode is below * (source + 1 - alpha). */
        mode = SDL_BLENDMODE_MUL;
        tint = (Colour){(uint8_t)(tint.red * tint.alpha / 255),
                        (uint8_t)(tint.green * tint.alpha / 255),
                        (uint8_t)(tint.blue * tint.alpha / 255), 0};
    } else if (item->blend == BLEND_OVER && draw_item_is_aligned(item) && item->frame->opaque &&
               tint.alpha == 0xFF) {
        mode = SDL_BLENDMODE_NONE;
    }
    SDL_SetTextureBlendMode(copy, mode);
    SDL_SetTextureColorMod(copy, tint.red, tint.green, tint.blue);
    SDL_SetTextureAlphaMod(copy, tint.alpha);
    return copy;
}

/* False if its texture could not be held. */
static bool draw_item(SoftwareRenderer *software, const DrawItem *item, const StageView *view)
{
    const Frame *frame = item->frame;
    SDL_Rect source = frame ? (SDL_Rect){frame->x, frame->y, frame->width, frame->height}
                            : (SDL_Rect){0, 0, 1, 1};
    Vec2 centre = stage_to_screen(view, draw_item_point(item, item->size.x / 2, item->size.y / 2));
    float width = item->size.x * vec2_length(item->across) * view->scale;
    float height = item->size.y * vec2_length(item->down) * view->scale;
    /* The axes of a mirrored item turn the other way round. */
    bool mirrored = item->across.x * item->down.y < item->across.y * item->down.x;
    SDL_Texture *copy = prepare_texture(software, item);
    SDL_RenderCopyExF(software->context.renderer, copy, &source,
                      &(SDL_FRect){centre.x - width / 2, centre.y - height / 2, width, height},
                      vec2_angle(vec2_turn(item->across, view->turn)) / RADIANS(1), NULL,
                      mirrored ? SDL_FLIP_VERTICAL : SDL_FLIP_NONE);
    return copy != NULL;
}

static RenderCounts draw(Renderer *self, const DrawList *list, Fit fit, const RenderTarget *target)
{
    SoftwareRenderer *software = (SoftwareRenderer *)self;
    assert(target->sdl == software->context.renderer);
    const StageView view = sdl_context_begin(&software->context, fit);
    RenderCounts counts = {0};
    for (uint32_t i = 0; i < draw_list_count(list); i++) {
        counts.dropped += !draw_item(software, &draw_list_items(list)[i], &view);
    }
    SDL_RenderFlush(target->sdl);
    return counts;
}

static void destroy(Renderer *self)
{
    SoftwareRenderer *software = (SoftwareRenderer *)self;
    sdl_context_free(&software->context);
    texture_free(&software->white);
    free(software);
}

Renderer *sdl_software_renderer_new(SDL_Renderer *sdl)
{
    SoftwareRenderer *software = memory_new(1, sizeof *software);
    software->renderer = (Renderer){"sdl-software", draw, destroy};
    software->context.renderer = sdl;
    texture_init(&software->white, 1, 1);
    software->white.pixels[0] = UINT32_MAX;
    return &software->renderer;
}
