#include "app/assets/reload/imported_asset.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "assets_packer/format/unpack.h"
#include "assets_packer/import/builder.h"
#include "common/base/hash.h"
#include "common/base/memory.h"

ImportedAsset *imported_asset_new(Bytes plain, Error *error)
{
    ImportedAsset *import = memory_new(1, sizeof *import);
    ByteReader reader = bytes_reader(plain);
    import->assets =
        catalogue_read(&import->catalogue, &reader, error) ? unpack_all(plain, error) : NULL;
    if (!import->assets) {
        imported_asset_free(import);
        return NULL;
    }
    assert(assets_count(import->assets) == 1);
    return import;
}

ImportedAsset *imported_asset_of_data(const char *name, Bytes content)
{
    Builder builder = {0};
    Buffer plain = {0};
    const bool is_made = builder_add_data(&builder, name, content, NULL) &&
                         builder_finish_whole(&builder, &plain, NULL);
    ImportedAsset *import = is_made ? imported_asset_new(buffer_bytes(&plain), NULL) : NULL;
    assert(import);
    builder_free(&builder);
    buffer_free(&plain);
    Hash hash = {0};
    hash_add_bytes(&hash, content);
    import->stamp = hash.value;
    return import;
}

bool imported_asset_is_same_data(const ImportedAsset *import, const ImportedAsset *other)
{
    if (imported_asset(import)->kind != ASSET_DATA) {
        return false;
    }
    const Bytes a = imported_asset(import)->data;
    const Bytes b = imported_asset(other)->data;
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

void imported_asset_free(ImportedAsset *import)
{
    if (import) {
        assets_free(import->assets);
        catalogue_free(&import->catalogue);
        free(import);
    }
}
