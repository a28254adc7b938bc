#include "common/gfx/raster/paint.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/gfx/raster/filtered.h"
#include "common/gfx/raster/flat.h"
#include "common/gfx/raster/ground.h"
#include "common/gfx/raster/layer.h"

struct Painter {
    SampleCache cache;
    const Kernel *kernel;
    LayerStripe layers[SMALL_LAYER_LIMIT];
    uint32_t *spare; /* for a band of a canvas that is not whole cells */
    size_t spare_capacity;
};

/* The cache is left untouched, so that only what is used of it takes memory. */
Painter *painter_new(const Kernel *kernel)
{
    Painter *painter = memory_new_aligned(_Alignof(Painter), sizeof *painter);
    painter->kernel = kernel;
    memset(painter->layers, 0, sizeof painter->layers);
    painter->spare = NULL;
    painter->spare_capacity = 0;
    return painter;
}

void painter_free(Painter *painter)
{
    if (!painter) {
        return;
    }
    for (size_t i = 0; i < SMALL_LAYER_LIMIT; i++) {
        free(painter->layers[i].texels.pixels);
    }
    free(painter->spare);
    free(painter);
}

static bool is_flat(const DrawItem *item)
{
    return !item->frame || draw_item_is_aligned(item);
}

/* A turned picture is, unless its view cuts through its cells. */
static bool is_sampled_first(const DrawItem *item)
{
    return !is_flat(item) && !filtered_is_upright(item) && !item->is_cut;
}

static void uncover(const Band *band)
{
    memset(band->cache->cover, 0,
           (size_t)band->width / CELL_SIDE * BAND_CELL_ROWS * sizeof(CellCover));
}

/* Returns the lowest item that it has reached. */
static size_t cache_items(const Band *band, size_t count)
{
    SampleCache *cache = band->cache;
    uncover(band);
    size_t end = cache->ends[count] = 0;
    for (; count > 0; count--) {
        const DrawItem *item = &cache->items[count - 1];
        const LayerStripe *layer = cache->layers[count - 1];
        if (layer) {
            if (end + layer_cell_count(band, layer) >= CACHE_CELLS) {
                break;
            }
            end += layer_list_cells(band, layer, cache->places + end);
        } else if (is_sampled_first(item)) {
            if (end + filtered_cell_count(band, item) >= CACHE_CELLS) {
                break;
            }
            end = filtered_cache(band, item, end);
        }
        cache->ends[count - 1] = end;
    }
    return count;
}

static void paint_at_once(const Band *band, const DrawItem *item, const CellCover *cover)
{
    if (is_flat(item)) {
        flat_paint(band, item);
    } else if (filtered_is_upright(item)) {
        filtered_stretch(band, item);
    } else {
        filtered_paint(band, item, cover);
    }
}

static CellList cells_of_item(SampleCache *cache, size_t index)
{
    const size_t first = cache->ends[index + 1];
    return cached_cells(cache, first, cache->ends[index] - first);
}

/* Turned pictures are sampled from the top down. Then everything is blended from the bottom up. */
static void paint_gathered(const Band *band, size_t count)
{
    SampleCache *cache = band->cache;
    const size_t lowest_cached = cache_items(band, count);
    for (size_t i = 0; i < count; i++) {
        const DrawItem *item = &cache->items[i];
        const LayerStripe *layer = cache->layers[i];
        if (i < lowest_cached && layer) {
            layer_paint(band, layer);
        } else if (i < lowest_cached) {
            paint_at_once(band, item, cache->cover);
        } else if (layer) {
            layer_paint_cells(band, layer, cells_of_item(cache, i));
        } else if (is_sampled_first(item)) {
            band->kernel->blend_cells(cells_of_item(cache, i), cells_of(band), (Blend)item->blend);
        } else {
            /* By now the cover has what lies beneath this too. */
            paint_at_once(band, item, NULL);
        }
    }
}

/* The entries of `band` are painted on `target`, which is either that band or half its size. */
static void paint_entries(const Band *band, const Band *target, const Entry *entry,
                          const Entry *end)
{
    const Area half = {0, 0, target->width, target->bottom};
    SampleCache *cache = band->cache;
    while (entry < end) {
        uint32_t indices[BAND_ITEM_LIMIT];
        const size_t picked = entries_pick(&entry, end, band->top, band->bottom, indices);
        size_t count = 0;
        for (const uint32_t *index = indices; index < indices + picked; index++) {
            if (*index >= FIRST_LAYER_INDEX) {
                cache->layers[count++] = &band->layers[*index - FIRST_LAYER_INDEX];
                continue;
            }
            DrawItem *item = &cache->items[count];
            *item = band->plan->items[*index];
            cache->layers[count] = NULL;
            /* At half the size an item may vanish, and then the next takes its place. */
            count +=
                touches(band, item) && (target == band || draw_item_halve(item, band->top, half));
        }
        paint_gathered(target, count);
    }
}

