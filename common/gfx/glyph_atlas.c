#include "common/gfx/glyph_atlas.h"

#include <stdlib.h>

#include "common/base/memory.h"

struct GlyphPage {
    Texture texture;
    GlyphPage *previous;
};

static void atlas_place(GlyphAtlas *atlas, Frame *frame)
{
    /* A full shelf starts another below it, and a full page starts a new page. */
    if (atlas->x + frame->width + FRAME_PADDING > atlas->size) {
        *atlas = (GlyphAtlas){atlas->size, atlas->page, FRAME_PADDING,
                              atlas->y + atlas->shelf_height, 0};
    }
    if (!atlas->page || atlas->y + frame->height + FRAME_PADDING > atlas->size) {
        GlyphPage *page = memory_new(1, sizeof *page);
        texture_init(&page->texture, atlas->size, atlas->size);
        page->previous = atlas->page;
        *atlas = (GlyphAtlas){atlas->size, page, FRAME_PADDING, FRAME_PADDING, 0};
    }
    texture_note_change(&atlas->page->texture);
    frame->texture = &atlas->page->texture;
    frame->x = (uint16_t)atlas->x;
    frame->y = (uint16_t)atlas->y;
    atlas->x += frame->width + FRAME_PADDING;
    atlas->shelf_height = SDL_max(atlas->shelf_height, frame->height + FRAME_PADDING);
}

static const uint8_t *coverage_row(const SDL_Surface *surface, int y)
{
    return (const uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch;
}

static SDL_Rect find_ink(const SDL_Surface *surface)
{
    SDL_Rect ink = {0};
    for (int y = 0; y < surface->h; y++) {
        const uint8_t *row = coverage_row(surface, y);
        int left = 0;
        int right = surface->w;
        while (left < right && row[left] == 0) {
            left++;
        }
        while (left < right && row[right - 1] == 0) {
            right--;
        }
        SDL_UnionRect(&ink, &(SDL_Rect){left, y, right - left, 1}, &ink);
    }
    return ink;
}

SDL_Point glyph_find_pen(TTF_Font *face, uint32_t code_point)
{
    int left = 0;
    int top = 0;
    TTF_GlyphMetrics32(face, code_point, &left, NULL, NULL, &top, NULL);
    return (SDL_Point){SDL_max(0, -left), SDL_max(TTF_FontAscent(face), top)};
}

Frame glyph_atlas_add(GlyphAtlas *atlas, TTF_Font *face, uint32_t code_point, SDL_Point pen)
{
    /* From black to white, a shaded glyph's palette index is its coverage. */
    SDL_Surface *surface = TTF_RenderGlyph32_Shaded(
        face, code_point, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
    SDL_Rect ink = surface ? find_ink(surface) : (SDL_Rect){0};
    Frame frame = {0};
    if (surface && !SDL_RectEmpty(&ink)) {
        frame = (Frame){.width = (uint16_t)ink.w,
                        .height = (uint16_t)ink.h,
                        .corner = {(float)(ink.x - pen.x), (float)(ink.y - pen.y)}};
        atlas_place(atlas, &frame);
        for (int y = 0; y < ink.h; y++) {
            const uint8_t *coverage = coverage_row(surface, ink.y + y) + ink.x;
            uint32_t *row = frame_row(&frame, y);
            for (int x = 0; x < ink.w; x++) {
                /* Premultiplied white has the coverage in all four channels. */
                row[x] = coverage[x] * 0x01010101U;
            }
        }
    }
    SDL_FreeSurface(surface);
    return frame;
}

size_t glyph_atlas_size(const GlyphAtlas *atlas)
{
    size_t size = 0;
    for (const GlyphPage *page = atlas->page; page; page = page->previous) {
        size += (size_t)page->texture.stride * (size_t)page->texture.height * sizeof(uint32_t);
    }
    return size;
}

void glyph_atlas_free(GlyphAtlas *atlas)
{
    for (GlyphPage *page = atlas->page, *previous; page; page = previous) {
        previous = page->previous;
        texture_free(&page->texture);
        free(page);
    }
    *atlas = (GlyphAtlas){.size = atlas->size};
}
