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

#include "common/gfx/raster/vector_sample.h"
#include "common/gfx/raster/vector_stretch.h"

const Kernel kernel_ssse3 = {"cpu-ssse3", blend, sample, stretch};
