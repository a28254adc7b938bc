#include "common/gfx/raster/kernel.h"

enum { CHANNELS = 4, ALPHA = 3 };

static int32_t channel_of(uint32_t pixel, int channel)
{
    return (int32_t)(pixel >> 8 * channel & 0xFF);
}

/* `value` times a factor with UNIT_BITS of fraction, rounded. */
static int32_t times(int32_t value, int32_t factor)
{
    return (value * factor + (1 << (UNIT_BITS - 1))) >> UNIT_BITS;
}

/* A byte as such a factor. */
static int32_t share(int32_t byte)
{
    return byte * 0x101 >> 1;
}

/* `weighted` is the source's channels, with WEIGHT_BITS of fraction. */
static uint32_t blend_pixel(uint32_t pixel, const int32_t weighted[CHANNELS], const Ink *ink)
{
    int32_t uncovered = share(0xFF - times(weighted[ALPHA], ink->gain[ALPHA]));
    uint32_t result = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        int32_t below = channel_of(pixel, channel);
        int32_t source = times(weighted[channel], ink->gain[channel]);
        int32_t sum = ink->blend == BLEND_OVER  ? times(below, uncovered) + source
                      : ink->blend == BLEND_ADD ? below + source
                                                : below + times(below, share(source));
        result |= (uint32_t)(sum < 0xFF ? sum : 0xFF) << 8 * channel;
    }
    return result;
}

static void blend(const Blit *blit, const Ink *ink)
{
    for (int32_t y = 0; y < blit->height; y++) {
        const uint32_t *below = blit->below.first + y * blit->below.stride;
        const uint32_t *source = blit->source.first + y * blit->source.stride;
        for (int32_t x = 0; x < blit->width; x++) {
            int32_t weighted[CHANNELS];
            for (int channel = 0; channel < CHANNELS; channel++) {
                weighted[channel] = channel_of(source[x], channel) << WEIGHT_BITS;
            }
            blit->pixels[y * blit->stride + x] = blend_pixel(below[x], weighted, ink);
        }
    }
}

static int32_t weigh_pair(const uint32_t *pair, int channel, int32_t right)
{
    return channel_of(pair[0], channel) * ((1 << WEIGHT_BITS) - right) +
           channel_of(pair[1], channel) * right;
}

static uint32_t sample_pixel(uint32_t pixel, uint32_t u, uint32_t v, const Sampler *sampler,
                             const Ink *ink)
{
    const uint32_t *texels = sampler->texels + sampler_texel(sampler, 1, v) * sampler->stride +
                             sampler_texel(sampler, 0, u);
    int32_t right = (uint16_t)u >> (TEXEL_BITS - WEIGHT_BITS);
    int32_t lower = (uint16_t)v >> (TEXEL_BITS - UNIT_BITS);
    int32_t weighted[CHANNELS];
    for (int channel = 0; channel < CHANNELS; channel++) {
        int32_t top = weigh_pair(texels, channel, right);
        int32_t bottom = weigh_pair(texels + sampler->stride, channel, right);
        weighted[channel] = top + times(bottom - top, lower);
    }
    return blend_pixel(pixel, weighted, ink);
}

static void sample(const Span *spans, size_t count, const Sampler *sampler, const Ink *ink)
{
    for (const Span *span = spans; span < spans + count; span++) {
        for (uint32_t x = 0; x < (uint32_t)span->count; x++) {
            span->pixels[x] = sample_pixel(span->pixels[x], span->u + x * sampler->step_u,
                                           span->v + x * sampler->step_v, sampler, ink);
        }
    }
}

static void stretch(const Block *block, const Sampler *sampler, const Ink *ink)
{
    for (int32_t y = 0; y < block->rows; y++) {
        Span span = block->first;
        span.pixels += (ptrdiff_t)y * block->stride;
        span.v += (uint32_t)y * block->down_v;
        sample(&span, 1, sampler, ink);
    }
}

const Kernel kernel_plain = {"cpu-plain", blend, sample, stretch};
