/* Rows of a canvas that one thread paints, and what every way of painting them needs. */
#pragma once

#include "common/gfx/canvas.h"
#include "common/gfx/raster/outline.h"

enum { LAYER_LIMIT = 1024, CACHE_CELLS = 1 << 14 };

/* Filtering a turned picture is the dearest work. So those are sampled first, from the top down,
 * each only where no opaque sample lies over it yet. Their cells wait here for their turn. */
typedef struct SampleCache {
    _Alignas(64) uint32_t samples[CACHE_CELLS * CELL_PIXELS];
    CellPlace places[CACHE_CELLS];
    uint8_t cover[BAND_HEIGHT * CANVAS_STRIDE_LIMIT / CELL_PIXELS];
    DrawItem layers[LAYER_LIMIT]; /* the items that touch the band, or so many of them */
    size_t ends[LAYER_LIMIT + 1]; /* a layer's cells run from the next one's end to its own */
} SampleCache;

static inline CellList cached_cells(SampleCache *cache, size_t first, size_t count)
{
    return (CellList){cache->places + first, cache->samples + first * CELL_PIXELS, count};
}

/* Its rows are few enough to stay in the thread's cache from first item to last. */
typedef struct Band {
    const Kernel *kernel;
    Canvas canvas;
    int32_t top;
    int32_t bottom;     /* at most BAND_HEIGHT below `top` */
    SampleCache *cache; /* the thread's own */
} Band;

static inline uint32_t *pixel_at(const Band *band, int32_t x, int32_t y)
{
    return band->canvas.pixels + (ptrdiff_t)y * band->canvas.stride + x;
}

static inline bool touches(const Band *band, const DrawItem *item)
{
    return (item->bounds.top < band->bottom) & (item->bounds.bottom > band->top) &
           (item->bounds.left < band->canvas.width);
}

static inline Area area_of(const Band *band, const DrawItem *item)
{
    return (Area){item->bounds.left, greater(item->bounds.top, band->top),
                  lesser(item->bounds.right, band->canvas.width),
                  lesser(item->bounds.bottom, band->bottom)};
}

static inline BlendState blend_state_of(const DrawItem *item)
{
    const int32_t tint[4] = {item->tint.blue, item->tint.green, item->tint.red, 0xFF};
    const int32_t full = 0xFF * 0xFF;
    BlendState state = {.blend = item->blend};
    for (int channel = 0; channel < 4; channel++) {
        state.gain[channel] =
            (int16_t)((tint[channel] * item->tint.alpha * FULL_GAIN + full / 2) / full);
    }
    return state;
}
