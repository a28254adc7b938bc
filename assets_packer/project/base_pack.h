/* The pack that a project or a folder of loose files lies over. Its groups are opened lazily, each
 * when it is first asked for. */
#pragma once

#include "assets_packer/format/contents.h"

typedef struct BasePack {
    PackFile file;
    Secret *key;
    GroupContents *groups; /* as the index lists them, and then an empty one */
} BasePack;

/* `keys` is a folder with publisher.pub and content.key. The base must not move while it is open.
 * After failure it is zeroed, which may be closed too. */
bool base_pack_open(BasePack *base, const char *path, const char *keys, Error *error);
void base_pack_close(BasePack *base);

/* An empty group if the base has none of that name, and NULL if it is damaged. */
GroupContents *base_pack_group(BasePack *base, const char *name, Error *error);

/* A data file as the base has it, such as "data/species.ini" of "fishing"; NULL if it has none. */
const Bytes *base_pack_data(BasePack *base, const char *group, const char *name);

/* Names are compared by text_is(), and of two that match the very spelling wins. NULL for none. */
const CatalogueEntry *base_group_find(const GroupContents *group, const char *name, AssetKind kind);
