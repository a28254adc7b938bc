#include "app/assets/reload/overlay.h"

#include <stdio.h>
#include <stdlib.h>

#include "assets_packer/format/unpack.h"
#include "common/base/memory.h"
#include "common/base/text.h"

bool pack_overlay_open(PackOverlay *overlay, const char *pack, const char *keys, Error *error)
{
    PublicKey publisher;
    if (keys_load_publisher(keys, &publisher, error) &&
        pack_file_open(&overlay->pack, pack, &publisher, error)) {
        overlay->key = keys_load_content(keys, error);
    }
    return overlay->key != NULL;
}

void pack_overlay_close(PackOverlay *overlay)
{
    for (size_t i = 0; i < overlay->count; i++) {
        contents_close(&overlay->groups[i]->packed);
        catalogue_free(&overlay->groups[i]->layout);
        assets_free(overlay->groups[i]->candidate);
        free(overlay->groups[i]);
    }
    free(overlay->groups);
    guarded_free(overlay->key);
    pack_file_close(&overlay->pack);
    *overlay = (PackOverlay){0};
}

OverlayGroup *pack_overlay_group(PackOverlay *overlay, const char *name)
{
    for (size_t i = 0; i < overlay->count; i++) {
        if (text_is(overlay->groups[i]->name.text, name)) {
            return overlay->groups[i];
        }
    }
    OverlayGroup *group = memory_new(1, sizeof *group);
    snprintf(group->name.text, sizeof group->name.text, "%s", name);
    overlay->groups =
        memory_reserve(overlay->groups, &overlay->capacity, overlay->count + 1, sizeof(void *));
    overlay->groups[overlay->count++] = group;
    return group;
}

const GroupContents *pack_overlay_packed(const PackOverlay *overlay, OverlayGroup *group,
                                         Error *error)
{
    const PackGroup *packed = pack_index_group(&overlay->pack.index, group->name.text, NULL);
    group->opened = group->opened || !packed ||
                    contents_open(&group->packed, &overlay->pack, packed, overlay->key, error);
    return group->opened ? &group->packed : NULL;
}

/* 0 for none, and the same in any order. */
static uint64_t stamp_of(ImportedAssets imports)
{
    uint64_t stamp = 0;
    for (size_t i = 0; i < imports.count; i++) {
        stamp += imports.items[i]->stamp;
    }
    return stamp;
}

const Assets *pack_overlay_try(const PackOverlay *overlay, OverlayGroup *group,
                               ImportedAssets imports, Error *error)
{
    const uint64_t stamp = stamp_of(imports);
    /* Building a group is slow, so one that has been built from the same files is used again. */
    if (group->given && group->given_stamp == stamp) {
        return group->given;
    }
    if (!group->candidate || group->candidate_stamp != stamp) {
        const GroupContents *packed = pack_overlay_packed(overlay, group, error);
        assets_free(group->candidate);
        group->candidate_stamp = stamp;
        if (!packed) {
            group->candidate = NULL;
        } else if (imports.count == 0 && group->packed.plain.size > 0) {
            group->candidate = unpack_all(buffer_bytes(&packed->plain), error);
        } else {
            group->candidate = imported_assets_lay_over(packed, imports.items, imports.count,
                                                        &group->layout, error);
        }
    }
    return group->candidate;
}

bool pack_overlay_give(const PackOverlay *overlay, OverlayGroup *group, ImportedAssets imports,
                       Assets **assets)
{
    const uint64_t stamp = stamp_of(imports);
    if (stamp == group->given_stamp) {
        return false;
    }
    *assets = NULL;
    if (imports.count > 0 && pack_overlay_try(overlay, group, imports, NULL)) {
        /* The group that was tried becomes the caller's, and is not built a second time. */
        *assets = group->candidate;
        group->candidate = NULL;
    }
    group->given = *assets;
    group->given_stamp = stamp;
    return true;
}
