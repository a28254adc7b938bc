/* The vector kernel's arithmetic and its blend(), written once for SSSE3 and AVX2. An AVX2
 * instruction does to each half of its register what the SSSE3 one does to the whole, so the two
 * differ only in what the including file defines first:
 *
 *   Vector, LANES     a register, and the pixels that it holds
 *   OP(), BITS()      the names of instructions on numbers, and on whole registers
 *   join_halves()     a register from its halves, of which SSSE3 has only the first
 *   top_bits()        the top bit of each pixel */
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

INLINE Vector each_half(__m128i pattern)
{
    return join_halves(pattern, pattern);
}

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

INLINE Vector load(const uint32_t *pixels)
{
    return BITS(loadu)((const Vector *)pixels);
}

INLINE void store(uint32_t *pixels, Vector value)
{
    BITS(storeu)((Vector *)pixels, value);
}

INLINE Vector blended(Vector below, Vector source, Blend blend)
{
    if (blend == BLEND_OVER) {
        Vector inverse = BITS(xor)(source, OP(set1_epi8)(-1));
        below = narrow_product(widen(below), shares(spread(inverse, 3, 3)));
    } else if (blend == BLEND_LIGHT) {
        Wide doubled = {OP(unpacklo_epi8)(source, source), OP(unpackhi_epi8)(source, source)};
        source = narrow_product(widen(below), shares(doubled));
    }
    return OP(adds_epu8)(below, source);
}

INLINE Wide gains_of(const BlendState *state)
{
    int64_t gain;
    memcpy(&gain, state->gain, sizeof gain);
    return (Wide){OP(set1_epi64x)(gain), OP(set1_epi64x)(gain)};
}

INLINE Vector load_tinted(const uint32_t *source, Wide gains, bool tinted)
{
    Vector texels = load(source);
    if (!tinted) {
        return texels;
    }
    Wide wide = widen(texels);
    return narrow_product(
        (Wide){OP(slli_epi16)(wide.low, WEIGHT_BITS), OP(slli_epi16)(wide.high, WEIGHT_BITS)},
        gains);
}

/* The width is at least LANES. */
INLINE void blend_as(Blit blit, const BlendState *state, Blend blend)
{
    const Wide gains = gains_of(state);
    const bool tinted =
        (state->gain[0] & state->gain[1] & state->gain[2] & state->gain[3]) != FULL_GAIN;
    const ptrdiff_t end = blit.width - LANES;
    for (int32_t y = 0; y < blit.height; y++) {
        uint32_t *pixels = blit.pixels + y * blit.stride;
        const uint32_t *below = blit.below.first + y * blit.below.stride;
        const uint32_t *source = blit.source.first + y * blit.source.stride;
        /* The last vector may overlap the one before, so it is worked out while `below` is whole.
         */
        Vector last = blended(load(below + end), load_tinted(source + end, gains, tinted), blend);
        for (ptrdiff_t x = 0; x < end; x += LANES) {
            /* A row is over before the processor has learnt to read ahead in it. */
            __builtin_prefetch(pixels + blit.stride + x);
            __builtin_prefetch(below + blit.below.stride + x, 0, 3);
            __builtin_prefetch(source + blit.source.stride + x, 0, 3);
            store(pixels + x,
                  blended(load(below + x), load_tinted(source + x, gains, tinted), blend));
        }
        store(pixels + end, last);
    }
}

static void blend(const Blit *blit, const BlendState *state)
{
    if (blit->width < LANES) {
        kernel_plain.blend(blit, state);
    } else if (state->blend == BLEND_OVER) {
        blend_as(*blit, state, BLEND_OVER);
    } else if (state->blend == BLEND_ADD) {
        blend_as(*blit, state, BLEND_ADD);
    } else {
        blend_as(*blit, state, BLEND_LIGHT);
    }
}

INLINE Vector mix_vectors(Vector from, Vector to, Vector factor)
{
    return OP(add_epi16)(from, OP(mulhrs_epi16)(OP(sub_epi16)(to, from), factor));
}

INLINE Wide filter_down(Wide top, Wide bottom, Wide down)
{
    return (Wide){mix_vectors(top.low, bottom.low, down.low),
                  mix_vectors(top.high, bottom.high, down.high)};
}

/* Two 16-bit numbers, in every pixel. */
INLINE Vector each_pixel(int32_t low, int32_t high)
{
    return OP(set1_epi32)((int32_t)((uint32_t)high << 16 | (uint32_t)low));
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

/* For each pixel, two bytes that weigh across a row and a factor for down. */
INLINE Vector weights_of(Vector u, Vector v)
{
    /* Multiplying shifts the two fractions by different amounts at once. Then 255 * right + 64 has
     * the bytes (64 - right, right). */
    Vector both = BITS(or)(BITS(and)(u, each_pixel(0xFFFF, 0)), OP(slli_epi32)(v, TEXEL_BITS));
    both = OP(mulhi_epu16)(both, each_pixel(1 << WEIGHT_BITS, 1 << UNIT_BITS));
    return OP(add_epi16)(OP(mullo_epi16)(both, each_pixel(0xFF, 1)),
                         each_pixel(1 << WEIGHT_BITS, 0));
}
