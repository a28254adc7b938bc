/* The pack's groups as loose imports change them. Each is made only when its imports have changed.
 */
#pragma once

#include "app/assets/reload/imported_asset.h"

typedef struct OverlayGroup {
    Name name;
    GroupContents packed; /* read when first needed; empty if the pack has no such group */
    bool opened;
    Catalogue layout;
    Assets *candidate; /* the overlay's own */
    uint64_t candidate_stamp;
    const Assets *given; /* its taker keeps it until another is given */
    uint64_t given_stamp;
} OverlayGroup;

typedef struct PackOverlay {
    PackFile pack;
    Secret *key;
    OverlayGroup **groups;
    size_t count;
    size_t capacity;
} PackOverlay;

typedef struct ImportedAssets {
    const ImportedAsset **items;
    size_t count;
    size_t capacity;
} ImportedAssets;

/* For a zeroed overlay. Whatever happens, call pack_overlay_close(). */
bool pack_overlay_open(PackOverlay *overlay, const char *pack, const char *keys, Error *error);
void pack_overlay_close(PackOverlay *overlay);

/* Adds it if it is new. It lasts as long as the overlay. */
OverlayGroup *pack_overlay_group(PackOverlay *overlay, const char *name);

/* NULL if the pack is damaged. */
const GroupContents *pack_overlay_packed(const PackOverlay *overlay, OverlayGroup *group,
                                         Error *error);

/* The group with those imports, until the next call for it. */
const Assets *pack_overlay_try(const PackOverlay *overlay, OverlayGroup *group,
                               ImportedAssets imports, Error *error);

/* False if the group was last given with these very imports. Otherwise `*assets` is the caller's,
 * or NULL if the pack's own group will do. */
bool pack_overlay_give(const PackOverlay *overlay, OverlayGroup *group, ImportedAssets imports,
                       Assets **assets);
