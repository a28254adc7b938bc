/* The head of a pack: a header, the index of its groups and chunks, and the publisher's signature
 * over both. The chunks follow it with no gap, so the signature binds every byte of the pack.
 *
 * Errors give the place and the cause; the caller adds where the pack came from. */
#pragma once

#include "assets_packer/format/chunk.h"
#include "assets_packer/format/record.h"

/* The group of the files that lie in no folder. */
#define PACK_TOP_GROUP ""

enum {
    PACK_HEADER_SIZE = RECORD_START_SIZE + 4,
    PACK_HEAD_LIMIT = 4 << 20,
    PACK_SIZE_LIMIT = 1 << 30,
    PACK_GROUP_LIMIT = 4096,
    GROUP_PLAIN_LIMIT = 512 << 20,
};

/* Offsets count from the start of the pack. They and a group's totals are not stored: reading the
 * index works them out. */
typedef struct PackChunk {
    Digest digest; /* of the sealed bytes: the chunk's identity */
    uint32_t size;
    uint32_t plain_size;
    uint32_t offset;
} PackChunk;

typedef struct PackGroup {
    Name name;
    uint32_t chunk_count;
    uint32_t first_chunk;
    uint32_t offset;
    uint32_t size;
    uint32_t plain_size;
} PackGroup;

typedef struct PackIndex {
    PublicKey publisher;
    Digest key_id;  /* chunk_keys_id() of the content key */
    Digest content; /* of the plain groups, so the same under any keys */
    Name label;     /* the publisher's name for this release; may be empty */
    PackGroup *groups;
    uint32_t group_count;
    PackChunk *chunks;
    uint32_t chunk_count;
} PackIndex;

/* Adds the signed head to the empty `out`. */
void pack_index_write(const PackIndex *index, const Secret *signing, Buffer *out);

/* From the first PACK_HEADER_SIZE bytes of a pack of `pack_size`, the size of its whole head. */
bool pack_head_size(Bytes start, size_t pack_size, size_t *head_size, Error *error);

/* Checks the signature, then reads the index and checks that it accounts for exactly `pack_size`.
 * `start` is the head or more. After success, call pack_index_free(). */
bool pack_index_read(PackIndex *index, Bytes start, size_t pack_size, const PublicKey *publisher,
                     Error *error);
void pack_index_free(PackIndex *index);

/* NULL, with an error that lists the groups, if there is none of that name. */
const PackGroup *pack_index_group(const PackIndex *index, const char *name, Error *error);

/* Whether the pack was sealed with these keys. */
bool pack_index_check_keys(const PackIndex *index, const ChunkKeys *keys, Error *error);

/* Whether `sealed`, of the chunk's size, is what the publisher signed as chunk `number`. */
bool pack_index_check_chunk(const PackIndex *index, uint32_t number, const uint8_t *sealed,
                            Error *error);

/* Makes that check, then decrypts and inflates into the chunk's plain size at `plain`. */
bool pack_index_open_chunk(const PackIndex *index, uint32_t number, const ChunkKeys *keys,
                           const uint8_t *sealed, uint8_t *plain, Error *error);
