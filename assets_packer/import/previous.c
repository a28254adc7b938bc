#include "assets_packer/import/previous.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common/base/memory.h"

static bool is_ordinary_file(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static Bytes head_of(Bytes pack)
{
    Bytes head = {pack.data, 0};
    pack_head_size(pack, pack.size, &head.size, NULL);
    return head;
}

void previous_open(PreviousPack *previous, const char *path, const Keys *keys)
{
    *previous = (PreviousPack){.path = path, .keys = keys, .stamp_key = stamps_key(keys->content)};
    FilePath stamps = file_path("%s" STAMPS_SUFFIX, path);
    Buffer content = {0};
    if (is_ordinary_file(path) && is_ordinary_file(stamps.text) &&
        file_read(stamps.text, PACK_HEAD_LIMIT, &content, NULL) &&
        pack_file_open(&previous->pack, path, &keys->publisher, NULL) &&
        /* Stamps that are not this very pack's say nothing of it, so the pack is not used. */
        !stamps_read(&previous->known, previous->stamp_key,
                     head_of(buffer_bytes(&previous->pack.content)), buffer_bytes(&content))) {
        pack_file_close(&previous->pack);
    }
    buffer_free(&content);
}

void previous_close(PreviousPack *previous)
{
    contents_close(&previous->contents);
    pack_file_close(&previous->pack);
    stamps_free(&previous->known);
    stamps_free(&previous->made);
    guarded_free(previous->stamp_key);
}

void previous_enter(PreviousPack *previous, const char *group)
{
    contents_close(&previous->contents);
    previous->group = pack_index_group(&previous->pack.index, group, NULL);
    if (previous->group && !contents_open(&previous->contents, &previous->pack, previous->group,
                                          previous->keys->content, NULL)) {
        previous->group = NULL;
    }
}

bool previous_stamp(PreviousPack *previous, Bytes description)
{
    Digest stamp = stamps_make(previous->stamp_key, description);
    /* The next build needs the stamp, whether or not the last one had it. */
    stamps_add(&previous->made, stamp);
    return stamps_have(&previous->known, stamp);
}

static int compare_entries(const void *left, const void *right)
{
    const CatalogueEntry *a = left;
    const CatalogueEntry *b = right;
    return catalogue_compare(a->name, a->kind, b->name, b->kind);
}

const CatalogueEntry *previous_entry(const PreviousPack *previous, const char *name, AssetKind kind)
{
    const Catalogue *catalogue = &previous->contents.catalogue;
    const CatalogueEntry wanted = {(char *)name, .kind = kind};
    return previous->group ? bsearch(&wanted, catalogue->entries, catalogue->entry_count,
                                     sizeof wanted, compare_entries)
                           : NULL;
}

const CatalogueFrame *previous_frame(const PreviousPack *previous, const char *sprite,
                                     const char *name)
{
    const CatalogueEntry *entry = previous_entry(previous, sprite, ASSET_SPRITE);
    for (uint32_t i = 0; entry && i < entry->count; i++) {
        if (strcmp(entry->frames[i].name, name) == 0) {
            return &entry->frames[i];
        }
    }
    return NULL;
}

static Bytes find_chunk(const PreviousPack *previous, Bytes wanted)
{
    const uint8_t *plain = previous->contents.plain.data;
    for (uint32_t i = 0; previous->group && i < previous->group->chunk_count; i++) {
        const PackChunk *chunk = &previous->pack.index.chunks[previous->group->first_chunk + i];
        /* The same plain bytes seal to the same chunk, so the old one can be copied. */
        if (chunk->plain_size == wanted.size && memcmp(plain, wanted.data, wanted.size) == 0) {
            return (Bytes){previous->pack.content.data + chunk->offset, chunk->size};
        }
        plain += chunk->plain_size;
    }
    return (Bytes){0};
}

size_t previous_find_chunks(const PreviousPack *previous, PlainGroup *group, size_t *count)
{
    size_t found = 0;
    group->sealed = parts_chunks(&group->parts, count);
    for (size_t i = 0; i < *count; i++) {
        group->sealed[i] = find_chunk(previous, group->sealed[i]);
        found += group->sealed[i].data != NULL;
    }
    return found;
}

bool previous_save_stamps(PreviousPack *previous, Bytes pack, Error *error)
{
    /* A pack that went to a pipe or a device cannot be read back, so stamps would be of no use. */
    if (!is_ordinary_file(previous->path)) {
        return true;
    }
    Buffer content = stamps_write(&previous->made, previous->stamp_key, head_of(pack));
    bool ok = file_save(file_path("%s" STAMPS_SUFFIX, previous->path).text, buffer_bytes(&content),
                        error);
    buffer_free(&content);
    return ok;
}
