/* The vector kernel for 64-bit ARM. It gives each instruction that kernel_vector.h uses the meaning
 * of the x86 one of that name, and most are one instruction here too. */
#include <arm_neon.h>

typedef uint8x16_t Vector;
typedef uint8x16_t Part;

enum { LANES = 4 };

#define OP(name) neon_##name
#define BITS(name) neon_##name
#define JOIN(part) part(0)
#define SPLIT(take, vector) take(0, vector)

/* An instruction on two vectors, taken as numbers of `type`. */
#define ON_TWO(name, instruction, type)                                                            \
    static inline Vector neon_##name(Vector a, Vector b)                                           \
    {                                                                                              \
        return (Vector)instruction((type)a, (type)b);                                              \
    }

ON_TWO(and, vandq_u8, uint8x16_t)
ON_TWO(or, vorrq_u8, uint8x16_t)
ON_TWO(xor, veorq_u8, uint8x16_t)
ON_TWO(add_epi8, vaddq_u8, uint8x16_t)
ON_TWO(adds_epu8, vqaddq_u8, uint8x16_t)
ON_TWO(shuffle_epi8, vqtbl1q_u8, uint8x16_t)
ON_TWO(unpacklo_epi8, vzip1q_u8, uint8x16_t)
ON_TWO(unpackhi_epi8, vzip2q_u8, uint8x16_t)
ON_TWO(add_epi16, vaddq_u16, uint16x8_t)
ON_TWO(sub_epi16, vsubq_u16, uint16x8_t)
ON_TWO(mullo_epi16, vmulq_u16, uint16x8_t)
ON_TWO(mulhrs_epi16, vqrdmulhq_s16, int16x8_t)
ON_TWO(min_epi16, vminq_s16, int16x8_t)
ON_TWO(max_epi16, vmaxq_s16, int16x8_t)
ON_TWO(add_epi32, vaddq_u32, uint32x4_t)
ON_TWO(sub_epi32, vsubq_u32, uint32x4_t)

#define neon_setzero() vdupq_n_u8(0)
#define neon_set1_epi8(value) ((Vector)vdupq_n_s8(value))
#define neon_set1_epi16(value) ((Vector)vdupq_n_s16(value))
#define neon_set1_epi32(value) ((Vector)vdupq_n_s32(value))
#define neon_slli_epi16(a, bits) ((Vector)vshlq_n_u16((uint16x8_t)(a), bits))
#define neon_srli_epi16(a, bits) ((Vector)vshrq_n_u16((uint16x8_t)(a), bits))
#define neon_slli_epi32(a, bits) ((Vector)vshlq_n_u32((uint32x4_t)(a), bits))
#define neon_srli_epi32(a, bits) ((Vector)vshrq_n_u32((uint32x4_t)(a), bits))

static inline Vector neon_loadu(const void *bytes)
{
    return vld1q_u8(bytes);
}

static inline void neon_storeu(void *bytes, Vector value)
{
    vst1q_u8(bytes, value);
}

static inline Vector neon_packus_epi16(Vector low, Vector high)
{
    return vqmovun_high_s16(vqmovun_s16((int16x8_t)low), (int16x8_t)high);
}

static inline Vector neon_mulhi_epu16(Vector a, Vector b)
{
    const uint32x4_t low = vmull_u16(vget_low_u16((uint16x8_t)a), vget_low_u16((uint16x8_t)b));
    return (Vector)vuzp2q_u16((uint16x8_t)low,
                              (uint16x8_t)vmull_high_u16((uint16x8_t)a, (uint16x8_t)b));
}

static inline Vector neon_madd_epi16(Vector a, Vector b)
{
    return (Vector)vpaddq_s32(vmull_s16(vget_low_s16((int16x8_t)a), vget_low_s16((int16x8_t)b)),
                              vmull_high_s16((int16x8_t)a, (int16x8_t)b));
}

/* The weights are never negative. */
static inline Vector neon_maddubs_epi16(Vector bytes, Vector weights)
{
    return (Vector)vpaddq_u16(vmull_u8(vget_low_u8(bytes), vget_low_u8(weights)),
                              vmull_high_u8(bytes, weights));
}

#define load_part neon_loadu
#define store_part neon_storeu

static inline Part load_two_pairs(const uint32_t *first, const uint32_t *second)
{
    return (Part)vcombine_u32(vld1_u32(first), vld1_u32(second));
}

static inline uint32_t opaque_bits(Vector pixels)
{
    static const uint32_t bits[LANES] = {1, 2, 4, 8};
    return vaddvq_u32(
        vandq_u32(vcgeq_u32((uint32x4_t)pixels, vdupq_n_u32(0xFF000000)), vld1q_u32(bits)));
}

#include "common/gfx/raster/vector_cells.h"
#include "common/gfx/raster/vector_flat.h"
#include "common/gfx/raster/vector_sample.h"
#include "common/gfx/raster/vector_stretch.h"

const Kernel kernel_neon = {"cpu-neon", blend, light, stretch, sample, blend_cells, enlarge};
