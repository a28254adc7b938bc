#include "assets_packer/format/record.h"

#include <assert.h>
#include <string.h>

void record_put_start(ByteWriter *writer, const RecordType *type)
{
    bytes_put(writer, type->magic, RECORD_MAGIC_SIZE);
    bytes_put_u8(writer, type->version);
}

bool record_get_start(ByteReader *reader, const RecordType *type, Error *error)
{
    Bytes magic = bytes_take(reader, RECORD_MAGIC_SIZE);
    uint8_t version = bytes_get_u8(reader);
    if (reader->failed || memcmp(magic.data, type->magic, RECORD_MAGIC_SIZE) != 0) {
        return error_set(error, "at byte 0: not %s: it does not begin with %s and a version",
                         type->title, type->magic);
    }
    if (version != type->version) {
        return error_set(error, "at byte %d: %s of version %u, but this program reads version %u",
                         RECORD_MAGIC_SIZE, type->title, version, type->version);
    }
    return true;
}

bool record_ended(const ByteReader *reader)
{
    return !reader->failed && reader->at == reader->size;
}

void record_add_name(Buffer *out, const char *name)
{
    size_t size = strlen(name);
    assert(size <= NAME_LIMIT);
    buffer_add_u8(out, (uint8_t)size);
    buffer_add(out, name, size);
}

Name record_get_name(ByteReader *reader)
{
    Name name = {{0}};
    size_t size = bytes_get_u8(reader);
    bytes_get(reader, name.text, size);
    /* A zero byte within a name would let two names read as one. */
    reader->failed |= strlen(name.text) != size;
    return name;
}

uint32_t record_get_count(ByteReader *reader, size_t item_size)
{
    uint32_t count = bytes_get_u32(reader);
    /* Callers allocate by the count, so it must not promise more than the bytes can hold. */
    reader->failed |= count > (reader->size - reader->at) / item_size;
    return reader->failed ? 0 : count;
}
