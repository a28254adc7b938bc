/* The vector kernel's arithmetic, written once for every kind of processor. A wider
 * instruction does to each part of its register, of four pixels, what the narrowest does to the
 * whole. So the kernels differ only in what the including file defines first:
 *
 *   Vector, LANES     a register, and the pixels that it holds
 *   OP(), BITS()      the names of instructions on numbers, and on whole registers
 *   JOIN(), SPLIT()   a register from a macro that gives each part, and the other way round
 *   load_part(), store_part(), load_two_pairs()
 *   opaque_bits()     a bit for each pixel whose alpha is full */
#pragma once

#include <string.h>

#include "common/gfx/raster/kernel.h"

/* The loops take the blend as a constant, so that each is compiled with no branch in it. */
#define INLINE static inline __attribute__((always_inline))

#define UNROLLED _Pragma("GCC unroll 4")

enum { PARTS = LANES / 4 };

/* Pixels with 16 bits a channel: numbers 0 and 1 of each part, and numbers 2 and 3. */
typedef struct Wide {
    Vector low;
    Vector high;
} Wide;

/* Sixteen bytes, in every part. */
INLINE Vector each_part(const void *bytes)
{
#define SAME(index) part
    const Part part = load_part(bytes);
    return JOIN(SAME);
#undef SAME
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
INLINE Wide spread(Vector pixels, uint32_t first, uint32_t second)
{
    const uint32_t of_first = (second << 8 | first) * 0x10001;
    const uint32_t next = 0x04040404;
    const uint32_t low[] = {of_first, of_first, of_first + next, of_first + next};
    const uint32_t high[] = {low[0] + 2 * next, low[1] + 2 * next, low[2] + 2 * next,
                             low[3] + 2 * next};
    return (Wide){OP(shuffle_epi8)(pixels, each_part(low)),
                  OP(shuffle_epi8)(pixels, each_part(high))};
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
    uint64_t gain = 0;
    memcpy(&gain, state->gain, sizeof gain);
    const Vector twice = each_part((const uint64_t[]){gain, gain});
    return (Wide){twice, twice};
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

/* From a cell's first pixel to each of its first vector's. */
INLINE Vector cell_steps(uint32_t across, uint32_t down)
{
    uint32_t steps[LANES];
    for (uint32_t lane = 0; lane < LANES; lane++) {
        steps[lane] = lane % CELL_SIDE * across + lane / CELL_SIDE * down;
    }
    return load(steps);
}

/* Each pixel's top left texel, as its column and row side by side in 16 bits each. So one clamp and
 * one multiply-add give its offset. */
INLINE Vector texels_at(Vector u, Vector v, Vector low, Vector high)
{
    const Vector both =
        BITS(or)(OP(srli_epi32)(u, TEXEL_BITS), BITS(and)(v, each_pixel(0, 0xFFFF)));
    return OP(min_epi16)(OP(max_epi16)(both, low), high);
}
