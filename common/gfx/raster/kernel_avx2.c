#include <immintrin.h>

typedef __m256i Vector;

enum { LANES = 8 };

#define OP(name) _mm256_##name
#define BITS(name) _mm256_##name##_si256

static inline Vector join_halves(__m128i first, __m128i second)
{
    return _mm256_set_m128i(second, first);
}

#include "common/gfx/raster/vector_sample.h"
#include "common/gfx/raster/vector_stretch.h"

const Kernel kernel_avx2 = {"cpu-avx2", blend, sample, stretch};
