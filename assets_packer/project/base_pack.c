#include "assets_packer/project/base_pack.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"

bool base_pack_open(BasePack *base, const char *path, const char *keys, Error *error)
{
    *base = (BasePack){0};
    PublicKey publisher;
    if (!keys_load_publisher(keys, &publisher, error) ||
        !pack_file_open(&base->file, path, &publisher, error)) {
        return false;
    }
    base->key = keys_load_content(keys, error);
    if (!base->key || !pack_file_check_key(&base->file, base->key, error)) {
        base_pack_close(base);
        return false;
    }
    base->groups = memory_new(base->file.index.group_count + 1, sizeof *base->groups);
    return true;
}

void base_pack_close(BasePack *base)
{
    for (uint32_t i = 0; base->groups && i < base->file.index.group_count; i++) {
        contents_close(&base->groups[i]);
    }
    free(base->groups);
    guarded_free(base->key);
    pack_file_close(&base->file);
    *base = (BasePack){0};
}

GroupContents *base_pack_group(BasePack *base, const char *name, Error *error)
{
    const PackIndex *index = &base->file.index;
    const PackGroup *packed = pack_index_group(index, name, NULL);
    if (!packed) {
        return &base->groups[index->group_count];
    }
    GroupContents *group = &base->groups[packed - index->groups];
    const bool is_open =
        group->pack || contents_open_lazily(group, &base->file, packed, base->key, error);
    return is_open ? group : NULL;
}

const Bytes *base_pack_data(BasePack *base, const char *group, const char *name)
{
    const GroupContents *contents = base_pack_group(base, group, NULL);
    const CatalogueEntry *entry = contents ? base_group_find(contents, name, ASSET_DATA) : NULL;
    return entry ? &contents->payloads[entry - contents->catalogue.entries] : NULL;
}

const CatalogueEntry *base_group_find(const GroupContents *group, const char *name, AssetKind kind)
{
    const CatalogueEntry *found = NULL;
    for (uint32_t i = 0; i < group->catalogue.entry_count; i++) {
        const CatalogueEntry *entry = &group->catalogue.entries[i];
        if (entry->kind == kind && text_is(entry->name, name) &&
            (!found || strcmp(entry->name, name) == 0)) {
            found = entry;
        }
    }
    return found;
}
