#include "assets_packer/format/index.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"

enum {
    HEAD_LEAST = PACK_HEADER_SIZE + KEY_SIZE + SIGNATURE_SIZE,
    GROUP_ENTRY_LEAST = 1 + 4,
    CHUNK_ENTRY_SIZE = DIGEST_SIZE + 4 + 4,
};

static const RecordType PACK = {"REEFPACK", 1, "a pack"};

void pack_index_write(const PackIndex *index, const Secret *signing, Buffer *out)
{
    /* Room for the header, which holds the head's size and so is filled in last. */
    buffer_extend(out, PACK_HEADER_SIZE);
    buffer_add(out, index->publisher.bytes, KEY_SIZE);
    buffer_add(out, index->key_id.bytes, DIGEST_SIZE);
    buffer_add(out, index->content.bytes, DIGEST_SIZE);
    record_add_name(out, index->label.text);
    buffer_add_u32(out, index->group_count);
    for (uint32_t i = 0; i < index->group_count; i++) {
        record_add_name(out, index->groups[i].name.text);
        buffer_add_u32(out, index->groups[i].chunk_count);
    }
    buffer_add_u32(out, index->chunk_count);
    for (uint32_t i = 0; i < index->chunk_count; i++) {
        buffer_add(out, index->chunks[i].digest.bytes, DIGEST_SIZE);
        buffer_add_u32(out, index->chunks[i].size);
        buffer_add_u32(out, index->chunks[i].plain_size);
    }
    ByteWriter header = bytes_writer(out->data, PACK_HEADER_SIZE);
    record_put_start(&header, &PACK);
    bytes_put_u32(&header, (uint32_t)(out->size + SIGNATURE_SIZE));
    /* The signature covers the chunks' digests, and through them the whole pack. */
    Signature signature = key_sign(signing, buffer_bytes(out));
    buffer_add(out, signature.bytes, SIGNATURE_SIZE);
}

bool pack_head_size(Bytes start, size_t pack_size, size_t *head_size, Error *error)
{
    ByteReader reader = bytes_reader(start);
    if (!record_get_start(&reader, &PACK, error)) {
        return false;
    }
    *head_size = bytes_get_u32(&reader);
    if (!reader.failed && (*head_size < HEAD_LEAST || *head_size > PACK_HEAD_LIMIT)) {
        return error_set(error, "at byte %d: damaged: no index is %zu bytes long",
                         RECORD_START_SIZE, *head_size);
    }
    if (reader.failed || *head_size > pack_size) {
        return error_set(error, "at byte %zu: truncated: the pack ends within its index",
                         pack_size);
    }
    return true;
}

static bool check_signature(Bytes head, const PublicKey *publisher, Error *error)
{
    Bytes message = {head.data, head.size - SIGNATURE_SIZE};
    Signature signature;
    memcpy(signature.bytes, head.data + message.size, SIGNATURE_SIZE);
    if (key_verify(publisher, message, &signature)) {
        return true;
    }
    /* The key that the pack names is trusted only to choose the words. */
    PublicKey named;
    memcpy(named.bytes, head.data + PACK_HEADER_SIZE, KEY_SIZE);
    if (key_verify(&named, message, &signature)) {
        return error_set(error, "index: signed by another publisher: key %s, not %s",
                         key_fingerprint(&named).text, key_fingerprint(publisher).text);
    }
    return error_set(error, "index, bytes 0 to %zu: damaged: the signature does not match",
                     head.size - 1);
}

static bool read_fields(PackIndex *index, ByteReader *reader)
{
    bytes_take(reader, PACK_HEADER_SIZE);
    bytes_get(reader, index->publisher.bytes, KEY_SIZE);
    bytes_get(reader, index->key_id.bytes, DIGEST_SIZE);
    bytes_get(reader, index->content.bytes, DIGEST_SIZE);
    index->label = record_get_name(reader);
    index->group_count = record_get_count(reader, GROUP_ENTRY_LEAST);
    /* A group takes far more memory than its entry takes bytes, so the count is checked first. */
    if (index->group_count > PACK_GROUP_LIMIT) {
        return false;
    }
    index->groups = memory_new(index->group_count, sizeof *index->groups);
    for (uint32_t i = 0; i < index->group_count; i++) {
        index->groups[i].name = record_get_name(reader);
        index->groups[i].chunk_count = bytes_get_u32(reader);
    }
    index->chunk_count = record_get_count(reader, CHUNK_ENTRY_SIZE);
    index->chunks = memory_new(index->chunk_count, sizeof *index->chunks);
    for (uint32_t i = 0; i < index->chunk_count; i++) {
        bytes_get(reader, index->chunks[i].digest.bytes, DIGEST_SIZE);
        index->chunks[i].size = bytes_get_u32(reader);
        index->chunks[i].plain_size = bytes_get_u32(reader);
    }
    return record_ended(reader);
}

