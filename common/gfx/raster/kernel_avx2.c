#include <immintrin.h>
#include <stdint.h>
#include <string.h>

typedef __m256i Vector;

enum {
    LANES = 8
};

#define OP(name) _mm256_##name
#define BITS(name) _mm256_##name##_si256

static inline Vector each_half(__m128i pattern)
{
    return _mm256_set_m128i(pattern, pattern);
}

static inline Vector pair_everywhere(const uint32_t *pair)
{
    int64_t both;
    memcpy(&both, pair, sizeof both);
    return _mm256_set1_epi64x(both);
}

/* Broadcasts and blends leave the shuffle units to the filter, and a gather is slower than either
 * on most processors. */
static inline Vector load_pairs(const uint32_t *texels, const uint32_t *offsets)
{
    Vector first = _mm256_blend_epi32(pair_everywhere(texels + offsets[0]),
                                      pair_everywhere(texels + offsets[1]), 0xCC);
    Vector second = _mm256_blend_epi32(pair_everywhere(texels + offsets[4]),
                                       pair_everywhere(texels + offsets[5]), 0xCC);
    return _mm256_blend_epi32(first, second, 0xF0);
}

#include "common/gfx/raster/kernel_vector.h"

const Kernel kernel_avx2 = {"cpu-avx2", blend, sample};
