/* A chunk: up to CHUNK_PLAIN_LIMIT bytes of a group, deflated and then sealed alone. The same bytes
 * under the same content key always give the same chunk, wherever in a pack it stands. */
#pragma once

#include "assets_packer/format/keys.h"

enum {
    DIGEST_SIZE = 32,
    CHUNK_PLAIN_LIMIT = 1 << 20,
    CHUNK_SEAL_SIZE = 24 + 16, /* nonce and tag */
    CHUNK_SEALED_LIMIT = CHUNK_PLAIN_LIMIT + (1 << 12),
};

/* BLAKE2b-256. */
typedef struct Digest {
    uint8_t bytes[DIGEST_SIZE];
} Digest;

typedef struct DigestText {
    char text[2 * DIGEST_SIZE + 1];
} DigestText;

/* The subkeys of a content key. Any thread may use them. */
typedef struct ChunkKeys ChunkKeys;

Digest digest_of(Bytes bytes);
bool digest_equal(const Digest *digest, const Digest *other);
DigestText digest_text(const Digest *digest);

/* For guarded_free(). */
ChunkKeys *chunk_keys_new(const Secret *content);

/* A public value that tells content keys apart and reveals nothing of them. */
Digest chunk_keys_id(const ChunkKeys *keys);

/* The sealed chunk, for buffer_free(). */
Buffer chunk_seal(const ChunkKeys *keys, Bytes plain);

/* The same chunk under other keys, in `out`, which must be empty. It is not deflated again. */
bool chunk_reseal(const ChunkKeys *from, const ChunkKeys *to, Bytes sealed, Buffer *out,
                  Error *error);

/* Fills exactly `plain_size` bytes. On failure `error` has only the cause. */
bool chunk_open(const ChunkKeys *keys, Bytes sealed, uint8_t *plain, size_t plain_size,
                Error *error);
