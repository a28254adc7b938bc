#include "common/gfx/raster/ground.h"

#include <string.h>

#include "common/gfx/raster/flat.h"

enum { TILE_LIMIT = 64 };

/* The tiles of light that follow the backdrop, and touch the band. */
typedef struct Ground {
    const DrawItem *backdrop;
    const DrawItem *tiles[TILE_LIMIT];
    size_t tile_count;
} Ground;

static void paint_black(const Band *band)
{
    uint32_t *first = pixel_at(band, 0, band->top);
    for (int32_t x = 0; x < band->width; x++) {
        first[x] = 0xFF000000;
    }
    for (int32_t y = band->top + 1; y < band->bottom; y++) {
        memcpy(pixel_at(band, 0, y), first, (size_t)band->width * sizeof *first);
    }
}

/* NULL unless the entry is a plain copy that fills the band. */
static const DrawItem *backdrop_in(const Band *band, const Entry *entry)
{
    const DrawItem *item =
        entry->index < FIRST_LAYER_INDEX ? &band->plan->items[entry->index] : NULL;
    const bool fills = item && item->bounds.left == 0 && item->bounds.right >= band->width &&
                       item->bounds.top <= band->top && item->bounds.bottom >= band->bottom;
    return fills && flat_is_copy(item) ? item : NULL;
}

/* Shortens `*end` to the first of the two edges that lies after `start`. */
static void stop_at(int32_t start, int32_t first, int32_t last, int32_t *end)
{
    const int32_t edge = first > start ? first : last;
    *end = edge > start ? lesser(*end, edge) : *end;
}

/* No tile has an edge within the area. Reading a backdrop is all waiting for memory, so its light
 * is worked out during that wait, two tiles at a time. */
static void paint_piece(const Band *band, const Ground *ground, Area area)
{
    LightBlit blit = {flat_blit(band, area, flat_texels(ground->backdrop, area)), .count = 0};
    blit.blit.below = blit.blit.source;
    bool is_painted = false;
    for (size_t i = 0; i <= ground->tile_count; i++) {
        const DrawItem *tile = i < ground->tile_count ? ground->tiles[i] : NULL;
        if (tile && tile->bounds.left <= area.left && tile->bounds.right > area.left &&
            tile->bounds.top <= area.top && tile->bounds.bottom > area.top) {
            blit.lights[blit.count] = flat_texels(tile, area);
            blit.states[blit.count++] = blend_state_of(tile);
        }
        if (blit.count == LIGHT_LIMIT || (!tile && blit.count > 0)) {
            band->kernel->light(&blit);
            blit.blit.below = (Rows){blit.blit.pixels, blit.blit.stride};
            blit.count = 0;
            is_painted = true;
        }
    }
    if (!is_painted) {
        flat_copy(&blit.blit);
    }
}

static void paint_pieces(const Band *band, const Ground *ground)
{
    for (Area area = {.bottom = band->top}; area.bottom < band->bottom;) {
        area = (Area){0, area.bottom, 0, band->bottom};
        for (size_t i = 0; i < ground->tile_count; i++) {
            stop_at(area.top, ground->tiles[i]->bounds.top, ground->tiles[i]->bounds.bottom,
                    &area.bottom);
        }
        while (area.right < band->width) {
            area.left = area.right;
            area.right = band->width;
            for (size_t i = 0; i < ground->tile_count; i++) {
                const Area *bounds = &ground->tiles[i]->bounds;
                stop_at(area.left, bounds->left, bounds->right, &area.right);
            }
            paint_piece(band, ground, area);
        }
    }
}

const Entry *ground_paint(const Band *band, const Entry *entry, const Entry *end)
{
    Ground ground = {entry < end ? backdrop_in(band, entry) : NULL, .tile_count = 0};
    if (!ground.backdrop) {
        paint_black(band);
        return entry;
    }
    for (entry++; entry < end && entry->index < FIRST_LAYER_INDEX && ground.tile_count < TILE_LIMIT;
         entry++) {
        const DrawItem *item = &band->plan->items[entry->index];
        if (item->blend != BLEND_LIGHT || !draw_item_is_aligned(item)) {
            break;
        }
        ground.tiles[ground.tile_count] = item;
        ground.tile_count += touches(band, item);
    }
    paint_pieces(band, &ground);
    return entry;
}

/* Every second texel of every second row, which is far cheaper than filtering them all. */
const Entry *ground_paint_coarsely(const Band *band, const Band *half, const Entry *entry)
{
    const DrawItem *backdrop = 2 * half->width == band->width ? backdrop_in(band, entry) : NULL;
    if (!backdrop) {
        paint_black(half);
        return entry;
    }
    const Rows texels = flat_texels(backdrop, area_of(band, backdrop));
    const ptrdiff_t width = half->width;
    for (int32_t y = 0; y < half->bottom; y++) {
        const uint32_t *restrict from =
            texels.first + texels.stride * lesser(2 * y, band->bottom - band->top - 1);
        uint32_t *restrict to = pixel_at(half, 0, y);
        for (ptrdiff_t x = 0; x < width; x++) {
            to[x] = from[2 * x];
        }
    }
    return entry + 1;
}
