#include "common/base/hash.h"

#include <string.h>

void hash_add(Hash *hash, uint64_t value)
{
    uint64_t mixed = ((hash->value ^ value) + 0x2545F4914F6CDD1DU) * 0x9E3779B97F4A7C15U;
    hash->value = mixed ^ mixed >> 32;
}

void hash_add_float(Hash *hash, float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    hash_add(hash, bits);
}

void hash_add_bytes(Hash *hash, Bytes bytes)
{
    hash_add(hash, bytes.size);
    for (size_t i = 0; i < bytes.size; i++) {
        hash_add(hash, bytes.data[i]);
    }
}
