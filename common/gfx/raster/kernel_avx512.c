/* Only sample() gains by AVX-512; the other loops wait for memory, or are too narrow for it.
 *
 * A vector is a whole cell here. Its samples need at most eight rows of eight texels, unless the
 * picture is much shrunk. Four registers hold those, and permutes take the place of 32 loads. */
#include <stdlib.h>

#include "common/gfx/raster/vector_x86.h"

typedef __m512i Vector;

enum { LANES = 16, WINDOW_SIDE = 8 };

#define OP(name) _mm512_##name
#define BITS(name) _mm512_##name##_si512
#define JOIN(part) _mm512_broadcast_i32x4(part(0)) /* only ever of equal parts */

#include "common/gfx/raster/kernel_vector.h"

typedef struct Window {
    Vector rows[WINDOW_SIDE / 2]; /* two in each */
} Window;

INLINE Window load_window(const uint32_t *first, ptrdiff_t stride)
{
#define TWO_ROWS(row)                                                                              \
    _mm512_inserti64x4(                                                                            \
        _mm512_castsi256_si512(_mm256_loadu_si256((const __m256i_u *)(first + (row)*stride))),     \
        _mm256_loadu_si256((const __m256i_u *)(first + ((row) + 1) * stride)), 1)
    return (Window){{TWO_ROWS(0), TWO_ROWS(2), TWO_ROWS(4), TWO_ROWS(6)}};
#undef TWO_ROWS
}

INLINE Vector pick(const Window *window, Vector indices, __mmask16 is_lower)
{
    return _mm512_mask_blend_epi32(
        is_lower, _mm512_permutex2var_epi32(window->rows[0], indices, window->rows[1]),
        _mm512_permutex2var_epi32(window->rows[2], indices, window->rows[3]));
}

/* Each pixel's texel and the one to its right, weighed. */
INLINE Wide filter_across(const Window *window, Vector indices, Wide across)
{
    const __mmask16 is_lower =
        _mm512_test_epi32_mask(indices, _mm512_set1_epi32(WINDOW_SIDE * WINDOW_SIDE / 2));
    const Vector left = pick(window, indices, is_lower);
    const Vector right = pick(window, _mm512_add_epi32(indices, _mm512_set1_epi32(1)), is_lower);
    return (Wide){_mm512_maddubs_epi16(_mm512_unpacklo_epi8(left, right), across.low),
                  _mm512_maddubs_epi16(_mm512_unpackhi_epi8(left, right), across.high)};
}

/* From a cell's first pixel to the one that lies furthest back along an axis. */
static uint32_t least_step(uint32_t across, uint32_t down)
{
    return (CELL_SIDE - 1) * (((int32_t)across < 0 ? across : 0) + ((int32_t)down < 0 ? down : 0));
}

static bool fits_window(uint32_t across, uint32_t down)
{
    return (CELL_SIDE - 1) * (llabs((int32_t)across) + llabs((int32_t)down)) <= (WINDOW_SIDE - 2)
                                                                                    << TEXEL_BITS;
}

/* Where each cell's window begins. */
typedef struct WindowPlaces {
    uint32_t corners[POINT_LIMIT]; /* as its column and its row, in 16 bits each */
    uint32_t offsets[POINT_LIMIT];
} WindowPlaces;