/* Nothing on a layer is opaque enough to be worth sampling first. */
static void paint_layer(LayerStripe *stripe, const SmallLayer *layer, const Band *like, int32_t top)
{
    const Band small = layer_begin_stripe(stripe, layer, like, top);
    /* Shrinking moves an item's edge by less than this. */
    const int32_t slack = 2 << layer->shift;
    const Entry *entry = layer->entries.items;
    const Entry *end = entry + layer->entries.count;
    while (small.bottom > 0 && entry < end) {
        uint32_t indices[BAND_ITEM_LIMIT];
        const size_t picked =
            entries_pick(&entry, end, top - slack, top + STRIPE_HEIGHT + slack, indices);
        for (size_t i = 0; i < picked; i++) {
            DrawItem item;
            if (layer_shrink(stripe, &like->plan->items[indices[i]], &item)) {
                paint_at_once(&small, &item, NULL);
            }
        }
    }
}

static void double_pixels(const Band *half, const Band *band)
{
    const ptrdiff_t width = band->width / 2;
    for (int32_t y = band->top; y < band->bottom; y++) {
        const uint32_t *restrict from = pixel_at(half, 0, (y - band->top) / 2);
        uint32_t *restrict to = pixel_at(band, 0, y);
        for (ptrdiff_t x = 0; x < width; x++) {
            to[2 * x] = to[2 * x + 1] = from[x];
        }
    }
}

/* The small picture never leaves the cache. */
static void paint_coarsely(const Band *band, const Entry *entry, const Entry *end)
{
    uint32_t pixels[STAGE_WIDTH / 2 * BAND_HEIGHT / 2];
    Band half = *band;
    half.pixels = pixels;
    half.stride = half.width = whole_cells(band->width / 2);
    half.top = 0;
    half.bottom = whole_cells((band->bottom - band->top) / 2);
    paint_entries(band, &half, ground_paint_coarsely(band, &half, entry), end);
    double_pixels(&half, band);
}

static void paint_whole_cells(const Band *band)
{
    const FramePlan *plan = band->plan;
    const Entry *entry = plan->entries.items;
    const Entry *end = entry + plan->entries.count;
    /* The band's lowest layer is the coarse picture, a backdrop, or else black. */
    if (plan->coarse_count > 0 && band->width <= STAGE_WIDTH) {
        paint_coarsely(band, entry, entry + plan->coarse_count);
        entry += plan->coarse_count;
    } else {
        entry = ground_paint(band, entry, end);
    }
    paint_entries(band, band, entry, end);
}

/* `band` has all but its place. */
static void paint_band(Painter *painter, Band band, const Canvas *canvas, int32_t top,
                       int32_t bottom)
{
    uint32_t *pixels = canvas->pixels + (ptrdiff_t)top * canvas->stride;
    band.top = top;
    band.bottom = whole_cells(bottom);
    if (band.width == canvas->width && band.bottom == bottom) {
        band.pixels = pixels;
        band.stride = canvas->stride;
        paint_whole_cells(&band);
        return;
    }
    band.stride = band.width;
    band.pixels = painter->spare = memory_reserve(painter->spare, &painter->spare_capacity,
                                                  (size_t)band.width * BAND_HEIGHT, sizeof *pixels);
    paint_whole_cells(&band);
    for (ptrdiff_t y = 0; y < bottom - top; y++) {
        memcpy(pixels + y * canvas->stride, band.pixels + y * band.stride,
               (size_t)canvas->width * sizeof *pixels);
    }
}

void paint_stripe(Painter *painter, const FramePlan *plan, const Canvas *canvas, int32_t top)
{
    const Band band = {painter->kernel, .width = whole_cells(canvas->width),
                       .cache = &painter->cache, .plan = plan, .layers = painter->layers};
    for (size_t i = 0; i < plan->layer_count; i++) {
        paint_layer(&painter->layers[i], &plan->layers[i], &band, top);
    }
    const int32_t end = lesser(top + STRIPE_HEIGHT, canvas->height);
    for (; top < end; top += BAND_HEIGHT) {
        paint_band(painter, band, canvas, top, lesser(top + BAND_HEIGHT, end));
    }
}
