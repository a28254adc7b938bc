#include "common/gfx/raster/filtered.h"

#include <assert.h>

enum { PREFETCH_ROWS = 8 };

/* How an item's area of a band runs through its texture. */
typedef struct Mapping {
    Area area;
    Ramp u;
    Ramp v;
    Sampler sampler;
    Ink ink;
    Spot first; /* of the area's top left pixel */
} Mapping;

/* Rounded, and modulo 2^32. */
static uint32_t to_fixed(double texels)
{
    return (uint32_t)(int64_t)(texels * (1 << TEXEL_BITS) + copysign(0.5, texels));
}

static Sampler sampler_of(const Frame *frame, Ramp u, Ramp v)
{
    const Texture *texture = frame->texture;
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
                     ink_of(item),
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
    const Block block = {pixel_at(band, left, area.top),
                         band->canvas.stride,
                         width,
                         area.bottom - area.top,
                         mapping.first.u + (uint32_t)(left - area.left) * mapping.sampler.step_u,
                         mapping.first.v,
                         to_fixed(mapping.v.per_y)};
    band->kernel->stretch(&block, &mapping.sampler, &mapping.ink);
}

size_t filtered_cell_count(const Band *band, const DrawItem *item)
{
    const Area area = area_of(band, item);
    return (size_t)((area.right - area.left) / CELL_PIXELS + 2) * (size_t)(area.bottom - area.top);
}

/* Where the next cells go, and what becomes of them. */
typedef struct Batch {
    const Band *band;
    const Mapping *mapping;
    Cells cells;
    bool at_once;
} Batch;

static void sample_batch(Batch *batch, const Spot *spots, size_t count)
{
    const Band *band = batch->band;
    const Ink *ink = &batch->mapping->ink;
    const Cells cells = {batch->cells.places, batch->cells.samples, count};
    const bool hides = !batch->at_once && ink->blend == BLEND_OVER && ink->gain[3] == FULL_GAIN;
    band->kernel->sample(cells, spots, &batch->mapping->sampler, ink,
                         hides ? band->stash->cover : NULL);
    if (batch->at_once) {
        band->kernel->lay(cells, pixel_at(band, 0, band->top), ink->blend);
    } else {
        batch->cells = (Cells){cells.places + count, cells.samples + count * CELL_PIXELS,
                               batch->cells.count + count};
    }
}

static void sample_cells(Batch *batch, const DrawItem *item)
{
    const Band *band = batch->band;
    const Mapping *mapping = batch->mapping;
    const Area area = mapping->area;
    const Spot step = {mapping->sampler.step_u, mapping->sampler.step_v};
    const Spot down = {to_fixed(mapping->u.per_y), to_fixed(mapping->v.per_y)};
    const uint8_t *cover = band->stash->cover;
    const int32_t whole_width = band->canvas.width & -CELL_PIXELS;
    Runs runs;
    outline_find(item, mapping->u, mapping->v, area, &runs);
    Spot spots[SPOT_LIMIT];
    size_t count = 0;
    for (uint32_t y = 0; y < (uint32_t)(area.bottom - area.top); y++) {
        const Place row = ((uint32_t)(area.top - band->top) + y) * (uint32_t)band->canvas.stride;
        const Place end =
            row +
            (uint32_t)(runs.from[y] < runs.to[y] ? lesser(area.left + runs.to[y], whole_width) : 0);
        const uint32_t left = (uint32_t)((area.left + runs.from[y]) & -CELL_PIXELS);
        const uint32_t x = left - (uint32_t)area.left;
        Spot spot = {mapping->first.u + y * down.u + x * step.u,
                     mapping->first.v + y * down.v + x * step.v};
        for (Place place = row + left; place < end; place += CELL_PIXELS) {
            /* Writing first and counting after spares a branch that could not be foreseen. */
            batch->cells.places[count] = place;
            spots[count] = spot;
            count += cover[place / CELL_PIXELS] != CELL_COVERED;
            if (count == SPOT_LIMIT) {
                sample_batch(batch, spots, count);
                count = 0;
            }
            spot = (Spot){spot.u + CELL_PIXELS * step.u, spot.v + CELL_PIXELS * step.v};
        }
    }
    sample_batch(batch, spots, count);
}

size_t filtered_stash(const Band *band, const DrawItem *item, size_t first)
{
    const Mapping mapping = mapping_of(band, item);
    Batch batch = {band, &mapping, stash_cells(band->stash, first, 0), .at_once = false};
    sample_cells(&batch, item);
    return first + batch.cells.count;
}

void filtered_paint(const Band *band, const DrawItem *item)
{
    const Mapping mapping = mapping_of(band, item);
    Place places[SPOT_LIMIT];
    uint32_t samples[SPOT_LIMIT * CELL_PIXELS];
    Batch batch = {band, &mapping, {places, samples, 0}, .at_once = true};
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
    for (int32_t y = 0; y < area.bottom - area.top; y++) {
        const Block row = {pixel_at(band, left, area.top + y), .width = band->canvas.width - left,
                           .rows = 1,
                           .u = mapping.first.u + (uint32_t)y * to_fixed(mapping.u.per_y) +
                                x * mapping.sampler.step_u,
                           .v = mapping.first.v + (uint32_t)y * to_fixed(mapping.v.per_y) +
                                x * mapping.sampler.step_v};
        kernel_plain.stretch(&row, &mapping.sampler, &mapping.ink);
    }
}
