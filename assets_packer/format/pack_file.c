#include "assets_packer/format/pack_file.h"

#include "assets_packer/format/unpack.h"

bool pack_file_open(PackFile *pack, const char *path, const PublicKey *publisher, Error *error)
{
    *pack = (PackFile){.path = file_path("%s", path)};
    if (!file_read(path, PACK_SIZE_LIMIT, &pack->content, error)) {
        return false;
    }
    Bytes content = buffer_bytes(&pack->content);
    if (!pack_index_read(&pack->index, content, content.size, publisher, error)) {
        buffer_free(&pack->content);
        return error_wrap(error, "%s", path);
    }
    return true;
}

void pack_file_close(PackFile *pack)
{
    pack_index_free(&pack->index);
    buffer_free(&pack->content);
}

bool pack_file_verify(const PackFile *pack, Error *error)
{
    for (uint32_t i = 0; i < pack->index.chunk_count; i++) {
        const uint8_t *sealed = pack->content.data + pack->index.chunks[i].offset;
        if (!pack_index_check_chunk(&pack->index, i, sealed, error)) {
            return error_wrap(error, "%s", pack->path.text);
        }
    }
    return true;
}

bool pack_file_check_key(const PackFile *pack, const Secret *content, Error *error)
{
    ChunkKeys *keys = chunk_keys_new(content);
    bool ok = pack_index_check_keys(&pack->index, keys, error);
    guarded_free(keys);
    return ok || error_wrap(error, "%s", pack->path.text);
}

bool pack_file_read_group(const PackFile *pack, const PackGroup *group, const Secret *content,
                          Buffer *plain, Error *error)
{
    const PackIndex *index = &pack->index;
    ChunkKeys *keys = chunk_keys_new(content);
    bool ok = pack_index_check_keys(index, keys, error);
    uint8_t *room = buffer_extend(plain, group->plain_size);
    for (uint32_t i = group->first_chunk; ok && i < group->first_chunk + group->chunk_count; i++) {
        const uint8_t *sealed = pack->content.data + index->chunks[i].offset;
        ok = pack_index_open_chunk(index, i, keys, sealed, room, error);
        room += index->chunks[i].plain_size;
    }
    guarded_free(keys);
    return ok || error_wrap(error, "%s", pack->path.text);
}

static Assets *load_group(const PackFile *pack, const Secret *content, const char *name,
                          Error *error)
{
    const PackGroup *group = pack_index_group(&pack->index, name, error);
    if (!group) {
        error_prepend(error, "%s", pack->path.text);
        return NULL;
    }
    Buffer plain = {0};
    Assets *assets = NULL;
    if (pack_file_read_group(pack, group, content, &plain, error)) {
        assets = unpack_all(buffer_bytes(&plain), error);
        if (!assets) {
            error_prepend(error, "%s: group '%s'", pack->path.text, name);
        }
    }
    buffer_free(&plain);
    return assets;
}

Assets *pack_load_group(const char *path, const char *keys, const char *group, Error *error)
{
    PublicKey publisher;
    PackFile pack;
    if (!keys_load_publisher(keys, &publisher, error) ||
        !pack_file_open(&pack, path, &publisher, error)) {
        return NULL;
    }
    Secret *content = keys_load_content(keys, error);
    Assets *assets = content ? load_group(&pack, content, group, error) : NULL;
    guarded_free(content);
    pack_file_close(&pack);
    return assets;
}
