#include "common/base/hash.h"

#include <string.h>

void hash_add(Hash *hash, uint64_t value)
{
    /* Recordings hold these hashes, so the steps can never change. The sum makes even a zero
     * count. */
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
    /* With the size, "ab" and then "c" differs from "a" and then "bc". */
    hash_add(hash, bytes.size);
    for (size_t i = 0; i < bytes.size; i++) {
        hash_add(hash, bytes.data[i]);
    }
}
