#include "common/gfx/raster/filtered.h"

#include <assert.h>

enum { PREFETCH_ROWS = 8 };

/* How an item's area of a band runs through its texture. */
typedef struct Mapping {
    Area area;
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

static Sampler sampler_of(const Frame *frame, Ramp u, Ramp v)
{
    const Texture *texture = frame->texture;
    /* Where the texture will be read a few rows of pixels from now, for the kernels to prefetch. */
    int32_t ahead = (int32_t)(v.per_y * PREFETCH_ROWS) % texture->height * texture->stride +
                    (int32_t)(u.per_y * PREFETCH_ROWS);
    return (Sampler){
        .texels = texture->pixels,
        .stride = texture->stride,
        .low = {(int16_t)greater(frame->x - FRAME_PADDING, 0),
                (int16_t)greater(frame->y - FRAME_PADDING, 0)},
        .high = {(int16_t)lesser(frame->x + frame->width, texture->width - 2),
                 (int16_t)lesser(frame->y + frame->height, texture->height - 2)},
        .step_u = to_fixed(u.per_x),
        .step_v = to_fixed(v.per_x),
        .ahead = ahead * (int32_t)sizeof *texture->pixels,
    };
}

static inline Mapping mapping_of(const Band *band, const DrawItem *item)
{
    const Frame *frame = item->frame;
    assert(frame->texture->width > 1 && frame->texture->height > 1);
    const Area area = area_of(band, item);
    const Ramp u = ramp_along(item->across, item, area);
    const Ramp v = ramp_along(item->down, item, area);
    /* The kernels cut the weight across a row short; half its last bit makes that a rounding. */
    return (Mapping){area,
                     u,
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
    const Mapping mapping = mapping_of(band, item);
    const Area area = mapping.area;
    /* Samples off the frame change nothing, so the block may grow to whole vectors. */
    const int32_t width =
        lesser((area.right - area.left + CELL_PIXELS - 1) & -CELL_PIXELS, band->canvas.width);
    const int32_t left = lesser(area.left, band->canvas.width - width);
    const StretchBlock block = {pixel_at(band, left, area.top),
                                band->canvas.stride,
                                width,
                                area.bottom - area.top,
                                mapping.first.u +
                                    (uint32_t)(left - area.left) * mapping.sampler.step_u,
                                mapping.first.v,
                                to_fixed(mapping.v.per_y)};
    band->kernel->stretch(&block, &mapping.sampler, &mapping.state);
}

size_t filtered_cell_count(const Band *band, const DrawItem *item)
{
    const Area area = area_of(band, item);
    return (size_t)((area.right - area.left) / CELL_PIXELS + 2) * (size_t)(area.bottom - area.top);
}

/* Where the next cells go, and what becomes of them. */
typedef struct CellBatch {
    const Band *band;
    const Mapping *mapping;
    CellList cells;
    bool at_once;
} CellBatch;

static void sample_batch(CellBatch *batch, const TexelPoint *points, size_t count)
{
    const Band *band = batch->band;
    const BlendState *state = &batch->mapping->state;
    const CellList cells = {batch->cells.places, batch->cells.samples, count};
    /* Only a picture that covers at full strength can hide what is below it. */
    const bool hides = !batch->at_once && state->blend == BLEND_OVER && state->gain[3] == FULL_GAIN;
    band->kernel->sample(cells, points, &batch->mapping->sampler, state,
                         hides ? band->cache->cover : NULL);
    if (batch->at_once) {
        band->kernel->blend_cells(cells, pixel_at(band, 0, band->top), state->blend);
    } else {
        batch->cells = (CellList){cells.places + count, cells.samples + count * CELL_PIXELS,
                                  batch->cells.count + count};
    }
}

/* Lists the cells that the picture touches and nothing nearer hides, and samples them in
 * batches. */
static void sample_cells(CellBatch *batch, const DrawItem *item)
{
    const Band *band = batch->band;
    const Mapping *mapping = batch->mapping;
    const Area area = mapping->area;
    const TexelPoint step = {mapping->sampler.step_u, mapping->sampler.step_v};
    const TexelPoint down = {to_fixed(mapping->u.per_y), to_fixed(mapping->v.per_y)};
    const uint8_t *cover = band->cache->cover;
    const int32_t whole_width = band->canvas.width & -CELL_PIXELS;
    Runs runs;
    outline_find(item, mapping->u, mapping->v, area, &runs);
    TexelPoint points[POINT_LIMIT];
    size_t count = 0;
    for (uint32_t y = 0; y < (uint32_t)(area.bottom - area.top); y++) {
        const CellPlace row =
            ((uint32_t)(area.top - band->top) + y) * (uint32_t)band->canvas.stride;
        const CellPlace end =
            row +
            (uint32_t)(runs.from[y] < runs.to[y] ? lesser(area.left + runs.to[y], whole_width) : 0);
        /* A row's first cell starts at the cell boundary before its run. */
        const uint32_t left = (uint32_t)((area.left + runs.from[y]) & -CELL_PIXELS);
        const uint32_t x = left - (uint32_t)area.left;
        TexelPoint point = {mapping->first.u + y * down.u + x * step.u,
                            mapping->first.v + y * down.v + x * step.v};
        for (CellPlace place = row + left; place < end; place += CELL_PIXELS) {
            /* Writing first and counting after spares a branch that could not be foreseen. */
            batch->cells.places[count] = place;
            points[count] = point;
            count += cover[place / CELL_PIXELS] != CELL_COVERED;
            if (count == POINT_LIMIT) {
                sample_batch(batch, points, count);
                count = 0;
            }
            point = (TexelPoint){point.u + CELL_PIXELS * step.u, point.v + CELL_PIXELS * step.v};
        }
    }
    sample_batch(batch, points, count);
}

size_t filtered_cache(const Band *band, const DrawItem *item, size_t first)
{
    const Mapping mapping = mapping_of(band, item);
    CellBatch batch = {band, &mapping, cached_cells(band->cache, first, 0), .at_once = false};
    sample_cells(&batch, item);
    return first + batch.cells.count;
}

void filtered_paint(const Band *band, const DrawItem *item)
{
    const Mapping mapping = mapping_of(band, item);
    CellPlace places[POINT_LIMIT];
    uint32_t samples[POINT_LIMIT * CELL_PIXELS];
    CellBatch batch = {band, &mapping, {places, samples, 0}, .at_once = true};
    sample_cells(&batch, item);
}

void filtered_paint_margin(const Band *band, const DrawItem *item)
{
    const int32_t left = band->canvas.width & -CELL_PIXELS;
    if (item->bounds.right <= left || left == band->canvas.width) {
        return;
    }
    const Mapping mapping = mapping_of(band, item);
    const Area area = mapping.area;
    const uint32_t x = (uint32_t)(left - area.left);
    /* Only the plain kernel takes a row at an angle, and these are at most seven pixels. */
    for (int32_t y = 0; y < area.bottom - area.top; y++) {
        const StretchBlock row = {pixel_at(band, left, area.top + y),
                                  .width = band->canvas.width - left, .rows = 1,
                                  .u = mapping.first.u + (uint32_t)y * to_fixed(mapping.u.per_y) +
                                       x * mapping.sampler.step_u,
                                  .v = mapping.first.v + (uint32_t)y * to_fixed(mapping.v.per_y) +
                                       x * mapping.sampler.step_v};
        kernel_plain.stretch(&row, &mapping.sampler, &mapping.state);
    }
}
