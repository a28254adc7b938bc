#include "assets_packer/import/builder.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "assets_packer/atlas/atlas.h"
#include "assets_packer/format/index.h"
#include "assets_packer/format/samples.h"
#include "common/base/memory.h"

enum { CHAIN_COUNT = 1 << 14 };

static Buffer *parts_add(Parts *parts)
{
    parts->items = memory_reserve(parts->items, &parts->capacity, parts->count + 1, sizeof(Buffer));
    parts->items[parts->count] = (Buffer){0};
    return &parts->items[parts->count++];
}

static void parts_move(Parts *from, Parts *to)
{
    for (size_t i = 0; i < from->count; i++) {
        *parts_add(to) = from->items[i];
    }
    from->count = 0;
}

Bytes *parts_chunks(const Parts *parts, size_t *count)
{
    Bytes *chunks = NULL;
    size_t capacity = 0;
    *count = 0;
    for (const Buffer *part = parts->items; part < parts->items + parts->count; part++) {
        for (size_t at = 0; at < part->size; at += CHUNK_PLAIN_LIMIT) {
            size_t size = part->size - at < CHUNK_PLAIN_LIMIT ? part->size - at : CHUNK_PLAIN_LIMIT;
            chunks = memory_reserve(chunks, &capacity, *count + 1, sizeof *chunks);
            chunks[(*count)++] = (Bytes){part->data + at, size};
        }
    }
    return chunks;
}

void parts_free(Parts *parts)
{
    for (size_t i = 0; i < parts->count; i++) {
        buffer_free(&parts->items[i]);
    }
    free(parts->items);
    *parts = (Parts){0};
}

static bool count_bytes(Builder *builder, size_t size, Error *error)
{
    builder->plain_size += size;
    return builder->plain_size <= GROUP_PLAIN_LIMIT ||
           error_set(error, "the group would be over the limit of %d MiB", GROUP_PLAIN_LIMIT >> 20);
}

static CatalogueEntry *add_entry(Builder *builder, const char *name, AssetKind kind)
{
    Catalogue *catalogue = &builder->catalogue;
    catalogue->entries = memory_reserve(catalogue->entries, &builder->entry_capacity,
                                        catalogue->entry_count + 1, sizeof(CatalogueEntry));
    CatalogueEntry *entry = &catalogue->entries[catalogue->entry_count++];
    *entry = (CatalogueEntry){.name = memory_copy_string(name), .kind = kind};
    return entry;
}

static CatalogueFrame *add_frame(Builder *builder, const char *sprite)
{
    Catalogue *catalogue = &builder->catalogue;
    CatalogueEntry *entry =
        catalogue->entry_count > 0 ? &catalogue->entries[catalogue->entry_count - 1] : NULL;
    /* A sprite's frames arrive together, so only the last entry can be theirs. */
    if (!entry || catalogue_compare(entry->name, entry->kind, sprite, ASSET_SPRITE) != 0) {
        entry = add_entry(builder, sprite, ASSET_SPRITE);
        builder->frame_capacity = 0;
        /* Each sprite's pixels start a new chunk, so a change to one leaves the others' chunks
         * alone. */
        parts_add(&builder->pixels);
    }
    entry->frames = memory_reserve(entry->frames, &builder->frame_capacity, entry->count + 1,
                                   sizeof(CatalogueFrame));
    return &entry->frames[entry->count++];
}

static bool same_size(const CataloguePicture *a, const CataloguePicture *b)
{
    return a->width == b->width && a->height == b->height;
}

static bool store_picture(Builder *builder, const CataloguePicture *picture, Bytes rows,
                          uint32_t *number, Error *error)
{
    Catalogue *catalogue = &builder->catalogue;
    if (!builder->chains) {
        builder->chains = memory_new(CHAIN_COUNT, sizeof *builder->chains);
    }
    /* Frames with the same pixels share one picture. A checksum narrows the search to one chain. */
    uint32_t *chain = &builder->chains[crc32_z(0, rows.data, rows.size) % CHAIN_COUNT];
    for (uint32_t link = *chain; link > 0; link = builder->places[*number].next) {
        *number = link - 1;
        const CataloguePicture *other = &catalogue->pictures[*number];
        RowsPlace place = builder->places[*number];
        if (same_size(other, picture) && other->channels == picture->channels &&
            !memcmp(builder->pixels.items[place.part].data + place.offset, rows.data, rows.size)) {
            return true;
        }
    }
    if (!count_bytes(builder, rows.size, error)) {
        return false;
    }
    *number = catalogue->picture_count;
    size_t count = ++catalogue->picture_count;
    catalogue->pictures =
        memory_reserve(catalogue->pictures, &builder->picture_capacity, count, sizeof *picture);
    builder->places =
        memory_reserve(builder->places, &builder->place_capacity, count, sizeof(RowsPlace));
    size_t part = builder->pixels.count - 1;
    catalogue->pictures[*number] = *picture;
    builder->places[*number] = (RowsPlace){part, builder->pixels.items[part].size, *chain};
    /* Links count from 1, so that 0 can end a chain. */
    *chain = *number + 1;
    buffer_add(&builder->pixels.items[part], rows.data, rows.size);
    return true;
}

