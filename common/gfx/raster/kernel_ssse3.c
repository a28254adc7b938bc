#include "common/gfx/raster/vector_x86.h"

typedef __m128i Vector;

enum { LANES = 4 };

#define OP(name) _mm_##name
#define BITS(name) _mm_##name##_si128
#define JOIN(part) part(0)
#define SPLIT(take, vector) take(0, vector)

static inline uint32_t opaque_bits(Vector pixels)
{
    return (uint32_t)_mm_movemask_ps(_mm_castsi128_ps(_mm_cmpeq_epi8(pixels, _mm_set1_epi8(-1))));
}

#include "common/gfx/raster/vector_cells.h"
#include "common/gfx/raster/vector_flat.h"
#include "common/gfx/raster/vector_sample.h"
#include "common/gfx/raster/vector_stretch.h"

const Kernel kernel_ssse3 = {"cpu-ssse3", blend, light, stretch, sample, blend_cells, enlarge};
