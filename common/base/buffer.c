#include "common/base/buffer.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

uint8_t *buffer_extend(Buffer *buffer, size_t size)
{
    /* One byte more holds a zero, so that any buffer can be read as a string. */
    buffer->data = memory_reserve(buffer->data, &buffer->capacity, buffer->size + size + 1, 1);
    buffer->size += size;
    buffer->data[buffer->size] = 0;
    return buffer->data + buffer->size - size;
}

void buffer_add(Buffer *buffer, const void *data, size_t size)
{
    uint8_t *room = buffer_extend(buffer, size);
    if (size > 0) {
        memcpy(room, data, size);
    }
}

void buffer_print(Buffer *buffer, const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int size = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (size < 0) {
        abort();
    }
    buffer_add(buffer, text, (size_t)size);
    free(text);
}

static void add_little_endian(Buffer *buffer, uint64_t value, size_t size)
{
    uint8_t *room = buffer_extend(buffer, size);
    for (size_t i = 0; i < size; i++) {
        room[i] = (uint8_t)(value >> (8 * i));
    }
}

void buffer_add_u8(Buffer *buffer, uint8_t value)
{
    add_little_endian(buffer, value, sizeof value);
}

void buffer_add_u16(Buffer *buffer, uint16_t value)
{
    add_little_endian(buffer, value, sizeof value);
}

void buffer_add_u32(Buffer *buffer, uint32_t value)
{
    add_little_endian(buffer, value, sizeof value);
}

void buffer_add_u64(Buffer *buffer, uint64_t value)
{
    add_little_endian(buffer, value, sizeof value);
}

void buffer_truncate(Buffer *buffer, size_t size)
{
    assert(size <= buffer->size);
    buffer->size = size;
    if (buffer->data) {
        buffer->data[size] = 0;
    }
}

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){0};
}
