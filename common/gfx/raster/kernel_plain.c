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

static void light(const LightBlit *lit)
{
    const Blit *blit = &lit->blit;
    for (int32_t y = 0; y < blit->height; y++) {
        for (int32_t x = 0; x < blit->width; x++) {
            uint32_t pixel = 0;
            for (int channel = 0; channel < CHANNELS; channel++) {
                int32_t sum = channel_of(blit->below.first[y * blit->below.stride + x], channel);
                for (size_t i = 0; i < lit->count; i++) {
                    const uint32_t texel = lit->lights[i].first[y * lit->lights[i].stride + x];
                    const int32_t gain = lit->states[i].gain[channel];
                    sum +=
                        times(sum, channel_of(texel, channel) * 0x101 * gain >> (16 - WEIGHT_BITS));
                }
                pixel |= (uint32_t)(sum < 0xFF ? sum : 0xFF) << 8 * channel;
            }
            blit->pixels[y * blit->stride + x] = pixel;
        }
    }
}

static int32_t weigh_pair(const uint32_t *pair, int channel, int32_t right)
{
    return channel_of(pair[0], channel) * ((1 << WEIGHT_BITS) - right) +
           channel_of(pair[1], channel) * right;
}

/* `texels` is the top left one of the four, and only the fractions of `u` and `v` count. */
static uint32_t filter(const uint32_t *texels, ptrdiff_t stride, uint32_t u, uint32_t v,
                       const BlendState *state)
{
    int32_t right = (uint16_t)u >> (TEXEL_BITS - WEIGHT_BITS);
    int32_t lower = (uint16_t)v >> (TEXEL_BITS - UNIT_BITS);
    uint32_t source = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        int32_t top = weigh_pair(texels, channel, right);
        int32_t bottom = weigh_pair(texels + stride, channel, right);
        source |= tinted(top + times(bottom - top, lower), channel, state);
    }
    return source;
}

/* For the pixel that lies `x` across and `y` down from that of `first`. */
static uint32_t sample_at(TexelPoint first, uint32_t x, uint32_t y, const Sampler *sampler,
                          const BlendState *state)
{
    const uint32_t u = first.u + x * sampler->across.u + y * sampler->down.u;
    const uint32_t v = first.v + x * sampler->across.v + y * sampler->down.v;
    const uint32_t *texels = sampler->texels + sampler_texel(sampler, 1, v) * sampler->stride +
                             sampler_texel(sampler, 0, u);
    return filter(texels, sampler->stride, u, v, state);
}

static void stretch(const StretchBlock *block, const Sampler *sampler, const BlendState *state)
{
    for (uint32_t y = 0; y < (uint32_t)block->rows; y++) {
        uint32_t *pixels = block->pixels + (ptrdiff_t)y * block->stride;
        for (uint32_t x = 0; x < (uint32_t)block->width; x++) {
            pixels[x] =
                blend_pixel(pixels[x], sample_at(block->first, x, y, sampler, state), state->blend);
        }
    }
}

static void sample(CellList cells, const TexelPoint *points, const Sampler *sampler,
                   const BlendState *state,
                   /* NOLINTNEXTLINE(readability-non-const-parameter): other kernels write it */
                   CellCover *cover)
{
    (void)cover;
    for (const TexelPoint *point = points; point < points + cells.count; point++) {
        for (uint32_t i = 0; i < CELL_PIXELS; i++) {
            *cells.samples++ = sample_at(*point, i % CELL_SIDE, i / CELL_SIDE, sampler, state);
        }
    }
}

static void blend_cell(uint32_t *pixels, ptrdiff_t stride, const uint32_t *samples, Blend blend)
{
    for (ptrdiff_t i = 0; i < CELL_PIXELS; i++) {
        uint32_t *pixel = pixels + i / CELL_SIDE * stride + i % CELL_SIDE;
        *pixel = blend_pixel(*pixel, samples[i], blend);
    }
}

static void blend_cells(CellList cells, CellCanvas band, Blend blend)
{
    for (size_t i = 0; i < cells.count; i++) {
        blend_cell(cell_pixels(band, cells.places[i]), band.stride, cells.samples + i * CELL_PIXELS,
                   blend);
    }
}

static void enlarge(CellList cells, Rows layer, int shift, CellCanvas band, Blend blend)
{
    const BlendState state = {{FULL_GAIN, FULL_GAIN, FULL_GAIN, FULL_GAIN}, blend};
    for (const CellPlace *place = cells.places; place < cells.places + cells.count; place++) {
        const uint32_t *texels = cell_texels(layer, shift, *place);
        uint32_t samples[CELL_PIXELS];
        for (uint32_t i = 0; i < CELL_PIXELS; i++) {
            const uint32_t u = cell_offset(shift, i % CELL_SIDE);
            const uint32_t v = cell_offset(shift, i / CELL_SIDE);
            samples[i] = filter(texels + (v >> TEXEL_BITS) * layer.stride + (u >> TEXEL_BITS),
                                layer.stride, u, v, &state);
        }
        blend_cell(cell_pixels(band, *place), band.stride, samples, blend);
    }
}

const Kernel kernel_plain = {"cpu-plain", blend, light, stretch, sample, blend_cells, enlarge};
