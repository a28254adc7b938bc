/* Bytes that grow. A zeroed Buffer is empty. One that has been added to has a NUL after its last
 * byte, so text in it is a C string. */
#pragma once

#include "common/base/bytes.h"
#include "common/base/error.h"

typedef struct Buffer {
    uint8_t *data;
    size_t size;
    size_t capacity;
} Buffer;

/* Adds `size` bytes for the caller to fill, and returns the first. */
uint8_t *buffer_extend(Buffer *buffer, size_t size) __attribute__((returns_nonnull));

void buffer_add(Buffer *buffer, const void *data, size_t size);
void buffer_print(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* Little-endian, as bytes.h reads them. */
void buffer_add_u8(Buffer *buffer, uint8_t value);
void buffer_add_u16(Buffer *buffer, uint16_t value);
void buffer_add_u32(Buffer *buffer, uint32_t value);
void buffer_add_u64(Buffer *buffer, uint64_t value);

/* Keeps only the first `size` bytes. */
void buffer_truncate(Buffer *buffer, size_t size);

/* Frees the bytes, and leaves the buffer empty. */
void buffer_free(Buffer *buffer);

static inline Bytes buffer_bytes(const Buffer *buffer)
{
    return (Bytes){buffer->data, buffer->size};
}

static inline const char *buffer_text(const Buffer *buffer)
{
    return buffer->data ? (const char *)buffer->data : "";
}
