/* The vector kernel, written once for SSSE3 and AVX2. An AVX2 instruction does to each half of its
 * register what the SSSE3 one does to the whole, so the two differ only in what the including file
 * defines first:
 *
 *   Vector, LANES     a register, and the pixels that it holds
 *   OP(), BITS()      the names of instructions on numbers, and on whole registers
 *   each_half()       a 16-byte pattern, in every half
 *   load_pairs()      the two texels at the offsets of pixels 0 and 1 of each half */
#pragma once

#include <string.h>

#include "common/gfx/raster/kernel.h"

/* The loops take the blend as a constant, so that each is compiled with no branch in it. */
#define INLINE static inline __attribute__((always_inline))

/* Pixels with 16 bits a channel: numbers 0 and 1 of each half, and numbers 2 and 3. */
typedef struct Wide {
    Vector low;
    Vector high;
} Wide;

INLINE Wide widen(Vector pixels)
{
    return (Wide){OP(unpacklo_epi8)(pixels, BITS(setzero)()),
                  OP(unpackhi_epi8)(pixels, BITS(setzero)())};
}

INLINE Vector narrow_product(Wide a, Wide b)
{
    return OP(packus_epi16)(OP(mulhrs_epi16)(a.low, b.low), OP(mulhrs_epi16)(a.high, b.high));
}

/* Copies 16 bits of each pixel, its bytes `first` and `second`, to all its wide channels. */
INLINE Wide spread(Vector pixels, char first, char second)
{
    Vector low = OP(add_epi8)(each_half(_mm_setr_epi32(0, 0, 0x04040404, 0x04040404)),
                              OP(set1_epi16)((short)(second << 8 | first)));
    return (Wide){OP(shuffle_epi8)(pixels, low),
                  OP(shuffle_epi8)(pixels, OP(add_epi8)(low, OP(set1_epi8)(8)))};
}

/* Turns bytes that stand twice in their 16 bits into factors. */
INLINE Wide shares(Wide doubled)
{
    return (Wide){OP(srli_epi16)(doubled.low, 1), OP(srli_epi16)(doubled.high, 1)};
}

INLINE void blend_vector(uint32_t *pixels, Vector source, Blend blend)
{
    Vector below = BITS(loadu)((const Vector *)pixels);
    if (blend == BLEND_OVER) {
        Vector inverse = BITS(xor)(source, OP(set1_epi8)(-1));
        below = narrow_product(widen(below), shares(spread(inverse, 3, 3)));
    } else if (blend == BLEND_LIGHT) {
        Wide doubled = {OP(unpacklo_epi8)(source, source), OP(unpackhi_epi8)(source, source)};
        source = narrow_product(widen(below), shares(doubled));
    }
    BITS(storeu)((Vector *)pixels, OP(adds_epu8)(below, source));
}

INLINE Wide gains_of(const Ink *ink)
{
    int64_t gain;
    memcpy(&gain, ink->gain, sizeof gain);
    return (Wide){OP(set1_epi64x)(gain), OP(set1_epi64x)(gain)};
}

INLINE void blend_as(uint32_t *pixels, const uint32_t *source, int32_t count, const Ink *ink,
                     Blend blend)
{
    Wide gains = gains_of(ink);
    bool tinted = (ink->gain[0] & ink->gain[1] & ink->gain[2] & ink->gain[3]) != FULL_GAIN;
    int32_t x = 0;
    for (; x + LANES <= count; x += LANES) {
        Vector texels = BITS(loadu)((const Vector *)(source + x));
        if (tinted) {
            Wide wide = widen(texels);
            texels = narrow_product((Wide){OP(slli_epi16)(wide.low, WEIGHT_BITS),
                                           OP(slli_epi16)(wide.high, WEIGHT_BITS)},
                                    gains);
        }
        blend_vector(pixels + x, texels, blend);
    }
    if (x < count) {
        kernel_plain.blend(pixels + x, source + x, count - x, ink);
    }
}

static void blend(uint32_t *pixels, const uint32_t *source, int32_t count, const Ink *ink)
{
    if (ink->blend == BLEND_OVER) {
        blend_as(pixels, source, count, ink, BLEND_OVER);
    } else if (ink->blend == BLEND_ADD) {
        blend_as(pixels, source, count, ink, BLEND_ADD);
    } else {
        blend_as(pixels, source, count, ink, BLEND_LIGHT);
    }
}

