#include "common/gfx/raster/vector_x86.h"

typedef __m256i Vector;

enum { LANES = 8 };

#define OP(name) _mm256_##name
#define BITS(name) _mm256_##name##_si256
#define JOIN(part) _mm256_set_m128i(part(1), part(0))
#define SPLIT(take, vector)                                                                        \
    (take(0, _mm256_castsi256_si128(vector)), take(1, _mm256_extracti128_si256(vector, 1)))

static inline uint32_t opaque_bits(Vector pixels)
{
    const Vector full = _mm256_cmpeq_epi8(pixels, _mm256_set1_epi8(-1));
    return (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(full));
}

#include "common/gfx/raster/vector_cells.h"
#include "common/gfx/raster/vector_flat.h"
#include "common/gfx/raster/vector_sample.h"
#include "common/gfx/raster/vector_stretch.h"

const Kernel kernel_avx2 = {"cpu-avx2", blend, light, stretch, sample, blend_cells, enlarge};