bool builder_add_frame(Builder *builder, const char *sprite, const CatalogueFrame *frame,
                       const CataloguePicture *picture, Bytes rows, Error *error)
{
    CatalogueFrame *added = add_frame(builder, sprite);
    *added = *frame;
    added->name = memory_copy_string(frame->name);
    added->picture = NO_PICTURE;
    return picture->width == 0 || store_picture(builder, picture, rows, &added->picture, error);
}

static bool add_sound_entry(Builder *builder, const char *name, const Sound *sound, size_t ogg_size,
                            Error *error)
{
    CatalogueEntry *entry = add_entry(builder, name, ASSET_SOUND);
    entry->count = sound->frame_count;
    entry->rate = sound->rate;
    entry->channels = sound->channels;
    entry->ogg_size = (uint32_t)ogg_size;
    entry->loop_start = sound->loop_start;
    entry->loop_end = sound->loop_end;
    /* While an Ogg is unpacked, both the file and its samples are in memory. */
    return count_bytes(builder, (size_t)catalogue_loaded_size(entry) + ogg_size, error);
}

bool builder_add_sound(Builder *builder, const char *name, const Sound *sound, Error *error)
{
    if (!add_sound_entry(builder, name, sound, 0, error)) {
        return false;
    }
    samples_encode(sound, parts_add(&builder->payloads));
    return true;
}

bool builder_add_ogg(Builder *builder, const char *name, const Sound *sound, Bytes content,
                     Error *error)
{
    if (!add_sound_entry(builder, name, sound, content.size, error)) {
        return false;
    }
    buffer_add(parts_add(&builder->payloads), content.data, content.size);
    return true;
}

bool builder_add_data(Builder *builder, const char *name, Bytes content, Error *error)
{
    if (!count_bytes(builder, content.size, error)) {
        return false;
    }
    add_entry(builder, name, ASSET_DATA)->count = (uint32_t)content.size;
    buffer_add(parts_add(&builder->payloads), content.data, content.size);
    return true;
}

bool builder_add_stored(Builder *builder, const CatalogueEntry *entry, Bytes payload, Error *error)
{
    if (entry->kind == ASSET_DATA) {
        return builder_add_data(builder, entry->name, payload, error);
    }
    const Sound sound = catalogue_sound(entry, NULL);
    if (!add_sound_entry(builder, entry->name, &sound, entry->ogg_size, error)) {
        return false;
    }
    buffer_add(parts_add(&builder->payloads), payload.data, payload.size);
    return true;
}

bool builder_copy_layout(Builder *builder, const Catalogue *other)
{
    Catalogue *catalogue = &builder->catalogue;
    /* A layout depends only on the pictures' sizes, and is slow to make. */
    bool same = catalogue->picture_count == other->picture_count;
    for (uint32_t i = 0; same && i < other->picture_count; i++) {
        same = same_size(&catalogue->pictures[i], &other->pictures[i]);
    }
    if (!same) {
        return false;
    }
    for (uint32_t i = 0; i < other->picture_count; i++) {
        catalogue->pictures[i].page = other->pictures[i].page;
        catalogue->pictures[i].x = other->pictures[i].x;
        catalogue->pictures[i].y = other->pictures[i].y;
    }
    memcpy(catalogue->pages, other->pages, sizeof other->pages);
    catalogue->page_count = other->page_count;
    return true;
}

bool builder_finish(Builder *builder, Parts *out, Error *error)
{
    /* Pages are there already if a layout was copied. */
    if (builder->catalogue.page_count == 0 && !atlas_lay_out(&builder->catalogue, error)) {
        return false;
    }
    catalogue_write(&builder->catalogue, parts_add(out));
    parts_move(&builder->pixels, out);
    parts_move(&builder->payloads, out);
    return count_bytes(builder, out->items[0].size, error);
}

bool builder_finish_whole(Builder *builder, Buffer *out, Error *error)
{
    Parts parts = {0};
    const bool ok = builder_finish(builder, &parts, error);
    for (size_t i = 0; ok && i < parts.count; i++) {
        buffer_add(out, parts.items[i].data, parts.items[i].size);
    }
    parts_free(&parts);
    return ok;
}

void builder_free(Builder *builder)
{
    catalogue_free(&builder->catalogue);
    free(builder->places);
    free(builder->chains);
    parts_free(&builder->pixels);
    parts_free(&builder->payloads);
}
