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
    context->has_worked_ahead = false;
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

/* The pixels with their alpha divided out again, for free(). */
static uint32_t *straightened(const uint32_t *from, size_t count)
{
    uint32_t *pixels = memory_new(count, sizeof *pixels);
    for (size_t i = 0; i < count; i++) {
        uint32_t alpha = from[i] >> 24;
        pixels[i] = alpha << 24;
        for (int shift = 0; shift < 24 && alpha > 0; shift += 8) {
            uint32_t channel = (from[i] >> shift & 0xFF) * 0xFF / alpha;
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

static CachedTexture *find_copy(SdlContext *context, PageStack stack, Alpha alpha)
{
    for (size_t i = 0; i < context->count; i++) {
        CachedTexture *item = &context->items[i];
        if (item->id == stack.first->id && item->alpha == alpha) {
            item->idle_frames = 0;
            return item;
        }
    }
    return NULL;
}

static int32_t page_rows(PageStack stack)
{
    return stack.height - (stack.has_box ? BOX_TEXTURE_SIZE : 0);
}

/* It has none of the pages yet. NULL if the renderer cannot hold it. */
static CachedTexture *add_copy(SdlContext *context, PageStack stack, Alpha alpha)
{
    SDL_Texture *copy = SDL_CreateTexture(context->renderer, SDL_PIXELFORMAT_ARGB8888,
                                          SDL_TEXTUREACCESS_STATIC, stack.width, stack.height);
    if (!copy) {
        return NULL;
    }
    SDL_SetTextureScaleMode(copy, SDL_ScaleModeLinear);
    if (stack.has_box) {
        static const uint32_t box[BOX_TEXTURE_SIZE][BOX_TEXTURE_SIZE] = {[1][1] = UINT32_MAX};
        SDL_UpdateTexture(copy,
                          &(SDL_Rect){0, page_rows(stack), BOX_TEXTURE_SIZE, BOX_TEXTURE_SIZE}, box,
                          sizeof *box);
    }
    context->items = memory_reserve(context->items, &context->capacity, context->count + 1,
                                    sizeof *context->items);
    CachedTexture *item = &context->items[context->count++];
    *item = (CachedTexture){.id = stack.first->id, .alpha = alpha, .copy = copy};
    return item;
}

/* Copies the stack's rows that are still missing, up to `end`. */
static void upload(CachedTexture *item, PageStack stack, int32_t end)
{
    int32_t top = 0;
    for (const Texture *page = stack.first; page < stack.first + stack.count; page++) {
        const int32_t rows = SDL_min(end, top + page->height) - item->rows_done;
        if (rows > 0) {
            const uint32_t *from = page->pixels + (ptrdiff_t)(item->rows_done - top) * page->stride;
            uint32_t *straight = item->alpha == ALPHA_STRAIGHT
                                     ? straightened(from, (size_t)rows * (size_t)page->stride)
                                     : NULL;
            SDL_UpdateTexture(item->copy, &(SDL_Rect){0, item->rows_done, page->width, rows},
                              straight ? straight : from, page->stride * (int)sizeof *from);
            free(straight);
            item->rows_done += rows;
        }
        top += page->height;
    }
}

SDL_Texture *sdl_context_texture(SdlContext *context, PageStack stack, Alpha alpha)
{
    CachedTexture *item = find_copy(context, stack, alpha);
    if (!item && !(item = add_copy(context, stack, alpha))) {
        return NULL;
    }
    upload(item, stack, page_rows(stack));
    return item->copy;
}

void sdl_context_expect(SdlContext *context, PageStack stack, Alpha alpha)
{
    CachedTexture *item = find_copy(context, stack, alpha);
    if (context->has_worked_ahead || (item && item->rows_done == page_rows(stack))) {
        return;
    }
    if (item) {
        upload(item, stack, item->rows_done + SLICE_TEXELS / stack.width);
    }
    /* One that the renderer cannot hold must not keep the others waiting. */
    context->has_worked_ahead = item || add_copy(context, stack, alpha);
}

void sdl_context_free(SdlContext *context)
{
    for (size_t i = 0; i < context->count; i++) {
        SDL_DestroyTexture(context->items[i].copy);
    }
    free(context->items);
    *context = (SdlContext){0};
}
