#include "app/assets/reload/piece.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "assets_packer/format/samples.h"
#include "assets_packer/format/unpack.h"
#include "common/base/hash.h"
#include "common/base/memory.h"

Piece *piece_import(Importer *importer, const PlanItem *items, size_t count, Error *error)
{
    /* There is no earlier pack to take frames from. */
    Secret no_key = {{0}};
    Previous nothing = {.stamp_key = &no_key};
    importer->previous = &nothing;
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        ok = importer_add(importer, &items[i], error);
    }
    stamps_free(&nothing.made);
    Piece *piece = memory_new(1, sizeof *piece);
    piece->builder = importer->builder;
    importer->builder = (Builder){0};
    importer->previous = NULL;
    if (!ok) {
        piece_free(piece);
        return NULL;
    }
    return piece;
}

Piece *piece_of_data(const char *name, Bytes content)
{
    Piece *piece = memory_new(1, sizeof *piece);
    const bool added = builder_add_data(&piece->builder, name, content, NULL);
    assert(added);
    Hash hash = {0};
    hash_add_bytes(&hash, content);
    piece->stamp = hash.value;
    return piece;
}

bool piece_is_same_data(const Piece *piece, const Piece *other)
{
    if (piece_entry(piece)->kind != ASSET_DATA) {
        return false;
    }
    const Bytes a = piece_payload(piece);
    const Bytes b = piece_payload(other);
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

void piece_free(Piece *piece)
{
    if (piece) {
        builder_free(&piece->builder);
        free(piece);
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
    int16_t *samples = memory_new(payload.size / sizeof *samples, sizeof *samples);
    samples_decode(payload, entry->channels, samples);
    sound.samples = samples;
    const bool ok = builder_add_sound(out, entry->name, &sound, error);
    free(samples);
    return ok;
}

static bool add_own_frame(Builder *out, const Piece *piece, const CatalogueFrame *frame,
                          Error *error)
{
    const Builder *own = &piece->builder;
    CataloguePicture picture = {0};
    Bytes rows = {0};
    if (frame->picture != NO_PICTURE) {
        const RowsPlace place = own->places[frame->picture];
        picture = own->catalogue.pictures[frame->picture];
        rows = (Bytes){own->pixels.items[place.part].data + place.offset,
                       catalogue_picture_size(&picture)};
    }
    return builder_add_frame(out, piece_entry(piece)->name, frame, &picture, rows, error);
}

static bool add_piece(Builder *out, const Piece *piece, Error *error)
{
    const CatalogueEntry *entry = piece_entry(piece);
    if (entry->kind != ASSET_SPRITE) {
        return add_payload(out, entry, piece_payload(piece), error);
    }
    bool ok = true;
    for (uint32_t i = 0; ok && i < entry->count; i++) {
        ok = add_own_frame(out, piece, &entry->frames[i], error);
    }
    return ok;
}

static const CatalogueFrame *find_frame(const CatalogueEntry *sprite, const char *name)
{
    for (uint32_t i = 0; i < sprite->count; i++) {
        if (strcmp(sprite->frames[i].name, name) == 0) {
            return &sprite->frames[i];
        }
    }
    return NULL;
}

static bool is_patch(const CatalogueEntry *entry, const CatalogueEntry *old)
{
    bool known = entry->kind == ASSET_SPRITE && entry->count < old->count;
    for (uint32_t i = 0; known && i < entry->count; i++) {
        known = find_frame(old, entry->frames[i].name) != NULL;
    }
    return known;
}

/* With the frames of `patch`, unless that is NULL. */
static bool add_packed(Builder *out, const Contents *base, size_t index, const Piece *patch,
                       Error *error)
{
    const CatalogueEntry *entry = &base->catalogue.entries[index];
    if (entry->kind != ASSET_SPRITE) {
        return add_payload(out, entry, base->payloads[index], error);
    }
    bool ok = true;
    for (uint32_t i = 0; ok && i < entry->count; i++) {
        const CatalogueFrame *frame = &entry->frames[i];
        const CatalogueFrame *own = patch ? find_frame(piece_entry(patch), frame->name) : NULL;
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

static int compare_pieces(const void *left, const void *right)
{
    return compare_entries(piece_entry(*(const Piece *const *)left),
                           piece_entry(*(const Piece *const *)right));
}

static bool add_all(Builder *out, const Contents *base, const Piece **pieces, size_t count,
                    Error *error)
{
    const Catalogue *catalogue = &base->catalogue;
    bool ok = true;
    for (size_t packed = 0, loose = 0; ok && (packed < catalogue->entry_count || loose < count);) {
        const int order =
            loose == count ? -1
            : packed == catalogue->entry_count
                ? 1
                : compare_entries(&catalogue->entries[packed], piece_entry(pieces[loose]));
        const Piece *piece = order >= 0 ? pieces[loose++] : NULL;
        ok = !piece || (order == 0 && is_patch(piece_entry(piece), &catalogue->entries[packed]))
                 ? add_packed(out, base, packed, piece, error)
                 : add_piece(out, piece, error);
        packed += order <= 0;
    }
    return ok;
}

Assets *pieces_lay_over(const Contents *base, const Piece **pieces, size_t count, Catalogue *layout,
                        Error *error)
{
    if (count > 0) {
        qsort(pieces, count, sizeof(void *), compare_pieces);
    }
    Builder builder = {0};
    Parts parts = {0};
    bool ok = add_all(&builder, base, pieces, count, error);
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
