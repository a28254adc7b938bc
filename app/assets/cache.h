/* The sealed chunks that have come from the board, kept as files named by their digests, so that
 * the next boot need not fetch them. Nothing in it is trusted or needed: each chunk is checked
 * against the signed index, and every failure is just a miss. */
#pragma once

#include "assets_packer/format/index.h"

/* With an empty folder name it keeps nothing. */
typedef struct Cache {
    FilePath folder;
} Cache;

/* Chunks that lie in a row, and where to open them. */
typedef struct CacheBatch {
    const PackIndex *index;
    const ChunkKeys *keys;
    uint32_t first;
    uint32_t count;
    uint8_t *plain; /* room for them all, in order */
    bool *opened;   /* set for each: whether the cache had it, sound */
} CacheBatch;

/* Checks, decrypts and inflates those that it has. With `helped`, a second thread takes a share. */
void cache_open(const Cache *cache, const CacheBatch *batch, bool helped);

void cache_keep(const Cache *cache, const PackChunk *chunk, const uint8_t *sealed);

/* Removes all that is not a chunk of this pack, so the cache is never larger than one pack. */
void cache_prune(const Cache *cache, const PackIndex *index);