/* Filters the texels of two pixels in each half. */
INLINE Vector filter(const uint32_t *top_row, const uint32_t *bottom_row, const uint32_t *offsets,
                     Vector across, Vector down)
{
    Vector by_channel =
        each_half(_mm_setr_epi8(0, 4, 1, 5, 2, 6, 3, 7, 8, 12, 9, 13, 10, 14, 11, 15));
    Vector top = OP(shuffle_epi8)(load_pairs(top_row, offsets), by_channel);
    Vector bottom = OP(shuffle_epi8)(load_pairs(bottom_row, offsets), by_channel);
    top = OP(maddubs_epi16)(top, across);
    bottom = OP(maddubs_epi16)(bottom, across);
    return OP(add_epi16)(top, OP(mulhrs_epi16)(OP(sub_epi16)(bottom, top), down));
}

/* Two 16-bit numbers, in every pixel. */
INLINE Vector each_pixel(int32_t low, int32_t high)
{
    return OP(set1_epi32)(high << 16 | low);
}

/* 0, `step`, twice `step` and so on. */
INLINE Vector steps_of(uint32_t step)
{
    uint32_t steps[LANES];
    for (uint32_t lane = 0; lane < LANES; lane++) {
        steps[lane] = lane * step;
    }
    return BITS(loadu)((const Vector *)steps);
}

INLINE void sample_as(const Span *spans, size_t count, const Sampler *sampler, const Ink *ink,
                      Blend blend)
{
    const uint32_t *top_row = sampler->texels;
    const uint32_t *bottom_row = top_row + sampler->stride;
    const char *ahead = (const char *)top_row + sampler->ahead;
    const Wide gains = gains_of(ink);
    const Vector low = each_pixel(sampler->low[0], sampler->low[1]);
    const Vector high = each_pixel(sampler->high[0], sampler->high[1]);
    const Vector strides = each_pixel(1, sampler->stride);
    const Vector first_u = steps_of(sampler->step_u);
    const Vector first_v = steps_of(sampler->step_v);
    const Vector step_u = OP(set1_epi32)((int32_t)(sampler->step_u * LANES));
    const Vector step_v = OP(set1_epi32)((int32_t)(sampler->step_v * LANES));

    for (size_t row = 0; row < count; row++) {
        uint32_t *pixels = spans[row].pixels;
        const uint32_t *end = pixels + (spans[row].count & -LANES);
        Vector u = OP(add_epi32)(OP(set1_epi32)((int32_t)spans[row].u), first_u);
        Vector v = OP(add_epi32)(OP(set1_epi32)((int32_t)spans[row].v), first_v);
        for (; pixels < end; pixels += LANES) {
            Vector texel = BITS(or)(OP(srli_epi32)(u, TEXEL_BITS),
                                    BITS(and)(v, OP(set1_epi32)(-(1 << TEXEL_BITS))));
            texel = OP(min_epi16)(OP(max_epi16)(texel, low), high);
            uint32_t offsets[LANES];
            BITS(storeu)((Vector *)offsets, OP(madd_epi16)(texel, strides));
            /* In a steep sprite each lane is on a row of its own, so the lanes take turns. */
            __builtin_prefetch(ahead + offsets[row % LANES] * sizeof *top_row);

            /* 255 * right + 64 has the bytes (64 - right, right). */
            Vector right = OP(srli_epi16)(u, TEXEL_BITS - WEIGHT_BITS);
            Vector weights = OP(add_epi16)(OP(mullo_epi16)(right, OP(set1_epi16)(0xFF)),
                                           OP(set1_epi16)(1 << WEIGHT_BITS));
            Wide across = spread(weights, 0, 1);
            Wide down = spread(OP(srli_epi16)(v, TEXEL_BITS - UNIT_BITS), 0, 1);
            Wide weighted = {filter(top_row, bottom_row, offsets, across.low, down.low),
                             filter(top_row, bottom_row, offsets + 2, across.high, down.high)};
            blend_vector(pixels, narrow_product(weighted, gains), blend);
            u = OP(add_epi32)(u, step_u);
            v = OP(add_epi32)(v, step_v);
        }
    }
}

static void sample(const Span *spans, size_t count, const Sampler *sampler, const Ink *ink)
{
    if (ink->blend == BLEND_OVER) {
        sample_as(spans, count, sampler, ink, BLEND_OVER);
    } else if (ink->blend == BLEND_ADD) {
        sample_as(spans, count, sampler, ink, BLEND_ADD);
    } else {
        sample_as(spans, count, sampler, ink, BLEND_LIGHT);
    }
    for (const Span *span = spans; span < spans + count; span++) {
        if (span->count % LANES != 0) {
            uint32_t done = (uint32_t)(span->count & -LANES);
            Span rest = {span->pixels + done, span->count % LANES, span->u + done * sampler->step_u,
                         span->v + done * sampler->step_v};
            kernel_plain.sample(&rest, 1, sampler, ink);
        }
    }
}
