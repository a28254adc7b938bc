/* Giving a pack to another publisher, with no need of its sources. */
#pragma once

#include "assets_packer/format/pack_file.h"

/* Adds to the empty `out` the same groups and label, sealed and signed with `keys`. `content` is
 * the key that `pack` is sealed with. */
bool pack_resign(const PackFile *pack, const Secret *content, const Keys *keys, Buffer *out,
                 Error *error);
