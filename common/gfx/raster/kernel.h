/* The inner loops of the rasteriser. kernel_plain.c defines their arithmetic, in the forms that
 * 16-bit vector instructions have; the others repeat it to the byte. */
#pragma once

#include "common/gfx/draw_list.h"

enum {
    TEXEL_BITS = 16, /* of fraction in a texture coordinate */
    WEIGHT_BITS = 6, /* of fraction in a weight across a row: pmaddubsw takes signed bytes */
    UNIT_BITS = 15,  /* of fraction in any other factor, as pmulhrsw has it */
    /* Multiplying by this turns a weighted texel back into a byte. */
    FULL_GAIN = 1 << (UNIT_BITS - WEIGHT_BITS),
    SPAN_STEP = 8, /* a span whose length is a multiple of this is all done in vectors */
};

/* How source pixels meet the canvas. */
typedef struct Ink {
    int16_t gain[4]; /* the premultiplied tint, up to FULL_GAIN: blue, green, red, alpha */
    Blend blend;
} Ink;

/* A texture, and how a row of the canvas runs through it. */
typedef struct Sampler {
    const uint32_t *texels;
    int32_t stride;
    /* Each sample's top left texel is kept within these, which is what makes any coordinate safe.
     * They lie in the frame's padding, so a sample off the frame is clear. */
    int16_t low[2];
    int16_t high[2];
    uint32_t step_u; /* from one pixel to the next, modulo 2^32 */
    uint32_t step_v;
    int32_t ahead; /* bytes from a texel to one that is needed a few rows later */
} Sampler;

typedef struct Span {
    uint32_t *pixels;
    int32_t count;
    uint32_t u; /* at the first pixel; the centre of the texture's first texel is 0 */
    uint32_t v;
} Span;

typedef struct Kernel {
    const char *name;

    /* Blends `count` source pixels onto as many of the canvas. */
    void (*blend)(uint32_t *pixels, const uint32_t *source, int32_t count, const Ink *ink);

    /* Blends a bilinear sample onto each pixel of each span. */
    void (*sample)(const Span *spans, size_t count, const Sampler *sampler, const Ink *ink);
} Kernel;

extern const Kernel kernel_plain;
extern const Kernel kernel_ssse3;
extern const Kernel kernel_avx2;
