#include <stdint.h>
#include <tmmintrin.h>

typedef __m128i Vector;

enum { LANES = 4 };

#define OP(name) _mm_##name
#define BITS(name) _mm_##name##_si128

static inline Vector join_halves(__m128i first, __m128i second)
{
    (void)second;
    return first;
}

static inline uint32_t top_bits(Vector pixels)
{
    return (uint32_t)_mm_movemask_ps(_mm_castsi128_ps(pixels));
}

#include "common/gfx/raster/vector_sample.h"
#include "common/gfx/raster/vector_stretch.h"

const Kernel kernel_ssse3 = {"cpu-ssse3", blend, stretch, sample, blend_cells};
