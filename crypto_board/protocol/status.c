#include "crypto_board/protocol/status.h"

#include <string.h>

enum { IS_PROVISIONED = 1 << 0, IS_PAIRED = 1 << 1, ASCII_DELETE = 0x7F };

Name board_text_of(const char *text)
{
    Name name = {{0}};
    size_t size = strnlen(text, NAME_LIMIT);
    /* Not within a character of UTF-8. */
    while (size > 0 && ((uint8_t)text[size] & 0xC0) == 0x80) {
        size--;
    }
    memcpy(name.text, text, size);
    return name;
}

void board_text_write(const Name *name, ByteWriter *writer)
{
    size_t size = strlen(name->text);
    bytes_put_u8(writer, (uint8_t)size);
    bytes_put(writer, name->text, size);
}

Name board_text_read(ByteReader *reader)
{
    Name name = record_get_name(reader);
    for (char *letter = name.text; *letter; letter++) {
        if ((uint8_t)*letter < ' ' || *letter == ASCII_DELETE) {
            *letter = '?';
        }
    }
    return name;
}

static void write_summary(const PackSummary *summary, ByteWriter *writer)
{
    bytes_put_u32(writer, summary->size);
    if (summary->size > 0) {
        board_text_write(&summary->problem, writer);
        board_text_write(&summary->label, writer);
        bytes_put(writer, summary->id.bytes, DIGEST_SIZE);
        bytes_put(writer, summary->content.bytes, DIGEST_SIZE);
    }
}

static void read_summary(PackSummary *summary, ByteReader *reader)
{
    summary->size = bytes_get_u32(reader);
    if (summary->size > 0) {
        summary->problem = board_text_read(reader);
        summary->label = board_text_read(reader);
        bytes_get(reader, summary->id.bytes, DIGEST_SIZE);
        bytes_get(reader, summary->content.bytes, DIGEST_SIZE);
    }
}

void status_write(const BoardStatus *status, ByteWriter *writer)
{
    bytes_put(writer, status->board.bytes, KEY_SIZE);
    board_text_write(&status->damage, writer);
    bytes_put_u8(writer, (uint8_t)((status->provisioned ? IS_PROVISIONED : 0) |
                                   (status->paired ? IS_PAIRED : 0)));
    bytes_put(writer, status->publisher.bytes, KEY_SIZE);
    bytes_put_u64(writer, status->provision_issued);
    bytes_put(writer, status->cabinet.bytes, KEY_SIZE);
    bytes_put_u64(writer, status->permit_issued);
    bytes_put_u8(writer, status->active);
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        write_summary(&status->slots[i], writer);
    }
    write_summary(&status->upload, writer);
    bytes_put_u32(writer, status->upload_held);
}

void status_read(BoardStatus *status, ByteReader *reader)
{
    *status = (BoardStatus){0};
    bytes_get(reader, status->board.bytes, KEY_SIZE);
    status->damage = board_text_read(reader);
    uint8_t flags = bytes_get_u8(reader);
    status->provisioned = flags & IS_PROVISIONED;
    status->paired = flags & IS_PAIRED;
    bytes_get(reader, status->publisher.bytes, KEY_SIZE);
    status->provision_issued = bytes_get_u64(reader);
    bytes_get(reader, status->cabinet.bytes, KEY_SIZE);
    status->permit_issued = bytes_get_u64(reader);
    status->active = bytes_get_u8(reader);
    reader->failed |= status->active >= SLOT_COUNT;
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        read_summary(&status->slots[i], reader);
    }
    read_summary(&status->upload, reader);
    status->upload_held = bytes_get_u32(reader);
}
