/* Putting a group together from the pack's assets and loose imports, which it borrows from. */
#pragma once

#include "app/assets/reload/imported_asset.h"
#include "assets_packer/project/layers.h"

typedef struct OverlayParts {
    const GroupLayers *layers;
    Assets *packed;                      /* the base's group; NULL if nothing of it is left */
    const ImportedAsset *const *imports; /* one for each of the layers' own assets */
} OverlayParts;

/* For assets_free(). Outside a project, a sprite whose frames all have the names of the packed
 * one's replaces only those frames. It fails only if some data cannot be laid over the base's. */
Assets *overlay_join(const OverlayParts *parts, const MergedAsset *merged, size_t count,
                     Error *error);
