#include "assets_packer/project/layers.h"

#include <stdlib.h>
#include <string.h>

#include "assets_packer/import/names.h"
#include "common/base/memory.h"

bool layers_go_by_key(const char *name)
{
    static const char DATA_FOLDER[] = "data/";
    return name_has_extension(name, ".ini") ||
           (name_has_extension(name, ".json") &&
            strncmp(name, DATA_FOLDER, strlen(DATA_FOLDER)) == 0);
}

Bytes layers_base_payload(const GroupLayers *layers, const CatalogueEntry *entry)
{
    return layers->base->payloads[entry - layers->base->catalogue.entries];
}

static int compare_merged(const void *left, const void *right)
{
    const MergedAsset *a = left;
    const MergedAsset *b = right;
    return catalogue_compare(a->name, a->kind, b->name, b->kind);
}

MergedAsset *layers_merge(const GroupLayers *layers, size_t *count)
{
    const Catalogue *catalogue = &layers->base->catalogue;
    MergedAsset *merged = memory_new(catalogue->entry_count + layers->own_count, sizeof *merged);
    /* At first each of the base's assets has the place of its number. */
    for (uint32_t i = 0; i < catalogue->entry_count; i++) {
        const CatalogueEntry *entry = &catalogue->entries[i];
        if (!layers->removals || !removals_cover(layers->removals, layers->group, entry)) {
            merged[i] = (MergedAsset){entry->name, entry->kind, .base = entry};
        }
    }
    size_t end = catalogue->entry_count;
    for (const OwnAsset *own = layers->own; own < layers->own + layers->own_count; own++) {
        const CatalogueEntry *entry = base_group_find(layers->base, own->name, own->kind);
        MergedAsset *asset = entry ? &merged[entry - catalogue->entries] : &merged[end++];
        asset->name = entry ? entry->name : own->name;
        asset->kind = own->kind;
        asset->own = own;
        asset->is_layered = layers->removals && asset->base && own->kind == ASSET_DATA &&
                            layers_go_by_key(asset->name);
    }
    *count = 0;
    for (size_t i = 0; i < end; i++) {
        if (merged[i].name) {
            merged[(*count)++] = merged[i];
        }
    }
    qsort(merged, *count, sizeof *merged, compare_merged);
    return merged;
}
