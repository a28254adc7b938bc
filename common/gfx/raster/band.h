/* Rows of a canvas that one thread paints, and what every way of painting them needs. */
#pragma once

#include "common/gfx/raster/outline.h"
#include "common/gfx/raster/plan.h"

enum {
    STRIPE_HEIGHT = 60, /* rows that a thread takes at once: two bands, or one of a small layer */
    BAND_ITEM_LIMIT = 1024,
    CACHE_CELLS = 1 << 15,
    TILE_WIDTH = 32,
};

/* A small layer's part of a stripe, which is made just before it is needed and so stays in the
 * thread's cache. The centre of its texel (x, y) lies on the top left corner of the stripe's pixel
 * (x << shift, y << shift). So a cell lies just between texels, and all cells weigh theirs alike.
 */
typedef struct LayerStripe {
    const SmallLayer *layer;
    int32_t top;
    Canvas texels;
    size_t texel_capacity;
    /* A bit for each of the two bands in which an item touches the tile. The rest is stale. */
    uint8_t tiles[CANVAS_STRIDE_LIMIT / TILE_WIDTH];
} LayerStripe;

/* Filtering a turned picture is the dearest work. So those are sampled first, from the top down,
 * each only where no opaque sample lies over it yet. Their cells wait here for their turn. */
typedef struct SampleCache {
    _Alignas(64) uint32_t samples[CACHE_CELLS * CELL_PIXELS];
    CellPlace places[CACHE_CELLS];
    CellCover cover[BAND_CELL_ROWS * CANVAS_STRIDE_LIMIT / CELL_SIDE];

    /* The items that touch the band, or so many of them. In the place of one there may be a small
     * layer, whose cells have no samples. */
    DrawItem items[BAND_ITEM_LIMIT];
    const LayerStripe *layers[BAND_ITEM_LIMIT];
    size_t ends[BAND_ITEM_LIMIT + 1]; /* an item's cells run from the next one's end to its own */
} SampleCache;

static inline CellList cached_cells(SampleCache *cache, size_t first, size_t count)
{
    return (CellList){cache->places + first, cache->samples + first * CELL_PIXELS, count};
}

/* Its rows are few enough to stay in the thread's cache from first item to last. Its width and its
 * height are whole cells. */
typedef struct Band {
    const Kernel *kernel;
    uint32_t *pixels; /* its own first */
    int32_t stride;
    int32_t width;
    int32_t top;
    int32_t bottom;     /* at most BAND_HEIGHT below `top` */
    SampleCache *cache; /* the thread's own */
    const FramePlan *plan;
    const LayerStripe *layers; /* one for each of the plan's */
} Band;

static inline uint32_t *pixel_at(const Band *band, int32_t x, int32_t y)
{
    return band->pixels + (ptrdiff_t)(y - band->top) * band->stride + x;
}

static inline CellCanvas cells_of(const Band *band)
{
    return (CellCanvas){band->pixels, band->stride};
}

static inline bool touches(const Band *band, const DrawItem *item)
{
    return (item->bounds.top < band->bottom) & (item->bounds.bottom > band->top) &
           (item->bounds.left < band->width);
}

static inline Area area_of(const Band *band, const DrawItem *item)
{
    return (Area){item->bounds.left, greater(item->bounds.top, band->top),
                  lesser(item->bounds.right, band->width),
                  lesser(item->bounds.bottom, band->bottom)};
}

/* Copies out those that touch the rows, as far as there is room, and moves `*entry` on. */
static inline size_t entries_pick(const Entry **entry, const Entry *end, int32_t top,
                                  int32_t bottom, uint32_t indices[BAND_ITEM_LIMIT])
{
    size_t count = 0;
    const Entry *at = *entry;
    for (; at < end && count < BAND_ITEM_LIMIT; at++) {
        /* Writing first and counting after spares a branch that could not be foreseen. */
        indices[count] = at->index;
        count += (at->top < bottom) & (at->bottom > top);
    }
    *entry = at;
    return count;
}

static inline BlendState blend_state_of(const DrawItem *item)
{
    const uint32_t tint[4] = {item->tint.blue, item->tint.green, item->tint.red, 0xFF};
    const uint32_t full = 0xFF * 0xFF;
    BlendState state = {.blend = (Blend)item->blend};
    for (int channel = 0; channel < 4; channel++) {
        state.gain[channel] =
            (int16_t)((tint[channel] * item->tint.alpha * FULL_GAIN + full / 2) / full);
    }
    return state;
}
