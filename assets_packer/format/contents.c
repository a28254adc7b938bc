#include "assets_packer/format/contents.h"

#include <stdlib.h>
#include <string.h>

#include "assets_packer/format/text_asset.h"
#include "common/base/memory.h"

static void migrate_text(GroupContents *contents)
{
    const Catalogue *catalogue = &contents->catalogue;
    contents->migrated = memory_new(catalogue->entry_count, sizeof(Buffer));
    for (uint32_t i = 0; i < catalogue->entry_count; i++) {
        CatalogueEntry *entry = &catalogue->entries[i];
        Buffer *text = &contents->migrated[i];
        if (entry->kind == ASSET_DATA &&
            text_asset_migrate(text, entry->name, contents->payloads[i])) {
            contents->payloads[i] = buffer_bytes(text);
            entry->count = (uint32_t)text->size;
        }
    }
}

/* `reader` stands at the end of the catalogue. */
static void find_parts(GroupContents *contents, ByteReader reader)
{
    const Catalogue *catalogue = &contents->catalogue;
    contents->rows = memory_new(catalogue->picture_count, sizeof(Bytes));
    contents->payloads = memory_new(catalogue->entry_count, sizeof(Bytes));
    for (uint32_t i = 0; i < catalogue->picture_count; i++) {
        contents->rows[i] = bytes_take(&reader, catalogue_picture_size(&catalogue->pictures[i]));
    }
    for (uint32_t i = 0; i < catalogue->entry_count; i++) {
        contents->payloads[i] =
            bytes_take(&reader, (size_t)catalogue_entry_size(&catalogue->entries[i]));
    }
}

static bool read_plain(GroupContents *contents, Error *error)
{
    ByteReader reader = bytes_reader(buffer_bytes(&contents->plain));
    if (!catalogue_read(&contents->catalogue, &reader, error)) {
        return false;
    }
    find_parts(contents, reader);
    if (contents->catalogue.version == 1) {
        migrate_text(contents);
    }
    return true;
}

bool contents_open(GroupContents *contents, const PackFile *pack, const PackGroup *group,
                   const Secret *content, Error *error)
{
    *contents = (GroupContents){0};
    bool ok = pack_file_read_group(pack, group, content, &contents->plain, error) &&
              (read_plain(contents, error) ||
               error_wrap(error, "%s: group '%s'", pack->path.text, group->name.text));
    if (!ok) {
        contents_close(contents);
    }
    return ok;
}

bool contents_of_plain(GroupContents *contents, Bytes plain, Error *error)
{
    *contents = (GroupContents){0};
    buffer_add(&contents->plain, plain.data, plain.size);
    const bool ok = read_plain(contents, error);
    if (!ok) {
        contents_close(contents);
    }
    return ok;
}

void contents_close(GroupContents *contents)
{
    for (uint32_t i = 0; contents->migrated && i < contents->catalogue.entry_count; i++) {
        buffer_free(&contents->migrated[i]);
    }
    free(contents->migrated);
    buffer_free(&contents->plain);
    catalogue_free(&contents->catalogue);
    free(contents->rows);
    free(contents->payloads);
    free(contents->has_chunk);
    guarded_free(contents->keys);
    *contents = (GroupContents){0};
}

static const PackChunk *chunk_at(const GroupContents *contents, uint32_t number)
{
    return &contents->pack->index.chunks[contents->group->first_chunk + number];
}

bool contents_fetch(GroupContents *contents, Bytes part, Error *error)
{
    const PackFile *pack = contents->pack;
    uint8_t *start = contents->plain.data;
    for (uint32_t i = 0; pack && part.size > 0 && i < contents->group->chunk_count; i++) {
        const PackChunk *chunk = chunk_at(contents, i);
        if (!contents->has_chunk[i] && start < part.data + part.size &&
            start + chunk->plain_size > part.data) {
            if (!pack_index_open_chunk(&pack->index, contents->group->first_chunk + i,
                                       contents->keys, pack->content.data + chunk->offset, start,
                                       error)) {
                return error_wrap(error, "%s", pack->path.text);
            }
            contents->has_chunk[i] = true;
        }
        start += chunk->plain_size;
    }
    return true;
}

/* The catalogue does not say how long it is, and nearly always has the first chunk to itself. */
static bool fetch_catalogue(GroupContents *contents, ByteReader *reader, Error *error)
{
    const Bytes plain = buffer_bytes(&contents->plain);
    const size_t first_size = plain.size > 0 ? chunk_at(contents, 0)->plain_size : 0;
    *reader = bytes_reader(plain);
    if (!contents_fetch(contents, (Bytes){plain.data, first_size}, error)) {
        return false;
    }
    if (catalogue_read(&contents->catalogue, reader, NULL) && reader->at <= first_size) {
        return true;
    }
    catalogue_free(&contents->catalogue);
    *reader = bytes_reader(plain);
    return contents_fetch(contents, plain, error) &&
           (catalogue_read(&contents->catalogue, reader, error) ||
            error_wrap(error, "%s: group '%s'", contents->pack->path.text,
                       contents->group->name.text));
}

static bool fetch_outline(GroupContents *contents, Error *error)
{
    ByteReader reader;
    if (!fetch_catalogue(contents, &reader, error)) {
        return false;
    }
    find_parts(contents, reader);
    const Catalogue *catalogue = &contents->catalogue;
    for (uint32_t i = 0; i < catalogue->entry_count; i++) {
        if (catalogue->entries[i].kind == ASSET_DATA &&
            !contents_fetch(contents, contents->payloads[i], error)) {
            return false;
        }
    }
    if (catalogue->version == 1) {
        migrate_text(contents);
    }
    return true;
}

bool contents_open_lazily(GroupContents *contents, const PackFile *pack, const PackGroup *group,
                          const Secret *content, Error *error)
{
    /* Zeroed memory takes no room until it is written to. */
    const size_t size = group->plain_size;
    *contents = (GroupContents){.plain = {memory_new(size + 1, 1), size, size + 1},
                                .pack = pack,
                                .group = group,
                                .keys = chunk_keys_new(content),
                                .has_chunk = memory_new(group->chunk_count, sizeof(bool))};
    const bool ok = pack_file_check_key(pack, content, error) && fetch_outline(contents, error);
    if (!ok) {
        contents_close(contents);
    }
    return ok;
}

const PackChunk *contents_find_chunk(const GroupContents *contents, Bytes plain)
{
    const uint8_t *start = contents->plain.data;
    for (uint32_t i = 0; contents->pack && i < contents->group->chunk_count; i++) {
        const PackChunk *chunk = chunk_at(contents, i);
        if (contents->has_chunk[i] && chunk->plain_size == plain.size &&
            memcmp(start, plain.data, plain.size) == 0) {
            return chunk;
        }
        start += chunk->plain_size;
    }
    return NULL;
}
