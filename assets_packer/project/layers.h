/* One group of a project: the base's assets, less what is removed, under the project's own. The
 * packer and the loose files both go by this, so they agree. */
#pragma once

#include "assets_packer/project/removals.h"

typedef struct OwnAsset {
    const char *name;
    AssetKind kind;
    const char *path; /* of its first file */
    Bytes data;       /* as a pack would store it, if it is data */
} OwnAsset;

typedef struct GroupLayers {
    const char *group;
    const GroupContents *base;
    /* NULL for loose files that are no project, whose data replaces the base's whole. */
    const Removals *removals;
    const OwnAsset *own;
    size_t own_count;
} GroupLayers;

/* An asset of the finished group. With both a base and an own, the own wins, unless it is layered.
 */
typedef struct MergedAsset {
    const char *name; /* as the base spells it, if that has it */
    AssetKind kind;
    const CatalogueEntry *base; /* either may be NULL */
    const OwnAsset *own;
    bool is_layered; /* it is data that changes only the keys that it names */
} MergedAsset;

/* Every asset, in the catalogue's order, for free(). */
MergedAsset *layers_merge(const GroupLayers *layers, size_t *count);

/* Whether a project's data file of that name changes the base's key by key. */
bool layers_go_by_key(const char *name);

/* The bytes of a sound or of data that the base has. */
Bytes layers_base_payload(const GroupLayers *layers, const CatalogueEntry *entry);
