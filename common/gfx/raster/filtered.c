#include "common/gfx/raster/filtered.h"

#include <assert.h>

#include "common/gfx/frame_aids.h"

enum { FOOTPRINT_SHIFT = TEXEL_BITS + 1 };

static_assert(1 << (FOOTPRINT_SHIFT - TEXEL_BITS) == FOOTPRINT_BLOCK,
              "a shift must find the block");

/* How an area of a band runs through an item's texture. */
typedef struct Mapping {
    Ramp u;
    Ramp v;
    Sampler sampler;
    BlendState state;
    TexelPoint first; /* of the area's top left pixel */
} Mapping;

/* Rounded, and modulo 2^32. */
static uint32_t to_fixed(double texels)
{
    return (uint32_t)(int64_t)(texels * (1 << TEXEL_BITS) + copysign(0.5, texels));
}

static inline Sampler sampler_of(const Frame *frame, Ramp u, Ramp v)
{
    const Texture *texture = frame->texture;
    return (Sampler){
        .texels = texture->pixels,
        .stride = texture->stride,
        .height = texture->height,
        .low = {(int16_t)greater(frame->x - FRAME_PADDING, 0),
                (int16_t)greater(frame->y - FRAME_PADDING, 0)},
        .high = {(int16_t)lesser(frame->x + frame->width, texture->width - 2),
                 (int16_t)lesser(frame->y + frame->height, texture->height - 2)},
        .across = {to_fixed(u.per_x), to_fixed(v.per_x)},
        .down = {to_fixed(u.per_y), to_fixed(v.per_y)},
    };
}

static inline __attribute__((always_inline)) Mapping mapping_of(const DrawItem *item, Area area)
{
    const Frame *frame = item->frame;
    assert(frame->texture->width > 1 && frame->texture->height > 1);
    const Ramp u = ramp_along(item->across, item, area);
    const Ramp v = ramp_along(item->down, item, area);
    /* The kernels cut the weight across a row short; half its last bit makes that a rounding. */
    return (Mapping){u,
                     v,
                     sampler_of(frame, u, v),
                     blend_state_of(item),
                     {to_fixed(u.first + frame->x - 0.5 + 0.5 / (1 << WEIGHT_BITS)),
                      to_fixed(v.first + frame->y - 0.5)}};
}

bool filtered_is_upright(const DrawItem *item)
{
    /* Half a turn is a float's idea of pi, which leaves it very slightly tilted. */
    const float across = fabsf(item->across.x);
    const float down = fabsf(item->down.y);
    return across * BLOCK_SHRINK_LIMIT >= 1 && down * BLOCK_SHRINK_LIMIT >= 1 &&
           fabsf(item->across.y) <= across * 1e-6F && fabsf(item->down.x) <= down * 1e-6F;
}

void filtered_stretch(const Band *band, const DrawItem *item)
{
    const Area area = area_of(band, item);
    Mapping mapping = mapping_of(item, area);
    mapping.sampler.across.v = mapping.sampler.down.u = 0;
    /* Samples off the frame change nothing, so the block may grow to whole vectors. */
    const int32_t width =
        lesser((area.right - area.left + STRIP_WIDTH - 1) & -STRIP_WIDTH, band->width);
    const int32_t left = lesser(area.left, band->width - width);
    const StretchBlock block = {
        pixel_at(band, left, area.top),
        band->stride,
        width,
        area.bottom - area.top,
        {mapping.first.u + (uint32_t)(left - area.left) * mapping.sampler.across.u,
         mapping.first.v}};
    band->kernel->stretch(&block, &mapping.sampler, &mapping.state);
}

static inline Area cells_round(Area area)
{
    return (Area){area.left & -CELL_SIDE, area.top & -CELL_SIDE, whole_cells(area.right),
                  whole_cells(area.bottom)};
}

size_t filtered_cell_count(const Band *band, const DrawItem *item)
{
    const Area area = cells_round(area_of(band, item));
    return (size_t)((area.right - area.left) * (area.bottom - area.top) / CELL_PIXELS);
}

/* Where the next cells go, and what becomes of them. */
typedef struct CellBatch {
    const Band *band;
    const DrawItem *item;
    const CellCover *cover; /* or NULL */
    CellList cells;
    bool at_once;
    Mapping mapping;
} CellBatch;

/* Clears the samples that lie beyond the edge of the item's view. */
static void cut_cells(const CellBatch *batch, CellList cells)
{
    const Area bounds = batch->item->bounds;
    for (size_t i = 0; i < cells.count * CELL_PIXELS; i++) {
        const CellPlace place = cells.places[i / CELL_PIXELS];
        const int32_t x = cell_column(place) * CELL_SIDE + (int32_t)(i % CELL_SIDE);
        const int32_t y =
            batch->band->top + cell_row(place) * CELL_SIDE + (int32_t)(i / CELL_SIDE % CELL_SIDE);
        if (x < bounds.left || x >= bounds.right || y < bounds.top || y >= bounds.bottom) {
            cells.samples[i] = 0;
        }
    }
}

static void sample_batch(CellBatch *batch, const TexelPoint *points, size_t count)
{
    const Band *band = batch->band;
    const BlendState *state = &batch->mapping.state;
    CellList cells = {batch->cells.places, batch->cells.samples, count};
    /* Only a picture that covers at full strength can hide what is below it. */
    const bool hides = !batch->at_once && state->blend == BLEND_OVER && state->gain[3] == FULL_GAIN;
    band->kernel->sample(cells, points, &batch->mapping.sampler, state,
                         hides ? band->cache->cover : NULL);
    if (!batch->at_once) {
        batch->cells = (CellList){cells.places + count, cells.samples + count * CELL_PIXELS,
                                  batch->cells.count + count};
        return;
    }
    if (batch->item->is_cut) {
        cut_cells(batch, cells);
    }
    band->kernel->blend_cells(cells, cells_of(band), state->blend);
}

