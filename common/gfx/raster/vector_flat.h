/* The vector kernel's blend() and light(), for texels that fall on pixels. */
#pragma once

#include "common/gfx/raster/kernel_vector.h"

enum { AHEAD_ROWS = 2 };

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

INLINE Vector brighten(Vector below, Vector doubled, Vector gain)
{
    return OP(add_epi16)(below, OP(mulhrs_epi16)(below, OP(mulhi_epu16)(doubled, gain)));
}

INLINE Vector lit_at(const uint32_t *below, const uint32_t *const *lights, const Vector *gains,
                     size_t count, ptrdiff_t x)
{
    Wide sum = widen(load(below + x));
    UNROLLED
    for (size_t i = 0; i < count; i++) {
        const Vector texels = load(lights[i] + x);
        sum = (Wide){brighten(sum.low, OP(unpacklo_epi8)(texels, texels), gains[i]),
                     brighten(sum.high, OP(unpackhi_epi8)(texels, texels), gains[i])};
    }
    return OP(packus_epi16)(sum.low, sum.high);
}

/* The width is at least LANES. */
INLINE void light_with(LightBlit lit, size_t count)
{
    const Blit blit = lit.blit;
    const Vector gains[LIGHT_LIMIT] = {
        OP(slli_epi16)(gains_of(&lit.states[0]).low, WEIGHT_BITS),
        OP(slli_epi16)(gains_of(&lit.states[count - 1]).low, WEIGHT_BITS)};
    const Rows first = lit.lights[0];
    const Rows last = lit.lights[count - 1];
    const ptrdiff_t end = blit.width - LANES;
    for (int32_t y = 0; y < blit.height; y++) {
        uint32_t *pixels = blit.pixels + y * blit.stride;
        const uint32_t *below = blit.below.first + y * blit.below.stride;
        const uint32_t *lights[LIGHT_LIMIT] = {first.first + y * first.stride,
                                               last.first + y * last.stride};
        const Vector at_end = lit_at(below, lights, gains, count, end);
        for (ptrdiff_t x = 0; x < end; x += LANES) {
            __builtin_prefetch(pixels + AHEAD_ROWS * blit.stride + x);
            __builtin_prefetch(below + AHEAD_ROWS * blit.below.stride + x);
            __builtin_prefetch(lights[0] + AHEAD_ROWS * first.stride + x);
            __builtin_prefetch(lights[1] + AHEAD_ROWS * last.stride + x);
            store(pixels + x, lit_at(below, lights, gains, count, x));
        }
        store(pixels + end, at_end);
    }
}

static void light(const LightBlit *lit)
{
    if (lit->blit.width < LANES) {
        kernel_plain.light(lit);
    } else if (lit->count == 1) {
        light_with(*lit, 1);
    } else {
        light_with(*lit, LIGHT_LIMIT);
    }
}
