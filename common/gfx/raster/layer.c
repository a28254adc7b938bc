#include "common/gfx/raster/layer.h"

#include <assert.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/gfx/frame_aids.h"

static_assert((STRIPE_HEIGHT >> GLOW_SHIFT) + 1 <= BAND_HEIGHT,
              "a layer's stripe must be one band");
static_assert(STRIPE_HEIGHT <= 2 * BAND_HEIGHT, "a stripe has tiles for two bands");

enum { TILE_CELLS = TILE_WIDTH / CELL_SIDE };

static int32_t tile_count(int32_t width)
{
    return (width + TILE_WIDTH - 1) / TILE_WIDTH;
}

/* Returns whether it has marked any. */
static bool mark_tiles(LayerStripe *stripe, const Band *like)
{
    const int32_t middle = stripe->top + BAND_HEIGHT;
    const Entries *entries = &stripe->layer->entries;
    memset(stripe->tiles, 0, (size_t)tile_count(like->width));
    bool has_any = false;
    const Entry *end = entries->items + entries->count;
    for (const Entry *entry = entries->items; entry < end;) {
        uint32_t indices[BAND_ITEM_LIMIT];
        const size_t count =
            entries_pick(&entry, end, stripe->top, stripe->top + STRIPE_HEIGHT, indices);
        for (size_t i = 0; i < count; i++) {
            const Area *bounds = &like->plan->items[indices[i]].bounds;
            const int32_t last = (lesser(bounds->right, like->width) - 1) / TILE_WIDTH;
            const uint8_t bands =
                (uint8_t)((bounds->top < middle) | (bounds->bottom > middle) << 1);
            /* Most have one tile or two, and so no loop whose end could not be foreseen. */
            stripe->tiles[bounds->left / TILE_WIDTH] |= bands;
            stripe->tiles[last] |= bands;
            for (int32_t tile = bounds->left / TILE_WIDTH + 1; tile < last; tile++) {
                stripe->tiles[tile] |= bands;
            }
        }
        has_any |= count > 0;
    }
    return has_any;
}

/* Only what will be enlarged, and so the texels on a tile's right edge too. */
static void clear_tiles(const LayerStripe *stripe, const Band *small, int32_t count)
{
    const int32_t tile_texels = TILE_WIDTH >> stripe->layer->shift;
    for (int32_t first = 0, end = 0; first < count; first = ++end) {
        while (end < count && stripe->tiles[end]) {
            end++;
        }
        for (int32_t y = 0; end > first && y < small->bottom; y++) {
            memset(pixel_at(small, first * tile_texels, y), 0,
                   (size_t)((end - first) * tile_texels + CELL_SIDE) * sizeof(uint32_t));
        }
    }
}

Band layer_begin_stripe(LayerStripe *stripe, const SmallLayer *layer, const Band *like, int32_t top)
{
    /* A kernel reads a whole vector from a cell's first texel on. */
    const int32_t width = (tile_count(like->width) * TILE_WIDTH >> layer->shift) + STRIP_WIDTH;
    const int32_t height = whole_cells((STRIPE_HEIGHT >> layer->shift) + 1);
    stripe->layer = layer;
    stripe->top = top;
    stripe->texels = (Canvas){memory_reserve(stripe->texels.pixels, &stripe->texel_capacity,
                                             (size_t)width * (size_t)height, sizeof(uint32_t)),
                              width, height, width};
    Band small = *like;
    small.pixels = stripe->texels.pixels;
    small.stride = small.width = width;
    small.top = 0;
    small.bottom = mark_tiles(stripe, like) ? height : 0;
    clear_tiles(stripe, &small, tile_count(like->width));
    return small;
}

/* Its frame shrinks as much as the canvas does, so its axes stay as they are. */
bool layer_shrink(const LayerStripe *stripe, const DrawItem *item, DrawItem *small)
{
    const FrameAids *aids = item->frame->aids;
    const bool is_glow = stripe->layer->shift == GLOW_SHIFT;
    const float shrink = is_glow ? 0.5F : 0.25F;
    *small = *item;
    small->frame = is_glow ? &aids->half.frame : &aids->quarter.frame;
    small->size = (Vec2){small->frame->width, small->frame->height};
    small->origin = (Vec2){item->origin.x * shrink + 0.5F,
                           (item->origin.y - (float)stripe->top) * shrink + 0.5F};
    small->is_cut = small->is_shadow = false;
    return draw_item_find_bounds(small, (Area){0, 0, stripe->texels.width, stripe->texels.height});
}

