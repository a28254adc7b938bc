/* The pack's groups as loose imports change them. Each group of the pack is unpacked once, and
 * every version of it shares those pixels and samples, so making one is quick. */
#pragma once

#include "app/assets/reload/imported_asset.h"
#include "assets_packer/project/layers.h"

typedef struct OverlayGroup {
    Name name;
    Assets *packed;    /* the pack's own, unpacked when first needed */
    Assets *outline;   /* the same without pixels or samples, which is enough for a check */
    Assets *candidate; /* the last that was tried */
    uint64_t candidate_stamp;
    uint64_t given_stamp;
} OverlayGroup;

typedef struct PackOverlay {
    BasePack base;
    OverlayGroup **groups;
    size_t count;
    size_t capacity;
} PackOverlay;

/* What lies over one group. Zero it, set `removals` in a project, and free it at the end. */
typedef struct GroupChanges {
    const Removals *removals;
    OwnAsset *own;
    const ImportedAsset **imports; /* of each of those */
    size_t count;
    size_t own_capacity;
    size_t import_capacity;
} GroupChanges;

/* The strings and the import must outlast `changes`. */
void group_changes_add(GroupChanges *changes, const char *name, const char *path,
                       const ImportedAsset *import);
void group_changes_free(GroupChanges *changes);

/* Of a zeroed overlay too. */
void pack_overlay_close(PackOverlay *overlay);

/* Adds it if it is new. It lasts as long as the overlay. */
OverlayGroup *pack_overlay_group(PackOverlay *overlay, const char *name);

/* False if the pack is damaged. `layers` points into `changes`. */
bool pack_overlay_layers(PackOverlay *overlay, const OverlayGroup *group,
                         const GroupChanges *changes, GroupLayers *layers, Error *error);

/* Whether those changes leave the group as the pack has it. */
bool pack_overlay_is_untouched(PackOverlay *overlay, const OverlayGroup *group,
                               const GroupChanges *changes);

/* The group with those changes, until the next call for it. */
const Assets *pack_overlay_try(PackOverlay *overlay, OverlayGroup *group,
                               const GroupChanges *changes, Error *error);

/* The same, but that an untouched group may come without its pixels and samples. */
const Assets *pack_overlay_peek(PackOverlay *overlay, OverlayGroup *group,
                                const GroupChanges *changes);

/* False if the group was last given with these very changes. Otherwise `*assets` is the caller's,
 * or NULL if the pack's own group will do. */
bool pack_overlay_give(PackOverlay *overlay, OverlayGroup *group, const GroupChanges *changes,
                       Assets **assets);