/* A point is two lanes, so this takes eight cells at a time. */
static void place_windows(const TexelPoint *points, size_t count, const Sampler *sampler,
                          WindowPlaces *places)
{
    const uint64_t least = (uint64_t)least_step(sampler->across.v, sampler->down.v) << 32 |
                           least_step(sampler->across.u, sampler->down.u);
    const int32_t last_row = sampler->height - WINDOW_SIDE;
    const __m256i low = _mm512_castsi512_si256(each_pixel(sampler->low[0], sampler->low[1]));
    const __m256i high = _mm512_castsi512_si256(
        each_pixel(sampler->high[0], last_row < sampler->high[1] ? last_row : sampler->high[1]));
    const __m256i strides = _mm512_castsi512_si256(each_pixel(1, sampler->stride));
    for (size_t i = 0; i < count; i += LANES / 2) {
        const __mmask8 wanted = (__mmask8)(count - i < LANES / 2 ? (1U << (count - i)) - 1 : 0xFF);
        const Vector both = _mm512_add_epi32(_mm512_maskz_loadu_epi64(wanted, points + i),
                                             _mm512_set1_epi64((int64_t)least));
        const __m256i corners = _mm256_min_epi16(
            _mm256_max_epi16(_mm512_cvtepi32_epi16(_mm512_srli_epi32(both, TEXEL_BITS)), low),
            high);
        _mm256_storeu_si256((__m256i_u *)(places->corners + i), corners);
        _mm256_storeu_si256((__m256i_u *)(places->offsets + i),
                            _mm256_madd_epi16(corners, strides));
    }
}

INLINE void prefetch_rows(const uint32_t *first, ptrdiff_t stride)
{
    UNROLLED
    for (ptrdiff_t y = 0; y < WINDOW_SIDE / 2; y++) {
        __builtin_prefetch(first + y * stride + WINDOW_SIDE / 2);
    }
}

static void sample(CellList cells, const TexelPoint *points, const Sampler *sampler,
                   const BlendState *state, CellCover *cover)
{
    if (sampler->height < WINDOW_SIDE || !fits_window(sampler->across.u, sampler->down.u) ||
        !fits_window(sampler->across.v, sampler->down.v)) {
        kernel_avx2.sample(cells, points, sampler, state, cover);
        return;
    }
    WindowPlaces places;
    place_windows(points, cells.count, sampler, &places);
    const uint32_t *texels = sampler->texels;
    const ptrdiff_t stride = sampler->stride;
    for (size_t i = 0; i < cells.count; i++) {
        prefetch_rows(texels + places.offsets[i], stride);
        prefetch_rows(texels + places.offsets[i] + WINDOW_SIDE / 2 * stride, stride);
    }
    const uint32_t *ahead = sampler_ahead(sampler, 4 * CELL_SIDE) + WINDOW_SIDE / 4 * stride;
    const Vector low = each_pixel(sampler->low[0], sampler->low[1]);
    const Vector high = each_pixel(sampler->high[0], sampler->high[1]);
    const Vector first_u = cell_steps(sampler->across.u, sampler->down.u);
    const Vector first_v = cell_steps(sampler->across.v, sampler->down.v);
    const Wide gains = gains_of(state);
    for (size_t i = 0; i < cells.count; i++) {
        prefetch_rows(ahead + places.offsets[i], stride);
        const Window window = load_window(texels + places.offsets[i], stride);
        const Vector u = _mm512_add_epi32(_mm512_set1_epi32((int32_t)points[i].u), first_u);
        const Vector v = _mm512_add_epi32(_mm512_set1_epi32((int32_t)points[i].v), first_v);
        const Vector within = _mm512_sub_epi16(texels_at(u, v, low, high),
                                               _mm512_set1_epi32((int32_t)places.corners[i]));
        const Vector indices = _mm512_madd_epi16(within, each_pixel(1, WINDOW_SIDE));
        const Vector weights = weights_of(u, v);
        const Wide across = spread(weights, 0, 1);
        const Wide top = filter_across(&window, indices, across);
        const Wide bottom = filter_across(
            &window, _mm512_add_epi32(indices, _mm512_set1_epi32(WINDOW_SIDE)), across);
        const Vector pixels =
            narrow_product(filter_down(top, bottom, spread(weights, 2, 3)), gains);
        store(cells.samples + i * CELL_PIXELS, pixels);
        if (cover) {
            cover[cells.places[i]] |=
                _mm512_cmpge_epu32_mask(pixels, _mm512_set1_epi32((int32_t)0xFF000000));
        }
    }
}

Kernel kernel_avx512(void)
{
    Kernel kernel = kernel_avx2;
    kernel.name = "cpu-avx512";
    kernel.sample = sample;
    return kernel;
}
