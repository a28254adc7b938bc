/* A quick 64-bit digest of values, for telling whether two runs agree. Not for security. Values go
 * in one by one, so that a struct's padding never counts. */
#pragma once

#include "common/base/bytes.h"

/* A zeroed Hash is ready. */
typedef struct Hash {
    uint64_t value;
} Hash;

void hash_add(Hash *hash, uint64_t value);
void hash_add_float(Hash *hash, float value);
void hash_add_bytes(Hash *hash, Bytes bytes);
