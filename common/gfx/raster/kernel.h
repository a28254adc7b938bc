/* The inner loops of the rasteriser. kernel_plain.c defines their arithmetic, in the forms that
 * 16-bit vector instructions have; the others repeat it to the byte. */
#pragma once

#include "common/gfx/draw_item.h"

enum {
    TEXEL_BITS = 16, /* of fraction in a texture coordinate */
    WEIGHT_BITS = 6, /* of fraction in a weight across a row: pmaddubsw takes signed bytes */
    UNIT_BITS = 15,  /* of fraction in any other factor, as pmulhrsw has it */
    /* Multiplying by this turns a weighted texel back into a byte. */
    FULL_GAIN = 1 << (UNIT_BITS - WEIGHT_BITS),
    CELL_PIXELS = 8, /* a whole number of vectors */
    CELL_COVERED = (1 << CELL_PIXELS) - 1,
    POINT_LIMIT = 64, /* for one call: few enough that their texels stay in the nearest cache */
    BLOCK_ROW_LIMIT = 32,
    BLOCK_SHRINK_LIMIT = 2, /* texels to a pixel, across and down */
};

/* How source pixels meet the canvas. */
typedef struct BlendState {
    int16_t gain[4]; /* the premultiplied tint, up to FULL_GAIN: blue, green, red, alpha */
    Blend blend;
} BlendState;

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

/* A rectangle of the canvas, in a picture that is not turned: so v is the same all along a row, and
 * u all down a column. The centre of the texture's first texel is at 0. */
typedef struct StretchBlock {
    uint32_t *pixels;
    int32_t stride;
    int32_t width;
    int32_t rows; /* at most BLOCK_ROW_LIMIT */
    uint32_t u;   /* at the first pixel */
    uint32_t v;
    uint32_t down_v;
} StretchBlock;

/* A cell is CELL_PIXELS of a row, from a column that is a multiple of that. Its place is how many
 * pixels its first lies after the band's first. */
typedef uint32_t CellPlace;

/* Where a cell's first pixel lies in a texture. */
typedef struct TexelPoint {
    uint32_t u;
    uint32_t v;
} TexelPoint;

typedef struct CellList {
    CellPlace *places;
    uint32_t *samples; /* CELL_PIXELS for each, tinted */
    size_t count;
} CellList;

/* Rows of pixels to read. */
typedef struct Rows {
    const uint32_t *first;
    ptrdiff_t stride;
} Rows;

/* A rectangle of the canvas, and two more of its size. */
typedef struct Blit {
    uint32_t *pixels;
    ptrdiff_t stride;
    int32_t width;
    int32_t height;
    Rows below; /* may be the canvas's own */
    Rows source;
} Blit;

typedef struct Kernel {
    const char *name;

    /* Sets the canvas to the source blended onto what is below. */
    void (*blend)(const Blit *blit, const BlendState *state);

    /* Blends a bilinear sample onto each pixel of a block. */
    void (*stretch)(const StretchBlock *block, const Sampler *sampler, const BlendState *state);

    /* Fills in the cells' bilinear samples, one point each. `cover` is NULL, or has a byte for each
     * cell of the band, in which it may set a bit for each opaque sample. The reference sets none,
     * and so paints everything. */
    void (*sample)(CellList cells, const TexelPoint *points, const Sampler *sampler,
                   const BlendState *state, uint8_t *cover);

    /* Blends cells onto a band. */
    void (*blend_cells)(CellList cells, uint32_t *band, Blend blend);
} Kernel;

/* The column (axis 0) or row (axis 1) of a sample's top left texel. */
static inline int32_t sampler_texel(const Sampler *sampler, int axis, uint32_t coordinate)
{
    int32_t whole = (int32_t)coordinate >> TEXEL_BITS;
    whole = whole < sampler->low[axis] ? sampler->low[axis] : whole;
    return whole > sampler->high[axis] ? sampler->high[axis] : whole;
}

extern const Kernel kernel_plain;
extern const Kernel kernel_ssse3;
extern const Kernel kernel_avx2;
