/* What `reefcade-pack list` prints. */
#pragma once

#include "assets_packer/format/pack_file.h"

/* Prints the index and each group to standard output; with a content key, each page and asset. */
bool list_pack(const PackFile *pack, const Secret *content, Error *error);

/* The same as JSON, with each frame too. */
bool list_pack_json(const PackFile *pack, const Secret *content, Error *error);
