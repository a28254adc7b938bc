/* One group on its way from the board: chunks are opened as they arrive, and then unpacked. The
 * work comes in short steps, and what has arrived outlasts an unplug. */
#pragma once

#include "assets_packer/format/index.h"
#include "assets_packer/format/unpack.h"
#include "crypto_board/host/fetch.h"

/* A zeroed one is not under way. */
typedef struct GroupLoad {
    PackGroup group;
    Fetch *fetch; /* NULL once every chunk is open */
    uint8_t *plain;
    uint32_t plain_done;
    uint32_t chunks_done;
    Unpacker unpacker;
} GroupLoad;

typedef enum GroupStep {
    GROUP_WAITING, /* for blocks */
    GROUP_WORKED,
    GROUP_DONE,
    GROUP_DAMAGED,   /* a chunk is; it will be fetched again */
    GROUP_MALFORMED, /* as the publisher signed it, so trying again is of no use */
} GroupStep;

GroupLoad group_load_begin(const PackGroup *group);

/* `index` must be the one that the group is of. The last two results fill `error`. */
GroupStep group_load_step(GroupLoad *load, const PackIndex *index, const ChunkKeys *keys,
                          Error *error);

/* From 0 to 1. */
float group_load_progress(const GroupLoad *load);

/* Zeroes the load. Returns its assets, for assets_free(), or NULL if it was not done. */
Assets *group_load_end(GroupLoad *load);
