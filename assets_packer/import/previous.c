#include "assets_packer/import/previous.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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

void previous_open(PreviousPack *previous, const char *path, const Keys *keys, const Digest *base)
{
    *previous = (PreviousPack){.path = path, .keys = keys, .stamp_key = stamps_key(keys->content)};
    /* Stamps that were made over another base then fail their check. */
    for (size_t i = 0; base && i < KEY_SIZE; i++) {
        previous->stamp_key->bytes[i] ^= base->bytes[i];
    }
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

/* The stamps list the digest itself, and a stamp that ties it to its description. */
static Digest tie(const PreviousPack *previous, Bytes description, const Digest *digest)
{
    Buffer both = {0};
    buffer_add(&both, description.data, description.size);
    buffer_add(&both, digest->bytes, DIGEST_SIZE);
    const Digest stamp = stamps_make(previous->stamp_key, buffer_bytes(&both));
    buffer_free(&both);
    return stamp;
}

void previous_remember(PreviousPack *previous, Bytes description, Digest digest)
{
    stamps_add(&previous->made, digest);
    stamps_add(&previous->made, tie(previous, description, &digest));
}

bool previous_recall(const PreviousPack *previous, Bytes description, Digest *digest)
{
    const Stamps *known = &previous->known;
    for (size_t i = 0; i < known->count; i++) {
        if (stamps_have(known, tie(previous, description, &known->items[i]))) {
            *digest = known->items[i];
            return true;
        }
    }
    return false;
}

void previous_enter(PreviousPack *previous, const char *group)
{
    GroupContents *contents = &previous->contents;
    contents_close(contents);
    previous->group = pack_index_group(&previous->pack.index, group, NULL);
    if (previous->group && !contents_open_lazily(contents, &previous->pack, previous->group,
                                                 previous->keys->content, NULL)) {
        previous->group = NULL;
    }
    /* Sounds are read anew from their sources, and only then compared with these. */
    for (uint32_t i = 0; i < contents->catalogue.entry_count; i++) {
        if (contents->catalogue.entries[i].kind == ASSET_SOUND) {
            contents_fetch(contents, contents->payloads[i], NULL);
        }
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

const CatalogueFrame *previous_frame(PreviousPack *previous, const char *sprite, const char *name)
{
    const CatalogueEntry *entry = previous_entry(previous, sprite, ASSET_SPRITE);
    for (uint32_t i = 0; entry && i < entry->count; i++) {
        const CatalogueFrame *frame = &entry->frames[i];
        if (strcmp(frame->name, name) == 0) {
            GroupContents *contents = &previous->contents;
            const bool is_whole = frame->picture == NO_PICTURE ||
                                  contents_fetch(contents, contents->rows[frame->picture], NULL);
            return is_whole ? frame : NULL;
        }
    }
    return NULL;
}

Bytes previous_find_chunk(const PreviousPack *previous, Bytes plain)
{
    /* The same plain bytes seal to the same chunk, so the old one can be copied. */
    const PackChunk *chunk = contents_find_chunk(&previous->contents, plain);
    return chunk ? (Bytes){previous->pack.content.data + chunk->offset, chunk->size} : (Bytes){0};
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
