/* The vector kernel's sample(), for a picture at any angle. */
#pragma once

#include "common/gfx/raster/vector_cells.h"

/* One vector of a cell, between the two passes of sampling. A single loop would be a chain too long
 * for the processor to overlap one vector with the next. */
typedef struct SamplePlan {
    uint32_t offsets[LANES]; /* of each sample's top left texel */
    Vector weights;
} SamplePlan;

static void plan_samples(const TexelPoint *points, size_t count, const Sampler *sampler,
                         SamplePlan *plan)
{
    const uint32_t *const texels = sampler->texels;
    const uint32_t *const below = texels + sampler->stride;
    const uint32_t *const ahead = sampler_ahead(sampler, 2 * CELL_SIDE);
    const Vector low = each_pixel(sampler->low[0], sampler->low[1]);
    const Vector high = each_pixel(sampler->high[0], sampler->high[1]);
    const Vector strides = each_pixel(1, sampler->stride);
    const Vector first_u = cell_steps(sampler->across.u, sampler->down.u);
    const Vector first_v = cell_steps(sampler->across.v, sampler->down.v);
    const Vector step_u = OP(set1_epi32)((int32_t)(sampler->down.u * PARTS));
    const Vector step_v = OP(set1_epi32)((int32_t)(sampler->down.v * PARTS));
    for (const TexelPoint *point = points; point < points + count; point++) {
        Vector u = OP(add_epi32)(OP(set1_epi32)((int32_t)point->u), first_u);
        Vector v = OP(add_epi32)(OP(set1_epi32)((int32_t)point->v), first_v);
        UNROLLED
        for (int part = 0; part < CELL_VECTORS; part++, plan++) {
            store(plan->offsets, OP(madd_epi16)(texels_at(u, v, low, high), strides));
            plan->weights = weights_of(u, v);
            __builtin_prefetch(texels + plan->offsets[0]);
            __builtin_prefetch(below + plan->offsets[LANES - 1]);
            __builtin_prefetch(ahead + plan->offsets[1]);
            __builtin_prefetch(ahead + plan->offsets[LANES - 2]);
            u = OP(add_epi32)(u, step_u);
            v = OP(add_epi32)(v, step_v);
        }
    }
}

/* The pairs of texels for pixels 0 and 1 of each part, with each channel's two bytes together. */
INLINE Vector load_pairs(const uint32_t *texels, const uint32_t *offsets)
{
#define PAIRS(index)                                                                               \
    load_two_pairs(texels + offsets[4 * (index)], texels + offsets[4 * (index) + 1])
    static const uint8_t by_channel[] = {0, 4, 1, 5, 2, 6, 3, 7, 8, 12, 9, 13, 10, 14, 11, 15};
    return OP(shuffle_epi8)(JOIN(PAIRS), each_part(by_channel));
#undef PAIRS
}

/* Each pixel's pair of texels in a row, weighed by the two bytes that `across` has for it. */
INLINE Wide filter_across(const uint32_t *row, const uint32_t *offsets, Wide across)
{
    return (Wide){OP(maddubs_epi16)(load_pairs(row, offsets), across.low),
                  OP(maddubs_epi16)(load_pairs(row, offsets + 2), across.high)};
}

INLINE void filter_samples(CellList cells, const SamplePlan *plan, const Sampler *sampler,
                           const BlendState *state, CellCover *cover)
{
    const uint32_t *top_row = sampler->texels;
    const uint32_t *bottom_row = top_row + sampler->stride;
    const Wide gains = gains_of(state);
    for (size_t i = 0; i < cells.count; i++) {
        uint32_t opaque = 0;
        UNROLLED
        for (int x = 0; x < CELL_PIXELS; x += LANES, plan++, cells.samples += LANES) {
            Wide across = spread(plan->weights, 0, 1);
            Wide top = filter_across(top_row, plan->offsets, across);
            Wide bottom = filter_across(bottom_row, plan->offsets, across);
            Vector pixels =
                narrow_product(filter_down(top, bottom, spread(plan->weights, 2, 3)), gains);
            store(cells.samples, pixels);
            opaque |= opaque_bits(pixels) << x;
        }
        if (cover) {
            cover[cells.places[i]] |= (CellCover)opaque;
        }
    }
}

static void sample(CellList cells, const TexelPoint *points, const Sampler *sampler,
                   const BlendState *state, CellCover *cover)
{
    SamplePlan plans[POINT_LIMIT * CELL_VECTORS];
    plan_samples(points, cells.count, sampler, plans);
    if (cover) {
        filter_samples(cells, plans, sampler, state, cover);
    } else {
        filter_samples(cells, plans, sampler, state, NULL);
    }
}
