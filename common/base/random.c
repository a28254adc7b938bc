#include "common/base/random.h"

/* The output function of SplitMix64. */
static uint64_t scramble(uint64_t value)
{
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9U;
    value = (value ^ value >> 27) * 0x94D049BB133111EBU;
    return value ^ value >> 31;
}

Random random_seeded(uint64_t seed, uint64_t stream)
{
    return (Random){scramble(scramble(seed) + stream + 1)};
}

uint32_t random_u32(Random *random)
{
    random->state += 0x9E3779B97F4A7C15U;
    return (uint32_t)(scramble(random->state) >> 32);
}

uint32_t random_below(Random *random, uint32_t limit)
{
    return (uint32_t)((uint64_t)random_u32(random) * limit >> 32);
}

float random_between(Random *random, float low, float high)
{
    /* A float holds 24 bits exactly, so the share is always below 1. */
    return low + (high - low) * ((float)(random_u32(random) >> 8) * 0x1p-24F);
}

bool random_chance(Random *random, float share)
{
    return random_between(random, 0, 1) < share;
}