static bool has_tile(const Band *band, const LayerStripe *stripe, int32_t tile)
{
    return stripe->tiles[tile] >> (band->top > stripe->top) & 1;
}

size_t layer_cell_count(const Band *band, const LayerStripe *stripe)
{
    size_t count = 0;
    for (int32_t tile = 0; tile < tile_count(band->width); tile++) {
        count += has_tile(band, stripe, tile);
    }
    return count * TILE_CELLS * BAND_CELL_ROWS;
}

static Rows texels_of(const Band *band, const LayerStripe *stripe)
{
    const ptrdiff_t stride = stripe->texels.stride;
    const ptrdiff_t row = (band->top - stripe->top) >> stripe->layer->shift;
    return (Rows){stripe->texels.pixels + row * stride, stride};
}

/* For each cell of a row of a tile: 0, unless a texel that it weighs is not clear. */
typedef struct Showing {
    uint32_t cells[TILE_CELLS];
} Showing;

/* `step` is the texels to a cell. The loop has a fixed length, for the compiler's vectors. */
static inline Showing showing_in(const uint32_t *restrict row, ptrdiff_t stride, ptrdiff_t step)
{
    const uint32_t *restrict next = row + stride;
    const uint32_t *restrict last = row + step * stride;
    Showing showing;
    for (ptrdiff_t x = 0; x < TILE_CELLS; x++) {
        const ptrdiff_t at = x * step;
        showing.cells[x] = row[at] | row[at + 1] | row[at + step] | next[at] | next[at + 1] |
                           next[at + step] | last[at] | last[at + 1] | last[at + step];
    }
    return showing;
}

static inline __attribute__((always_inline)) size_t list_tile_by(const Band *band,
                                                                 const LayerStripe *stripe,
                                                                 int32_t first, CellPlace *places,
                                                                 ptrdiff_t step)
{
    const Area area = stripe->layer->area;
    const Rows texels = texels_of(band, stripe);
    const CellCover *cover = band->cache->cover;
    const int32_t top = greater(area.top - band->top, 0) / CELL_SIDE;
    const int32_t bottom = (lesser(area.bottom, band->bottom) - band->top) / CELL_SIDE;
    const int32_t from = greater(area.left / CELL_SIDE - first, 0);
    const int32_t to = lesser(area.right / CELL_SIDE - first, TILE_CELLS);
    size_t count = 0;
    for (int32_t row = top; row < bottom; row++) {
        const Showing showing =
            showing_in(texels.first + (row * texels.stride + first) * step, texels.stride, step);
        uint32_t any = 0;
        for (size_t x = 0; x < TILE_CELLS; x++) {
            any |= showing.cells[x];
        }
        for (int32_t x = from; any && x < to; x++) {
            const CellPlace place = cell_place(first + x, row);
            places[count] = place;
            count += (showing.cells[x] != 0) & (cover[place] != CELL_COVERED);
        }
    }
    return count;
}

static size_t list_tile(const Band *band, const LayerStripe *stripe, int32_t tile,
                        CellPlace *places)
{
    if (!has_tile(band, stripe, tile)) {
        return 0;
    }
    return stripe->layer->shift == GLOW_SHIFT
               ? list_tile_by(band, stripe, tile * TILE_CELLS, places, CELL_SIDE >> GLOW_SHIFT)
               : list_tile_by(band, stripe, tile * TILE_CELLS, places, CELL_SIDE >> SHADOW_SHIFT);
}

size_t layer_list_cells(const Band *band, const LayerStripe *stripe, CellPlace *places)
{
    size_t count = 0;
    for (int32_t tile = 0; tile < tile_count(band->width); tile++) {
        count += list_tile(band, stripe, tile, places + count);
    }
    return count;
}

void layer_paint_cells(const Band *band, const LayerStripe *stripe, CellList cells)
{
    const SmallLayer *layer = stripe->layer;
    band->kernel->enlarge(cells, texels_of(band, stripe), layer->shift, cells_of(band),
                          layer->blend);
}

void layer_paint(const Band *band, const LayerStripe *stripe)
{
    CellPlace places[TILE_CELLS * BAND_CELL_ROWS];
    for (int32_t tile = 0; tile < tile_count(band->width); tile++) {
        layer_paint_cells(band, stripe,
                          (CellList){places, .count = list_tile(band, stripe, tile, places)});
    }
}
