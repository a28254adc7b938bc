#include "common/gfx/render/sdl_context.h"

#include <stdlib.h>

#include "common/base/memory.h"

enum {
    /* A texture's owner frees it unannounced, so a copy goes after ten seconds out of use. */
    IDLE_FRAME_LIMIT = 600
};

StageView sdl_context_begin(SdlContext *context, Fit fit)
{
    /* From the end, since the last copy takes the place of one that goes. */
    for (size_t i = context->count; i-- > 0;) {
        if (++context->items[i].idle_frames > IDLE_FRAME_LIMIT) {
            SDL_DestroyTexture(context->items[i].copy);
            context->items[i] = context->items[--context->count];
        }
    }
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(context->renderer, &width, &height);
    StageView view = stage_view(fit, SDL_max(width, 1), SDL_max(height, 1));
    SDL_SetRenderDrawColor(context->renderer, 0, 0, 0, 0xFF);
    SDL_RenderClear(context->renderer);
    SDL_RenderSetClipRect(context->renderer, &(SDL_Rect){view.area.left, view.area.top,
                                                         view.area.right - view.area.left,
                                                         view.area.bottom - view.area.top});
    return view;
}

/* Its pixels with the alpha divided out again, for free(). */
static uint32_t *straightened(const Texture *texture)
{
    size_t count = (size_t)texture->stride * (size_t)texture->height;
    uint32_t *pixels = memory_new(count, sizeof *pixels);
    for (size_t i = 0; i < count; i++) {
        uint32_t alpha = texture->pixels[i] >> 24;
        pixels[i] = alpha << 24;
        for (int shift = 0; shift < 24 && alpha > 0; shift += 8) {
            uint32_t channel = (texture->pixels[i] >> shift & 0xFF) * 0xFF / alpha;
            pixels[i] |= SDL_min(channel, 0xFFU) << shift;
        }
    }
    return pixels;
}

PageStack page_stack_of(const Texture *texture, int32_t height_limit)
{
    PageStack stack = {texture - texture->pages_before,
                       .count = texture->pages_before + 1 + texture->pages_after};
    for (const Texture *page = stack.first; page < stack.first + stack.count; page++) {
        if (page == texture) {
            stack.top = stack.height;
        }
        stack.width = SDL_max(stack.width, page->width);
        stack.height += page->height;
    }
    if (stack.height > height_limit) {
        return (PageStack){texture, 1, texture->width, texture->height, 0, false};
    }
    return stack;
}

static SDL_Texture *upload(SDL_Renderer *renderer, PageStack stack, Alpha alpha)
{
    SDL_Texture *copy = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                          SDL_TEXTUREACCESS_STATIC, stack.width, stack.height);
    int top = 0;
    for (const Texture *page = stack.first; copy && page < stack.first + stack.count; page++) {
        uint32_t *straight = alpha == ALPHA_STRAIGHT ? straightened(page) : NULL;
        SDL_UpdateTexture(copy, &(SDL_Rect){0, top, page->width, page->height},
                          straight ? straight : page->pixels,
                          page->stride * (int)sizeof *page->pixels);
        SDL_SetTextureScaleMode(copy, SDL_ScaleModeLinear);
        free(straight);
        top += page->height;
    }
    if (copy && stack.has_box) {
        static const uint32_t box[BOX_TEXTURE_SIZE][BOX_TEXTURE_SIZE] = {[1][1] = UINT32_MAX};
        SDL_UpdateTexture(copy, &(SDL_Rect){0, top, BOX_TEXTURE_SIZE, BOX_TEXTURE_SIZE}, box,
                          sizeof *box);
    }
    return copy;
}

SDL_Texture *sdl_context_texture(SdlContext *context, PageStack stack, Alpha alpha)
{
    for (size_t i = 0; i < context->count; i++) {
        CachedTexture *item = &context->items[i];
        if (item->id == stack.first->id && item->alpha == alpha) {
            item->idle_frames = 0;
            return item->copy;
        }
    }
    SDL_Texture *copy = upload(context->renderer, stack, alpha);
    if (copy) {
        context->items = memory_reserve(context->items, &context->capacity, context->count + 1,
                                        sizeof *context->items);
        context->items[context->count++] =
            (CachedTexture){.id = stack.first->id, .alpha = alpha, .copy = copy};
    }
    return copy;
}

void sdl_context_free(SdlContext *context)
{
    for (size_t i = 0; i < context->count; i++) {
        SDL_DestroyTexture(context->items[i].copy);
    }
    free(context->items);
    *context = (SdlContext){0};
}
