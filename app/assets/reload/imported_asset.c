#include "app/assets/reload/imported_asset.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "assets_packer/format/samples.h"
#include "assets_packer/format/unpack.h"
#include "common/base/hash.h"
#include "common/base/memory.h"
#include "common/base/text.h"

ImportedAsset *imported_asset_new(Importer *importer, const PlanItem *items, size_t count,
                                  Error *error)
{
    /* There is no earlier pack to take frames from. */
    Secret no_key = {{0}};
    PreviousPack nothing = {.stamp_key = &no_key};
    importer->previous = &nothing;
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        ok = importer_add(importer, &items[i], error);
    }
    stamps_free(&nothing.made);
    ImportedAsset *import = memory_new(1, sizeof *import);
    import->builder = importer->builder;
    importer->builder = (Builder){0};
    importer->previous = NULL;
    if (!ok) {
        imported_asset_free(import);
        return NULL;
    }
    return import;
}

ImportedAsset *imported_asset_of_data(const char *name, Bytes content)
{
    ImportedAsset *import = memory_new(1, sizeof *import);
    const bool added = builder_add_data(&import->builder, name, content, NULL);
    assert(added);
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
        builder_free(&import->builder);
        free(import);
    }
}

static bool add_payload(Builder *out, const CatalogueEntry *entry, Bytes payload, Error *error)
{
    Sound sound = {NULL, entry->count, entry->rate, entry->channels};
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

static bool add_own_frame(Builder *out, const ImportedAsset *import, const CatalogueFrame *frame,
                          Error *error)
{
    const Builder *own = &import->builder;
    CataloguePicture picture = {0};
    Bytes rows = {0};
    if (frame->picture != NO_PICTURE) {
        const RowsPlace place = own->places[frame->picture];
        picture = own->catalogue.pictures[frame->picture];
        rows = (Bytes){own->pixels.items[place.part].data + place.offset,
                       catalogue_picture_size(&picture)};
    }
    return builder_add_frame(out, imported_asset_entry(import)->name, frame, &picture, rows, error);
}

static bool add_import(Builder *out, const ImportedAsset *import, Error *error)
{
    const CatalogueEntry *entry = imported_asset_entry(import);
    if (entry->kind != ASSET_SPRITE) {
        return add_payload(out, entry, imported_asset_payload(import), error);
    }
    bool ok = true;
    for (uint32_t i = 0; ok && i < entry->count; i++) {
        ok = add_own_frame(out, import, &entry->frames[i], error);
    }
    return ok;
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
static bool add_packed(Builder *out, const GroupContents *base, size_t index,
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
        if (own) {
            ok = add_own_frame(out, patch, own, error);
        } else if (frame->picture == NO_PICTURE) {
            ok = builder_add_frame(out, entry->name, frame, &(CataloguePicture){0}, (Bytes){0},
                                   error);
        } else {
            ok = builder_add_frame(out, entry->name, frame,
                                   &base->catalogue.pictures[frame->picture],
                                   base->rows[frame->picture], error);
        }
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
            ok = add_packed(out, base, packed, NULL, error);
        } else if (order == 0 &&
                   is_patch(imported_asset_entry(imports[loose]), &catalogue->entries[packed])) {
            ok = add_packed(out, base, packed, imports[loose], error);
        } else {
            ok = add_import(out, imports[loose], error);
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
    Parts parts = {0};
    bool ok = add_all(&builder, base, imports, count, error);
    /* Laying out an atlas is slow, so the last layout or the pack's is used if the sizes allow. */
    if (ok && !builder_copy_layout(&builder, layout)) {
        builder_copy_layout(&builder, &base->catalogue);
    }
    ok = ok && builder_finish(&builder, &parts, error);
    Buffer plain = {0};
    for (size_t i = 0; ok && i < parts.count; i++) {
        buffer_add(&plain, parts.items[i].data, parts.items[i].size);
    }
    if (ok) {
        catalogue_free(layout);
        *layout = builder.catalogue;
        builder.catalogue = (Catalogue){0};
    }
    parts_free(&parts);
    builder_free(&builder);
    Assets *assets = ok ? unpack_all(buffer_bytes(&plain), error) : NULL;
    buffer_free(&plain);
    return assets;
}
