/* What kernel_vector.h needs of a part, for every x86 kernel. */
#pragma once

#include <immintrin.h>
#include <stdint.h>

typedef __m128i Part;

static inline Part load_part(const void *bytes)
{
    return _mm_loadu_si128((const __m128i_u *)bytes);
}

static inline void store_part(void *bytes, Part part)
{
    _mm_storeu_si128((__m128i_u *)bytes, part);
}

/* A gather is slower than this on most processors. */
static inline Part load_two_pairs(const uint32_t *first, const uint32_t *second)
{
    const __m128 low = _mm_castsi128_ps(_mm_loadl_epi64((const __m128i_u *)first));
    return _mm_castps_si128(_mm_loadh_pi(low, (const __m64 *)second));
}
