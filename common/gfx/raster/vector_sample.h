/* The vector kernel's sample() and blend_cells(), for a picture at any angle. */
#pragma once

#include "common/gfx/raster/kernel_vector.h"

enum { CELL_VECTORS = CELL_PIXELS / LANES };

/* One vector of a cell, between the two passes of sampling. A single loop would be a chain too long
 * for the processor to overlap one vector with the next. */
typedef struct SamplePlan {
    uint32_t offsets[LANES]; /* of each sample's top left texel */
    Vector weights;
} SamplePlan;

static void plan_samples(const TexelPoint *points, size_t count, const Sampler *sampler,
                         SamplePlan *plan)
{
    const char *ahead = (const char *)sampler->texels + sampler->ahead;
    const uint32_t *const texels = sampler->texels;
    const uint32_t *const below = texels + sampler->stride;
    const Vector low = each_pixel(sampler->low[0], sampler->low[1]);
    const Vector high = each_pixel(sampler->high[0], sampler->high[1]);
    const Vector strides = each_pixel(1, sampler->stride);
    const Vector first_u = steps_of(sampler->step_u);
    const Vector first_v = steps_of(sampler->step_v);
    const Vector step_u = OP(set1_epi32)((int32_t)(sampler->step_u * LANES));
    const Vector step_v = OP(set1_epi32)((int32_t)(sampler->step_v * LANES));
    for (const TexelPoint *point = points; point < points + count; point++) {
        Vector u = OP(add_epi32)(OP(set1_epi32)((int32_t)point->u), first_u);
        Vector v = OP(add_epi32)(OP(set1_epi32)((int32_t)point->v), first_v);
        for (int part = 0; part < CELL_VECTORS; part++, plan++) {
            /* Column and row side by side in 16 bits each, so one clamp and one multiply-add give
             * the offset. */
            Vector texel =
                BITS(or)(OP(srli_epi32)(u, TEXEL_BITS), BITS(and)(v, each_pixel(0, 0xFFFF)));
            texel = OP(min_epi16)(OP(max_epi16)(texel, low), high);
            store(plan->offsets, OP(madd_epi16)(texel, strides));
            plan->weights = weights_of(u, v);
            /* In a steep sprite each lane is on a row of its own, so the lanes take turns to fetch
             * for the rows below. Nothing has fetched for the first rows, or after a hidden one. */
            __builtin_prefetch(ahead +
                               plan->offsets[(size_t)(point - points) % LANES] * sizeof(uint32_t));
            __builtin_prefetch(texels + plan->offsets[0]);
            __builtin_prefetch(below + plan->offsets[LANES - 1]);
            u = OP(add_epi32)(u, step_u);
            v = OP(add_epi32)(v, step_v);
        }
    }
}

/* The pairs of texels at two offsets. A gather is slower than this on most processors. */
INLINE __m128i load_two_pairs(const uint32_t *texels, const uint32_t *offsets)
{
    __m128 first = _mm_castsi128_ps(_mm_loadl_epi64((const __m128i_u *)(texels + offsets[0])));
    return _mm_castps_si128(_mm_loadh_pi(first, (const __m64 *)(texels + offsets[1])));
}

/* Those for pixels 0 and 1 of each half. */
INLINE Vector load_pairs(const uint32_t *texels, const uint32_t *offsets)
{
    return join_halves(load_two_pairs(texels, offsets),
                       load_two_pairs(texels, offsets + LANES - 4));
}

/* Each pixel's pair of texels in a row, weighed by the two bytes that `across` has for it. */
INLINE Wide filter_across(const uint32_t *row, const uint32_t *offsets, Wide across)
{
    Vector by_channel =
        each_half(_mm_setr_epi8(0, 4, 1, 5, 2, 6, 3, 7, 8, 12, 9, 13, 10, 14, 11, 15));
    Vector low = OP(shuffle_epi8)(load_pairs(row, offsets), by_channel);
    Vector high = OP(shuffle_epi8)(load_pairs(row, offsets + 2), by_channel);
    return (Wide){OP(maddubs_epi16)(low, across.low), OP(maddubs_epi16)(high, across.high)};
}

INLINE void filter_samples(CellList cells, const SamplePlan *plan, const Sampler *sampler,
                           const BlendState *state, uint8_t *cover)
{
    const uint32_t *top_row = sampler->texels;
    const uint32_t *bottom_row = top_row + sampler->stride;
    const Wide gains = gains_of(state);
    for (size_t i = 0; i < cells.count; i++) {
        uint32_t opaque = 0;
        for (int x = 0; x < CELL_PIXELS; x += LANES, plan++, cells.samples += LANES) {
            Wide across = spread(plan->weights, 0, 1);
            Wide top = filter_across(top_row, plan->offsets, across);
            Wide bottom = filter_across(bottom_row, plan->offsets, across);
            Vector pixels =
                narrow_product(filter_down(top, bottom, spread(plan->weights, 2, 3)), gains);
            store(cells.samples, pixels);
            opaque |= top_bits(OP(cmpeq_epi8)(pixels, OP(set1_epi8)(-1))) << x;
        }
        if (cover) {
            cover[cells.places[i] / CELL_PIXELS] |= (uint8_t)opaque;
        }
    }
}

static void sample(CellList cells, const TexelPoint *points, const Sampler *sampler,
                   const BlendState *state, uint8_t *cover)
{
    SamplePlan plans[POINT_LIMIT * CELL_VECTORS];
    plan_samples(points, cells.count, sampler, plans);
    if (cover) {
        filter_samples(cells, plans, sampler, state, cover);
    } else {
        filter_samples(cells, plans, sampler, state, NULL);
    }
}

INLINE void blend_cells_as(CellList cells, uint32_t *band, Blend blend)
{
    for (size_t i = 0; i < cells.count; i++) {
        uint32_t *pixels = band + cells.places[i];
        for (ptrdiff_t x = 0; x < CELL_PIXELS; x += LANES, cells.samples += LANES) {
            store(pixels + x, blended(load(pixels + x), load(cells.samples), blend));
        }
    }
}

static void blend_cells(CellList cells, uint32_t *band, Blend blend)
{
    if (blend == BLEND_OVER) {
        blend_cells_as(cells, band, BLEND_OVER);
    } else if (blend == BLEND_ADD) {
        blend_cells_as(cells, band, BLEND_ADD);
    } else {
        blend_cells_as(cells, band, BLEND_LIGHT);
    }
}
