#include "common/display/painter.h"

#include <stdlib.h>

#include "common/base/memory.h"

enum {
    /* A texture's owner frees it unannounced, so a copy goes after ten seconds out of use. */
    IDLE_FRAME_LIMIT = 600
};

View painter_begin(Painter *painter, Fit fit)
{
    for (size_t i = painter->count; i-- > 0;) {
        if (++painter->items[i].idle_frames > IDLE_FRAME_LIMIT) {
            SDL_DestroyTexture(painter->items[i].copy);
            painter->items[i] = painter->items[--painter->count];
        }
    }
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(painter->renderer, &width, &height);
    View view = view_of(fit, SDL_max(width, 1), SDL_max(height, 1));
    SDL_SetRenderDrawColor(painter->renderer, 0, 0, 0, 0xFF);
    SDL_RenderClear(painter->renderer);
    SDL_RenderSetClipRect(painter->renderer, &(SDL_Rect){view.area.left, view.area.top,
                                                         view.area.right - view.area.left,
                                                         view.area.bottom - view.area.top});
    return view;
}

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

Sheet sheet_of(const Texture *texture, int32_t height_limit)
{
    Sheet sheet = {texture - texture->pages_before,
                   .count = texture->pages_before + 1 + texture->pages_after};
    for (const Texture *page = sheet.first; page < sheet.first + sheet.count; page++) {
        sheet.top = page == texture ? sheet.height : sheet.top;
        sheet.width = SDL_max(sheet.width, page->width);
        sheet.height += page->height;
    }
    return sheet.height <= height_limit ? sheet
                                        : (Sheet){texture, 1, texture->width, texture->height, 0};
}

static SDL_Texture *upload(SDL_Renderer *renderer, Sheet sheet, Alpha alpha)
{
    SDL_Texture *copy = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                          SDL_TEXTUREACCESS_STATIC, sheet.width, sheet.height);
    int top = 0;
    for (const Texture *page = sheet.first; copy && page < sheet.first + sheet.count; page++) {
        uint32_t *straight = alpha == ALPHA_STRAIGHT ? straightened(page) : NULL;
        SDL_UpdateTexture(copy, &(SDL_Rect){0, top, page->width, page->height},
                          straight ? straight : page->pixels,
                          page->stride * (int)sizeof *page->pixels);
        SDL_SetTextureScaleMode(copy, SDL_ScaleModeLinear);
        free(straight);
        top += page->height;
    }
    return copy;
}

SDL_Texture *painter_texture(Painter *painter, Sheet sheet, Alpha alpha)
{
    for (size_t i = 0; i < painter->count; i++) {
        CachedTexture *item = &painter->items[i];
        if (item->id == sheet.first->id && item->alpha == alpha) {
            item->idle_frames = 0;
            return item->copy;
        }
    }
    SDL_Texture *copy = upload(painter->renderer, sheet, alpha);
    if (copy) {
        painter->items = memory_reserve(painter->items, &painter->capacity, painter->count + 1,
                                        sizeof *painter->items);
        painter->items[painter->count++] =
            (CachedTexture){.id = sheet.first->id, .alpha = alpha, .copy = copy};
    }
    return copy;
}

Image painter_read(const Painter *painter)
{
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(painter->renderer, &width, &height);
    Image image = image_new(width, height);
    SDL_RenderReadPixels(painter->renderer, NULL, SDL_PIXELFORMAT_RGBA32, image.rgba, width * 4);
    for (size_t i = 0; i < (size_t)width * (size_t)height; i++) {
        image.rgba[4 * i + 3] = 0xFF;
    }
    return image;
}

void painter_close(Painter *painter)
{
    SDL_DestroyRenderer(painter->renderer);
    free(painter->items);
    *painter = (Painter){0};
}
