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

static void write_verdict(const RoundStatus *verdict, ByteWriter *writer)
{
    bytes_put_u8(writer, verdict->kind);
    bytes_put_u32(writer, verdict->done);
    board_text_write(&verdict->cause, writer);
    bytes_put_u8(writer, verdict->wanted_count);
    for (size_t i = 0; i < verdict->wanted_count; i++) {
        write_span(verdict->wanted[i], writer);
    }
}

void admin_message_write(const AdminMessage *errand, ByteWriter *writer)
{
    bytes_put_u32(writer, errand->tag);
    switch (errand->type) {
    case ADMIN_STATUS:
        status_write(&errand->status, writer);
        break;
    case ADMIN_PROVISION:
        provision_write(&errand->provision, writer);
        break;
    case ADMIN_PAIR:
        permit_write(&errand->permit, writer);
        break;
    case ADMIN_OFFER:
        bytes_put(writer, errand->offer.id.bytes, DIGEST_SIZE);
        bytes_put_u32(writer, errand->offer.head_size);
        bytes_put_u32(writer, errand->offer.size);
        break;
    case ADMIN_ACTIVATE:
        bytes_put_u8(writer, errand->activation.slot);
        bytes_put(writer, errand->activation.id.bytes, DIGEST_SIZE);
        break;
    case ADMIN_ROUND_STATUS:
        write_verdict(&errand->verdict, writer);
        break;
    case ADMIN_WRITE:
        bytes_put_u32(writer, errand->piece.offset);
        bytes_put(writer, errand->piece.bytes.data, errand->piece.bytes.size);
        break;
    case ADMIN_WRITTEN:
        write_span(errand->written, writer);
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

static void read_verdict(RoundStatus *verdict, ByteReader *reader)
{
    verdict->kind = bytes_get_u8(reader);
    verdict->done = bytes_get_u32(reader);
    verdict->cause = board_text_read(reader);
    verdict->wanted_count = bytes_get_u8(reader);
    reader->failed |= verdict->kind > ROUND_WANTING || verdict->wanted_count > WANTED_LIMIT;
    for (size_t i = 0; !reader->failed && i < verdict->wanted_count; i++) {
        verdict->wanted[i] = read_span(reader);
    }
}

bool admin_message_read(AdminMessage *errand, uint8_t type, Bytes payload)
{
    ByteReader reader = bytes_reader(payload);
    *errand = (AdminMessage){.type = type, .tag = bytes_get_u32(&reader)};
    switch (type) {
    case ADMIN_STATUS:
        status_read(&errand->status, &reader);
        break;
    case ADMIN_PROVISION:
        return provision_read(&errand->provision, &reader, NULL);
    case ADMIN_PAIR:
        return permit_read(&errand->permit, &reader, NULL);
    case ADMIN_OFFER:
        bytes_get(&reader, errand->offer.id.bytes, DIGEST_SIZE);
        errand->offer.head_size = bytes_get_u32(&reader);
        errand->offer.size = bytes_get_u32(&reader);
        break;
    case ADMIN_ACTIVATE:
        errand->activation.slot = bytes_get_u8(&reader);
        bytes_get(&reader, errand->activation.id.bytes, DIGEST_SIZE);
        reader.failed |= errand->activation.slot >= SLOT_COUNT;
        break;
    case ADMIN_ROUND_STATUS:
        read_verdict(&errand->verdict, &reader);
        break;
    case ADMIN_WRITE:
        errand->piece.offset = bytes_get_u32(&reader);
        errand->piece.bytes = bytes_take(&reader, reader.size - reader.at);
        break;
    case ADMIN_WRITTEN:
        errand->written = read_span(&reader);
        break;
    default:
        break;
    }
    return !reader.failed;
}
