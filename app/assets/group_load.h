/* One group on its way: its chunks are opened from the cache, or else as they arrive from the
 * board, and then unpacked. The work comes in short steps, and what has arrived outlasts an unplug.
 */
#pragma once

#include "app/assets/cache.h"
#include "assets_packer/format/unpack.h"
#include "crypto_board/host/fetch.h"

/* How far a pass through a group's chunks has come. */
typedef struct ChunkWalk {
    uint32_t count;
    uint32_t plain_size;
} ChunkWalk;

/* A zeroed one is not under way. */
typedef struct GroupLoad {
    PackGroup group;
    const Cache *cache;
    Fetch *fetch; /* NULL once every chunk is open */
    uint8_t *plain;
    bool *opened;            /* for each chunk */
    uint32_t looked_up_size; /* of the sealed chunks */
    ChunkWalk looked_up;     /* first through the cache, while the board sends the misses */
    ChunkWalk finished;
    Unpacker unpacker;
} GroupLoad;

typedef enum GroupStep {
    GROUP_WAITING, /* for blocks */
    GROUP_WORKED,
    GROUP_DONE,
    GROUP_DAMAGED,   /* a chunk is; it will be fetched again */
    GROUP_MALFORMED, /* as the publisher signed it, so trying again is of no use */
} GroupStep;

/* `cache` must outlast the load. */
GroupLoad group_load_begin(const PackGroup *group, const Cache *cache);

/* `index` must be the one that the group is of. The last two results fill `error`. In a `hurry` it
 * takes longer steps, on two cores. */
GroupStep group_load_step(GroupLoad *load, const PackIndex *index, const ChunkKeys *keys,
                          bool hurry, Error *error);

/* From 0 to 1. */
float group_load_progress(const GroupLoad *load);

/* Zeroes the load. Returns its assets, for assets_free(), or NULL if it was not done. */
Assets *group_load_end(GroupLoad *load);
