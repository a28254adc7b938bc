/* Seeded random numbers (SplitMix64), the same on every machine. Not for keys. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Random {
    uint64_t state;
} Random;

/* Different `stream`s of one `seed` are unrelated. */
Random random_seeded(uint64_t seed, uint64_t stream);

uint32_t random_u32(Random *random);

/* From 0 to `limit` - 1. */
uint32_t random_below(Random *random, uint32_t limit);

/* From `low` up to `high`. */
float random_between(Random *random, float low, float high);

/* True with the probability `share`, from 0 to 1. */
bool random_chance(Random *random, float share);
