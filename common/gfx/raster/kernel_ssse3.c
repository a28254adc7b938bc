#include <stdint.h>
#include <tmmintrin.h>

typedef __m128i Vector;

enum {
    LANES = 4
};

#define OP(name) _mm_##name
#define BITS(name) _mm_##name##_si128

static inline Vector each_half(__m128i pattern)
{
    return pattern;
}

static inline Vector load_pairs(const uint32_t *texels, const uint32_t *offsets)
{
    return _mm_unpacklo_epi64(_mm_loadu_si64(texels + offsets[0]),
                              _mm_loadu_si64(texels + offsets[1]));
}

#include "common/gfx/raster/kernel_vector.h"

const Kernel kernel_ssse3 = {"cpu-ssse3", blend, sample};
