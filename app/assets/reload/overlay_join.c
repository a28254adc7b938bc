#include "app/assets/reload/overlay_join.h"

#include <string.h>

#include "assets_packer/project/layers_data.h"
#include "common/base/memory.h"
#include "common/base/text.h"

/* Names the asset. Returns its block, which begins with a copy of `held`. */
static void *hold(Asset *asset, const char *name, Bytes held)
{
    /* One more zero between the two makes text data a C string. */
    char *block = memory_new(held.size + 1 + strlen(name) + 1, 1);
    asset->name = memcpy(block + held.size + 1, name, strlen(name) + 1);
    return held.size > 0 ? memcpy(block, held.data, held.size) : block;
}

/* The count of frames, if it has none of that name. */
static uint32_t find_frame(const CatalogueEntry *sprite, const char *name)
{
    uint32_t index = 0;
    while (index < sprite->count && !text_is(sprite->frames[index].name, name)) {
        index++;
    }
    return index;
}

/* Whether a loose sprite holds only some frames of the packed one. */
static bool is_patch(const CatalogueEntry *entry, const CatalogueEntry *old)
{
    bool known = entry->kind == ASSET_SPRITE && entry->count < old->count;
    for (uint32_t i = 0; known && i < entry->count; i++) {
        known = find_frame(old, entry->frames[i].name) < old->count;
    }
    return known;
}

static void add_patched(Assets *out, Asset asset, const CatalogueEntry *old,
                        const ImportedAsset *patch)
{
    const Bytes packed = {(const uint8_t *)asset.sprite.frames, old->count * sizeof(Frame)};
    Frame *frames = hold(&asset, old->name, packed);
    const CatalogueEntry *entry = patch->catalogue.entries;
    for (uint32_t i = 0; i < old->count; i++) {
        const uint32_t own = find_frame(entry, old->frames[i].name);
        if (own < entry->count) {
            frames[i] = imported_asset(patch)->sprite.frames[own];
        }
        if (own < entry->count && i == 0) {
            asset.sprite.width = entry->frames[own].width;
            asset.sprite.height = entry->frames[own].height;
        }
    }
    asset.sprite.frames = frames;
    assets_add(out, asset, frames);
}

static bool add_layered(Assets *out, const GroupLayers *layers, const MergedAsset *merged,
                        Error *error)
{
    Buffer text = {0};
    const bool ok = layers_data(layers, merged, &text, error);
    if (ok) {
        Asset asset = {.kind = ASSET_DATA};
        uint8_t *block = hold(&asset, merged->name, buffer_bytes(&text));
        asset.data = (Bytes){block, text.size};
        assets_add(out, asset, block);
    }
    buffer_free(&text);
    return ok;
}

static const Asset *packed_asset(const OverlayParts *parts, const CatalogueEntry *entry)
{
    return assets_at(parts->packed, (size_t)(entry - parts->layers->base->catalogue.entries));
}

static void add_own(Assets *out, const OverlayParts *parts, const MergedAsset *merged)
{
    const GroupLayers *layers = parts->layers;
    const ImportedAsset *import = parts->imports[merged->own - layers->own];
    assets_borrow(out, import->assets);
    if (!layers->removals && merged->base && is_patch(import->catalogue.entries, merged->base)) {
        add_patched(out, *packed_asset(parts, merged->base), merged->base, import);
        return;
    }
    Asset asset = *imported_asset(import);
    void *block = hold(&asset, merged->name, (Bytes){0});
    assets_add(out, asset, block);
}

Assets *overlay_join(const OverlayParts *parts, const MergedAsset *merged, size_t count,
                     Error *error)
{
    Assets *out = assets_new(0, count);
    if (parts->packed) {
        assets_borrow(out, parts->packed);
    }
    for (size_t i = 0; i < count; i++) {
        if (!merged[i].own) {
            assets_add(out, *packed_asset(parts, merged[i].base), NULL);
        } else if (!merged[i].is_layered) {
            add_own(out, parts, &merged[i]);
        } else if (!add_layered(out, parts->layers, &merged[i], error)) {
            assets_free(out);
            return NULL;
        }
    }
    return out;
}
