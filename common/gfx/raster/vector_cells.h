/* The vector kernel's blend_cells() and enlarge(). A part of a vector is a row of a cell. */
#pragma once

#include "common/gfx/raster/kernel_vector.h"

enum { CELL_VECTORS = CELL_PIXELS / LANES };

INLINE Vector load_rows(const uint32_t *first, ptrdiff_t stride)
{
#define ROW(index) load_part(first + (index)*stride)
    (void)stride;
    return JOIN(ROW);
#undef ROW
}

/* `first` is in the vector's first row. */
INLINE void blend_rows(uint32_t *first, ptrdiff_t stride, Vector source, Blend blend)
{
#define PUT_ROW(index, part) store_part(first + (index)*stride, part)
    const Vector pixels = blended(load_rows(first, stride), source, blend);
    SPLIT(PUT_ROW, pixels);
#undef PUT_ROW
}

INLINE void blend_cells_as(CellList cells, CellCanvas band, Blend blend)
{
    for (size_t i = 0; i < cells.count; i++) {
        uint32_t *pixels = cell_pixels(band, cells.places[i]);
        UNROLLED
        for (ptrdiff_t row = 0; row < CELL_SIDE; row += PARTS, cells.samples += LANES) {
            blend_rows(pixels + row * band.stride, band.stride, load(cells.samples), blend);
        }
    }
}

static void blend_cells(CellList cells, CellCanvas band, Blend blend)
{
    if (blend == BLEND_OVER) {
        blend_cells_as(cells, band, BLEND_OVER);
    } else if (blend == BLEND_ADD) {
        blend_cells_as(cells, band, BLEND_ADD);
    } else {
        blend_cells_as(cells, band, BLEND_LIGHT);
    }
}

/* The rows of texels above the rows of pixels from `row` on, weighed across. */
INLINE Wide filter_layer(const uint32_t *texels, ptrdiff_t stride, ptrdiff_t row, int shift,
                         Wide across)
{
#define TEXELS(index) load_part(texels + ((row + (index)) >> shift) * stride)
    static const uint8_t second_pair[] = {4, 8, 5, 9, 6, 10, 7, 11, 4, 8, 5, 9, 6, 10, 7, 11};
    static const uint8_t first_pair[] = {0, 4, 1, 5, 2, 6, 3, 7, 0, 4, 1, 5, 2, 6, 3, 7};
    const bool is_one_row = PARTS <= 1 << shift;
    const Vector both = is_one_row ? each_part(texels + (row >> shift) * stride) : JOIN(TEXELS);
    const Vector left = OP(shuffle_epi8)(both, each_part(first_pair));
    const Vector right = shift == 1 ? OP(shuffle_epi8)(both, each_part(second_pair)) : left;
    return (Wide){OP(maddubs_epi16)(left, across.low), OP(maddubs_epi16)(right, across.high)};
#undef TEXELS
}

INLINE void enlarge_as(CellList cells, Rows layer, int shift, CellCanvas band, Blend blend)
{
    const uint32_t step = 1U << (TEXEL_BITS - shift);
    const Vector u =
        OP(add_epi32)(cell_steps(step, 0), OP(set1_epi32)((int32_t)cell_offset(shift, 0)));
    Wide downs[CELL_VECTORS];
    for (uint32_t i = 0; i < CELL_VECTORS; i++) {
        const Vector v = OP(add_epi32)(cell_steps(0, step),
                                       OP(set1_epi32)((int32_t)cell_offset(shift, i * PARTS)));
        downs[i] = spread(weights_of(u, v), 2, 3);
    }
    const Wide across = spread(weights_of(u, u), 0, 1);
    const Wide gains = {OP(set1_epi16)(FULL_GAIN), OP(set1_epi16)(FULL_GAIN)};
    for (size_t i = 0; i < cells.count; i++) {
        const uint32_t *texels = cell_texels(layer, shift, cells.places[i]);
        Vector sources[CELL_VECTORS];
        /* All is read before anything is written, so that the compiler filters each row once. */
        UNROLLED
        for (ptrdiff_t row = 0; row < CELL_SIDE; row += PARTS) {
            const Wide top = filter_layer(texels, layer.stride, row, shift, across);
            const Wide bottom =
                filter_layer(texels + layer.stride, layer.stride, row, shift, across);
            sources[row / PARTS] =
                narrow_product(filter_down(top, bottom, downs[row / PARTS]), gains);
        }
        uint32_t *pixels = cell_pixels(band, cells.places[i]);
        UNROLLED
        for (ptrdiff_t row = 0; row < CELL_SIDE; row += PARTS) {
            blend_rows(pixels + row * band.stride, band.stride, sources[row / PARTS], blend);
        }
    }
}

static void enlarge(CellList cells, Rows layer, int shift, CellCanvas band, Blend blend)
{
    if (shift == 2 && blend == BLEND_OVER) {
        enlarge_as(cells, layer, 2, band, BLEND_OVER);
    } else if (shift == 1 && blend == BLEND_ADD) {
        enlarge_as(cells, layer, 1, band, BLEND_ADD);
    } else {
        kernel_plain.enlarge(cells, layer, shift, band, blend);
    }
}
