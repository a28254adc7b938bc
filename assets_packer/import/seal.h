/* Sealing groups of plain bytes into a signed pack. */
#pragma once

#include "assets_packer/format/contents.h"
#include "assets_packer/import/builder.h"
#include "assets_packer/import/watcher.h"

/* A chunk that need not be deflated again. Zeroed, it is not known. */
typedef struct KnownChunk {
    Bytes sealed;
    const ChunkKeys *keys; /* that it is sealed with; NULL for the new pack's own */
} KnownChunk;

typedef struct PlainGroup {
    Name name;
    Parts parts;
    KnownChunk *known; /* NULL, or one for each chunk */
    /* A group of another pack that goes in as it is, in place of any parts, with the digest of its
     * plain bytes. All its chunks are known. */
    GroupContents *kept;
    Digest kept_digest;
} PlainGroup;

/* Adds the whole pack to the empty `out`, deflating on every core. The same input gives the same
 * bytes. Fails, with only the cause, if the pack would be over a limit or the work is stopped. */
bool seal_pack(const PlainGroup *groups, size_t group_count, const Keys *keys, const char *label,
               const PackWatcher *watcher, Buffer *out, Error *error);
