#include "crypto_board/protocol/admin_message.h"

bool admin_type_is_known(uint8_t type)
{
    return type >= ADMIN_INQUIRE && type <= ADMIN_WRITTEN;
}

static void write_span(PackSpan span, ByteWriter *writer)
{
    bytes_put_u32(writer, span.offset);
    bytes_put_u32(writer, span.size);
}

static void write_round(const RoundStatus *round, ByteWriter *writer)
{
    bytes_put_u8(writer, round->kind);
    bytes_put_u32(writer, round->done);
    board_text_write(&round->cause, writer);
    bytes_put_u8(writer, round->wanted_count);
    for (size_t i = 0; i < round->wanted_count; i++) {
        write_span(round->wanted[i], writer);
    }
}

void admin_message_write(const AdminMessage *message, ByteWriter *writer)
{
    bytes_put_u32(writer, message->tag);
    switch (message->type) {
    case ADMIN_STATUS:
        status_write(&message->status, writer);
        break;
    case ADMIN_PROVISION:
        provision_write(&message->provision, writer);
        break;
    case ADMIN_PAIR:
        permit_write(&message->permit, writer);
        break;
    case ADMIN_OFFER:
        bytes_put(writer, message->offer.id.bytes, DIGEST_SIZE);
        bytes_put_u32(writer, message->offer.head_size);
        bytes_put_u32(writer, message->offer.size);
        break;
    case ADMIN_ACTIVATE:
        bytes_put_u8(writer, message->activation.slot);
        bytes_put(writer, message->activation.id.bytes, DIGEST_SIZE);
        break;
    case ADMIN_ROUND_STATUS:
        write_round(&message->round, writer);
        break;
    case ADMIN_WRITE:
        bytes_put_u32(writer, message->piece.offset);
        bytes_put(writer, message->piece.bytes.data, message->piece.bytes.size);
        break;
    case ADMIN_WRITTEN:
        write_span(message->written, writer);
        break;
    default:
        break;
    }
}

static PackSpan read_span(ByteReader *reader)
{
    uint32_t offset = bytes_get_u32(reader);
    return (PackSpan){offset, bytes_get_u32(reader)};
}

static void read_round(RoundStatus *round, ByteReader *reader)
{
    round->kind = bytes_get_u8(reader);
    round->done = bytes_get_u32(reader);
    round->cause = board_text_read(reader);
    round->wanted_count = bytes_get_u8(reader);
    reader->failed |= round->kind > ROUND_WANTING || round->wanted_count > WANTED_LIMIT;
    for (size_t i = 0; !reader->failed && i < round->wanted_count; i++) {
        round->wanted[i] = read_span(reader);
    }
}

bool admin_message_read(AdminMessage *message, uint8_t type, Bytes payload)
{
    ByteReader reader = bytes_reader(payload);
    *message = (AdminMessage){.type = type, .tag = bytes_get_u32(&reader)};
    switch (type) {
    case ADMIN_STATUS:
        status_read(&message->status, &reader);
        break;
    case ADMIN_PROVISION:
        return provision_read(&message->provision, &reader, NULL);
    case ADMIN_PAIR:
        return permit_read(&message->permit, &reader, NULL);
    case ADMIN_OFFER:
        bytes_get(&reader, message->offer.id.bytes, DIGEST_SIZE);
        message->offer.head_size = bytes_get_u32(&reader);
        message->offer.size = bytes_get_u32(&reader);
        break;
    case ADMIN_ACTIVATE:
        message->activation.slot = bytes_get_u8(&reader);
        bytes_get(&reader, message->activation.id.bytes, DIGEST_SIZE);
        reader.failed |= message->activation.slot >= SLOT_COUNT;
        break;
    case ADMIN_ROUND_STATUS:
        read_round(&message->round, &reader);
        break;
    case ADMIN_WRITE:
        message->piece.offset = bytes_get_u32(&reader);
        message->piece.bytes = bytes_take(&reader, reader.size - reader.at);
        break;
    case ADMIN_WRITTEN:
        message->written = read_span(&reader);
        break;
    default:
        break;
    }
    return !reader.failed;
}
