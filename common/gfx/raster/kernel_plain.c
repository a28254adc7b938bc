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

static uint32_t blend_pixel(uint32_t pixel, uint32_t source, Blend blend)
{
    int32_t uncovered = share(0xFF - channel_of(source, ALPHA));
    uint32_t result = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        int32_t below = channel_of(pixel, channel);
        int32_t above = channel_of(source, channel);
        int32_t sum = below + above;
        if (blend == BLEND_OVER) {
            sum = times(below, uncovered) + above;
        } else if (blend == BLEND_LIGHT) {
            sum = below + times(below, share(above));
        }
        result |= (uint32_t)(sum < 0xFF ? sum : 0xFF) << 8 * channel;
    }
    return result;
}

/* `weighted` is a channel with WEIGHT_BITS of fraction. The result is in its place in a pixel. */
static uint32_t tinted(int32_t weighted, int channel, const BlendState *state)
{
    return (uint32_t)times(weighted, state->gain[channel]) << 8 * channel;
}

static void blend(const Blit *blit, const BlendState *state)
{
    for (int32_t y = 0; y < blit->height; y++) {
        const uint32_t *below = blit->below.first + y * blit->below.stride;
        const uint32_t *texels = blit->source.first + y * blit->source.stride;
        for (int32_t x = 0; x < blit->width; x++) {
            uint32_t source = 0;
            for (int channel = 0; channel < CHANNELS; channel++) {
                source |= tinted(channel_of(texels[x], channel) << WEIGHT_BITS, channel, state);
            }
            blit->pixels[y * blit->stride + x] = blend_pixel(below[x], source, state->blend);
        }
    }
}

static int32_t weigh_pair(const uint32_t *pair, int channel, int32_t right)
{
    return channel_of(pair[0], channel) * ((1 << WEIGHT_BITS) - right) +
           channel_of(pair[1], channel) * right;
}

static uint32_t sample_at(uint32_t u, uint32_t v, const Sampler *sampler, const BlendState *state)
{
    const uint32_t *texels = sampler->texels + sampler_texel(sampler, 1, v) * sampler->stride +
                             sampler_texel(sampler, 0, u);
    int32_t right = (uint16_t)u >> (TEXEL_BITS - WEIGHT_BITS);
    int32_t lower = (uint16_t)v >> (TEXEL_BITS - UNIT_BITS);
    uint32_t source = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        int32_t top = weigh_pair(texels, channel, right);
        int32_t bottom = weigh_pair(texels + sampler->stride, channel, right);
        source |= tinted(top + times(bottom - top, lower), channel, state);
    }
    return source;
}

/* Unlike the others, it takes a row at any angle too. */
static void stretch(const StretchBlock *block, const Sampler *sampler, const BlendState *state)
{
    for (int32_t y = 0; y < block->rows; y++) {
        uint32_t *pixels = block->pixels + (ptrdiff_t)y * block->stride;
        const uint32_t v = block->v + (uint32_t)y * block->down_v;
        for (uint32_t x = 0; x < (uint32_t)block->width; x++) {
            const uint32_t source =
                sample_at(block->u + x * sampler->step_u, v + x * sampler->step_v, sampler, state);
            pixels[x] = blend_pixel(pixels[x], source, state->blend);
        }
    }
}

static void sample(CellList cells, const TexelPoint *points, const Sampler *sampler,
                   const BlendState *state,
                   /* NOLINTNEXTLINE(readability-non-const-parameter): other kernels write it */
                   uint8_t *cover)
{
    (void)cover;
    for (const TexelPoint *point = points; point < points + cells.count; point++) {
        for (uint32_t x = 0; x < CELL_PIXELS; x++) {
            *cells.samples++ = sample_at(point->u + x * sampler->step_u,
                                         point->v + x * sampler->step_v, sampler, state);
        }
    }
}

static void blend_cells(CellList cells, uint32_t *band, Blend blend)
{
    for (size_t i = 0; i < cells.count; i++) {
        uint32_t *pixels = band + cells.places[i];
        for (size_t x = 0; x < CELL_PIXELS; x++) {
            pixels[x] = blend_pixel(pixels[x], *cells.samples++, blend);
        }
    }
}

const Kernel kernel_plain = {"cpu-plain", blend, stretch, sample, blend_cells};
