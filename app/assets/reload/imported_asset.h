/* One asset made from loose files, unpacked and ready to stand in a group. */
#pragma once

#include "assets_packer/format/assets.h"
#include "assets_packer/format/catalogue.h"

typedef struct ImportedAsset {
    Assets *assets;      /* which holds it alone */
    Catalogue catalogue; /* for the names of its frames */
    uint64_t stamp;      /* of the files that it was made from */
} ImportedAsset;

/* From the plain bytes of a group that holds it alone. */
ImportedAsset *imported_asset_new(Bytes plain, Error *error);
ImportedAsset *imported_asset_of_data(const char *name, Bytes content);

bool imported_asset_is_same_data(const ImportedAsset *import, const ImportedAsset *other);

/* NULL is allowed. */
void imported_asset_free(ImportedAsset *import);

static inline const Asset *imported_asset(const ImportedAsset *import)
{
    return assets_at(import->assets, 0);
}
