#include "assets_packer/format/pixels.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

/* What a pixel is predicted from. Unlike PNG's Paeth filter, each works on all four channels of a
 * word at once, which keeps loading quick. */
typedef enum Filter {
    FILTER_NONE,
    FILTER_LEFT,
    FILTER_UP,
    FILTER_AVERAGE,
    FILTER_GRADIENT,
    FILTER_COUNT
} Filter;

#define TOP_BITS 0x80808080U
#define OPAQUE 0xFF000000U

/* A pixel's bytes, which add and subtract channel by channel, modulo 256. */
typedef uint8_t Channels __attribute__((vector_size(sizeof(uint32_t))));

static inline uint32_t add(uint32_t a, uint32_t b)
{
    return (uint32_t)((Channels)a + (Channels)b);
}

static inline uint32_t subtract(uint32_t a, uint32_t b)
{
    return (uint32_t)((Channels)a - (Channels)b);
}

/* Green, in the places of red and blue: the three mostly change together. */
static inline uint32_t green_twice(uint32_t pixel)
{
    return (pixel >> 8 & 0xFF) * 0x00010001U;
}

static inline uint32_t predict(Filter filter, uint32_t left, uint32_t up, uint32_t up_left)
{
    switch (filter) {
    case FILTER_LEFT:
        return left;
    case FILTER_UP:
        return up;
    case FILTER_AVERAGE:
        /* The mean of each pair of bytes, with no carry from one channel into the next. */
        return (left & up) + ((left ^ up) >> 1 & ~TOP_BITS);
    case FILTER_GRADIENT:
        return add(left, subtract(up, up_left));
    default:
        return 0;
    }
}

/* Returns the sum of the stored bytes' magnitudes, a good guess at how well they will deflate. The
 * channels lie apart in a row, so that a steady one, as alpha mostly is, makes long runs. */
static uint32_t filter_row(Filter filter, const CataloguePicture *picture, const uint32_t *row,
                           const uint32_t *above, uint8_t *out)
{
    uint32_t cost = 0;
    uint32_t left = 0;
    uint32_t up_left = 0;
    size_t width = picture->width;
    size_t size = width * picture->channels;
    *out++ = (uint8_t)filter;
    for (size_t x = 0; x < width; x++) {
        uint32_t rest = subtract(row[x], predict(filter, left, above[x], up_left));
        rest = subtract(rest, green_twice(rest));
        for (size_t at = x; at < size; at += width, rest >>= 8) {
            out[at] = (uint8_t)rest;
            cost += (uint32_t)abs((int8_t)rest);
        }
        left = row[x];
        up_left = above[x];
    }
    return cost;
}

void pixels_encode(const CataloguePicture *picture, const uint32_t *pixels, Buffer *out)
{
    uint32_t *clear = memory_new(picture->width, sizeof *clear);
    const uint32_t *above = clear;
    for (size_t y = 0; y < picture->height; y++) {
        const uint32_t *row = pixels + y * picture->width;
        uint8_t *stored = buffer_extend(out, 1 + (size_t)picture->width * picture->channels);
        /* Each row is stored by whichever filter leaves the least. */
        Filter best = FILTER_NONE;
        uint32_t least = UINT32_MAX;
        for (Filter filter = FILTER_NONE; filter < FILTER_COUNT; filter++) {
            uint32_t cost = filter_row(filter, picture, row, above, stored);
            if (cost < least) {
                least = cost;
                best = filter;
            }
        }
        filter_row(best, picture, row, above, stored);
        above = row;
    }
    free(clear);
}

/* Brings each pixel's stored channels together. No pixel waits for another here, so the compiler
 * does many at once. */
