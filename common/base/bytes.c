#include "common/base/bytes.h"

#include <string.h>

Bytes bytes_take(ByteReader *reader, size_t size)
{
    /* A failure lasts, so that a caller may read many fields and check once. */
    reader->failed |= size > reader->size - reader->at;
    if (reader->failed || size == 0) {
        return (Bytes){(const uint8_t *)"", 0};
    }
    reader->at += size;
    return (Bytes){reader->data + reader->at - size, size};
}

void bytes_get(ByteReader *reader, void *out, size_t size)
{
    Bytes taken = bytes_take(reader, size);
    if (taken.size == size) {
        memcpy(out, taken.data, size);
    } else {
        memset(out, 0, size);
    }
}

uint8_t bytes_get_u8(ByteReader *reader)
{
    uint8_t value;
    bytes_get(reader, &value, 1);
    return value;
}

uint16_t bytes_get_u16(ByteReader *reader)
{
    uint8_t field[2];
    bytes_get(reader, field, sizeof field);
    return (uint16_t)(field[0] | (uint16_t)field[1] << 8);
}

uint32_t bytes_get_u32(ByteReader *reader)
{
    uint8_t field[4];
    bytes_get(reader, field, sizeof field);
    return field[0] | (uint32_t)field[1] << 8 | (uint32_t)field[2] << 16 | (uint32_t)field[3] << 24;
}

uint64_t bytes_get_u64(ByteReader *reader)
{
    uint64_t low = bytes_get_u32(reader);
    return low | (uint64_t)bytes_get_u32(reader) << 32;
}

void bytes_put(ByteWriter *writer, const void *data, size_t size)
{
    if (writer->failed || size > writer->size - writer->at) {
        writer->failed = true;
    } else if (size > 0) {
        memcpy(writer->data + writer->at, data, size);
        writer->at += size;
    }
}

void bytes_put_u8(ByteWriter *writer, uint8_t value)
{
    bytes_put(writer, &value, 1);
}

void bytes_put_u16(ByteWriter *writer, uint16_t value)
{
    uint8_t field[] = {(uint8_t)value, (uint8_t)(value >> 8)};
    bytes_put(writer, field, sizeof field);
}

void bytes_put_u32(ByteWriter *writer, uint32_t value)
{
    uint8_t field[] = {(uint8_t)value, (uint8_t)(value >> 8), (uint8_t)(value >> 16),
                       (uint8_t)(value >> 24)};
    bytes_put(writer, field, sizeof field);
}

void bytes_put_u64(ByteWriter *writer, uint64_t value)
{
    bytes_put_u32(writer, (uint32_t)value);
    bytes_put_u32(writer, (uint32_t)(value >> 32));
}