static bool lay_out_group(PackGroup *group, PackChunk *chunks)
{
    for (PackChunk *chunk = chunks; chunk < chunks + group->chunk_count; chunk++) {
        if (chunk->size <= CHUNK_SEAL_SIZE || chunk->size > CHUNK_SEALED_LIMIT ||
            chunk->plain_size > CHUNK_PLAIN_LIMIT) {
            return false;
        }
        chunk->offset = group->offset + group->size;
        group->size += chunk->size;
        group->plain_size += chunk->plain_size;
        if (group->offset + group->size > PACK_SIZE_LIMIT ||
            group->plain_size > GROUP_PLAIN_LIMIT) {
            return false;
        }
    }
    return group->chunk_count > 0;
}

/* Works out every offset and total, moving `*end` from the end of the head to that of the pack. */
static bool lay_out(PackIndex *index, size_t *end)
{
    uint32_t used = 0;
    for (PackGroup *group = index->groups; group < index->groups + index->group_count; group++) {
        group->first_chunk = used;
        group->offset = (uint32_t)*end;
        if (group->chunk_count > index->chunk_count - used ||
            !lay_out_group(group, index->chunks + used)) {
            return false;
        }
        used += group->chunk_count;
        *end += group->size;
    }
    return used == index->chunk_count;
}

static bool read_signed(PackIndex *index, Bytes head, size_t pack_size, Error *error)
{
    ByteReader reader = bytes_reader((Bytes){head.data, head.size - SIGNATURE_SIZE});
    size_t end = head.size;
    /* Even a signed index is checked, since sizes from it go on to allocate and to index. */
    if (!read_fields(index, &reader) || !lay_out(index, &end)) {
        return error_set(error, "index: signed, but malformed or over a limit");
    }
    if (pack_size < end) {
        return error_set(error, "at byte %zu: truncated: the index describes %zu bytes", pack_size,
                         end);
    }
    if (pack_size > end) {
        return error_set(error, "at byte %zu: damaged: more bytes follow the last chunk", end);
    }
    return true;
}

bool pack_index_read(PackIndex *index, Bytes start, size_t pack_size, const PublicKey *publisher,
                     Error *error)
{
    *index = (PackIndex){0};
    Bytes head = {start.data, 0};
    bool ok = pack_head_size(start, start.size, &head.size, error) &&
              check_signature(head, publisher, error) && read_signed(index, head, pack_size, error);
    if (!ok) {
        pack_index_free(index);
    }
    return ok;
}

void pack_index_free(PackIndex *index)
{
    free(index->groups);
    free(index->chunks);
    *index = (PackIndex){0};
}

const PackGroup *pack_index_group(const PackIndex *index, const char *name, Error *error)
{
    for (uint32_t i = 0; i < index->group_count; i++) {
        if (strcmp(index->groups[i].name.text, name) == 0) {
            return &index->groups[i];
        }
    }
    /* A pack of version 1 may have two that are spelt alike, so the very spelling came first. */
    for (uint32_t i = 0; i < index->group_count; i++) {
        if (text_is(index->groups[i].name.text, name)) {
            return &index->groups[i];
        }
    }
    Buffer names = {0};
    for (uint32_t i = 0; i < index->group_count; i++) {
        buffer_print(&names, "%s'%s'", i > 0 ? ", " : "", index->groups[i].name.text);
    }
    error_write(error, "index: there is no group '%s'; the pack has %s", name,
                names.size > 0 ? buffer_text(&names) : "none");
    buffer_free(&names);
    return NULL;
}

bool pack_index_check_keys(const PackIndex *index, const ChunkKeys *keys, Error *error)
{
    Digest id = chunk_keys_id(keys);
    return digest_equal(&id, &index->key_id) ||
           error_set(error, "index: sealed with another content key");
}

static bool blame_chunk(const PackIndex *index, uint32_t number, Error *error)
{
    const PackChunk *chunk = &index->chunks[number];
    const PackGroup *group = index->groups;
    while (number >= group->first_chunk + group->chunk_count) {
        group++;
    }
    return error_wrap(error, "group '%s', chunk %u, bytes %u to %u", group->name.text, number,
                      chunk->offset, chunk->offset + chunk->size - 1);
}

bool pack_index_check_chunk(const PackIndex *index, uint32_t number, const uint8_t *sealed,
                            Error *error)
{
    const PackChunk *chunk = &index->chunks[number];
    Digest digest = digest_of((Bytes){sealed, chunk->size});
    if (digest_equal(&digest, &chunk->digest)) {
        return true;
    }
    error_write(error, "damaged: it is not what the publisher signed");
    return blame_chunk(index, number, error);
}

bool pack_index_open_chunk(const PackIndex *index, uint32_t number, const ChunkKeys *keys,
                           const uint8_t *sealed, uint8_t *plain, Error *error)
{
    const PackChunk *chunk = &index->chunks[number];
    /* The digest comes first: anyone with the content key can seal a chunk, but only the publisher
     * can sign for it. */
    return pack_index_check_chunk(index, number, sealed, error) &&
           (chunk_open(keys, (Bytes){sealed, chunk->size}, plain, chunk->plain_size, error) ||
            blame_chunk(index, number, error));
}
