/* Sealing groups of plain bytes into a signed pack. */
#pragma once

#include "assets_packer/format/index.h"
#include "assets_packer/import/builder.h"
#include "assets_packer/import/progress.h"

typedef struct PlainGroup {
    Name name;
    Parts parts;
    Bytes *sealed; /* NULL, or for each chunk its sealed bytes if they are known already */
} PlainGroup;

/* Adds the whole pack to the empty `out`, deflating on every core. The same input gives the same
 * bytes. Fails, with only the cause, if the pack would be over a limit. */
bool seal_pack(const PlainGroup *groups, size_t group_count, const Keys *keys, const char *label,
               Progress *progress, Buffer *out, Error *error);
