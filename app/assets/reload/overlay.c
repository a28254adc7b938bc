#include "app/assets/reload/overlay.h"

#include <stdio.h>
#include <stdlib.h>

#include "app/assets/reload/overlay_join.h"
#include "assets_packer/format/unpack.h"
#include "common/base/hash.h"
#include "common/base/memory.h"
#include "common/base/text.h"

void group_changes_add(GroupChanges *changes, const char *name, const char *path,
                       const ImportedAsset *import)
{
    const size_t count = changes->count + 1;
    changes->own = memory_reserve(changes->own, &changes->own_capacity, count, sizeof(OwnAsset));
    changes->imports =
        memory_reserve(changes->imports, &changes->import_capacity, count, sizeof(void *));
    const Asset *asset = imported_asset(import);
    changes->own[changes->count] =
        (OwnAsset){name, asset->kind, path, asset->kind == ASSET_DATA ? asset->data : (Bytes){0}};
    changes->imports[changes->count++] = import;
}

void group_changes_free(GroupChanges *changes)
{
    free(changes->own);
    free(changes->imports);
}

void pack_overlay_close(PackOverlay *overlay)
{
    for (size_t i = 0; i < overlay->count; i++) {
        assets_free(overlay->groups[i]->packed);
        assets_free(overlay->groups[i]->outline);
        assets_free(overlay->groups[i]->candidate);
        free(overlay->groups[i]);
    }
    free(overlay->groups);
    base_pack_close(&overlay->base);
    *overlay = (PackOverlay){0};
}

OverlayGroup *pack_overlay_group(PackOverlay *overlay, const char *name)
{
    const PackGroup *packed = pack_index_group(&overlay->base.file.index, name, NULL);
    for (size_t i = 0; i < overlay->count; i++) {
        if (text_is(overlay->groups[i]->name.text, name)) {
            return overlay->groups[i];
        }
    }
    OverlayGroup *group = memory_new(1, sizeof *group);
    snprintf(group->name.text, sizeof group->name.text, "%s", packed ? packed->name.text : name);
    overlay->groups =
        memory_reserve(overlay->groups, &overlay->capacity, overlay->count + 1, sizeof(void *));
    overlay->groups[overlay->count++] = group;
    return group;
}

bool pack_overlay_layers(PackOverlay *overlay, const OverlayGroup *group,
                         const GroupChanges *changes, GroupLayers *layers, Error *error)
{
    const GroupContents *base = base_pack_group(&overlay->base, group->name.text, error);
    *layers =
        (GroupLayers){group->name.text, base, changes->removals, changes->own, changes->count};
    return base != NULL;
}

/* 0 for no change, and the same in any order. */
static uint64_t stamp_of(PackOverlay *overlay, const OverlayGroup *group,
                         const GroupChanges *changes)
{
    const bool has_removals = changes->removals && changes->removals->count > 0;
    const GroupContents *base =
        has_removals ? base_pack_group(&overlay->base, group->name.text, NULL) : NULL;
    Hash removed = {0};
    for (uint32_t i = 0; base && i < base->catalogue.entry_count; i++) {
        if (removals_cover(changes->removals, group->name.text, &base->catalogue.entries[i])) {
            hash_add(&removed, i + 1);
        }
    }
    uint64_t stamp = removed.value;
    for (size_t i = 0; i < changes->count; i++) {
        stamp += changes->imports[i]->stamp;
    }
    return stamp;
}

bool pack_overlay_is_untouched(PackOverlay *overlay, const OverlayGroup *group,
                               const GroupChanges *changes)
{
    return changes->count == 0 && stamp_of(overlay, group, changes) == 0;
}

static bool unpack(const PackOverlay *overlay, OverlayGroup *group, const GroupContents *base,
                   Error *error)
{
    const PackFile *pack = &overlay->base.file;
    /* Into a buffer of its own, since the stored rows are of no use afterwards. */
    Buffer plain = {0};
    if (pack_file_read_group(pack, base->group, overlay->base.key, &plain, error)) {
        group->packed = unpack_all(buffer_bytes(&plain), error);
        if (!group->packed) {
            error_prepend(error, "%s: group '%s'", pack->path.text, group->name.text);
        }
    }
    buffer_free(&plain);
    return group->packed != NULL;
}

static Assets *make(PackOverlay *overlay, OverlayGroup *group, const GroupChanges *changes,
                    Error *error)
{
    GroupLayers layers;
    if (!pack_overlay_layers(overlay, group, changes, &layers, error)) {
        return NULL;
    }
    size_t count = 0;
    MergedAsset *merged = layers_merge(&layers, &count);
    bool needs_base = false;
    for (size_t i = 0; i < count; i++) {
        needs_base = needs_base || merged[i].base;
    }
    Assets *assets = NULL;
    if (!needs_base || group->packed || unpack(overlay, group, layers.base, error)) {
        assets = overlay_join(&(OverlayParts){&layers, group->packed, changes->imports}, merged,
                              count, error);
    }
    free(merged);
    return assets;
}

const Assets *pack_overlay_try(PackOverlay *overlay, OverlayGroup *group,
                               const GroupChanges *changes, Error *error)
{
    const uint64_t stamp = stamp_of(overlay, group, changes);
    if (!group->candidate || group->candidate_stamp != stamp) {
        assets_free(group->candidate);
        group->candidate = make(overlay, group, changes, error);
        group->candidate_stamp = stamp;
    }
    return group->candidate;
}

const Assets *pack_overlay_peek(PackOverlay *overlay, OverlayGroup *group,
                                const GroupChanges *changes)
{
    if (!pack_overlay_is_untouched(overlay, group, changes)) {
        return pack_overlay_try(overlay, group, changes, NULL);
    }
    const GroupContents *base = base_pack_group(&overlay->base, group->name.text, NULL);
    if (!group->outline && base && base->group) {
        group->outline = unpack_outline(buffer_bytes(&base->plain), NULL);
    }
    return group->outline;
}

bool pack_overlay_give(PackOverlay *overlay, OverlayGroup *group, const GroupChanges *changes,
                       Assets **assets)
{
    const uint64_t stamp = stamp_of(overlay, group, changes);
    if (stamp == group->given_stamp) {
        return false;
    }
    const bool is_made = stamp != 0 && pack_overlay_try(overlay, group, changes, NULL);
    *assets = is_made ? assets_share(group->candidate) : NULL;
    group->given_stamp = stamp;
    return true;
}
