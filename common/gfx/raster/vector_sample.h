/* The vector kernel's sample(), for a picture at any angle. */
#pragma once

#include "common/gfx/raster/kernel_vector.h"

enum {
    JOB_LIMIT = 64 /* few enough that they and their texels stay in the nearest cache */
};

/* One vector of the canvas, on its way through the three passes of sampling. A single loop would be
 * a chain too long for the processor to overlap one vector with the next. */
typedef struct Job {
    uint32_t offsets[LANES]; /* of each sample's top left texel */
    union {
        Vector weights;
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
        Wide top = filter_across(top_row, job->offsets, across);
        Wide bottom = filter_across(bottom_row, job->offsets, across);
        job->samples = narrow_product(filter_down(top, bottom, spread(job->weights, 2, 3)), gains);
    }
}

INLINE void blend_jobs(const Job *jobs, const Job *end, Blend blend)
{
    for (const Job *job = jobs; job < end; job++) {
        store(job->pixels, blended(load(job->pixels), job->samples, blend));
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
            store(job->offsets, OP(madd_epi16)(texel, strides));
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
