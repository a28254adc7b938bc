#include <immintrin.h>
#include <stdint.h>

typedef __m256i Vector;

enum { LANES = 8 };

#define OP(name) _mm256_##name
#define BITS(name) _mm256_##name##_si256

static inline Vector join_halves(__m128i first, __m128i second)
{
    return _mm256_set_m128i(second, first);
}

static inline uint32_t top_bits(Vector pixels)
{
    return (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(pixels));
}

#include "common/gfx/raster/vector_sample.h"
#include "common/gfx/raster/vector_stretch.h"

const Kernel kernel_avx2 = {"cpu-avx2", blend, stretch, sample, blend_cells};
