/* Little-endian fields in a span of bytes. Freestanding: the firmware uses it too.
 *
 * Running past the end sets `failed` and reads zeros or writes nothing, so a codec checks once,
 * when it has finished. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A view of bytes that belong to someone else. */
typedef struct Bytes {
    const uint8_t *data;
    size_t size;
} Bytes;

typedef struct ByteReader {
    const uint8_t *data;
    size_t size;
    size_t at;
    bool failed;
} ByteReader;

typedef struct ByteWriter {
    uint8_t *data;
    size_t size;
    size_t at;
    bool failed;
} ByteWriter;

static inline ByteReader bytes_reader(Bytes bytes)
{
    return (ByteReader){.data = bytes.data, .size = bytes.size};
}

static inline ByteWriter bytes_writer(uint8_t *data, size_t size)
{
    return (ByteWriter){.data = data, .size = size};
}

static inline Bytes bytes_written(const ByteWriter *writer)
{
    return (Bytes){writer->data, writer->at};
}

uint8_t bytes_get_u8(ByteReader *reader);
uint16_t bytes_get_u16(ByteReader *reader);
uint32_t bytes_get_u32(ByteReader *reader);
uint64_t bytes_get_u64(ByteReader *reader);
void bytes_get(ByteReader *reader, void *out, size_t size);

/* The next `size` bytes in place, or an empty view if there are fewer. Its data is never NULL,
 * which memcpy() may not be given. */
Bytes bytes_take(ByteReader *reader, size_t size);

void bytes_put_u8(ByteWriter *writer, uint8_t value);
void bytes_put_u16(ByteWriter *writer, uint16_t value);
void bytes_put_u32(ByteWriter *writer, uint32_t value);
void bytes_put_u64(ByteWriter *writer, uint64_t value);
void bytes_put(ByteWriter *writer, const void *data, size_t size);
