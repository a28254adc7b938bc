#include "app/assets/reload/import_message.h"

#include <string.h>

void message_add_bytes(Buffer *out, Bytes bytes)
{
    buffer_add_u32(out, (uint32_t)bytes.size);
    if (bytes.size > 0) {
        buffer_add(out, bytes.data, bytes.size);
    }
}

Bytes message_get_bytes(ByteReader *reader)
{
    return bytes_take(reader, bytes_get_u32(reader));
}

void message_add_text(Buffer *out, const char *text)
{
    message_add_bytes(out, (Bytes){(const uint8_t *)text, strlen(text) + 1});
}

const char *message_get_text(ByteReader *reader)
{
    const Bytes text = message_get_bytes(reader);
    return text.size > 0 && text.data[text.size - 1] == '\0' ? (const char *)text.data : "";
}