static void join_channels(const CataloguePicture *picture, const uint8_t *restrict blue,
                          uint32_t *restrict row)
{
    size_t width = picture->width;
    const uint8_t *green = blue + width;
    const uint8_t *red = green + width;
    /* With three channels, red stands in for alpha until unfilter_by() covers it. */
    const uint8_t *alpha = picture->channels == 3 ? red : red + width;
    for (size_t x = 0; x < width; x++) {
        row[x] = (uint8_t)(blue[x] + green[x]) | (uint32_t)green[x] << 8 |
                 (uint32_t)(uint8_t)(red[x] + green[x]) << 16 | (uint32_t)alpha[x] << 24;
    }
}

/* Inlined for each filter, so that the loop has no choice to make. */
__attribute__((always_inline)) static inline void unfilter_by(Filter filter,
                                                              const CataloguePicture *picture,
                                                              const uint32_t *restrict above,
                                                              uint32_t *restrict row)
{
    size_t width = picture->width;
    uint32_t opaque = picture->channels == 3 ? OPAQUE : 0;
    uint32_t left = 0;
    uint32_t up_left = 0;
    for (size_t x = 0; x < width; x++) {
        left = add(row[x], predict(filter, left, above[x], up_left));
        up_left = above[x];
        row[x] = left | opaque;
    }
}

static bool unfilter_row(const CataloguePicture *picture, const uint8_t *stored,
                         const uint32_t *above, uint32_t *row)
{
    join_channels(picture, stored + 1, row);
    switch (stored[0]) {
    case FILTER_NONE:
        unfilter_by(FILTER_NONE, picture, above, row);
        return true;
    case FILTER_LEFT:
        unfilter_by(FILTER_LEFT, picture, above, row);
        return true;
    case FILTER_UP:
        unfilter_by(FILTER_UP, picture, above, row);
        return true;
    case FILTER_AVERAGE:
        unfilter_by(FILTER_AVERAGE, picture, above, row);
        return true;
    case FILTER_GRADIENT:
        unfilter_by(FILTER_GRADIENT, picture, above, row);
        return true;
    default:
        return false;
    }
}

bool pixels_decode(const CataloguePicture *picture, const uint8_t *stored, uint32_t *pixels,
                   size_t stride)
{
    uint32_t *clear = memory_new(picture->width, sizeof *clear);
    bool ok = true;
    for (size_t y = 0; ok && y < picture->height; y++) {
        uint32_t *row = pixels + y * stride;
        ok = unfilter_row(picture, stored, y > 0 ? row - stride : clear, row);
        stored += 1 + (size_t)picture->width * picture->channels;
    }
    free(clear);
    return ok;
}

enum { QUAD = 4 };

/* Four pixels, and the same bits as the halves of each. */
typedef uint32_t Quad __attribute__((vector_size(QUAD * sizeof(uint32_t))));
typedef uint16_t Halves __attribute__((vector_size(sizeof(Quad))));

/* The low byte of each half, times alpha / 255. */
static inline Quad scale_halves(Quad pixels, Quad alpha)
{
    /* Adding the high byte before the shift divides by 255, rounded exactly. */
    Halves product = ((Halves)pixels & 0xFF) * (Halves)(alpha | alpha << 16) + 0x80;
    return (Quad)((product + (product >> 8)) >> 8);
}

static inline void premultiply_quad(uint32_t *pixels, size_t count)
{
    Quad quad = {0};
    memcpy(&quad, pixels, count * sizeof *pixels);
    Quad alpha = quad >> 24;
    quad = scale_halves(quad, alpha) | scale_halves((quad | OPAQUE) >> 8, alpha) << 8;
    memcpy(pixels, &quad, count * sizeof *pixels);
}

void pixels_premultiply(const CataloguePicture *picture, uint32_t *pixels, size_t stride)
{
    size_t rest = picture->width % QUAD;
    size_t whole = picture->width - rest;
    for (size_t y = 0; picture->channels == 4 && y < picture->height; y++) {
        uint32_t *row = pixels + y * stride;
        for (size_t x = 0; x < whole; x += QUAD) {
            premultiply_quad(row + x, QUAD);
        }
        premultiply_quad(row + whole, rest);
    }
}
