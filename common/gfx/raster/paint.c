#include "common/gfx/raster/paint.h"

#include <string.h>

#include "common/gfx/raster/filtered.h"
#include "common/gfx/raster/flat.h"

static bool is_flat(const DrawItem *item)
{
    return !item->frame || draw_item_is_aligned(item);
}

static bool is_turned(const DrawItem *item)
{
    return !is_flat(item) && !filtered_is_upright(item);
}

/* Returns the lowest layer that it has reached. The very lowest hides nothing, so need not wait. */
static size_t cache_layers(const Band *band, size_t count)
{
    SampleCache *cache = band->cache;
    memset(cache->cover, 0,
           (size_t)(band->canvas.stride * (band->bottom - band->top) / CELL_PIXELS));
    size_t end = cache->ends[count] = 0;
    for (; count > 1; count--) {
        const DrawItem *item = &cache->layers[count - 1];
        if (is_turned(item)) {
            if (end + filtered_cell_count(band, item) > CACHE_CELLS) {
                break;
            }
            end = filtered_cache(band, item, end);
        }
        cache->ends[count - 1] = end;
    }
    return count;
}

static void paint_turned(const Band *band, size_t layer, bool cached)
{
    SampleCache *cache = band->cache;
    const DrawItem *item = &cache->layers[layer];
    if (cached) {
        const size_t first = cache->ends[layer + 1];
        band->kernel->blend_cells(cached_cells(cache, first, cache->ends[layer] - first),
                                  pixel_at(band, 0, band->top), item->blend);
    } else {
        filtered_paint(band, item);
    }
    filtered_paint_margin(band, item);
}

/* Turned pictures are sampled from the top down. Then everything is blended from the bottom up. */
static void paint_layers(const Band *band, size_t count)
{
    const size_t lowest_cached = cache_layers(band, count);
    for (size_t layer = 0; layer < count; layer++) {
        const DrawItem *item = &band->cache->layers[layer];
        if (is_flat(item)) {
            flat_paint(band, item);
        } else if (filtered_is_upright(item)) {
            filtered_stretch(band, item);
        } else {
            paint_turned(band, layer, layer >= lowest_cached);
        }
    }
}

/* The items of `band` are painted on `target`, which is either that band or half its size. */
static void paint_items(const Band *band, const Band *target, const DrawItem *item,
                        const DrawItem *end)
{
    const Area half = {0, 0, target->canvas.width, target->canvas.height};
    while (item < end) {
        size_t count = 0;
        for (; item < end && count < LAYER_LIMIT; item++) {
            if (touches(band, item)) {
                DrawItem *layer = &band->cache->layers[count];
                *layer = *item;
                /* At half the size an item may vanish, and then the next takes its place. */
                count += target == band || draw_item_halve(layer, band->top, half);
            }
        }
        paint_layers(target, count);
    }
}

static void enlarge(const Band *half, const Band *band)
{
    const ptrdiff_t width = half->canvas.width;
    for (int32_t y = band->top; y < band->bottom; y++) {
        const uint32_t *restrict from = pixel_at(half, 0, (y - band->top) / 2);
        uint32_t *restrict to = pixel_at(band, 0, y);
        for (ptrdiff_t x = 0; x < width; x++) {
            to[2 * x] = to[2 * x + 1] = from[x];
        }
    }
}

/* The small picture never leaves the cache. */
static void paint_coarsely(const Band *band, const DrawItem *item, const DrawItem *end)
{
    uint32_t pixels[STAGE_WIDTH / 2 * BAND_HEIGHT / 2];
    const int32_t width = band->canvas.width / 2;
    const int32_t height = (band->bottom - band->top + 1) / 2;
    const Band half = {band->kernel, {pixels, width, height, width}, 0, height, band->cache};
    if (flat_is_backdrop(band, item)) {
        flat_thin_backdrop(band, item++, &half);
    } else {
        flat_paint_black(&half);
    }
    paint_items(band, &half, item, end);
    enlarge(&half, band);
}

void paint_band(const Band *band, const DrawItem *items, size_t count, size_t coarse_count)
{
    const DrawItem *end = items + count;
    const DrawItem *item = items;
    /* The band's lowest layer is the coarse picture, a backdrop, or else black. */
    if (coarse_count > 0 && band->canvas.width <= STAGE_WIDTH && band->canvas.width % 2 == 0) {
        item += coarse_count;
        paint_coarsely(band, items, item);
    } else if (count > 0 && flat_is_backdrop(band, item)) {
        item = flat_paint_backdrop(band, item, end);
    } else {
        flat_paint_black(band);
    }
    paint_items(band, band, item, end);
}
