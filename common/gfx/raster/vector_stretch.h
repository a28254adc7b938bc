/* The vector kernel's stretch(). It goes down a block in strips one vector wide. A strip's columns
 * and their weights are found once, and each row of texels is filtered across only once, however
 * many rows of pixels use it. */
#pragma once

#include "common/gfx/raster/kernel_vector.h"

enum {
    STRIP_ROW_LIMIT = BLOCK_SHRINK_LIMIT * BAND_HEIGHT + 2,
    STRIP_PREFETCH = 32, /* texels */
};

/* What all the strips of a block share: where each row of pixels lies among the rows of texels. */
typedef struct RowMap {
    int32_t first; /* of the texture's rows that are used */
    int32_t count;
    int32_t top[BAND_HEIGHT];
    uint32_t down[BAND_HEIGHT]; /* the factor, twice over */
} RowMap;

static void row_map_init(RowMap *map, const StretchBlock *block, const Sampler *sampler)
{
    int32_t first = INT16_MAX;
    int32_t last = 0;
    uint32_t v = block->first.v;
    for (int32_t y = 0; y < block->rows; y++, v += sampler->down.v) {
        int32_t top = sampler_texel(sampler, 1, v);
        first = top < first ? top : first;
        last = top > last ? top : last;
        map->top[y] = top;
        map->down[y] = ((v & 0xFFFF) >> (TEXEL_BITS - UNIT_BITS)) * 0x10001;
    }
    map->first = first;
    map->count = last + 2 - first;
}

/* Two neighbouring pixels need at most four texels in a row, so one load serves both. */
typedef struct TexelWindow {
    ptrdiff_t first[2]; /* for each part */
    Vector choice;      /* brings each channel's two bytes together */
} TexelWindow;

/* For pixels `pixel` and the next of each part. */
INLINE TexelWindow window_of(Vector columns, int pixel)
{
    static const uint8_t swapped[] = {4, 5, 6, 7, 0, 1, 2, 3, 12, 13, 14, 15, 8, 9, 10, 11};
    static const uint8_t pairs[] = {0, 4, 1, 5, 2, 6, 3, 7, 0, 4, 1, 5, 2, 6, 3, 7};
    const Vector least = OP(min_epi16)(columns, OP(shuffle_epi8)(columns, each_part(swapped)));
    const Wide bytes = spread(OP(slli_epi32)(OP(sub_epi32)(columns, least), 2), 0, 0);
    uint32_t firsts[LANES];
    store(firsts, least);
    return (TexelWindow){{firsts[pixel], firsts[LANES - 4 + pixel]},
                         OP(add_epi8)(pixel == 0 ? bytes.low : bytes.high, each_part(pairs))};
}

INLINE Vector filter_window(const uint32_t *row, TexelWindow window, Vector across)
{
#define TEXELS(index) load_part(row + window.first[index])
    return OP(maddubs_epi16)(OP(shuffle_epi8)(JOIN(TEXELS), window.choice), across);
#undef TEXELS
}

INLINE void filter_strip(Wide *strip, Vector u, const RowMap *map, const Sampler *sampler)
{
    Vector columns = OP(max_epi16)(OP(srli_epi32)(u, TEXEL_BITS), each_pixel(sampler->low[0], 0));
    columns = OP(min_epi16)(columns, each_pixel(sampler->high[0], 0));
    const TexelWindow low = window_of(columns, 0);
    const TexelWindow high = window_of(columns, 2);
    const Wide across = spread(weights_of(u, u), 0, 1);
    const ptrdiff_t stride = sampler->stride;
    const uint32_t *row = sampler->texels + map->first * stride;
    for (int32_t y = 0; y < map->count; y++, row += stride) {
        __builtin_prefetch(row + low.first[0] + STRIP_PREFETCH);
        strip[y] =
            (Wide){filter_window(row, low, across.low), filter_window(row, high, across.high)};
    }
}

INLINE void blend_strip(uint32_t *pixels, const Wide *strip, StretchBlock block, const RowMap *map,
                        Wide gains, Blend blend)
{
    for (int32_t y = 0; y < block.rows; y++) {
        const Wide *top = &strip[map->top[y] - map->first];
        Vector down = OP(set1_epi32)((int32_t)map->down[y]);
        Vector source = narrow_product(filter_down(top[0], top[1], (Wide){down, down}), gains);
        uint32_t *row = pixels + (ptrdiff_t)y * block.stride;
        store(row, blended(load(row), source, blend));
    }
}

/* 0, `step`, twice `step` and so on. */
INLINE Vector steps_of(uint32_t step)
{
    uint32_t steps[LANES];
    for (uint32_t lane = 0; lane < LANES; lane++) {
        steps[lane] = lane * step;
    }
    return load(steps);
}

static void stretch(const StretchBlock *block, const Sampler *sampler, const BlendState *state)
{
    RowMap map;
    row_map_init(&map, block, sampler);
    /* The plain kernel takes what does not fit the strips. */
    if (map.count > STRIP_ROW_LIMIT || block->width % LANES != 0) {
        kernel_plain.stretch(block, sampler, state);
        return;
    }
    const Wide gains = gains_of(state);
    Vector u = OP(add_epi32)(OP(set1_epi32)((int32_t)block->first.u), steps_of(sampler->across.u));
    for (int32_t x = 0; x < block->width; x += LANES) {
        Wide strip[STRIP_ROW_LIMIT];
        filter_strip(strip, u, &map, sampler);
        uint32_t *pixels = block->pixels + x;
        if (state->blend == BLEND_OVER) {
            blend_strip(pixels, strip, *block, &map, gains, BLEND_OVER);
        } else if (state->blend == BLEND_ADD) {
            blend_strip(pixels, strip, *block, &map, gains, BLEND_ADD);
        } else {
            blend_strip(pixels, strip, *block, &map, gains, BLEND_LIGHT);
        }
        u = OP(add_epi32)(u, OP(set1_epi32)((int32_t)(sampler->across.u * LANES)));
    }
}
