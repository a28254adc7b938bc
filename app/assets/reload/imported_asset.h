/* One asset made from loose files, and a group made of the pack's assets with such imports laid
 * over them. */
#pragma once

#include "assets_packer/format/contents.h"

typedef struct ImportedAsset {
    GroupContents contents; /* which holds one entry */
    uint64_t stamp;         /* of the files that it was made from */
} ImportedAsset;

/* From the plain bytes of a group that holds it alone. It takes `name` in place of its own. */
ImportedAsset *imported_asset_new(const char *name, Bytes plain, Error *error);
ImportedAsset *imported_asset_of_data(const char *name, Bytes content);

bool imported_asset_is_same_data(const ImportedAsset *import, const ImportedAsset *other);

/* NULL is allowed. */
void imported_asset_free(ImportedAsset *import);

static inline const CatalogueEntry *imported_asset_entry(const ImportedAsset *import)
{
    return import->contents.catalogue.entries;
}

/* Of a sound or of data. */
static inline Bytes imported_asset_payload(const ImportedAsset *import)
{
    return import->contents.payloads[0];
}

/* The group `base` with the imports in place of its assets of their names. A sprite whose frames
 * all have the names of the old one's replaces only those frames. It sorts `imports`. `layout`
 * starts zeroed and keeps the atlas for the next time; free it with catalogue_free(). */
Assets *imported_assets_lay_over(const GroupContents *base, const ImportedAsset **imports,
                                 size_t count, Catalogue *layout, Error *error);
