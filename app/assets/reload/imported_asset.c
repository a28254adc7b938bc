#include "app/assets/reload/imported_asset.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "assets_packer/format/samples.h"
#include "assets_packer/format/unpack.h"
#include "assets_packer/import/builder.h"
#include "common/base/hash.h"
#include "common/base/memory.h"
#include "common/base/text.h"

ImportedAsset *imported_asset_new(const char *name, Bytes plain, Error *error)
{
    ImportedAsset *import = memory_new(1, sizeof *import);
    if (!contents_of_plain(&import->contents, plain, error)) {
        free(import);
        return NULL;
    }
    assert(import->contents.catalogue.entry_count == 1);
    CatalogueEntry *entry = import->contents.catalogue.entries;
    free(entry->name);
    entry->name = memory_copy_string(name);
    return import;
}

ImportedAsset *imported_asset_of_data(const char *name, Bytes content)
{
    Builder builder = {0};
    Buffer plain = {0};
    const bool is_made = builder_add_data(&builder, name, content, NULL) &&
                         builder_finish_whole(&builder, &plain, NULL);
    ImportedAsset *import = is_made ? imported_asset_new(name, buffer_bytes(&plain), NULL) : NULL;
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
    if (imported_asset_entry(import)->kind != ASSET_DATA) {
        return false;
    }
    const Bytes a = imported_asset_payload(import);
    const Bytes b = imported_asset_payload(other);
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

void imported_asset_free(ImportedAsset *import)
{
    if (import) {
        contents_close(&import->contents);
        free(import);
    }
}

static bool add_payload(Builder *out, const CatalogueEntry *entry, Bytes payload, Error *error)
{
    Sound sound = catalogue_sound(entry, NULL);
    if (entry->kind == ASSET_DATA) {
        return builder_add_data(out, entry->name, payload, error);
    }
    if (entry->ogg_size > 0) {
        return builder_add_ogg(out, entry->name, &sound, payload, error);
    }
    /* The builder takes plain samples, and the payload holds them as they are stored. */
    int16_t *samples = memory_new(payload.size / sizeof *samples, sizeof *samples);
    samples_decode(payload, entry->channels, samples);
    sound.samples = samples;
    const bool ok = builder_add_sound(out, entry->name, &sound, error);
    free(samples);
    return ok;
}

static bool add_frame(Builder *out, const char *sprite, const GroupContents *from,
                      const CatalogueFrame *frame, Error *error)
{
    return frame->picture == NO_PICTURE
               ? builder_add_frame(out, sprite, frame, &(CataloguePicture){0}, (Bytes){0}, error)
               : builder_add_frame(out, sprite, frame, &from->catalogue.pictures[frame->picture],
                                   from->rows[frame->picture], error);
}

static const CatalogueFrame *find_frame(const CatalogueEntry *sprite, const char *name)
{
    for (uint32_t i = 0; i < sprite->count; i++) {
        if (text_is(sprite->frames[i].name, name)) {
            return &sprite->frames[i];
        }
    }
    return NULL;
}

/* Whether a loose sprite holds only some frames of the packed one, and so replaces only those. */
static bool is_patch(const CatalogueEntry *entry, const CatalogueEntry *old)
{
    bool known = entry->kind == ASSET_SPRITE && entry->count < old->count;
    for (uint32_t i = 0; known && i < entry->count; i++) {
        known = find_frame(old, entry->frames[i].name) != NULL;
    }
    return known;
}

/* With the frames of `patch`, unless that is NULL. */
static bool add_entry(Builder *out, const GroupContents *base, size_t index,
                      const ImportedAsset *patch, Error *error)
{
    const CatalogueEntry *entry = &base->catalogue.entries[index];
    if (entry->kind != ASSET_SPRITE) {
        return add_payload(out, entry, base->payloads[index], error);
    }
    bool ok = true;
    for (uint32_t i = 0; ok && i < entry->count; i++) {
        const CatalogueFrame *frame = &entry->frames[i];
        const CatalogueFrame *own =
            patch ? find_frame(imported_asset_entry(patch), frame->name) : NULL;
        ok = own ? add_frame(out, entry->name, &patch->contents, own, error)
                 : add_frame(out, entry->name, base, frame, error);
    }
    return ok;
}

static int compare_entries(const CatalogueEntry *a, const CatalogueEntry *b)
{
    return catalogue_compare(a->name, a->kind, b->name, b->kind);
}

static int compare_imports(const void *left, const void *right)
{
    return compare_entries(imported_asset_entry(*(const ImportedAsset *const *)left),
                           imported_asset_entry(*(const ImportedAsset *const *)right));
}

static bool add_all(Builder *out, const GroupContents *base, const ImportedAsset **imports,
                    size_t count, Error *error)
{
    const Catalogue *catalogue = &base->catalogue;
    bool ok = true;
    /* Both lists are in the catalogue's order, so they are merged in one pass. */
    for (size_t packed = 0, loose = 0; ok && (packed < catalogue->entry_count || loose < count);) {
        int order = 1;
        if (loose == count) {
            order = -1;
        } else if (packed < catalogue->entry_count) {
            order =
                compare_entries(&catalogue->entries[packed], imported_asset_entry(imports[loose]));
        }
        if (order < 0) {
            ok = add_entry(out, base, packed, NULL, error);
        } else if (order == 0 &&
                   is_patch(imported_asset_entry(imports[loose]), &catalogue->entries[packed])) {
            ok = add_entry(out, base, packed, imports[loose], error);
        } else {
            ok = add_entry(out, &imports[loose]->contents, 0, NULL, error);
        }
        packed += order <= 0;
        loose += order >= 0;
    }
    return ok;
}

Assets *imported_assets_lay_over(const GroupContents *base, const ImportedAsset **imports,
                                 size_t count, Catalogue *layout, Error *error)
{
    if (count > 0) {
        qsort(imports, count, sizeof(void *), compare_imports);
    }
    Builder builder = {0};
    bool ok = add_all(&builder, base, imports, count, error);
    /* Laying out an atlas is slow, so the last layout or the pack's is used if the sizes allow. */
    if (ok && !builder_copy_layout(&builder, layout)) {
        builder_copy_layout(&builder, &base->catalogue);
    }
    Buffer plain = {0};
    ok = ok && builder_finish_whole(&builder, &plain, error);
    if (ok) {
        catalogue_free(layout);
        *layout = builder.catalogue;
        builder.catalogue = (Catalogue){0};
    }
    builder_free(&builder);
    Assets *assets = ok ? unpack_all(buffer_bytes(&plain), error) : NULL;
    buffer_free(&plain);
    return assets;
}
