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
    BAND_HEIGHT = 32,
    CELL_SIDE = CUT_GRID,
    CELL_PIXELS = CELL_SIDE * CELL_SIDE, /* a whole number of vectors */
    CELL_COVERED = (1 << CELL_PIXELS) - 1,
    BAND_CELL_ROWS = BAND_HEIGHT / CELL_SIDE,
    POINT_LIMIT = 64, /* for one call: few enough that their texels stay in the nearest cache */
    STRIP_WIDTH = 8,  /* of which a block should have a whole number */
    LIGHT_LIMIT = 2,
    BLOCK_SHRINK_LIMIT = 2, /* texels to a pixel, across and down */
};

/* How source pixels meet the canvas. */
typedef struct BlendState {
    int16_t gain[4]; /* the premultiplied tint, up to FULL_GAIN: blue, green, red, alpha */
    Blend blend;
} BlendState;

/* A place in a texture, whose first texel has its centre at 0; or a step, modulo 2^32. */
typedef struct TexelPoint {
    uint32_t u;
    uint32_t v;
} TexelPoint;

/* A texture, and how the canvas runs through it. */
typedef struct Sampler {
    const uint32_t *texels; /* a kernel may read up to eight past the last */
    int32_t stride;
    int32_t height;
    /* Each sample's top left texel is kept within these, which is what makes any coordinate safe.
     * They lie in the frame's padding, so a sample off the frame is clear. */
    int16_t low[2];
    int16_t high[2];
    TexelPoint across; /* from one pixel to the next */
    TexelPoint down;
} Sampler;

/* A rectangle of the canvas, in a picture that is not turned: so v is the same all along a row, and
 * u all down a column. */
typedef struct StretchBlock {
    uint32_t *pixels;
    int32_t stride;
    int32_t width;
    int32_t rows; /* at most BAND_HEIGHT */
    TexelPoint first;
} StretchBlock;

/* A cell is a square of a band's pixels, which are listed row by row. In a turned picture a square
 * needs fewer texels than a line does, and fits an outline better. */
typedef uint16_t CellPlace;

/* A bit for each of a cell's pixels that something opaque hides. */
typedef uint16_t CellCover;

typedef struct CellList {
    CellPlace *places;
    uint32_t *samples; /* CELL_PIXELS for each, tinted */
    size_t count;
} CellList;

/* A band's pixels. */
typedef struct CellCanvas {
    uint32_t *pixels;
    ptrdiff_t stride;
} CellCanvas;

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

/* A rectangle with a light or two, in place of its source. */
typedef struct LightBlit {
    Blit blit;
    Rows lights[LIGHT_LIMIT];
    BlendState states[LIGHT_LIMIT];
    size_t count;
} LightBlit;

typedef struct Kernel {
    const char *name;

    /* Sets the canvas to the source blended onto what is below. */
    void (*blend)(const Blit *blit, const BlendState *state);

    /* The same for BLEND_LIGHT, with each light in turn. It rounds less often than blend(). */
    void (*light)(const LightBlit *blit);

    /* Blends a bilinear sample onto each pixel of a block. */
    void (*stretch)(const StretchBlock *block, const Sampler *sampler, const BlendState *state);

    /* Fills in the cells' bilinear samples, from the point of each one's first pixel. `cover` is
     * NULL, or has each place of the band, in which it may set a bit for each opaque sample. The
     * reference sets none, and so paints everything. */
    void (*sample)(CellList cells, const TexelPoint *points, const Sampler *sampler,
                   const BlendState *state, CellCover *cover);

    void (*blend_cells)(CellList cells, CellCanvas band, Blend blend);

    /* Blends a small layer onto cells, which need no samples. `shift` is 1 or 2, and `blend` is not
     * BLEND_LIGHT. */
    void (*enlarge)(CellList cells, Rows layer, int shift, CellCanvas band, Blend blend);
} Kernel;

static inline CellPlace cell_place(int32_t column, int32_t row)
{
    return (CellPlace)(column * BAND_CELL_ROWS + row);
}

static inline int32_t cell_column(CellPlace place)
{
    return place / BAND_CELL_ROWS;
}

static inline int32_t cell_row(CellPlace place)
{
    return place % BAND_CELL_ROWS;
}

static inline uint32_t *cell_pixels(CellCanvas band, CellPlace place)
{
    return band.pixels + (cell_row(place) * band.stride + cell_column(place)) * CELL_SIDE;
}

/* The texel of a small layer that lies on the cell's top left corner. */
static inline const uint32_t *cell_texels(Rows layer, int shift, CellPlace place)
{
    return layer.first +
           (cell_row(place) * layer.stride + cell_column(place)) * (CELL_SIDE >> shift);
}

/* How far pixel `pixel` of a cell lies past that texel, across or down. */
static inline uint32_t cell_offset(int shift, uint32_t pixel)
{
    return (2 * pixel + 1) << (TEXEL_BITS - 1 - shift);
}

/* The column (axis 0) or row (axis 1) of a sample's top left texel. */
static inline int32_t sampler_texel(const Sampler *sampler, int axis, uint32_t coordinate)
{
    int32_t whole = (int32_t)coordinate >> TEXEL_BITS;
    whole = whole < sampler->low[axis] ? sampler->low[axis] : whole;
    return whole > sampler->high[axis] ? sampler->high[axis] : whole;
}

/* The texture, moved by what lies `rows` rows of pixels further down. It is only for prefetching,
 * and so may lie anywhere. */
static inline const uint32_t *sampler_ahead(const Sampler *sampler, int64_t rows)
{
    const int64_t texels = ((int32_t)sampler->down.v * rows >> TEXEL_BITS) * sampler->stride +
                           ((int32_t)sampler->down.u * rows >> TEXEL_BITS);
    return sampler->texels + texels;
}

extern const Kernel kernel_plain;
extern const Kernel kernel_ssse3;
extern const Kernel kernel_avx2;
extern const Kernel kernel_neon;
Kernel kernel_avx512(void);
