/* The sealed chunks that have come from the board, kept as files named by their digests, so that
 * the next boot need not fetch them. Nothing in it is trusted or needed: whoever reads a chunk
 * checks it, and every failure is just a miss. */
#pragma once

#include "assets_packer/format/index.h"

/* With an empty folder name it keeps nothing. */
typedef struct Cache {
    FilePath folder;
} Cache;

/* Fills the empty `sealed` with what may be the chunk, and is of its size. False if there is none.
 * The caller frees it either way. */
bool cache_read(const Cache *cache, const PackChunk *chunk, Buffer *sealed);

void cache_keep(const Cache *cache, const PackChunk *chunk, const uint8_t *sealed);

/* Removes all that is not a chunk of this pack, so the cache is never larger than one pack. */
void cache_prune(const Cache *cache, const PackIndex *index);
