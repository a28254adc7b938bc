/* The vector kernel, written once for SSSE3 and AVX2. An AVX2 instruction does to each half of its
 * register what the SSSE3 one does to the whole, so the two differ only in what the including file
 * defines first:
 *
 *   Vector, LANES     a register, and the pixels that it holds
 *   OP(), BITS()      the names of instructions on numbers, and on whole registers
 *   join_halves()     a register from its halves, of which SSSE3 has only the first */
#pragma once

#include <string.h>

#include "common/gfx/raster/kernel.h"

/* The loops take the blend as a constant, so that each is compiled with no branch in it. */
#define INLINE static inline __attribute__((always_inline))

enum {
    JOB_LIMIT = 64 /* few enough that they and their texels stay in the nearest cache */
};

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

INLINE Vector load_tinted(const uint32_t *source, Wide gains, bool tinted)
{
    Vector texels = BITS(loadu)((const Vector *)source);
    if (!tinted) {
        return texels;
    }
    Wide wide = widen(texels);
    return narrow_product(
        (Wide){OP(slli_epi16)(wide.low, WEIGHT_BITS), OP(slli_epi16)(wide.high, WEIGHT_BITS)},
        gains);
}

/* `count` is at least LANES. */
INLINE void blend_as(uint32_t *pixels, const uint32_t *source, int32_t count, const Ink *ink,
                     Blend blend)
{
    static const int32_t masks[16] = {0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1, -1, -1, -1, -1, -1};
    Wide gains = gains_of(ink);
    bool tinted = (ink->gain[0] & ink->gain[1] & ink->gain[2] & ink->gain[3]) != FULL_GAIN;
    int32_t x = 0;
    for (; x + LANES <= count; x += LANES) {
        blend_vector(pixels + x, load_tinted(source + x, gains, tinted), blend);
    }
    if (x < count) {
        /* The last vector overlaps the one before, and is clear where it does. */
        Vector mask = BITS(loadu)((const Vector *)(masks + 8 - LANES + count - x));
        x = count - LANES;
        blend_vector(pixels + x, BITS(and)(load_tinted(source + x, gains, tinted), mask), blend);
    }
}

static void blend(uint32_t *pixels, const uint32_t *source, int32_t count, const Ink *ink)
{
    if (count < LANES) {
        kernel_plain.blend(pixels, source, count, ink);
    } else if (ink->blend == BLEND_OVER) {
        blend_as(pixels, source, count, ink, BLEND_OVER);
    } else if (ink->blend == BLEND_ADD) {
        blend_as(pixels, source, count, ink, BLEND_ADD);
    } else {
        blend_as(pixels, source, count, ink, BLEND_LIGHT);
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
    return OP(set1_epi32)((int32_t)((uint32_t)high << 16 | (uint32_t)low));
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

/* One vector of the canvas, on its way through the three passes of sampling. A single loop would be
 * a chain too long for the processor to overlap one vector with the next. */
typedef struct Job {
    uint32_t offsets[LANES]; /* of each sample's top left texel */
    union {
        Vector weights; /* for each pixel, two bytes for across and a factor for down */
        Vector samples;
    };
    uint32_t *pixels;
} Job;

static void filter_jobs(Job *jobs, const Job *end, const Sampler *sampler, const Ink *ink)
{
    const uint32_t *top_row = sampler->texels;
    const uint32_t *bottom_row = top_row + sampler->stride;
    const Wide gains = gains_of(ink);
    for (Job *job = jobs; job < end; job++) {
        Wide across = spread(job->weights, 0, 1);
        Wide down = spread(job->weights, 2, 3);
        Wide weighted = {filter(top_row, bottom_row, job->offsets, across.low, down.low),
                         filter(top_row, bottom_row, job->offsets + 2, across.high, down.high)};
        job->samples = narrow_product(weighted, gains);
    }
}

INLINE void blend_jobs(const Job *jobs, const Job *end, Blend blend)
{
    for (const Job *job = jobs; job < end; job++) {
        blend_vector(job->pixels, job->samples, blend);
    }
}

static void finish_jobs(Job *jobs, const Job *end, const Sampler *sampler, const Ink *ink)
{
    filter_jobs(jobs, end, sampler, ink);
    if (ink->blend == BLEND_OVER) {
        blend_jobs(jobs, end, BLEND_OVER);
    } else if (ink->blend == BLEND_ADD) {
        blend_jobs(jobs, end, BLEND_ADD);
    } else {
        blend_jobs(jobs, end, BLEND_LIGHT);
    }
}

INLINE Vector weights_of(Vector u, Vector v)
{
    /* Multiplying shifts the two fractions by different amounts at once. Then 255 * right + 64 has
     * the bytes (64 - right, right). */
    Vector both = BITS(or)(BITS(and)(u, each_pixel(0xFFFF, 0)), OP(slli_epi32)(v, TEXEL_BITS));
    both = OP(mulhi_epu16)(both, each_pixel(1 << WEIGHT_BITS, 1 << UNIT_BITS));
    return OP(add_epi16)(OP(mullo_epi16)(both, each_pixel(0xFF, 1)),
                         each_pixel(1 << WEIGHT_BITS, 0));
}

static void sample(const Span *spans, size_t count, const Sampler *sampler, const Ink *ink)
{
    const char *ahead = (const char *)sampler->texels + sampler->ahead;
    const Vector low = each_pixel(sampler->low[0], sampler->low[1]);
    const Vector high = each_pixel(sampler->high[0], sampler->high[1]);
    const Vector strides = each_pixel(1, sampler->stride);
    const Vector first_u = steps_of(sampler->step_u);
    const Vector first_v = steps_of(sampler->step_v);
    const Vector step_u = OP(set1_epi32)((int32_t)(sampler->step_u * LANES));
    const Vector step_v = OP(set1_epi32)((int32_t)(sampler->step_v * LANES));
    Job jobs[JOB_LIMIT];
    Job *job = jobs;
    for (size_t row = 0; row < count; row++) {
        const Span span = spans[row];
        Vector u = OP(add_epi32)(OP(set1_epi32)((int32_t)span.u), first_u);
        Vector v = OP(add_epi32)(OP(set1_epi32)((int32_t)span.v), first_v);
        uint32_t x = 0;
        for (; x + LANES <= (uint32_t)span.count; x += LANES) {
            Vector texel =
                BITS(or)(OP(srli_epi32)(u, TEXEL_BITS), BITS(and)(v, each_pixel(0, 0xFFFF)));
            texel = OP(min_epi16)(OP(max_epi16)(texel, low), high);
            BITS(storeu)((Vector *)job->offsets, OP(madd_epi16)(texel, strides));
            job->weights = weights_of(u, v);
            job->pixels = span.pixels + x;
            /* In a steep sprite each lane is on a row of its own, so the lanes take turns. */
            __builtin_prefetch(ahead + job->offsets[row % LANES] * sizeof(uint32_t));
            if (++job == jobs + JOB_LIMIT) {
                finish_jobs(jobs, job, sampler, ink);
                job = jobs;
            }
            u = OP(add_epi32)(u, step_u);
            v = OP(add_epi32)(v, step_v);
        }
        if (x < (uint32_t)span.count) {
            Span rest = {span.pixels + x, span.count % LANES, span.u + x * sampler->step_u,
                         span.v + x * sampler->step_v};
            kernel_plain.sample(&rest, 1, sampler, ink);
        }
    }
    finish_jobs(jobs, job, sampler, ink);
}