/* How far, along the ramp, a pixel of a cell can lie from the cell's middle. */
static double reach_of(Ramp ramp)
{
    return (CELL_SIDE - 1) / 2.0 * (fabs(ramp.per_x) + fabs(ramp.per_y));
}

/* The ramp from one cell's middle to the next. */
static Ramp ramp_of_cells(Ramp ramp)
{
    return (Ramp){ramp.first + (CELL_SIDE - 1) / 2.0 * (ramp.per_x + ramp.per_y),
                  ramp.per_x * CELL_SIDE, ramp.per_y * CELL_SIDE};
}

/* The frame's footprint, as a cell's first point finds its bit. */
typedef struct FootprintMap {
    Footprint footprint;
    TexelPoint offset;
} FootprintMap;

static FootprintMap map_footprint(const DrawItem *item, const Mapping *mapping)
{
    static const uint8_t everywhere = 1;
    /* The cell's middle is up to a texel from the block's corner, and a sample takes in texels
     * whose edge is up to half a texel from it. */
    const double room = FOOTPRINT_REACH - FOOTPRINT_BLOCK / 2.0 - 0.5 - 1.0 / 32;
    const FrameAids *aids = frame_aids(item->frame);
    if (!aids || reach_of(mapping->u) > room || reach_of(mapping->v) > room) {
        return (FootprintMap){.footprint = {&everywhere, 1, 1, 0}};
    }
    const double corner = (FOOTPRINT_BORDER + 0.5) * FOOTPRINT_BLOCK;
    return (FootprintMap){aids->footprint,
                          {to_fixed(ramp_of_cells(mapping->u).first + corner) - mapping->first.u,
                           to_fixed(ramp_of_cells(mapping->v).first + corner) - mapping->first.v}};
}

static inline bool may_show(const FootprintMap *map, TexelPoint point)
{
    const Footprint *footprint = &map->footprint;
    uint32_t column = (point.u + map->offset.u) >> FOOTPRINT_SHIFT;
    uint32_t row = (point.v + map->offset.v) >> FOOTPRINT_SHIFT;
    column = column < footprint->columns ? column : 0;
    row = row < footprint->rows ? row : 0;
    return footprint->bits[row * footprint->stride + column / 8] >> column % 8 & 1;
}

/* Lists the cells in which the picture may show and nothing nearer hides it, and samples them in
 * batches. */
static inline __attribute__((always_inline)) void sample_cells(CellBatch *batch, bool has_cover)
{
    const DrawItem *item = batch->item;
    const Area area = cells_round(area_of(batch->band, item));
    batch->mapping = mapping_of(item, area);
    const Mapping *mapping = &batch->mapping;
    const FootprintMap map = map_footprint(item, mapping);
    const Sampler *sampler = &mapping->sampler;
    const TexelPoint across = {CELL_SIDE * sampler->across.u, CELL_SIDE * sampler->across.v};
    const TexelPoint down = {CELL_SIDE * sampler->down.u, CELL_SIDE * sampler->down.v};
    const CellCover *cover = batch->cover;
    Runs runs;
    outline_find_cells((Slab){ramp_of_cells(mapping->u), 0.5 + reach_of(mapping->u), item->size.x},
                       (Slab){ramp_of_cells(mapping->v), 0.5 + reach_of(mapping->v), item->size.y},
                       (area.right - area.left) / CELL_SIDE, &runs);
    TexelPoint points[POINT_LIMIT];
    CellPlace *places = batch->cells.places;
    size_t count = 0;
    for (int32_t y = 0; y < (area.bottom - area.top) / CELL_SIDE; y++) {
        const uint32_t x = (uint32_t)runs.from[y];
        TexelPoint point = {mapping->first.u + (uint32_t)y * down.u + x * across.u,
                            mapping->first.v + (uint32_t)y * down.v + x * across.v};
        uint32_t place = cell_place(area.left / CELL_SIDE + runs.from[y],
                                    (area.top - batch->band->top) / CELL_SIDE + y);
        for (int32_t left = runs.to[y] - runs.from[y]; left > 0; left--, place += BAND_CELL_ROWS) {
            /* Writing first and counting after spares a branch that could not be foreseen. */
            places[count] = (CellPlace)place;
            points[count] = point;
            count += may_show(&map, point) & (!has_cover || cover[place] != CELL_COVERED);
            if (count == POINT_LIMIT) {
                sample_batch(batch, points, count);
                places = batch->cells.places;
                count = 0;
            }
            point = (TexelPoint){point.u + across.u, point.v + across.v};
        }
    }
    if (count > 0) {
        sample_batch(batch, points, count);
    }
}

size_t filtered_cache(const Band *band, const DrawItem *item, size_t first)
{
    CellBatch batch = {band, item, band->cache->cover, cached_cells(band->cache, first, 0),
                       .at_once = false};
    sample_cells(&batch, true);
    return first + batch.cells.count;
}

void filtered_paint(const Band *band, const DrawItem *item, const CellCover *cover)
{
    CellPlace places[POINT_LIMIT];
    _Alignas(64) uint32_t samples[POINT_LIMIT * CELL_PIXELS];
    CellBatch batch = {band, item, cover, {places, samples, 0}, .at_once = true};
    sample_cells(&batch, cover != NULL);
}
