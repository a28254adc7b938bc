#include "crypto_board/protocol/message.h"

static void write_welcome(const Welcome *welcome, ByteWriter *writer)
{
    bytes_put(writer, welcome->tag, HELLO_TAG_SIZE);
    bytes_put(writer, welcome->ephemeral.bytes, KEY_SIZE);
    permit_write(&welcome->permit, writer);
    bytes_put(writer, welcome->signature.bytes, SIGNATURE_SIZE);
}

void message_write(const Message *message, ByteWriter *writer)
{
    switch (message->type) {
    case MESSAGE_HELLO:
        bytes_put(writer, message->hello.cabinet.bytes, KEY_SIZE);
        bytes_put(writer, message->hello.ephemeral.bytes, KEY_SIZE);
        break;
    case MESSAGE_WELCOME:
        write_welcome(&message->welcome, writer);
        break;
    case MESSAGE_PROOF:
        bytes_put(writer, message->proof.bytes, SIGNATURE_SIZE);
        break;
    case MESSAGE_SEALED:
        bytes_put_u64(writer, message->sealed.counter);
        bytes_put(writer, message->sealed.ciphertext.data, message->sealed.ciphertext.size);
        break;
    case MESSAGE_READ:
        bytes_put_u8(writer, message->read.slot);
        bytes_put_u32(writer, message->read.offset);
        bytes_put_u16(writer, (uint16_t)message->read.size);
        break;
    case MESSAGE_BLOCK:
        bytes_put_u8(writer, message->block.slot);
        bytes_put_u32(writer, message->block.offset);
        bytes_put(writer, message->block.bytes.data, message->block.bytes.size);
        break;
    case MESSAGE_REFUSAL:
        bytes_put_u8(writer, message->refusal.request);
        bytes_put_u8(writer, message->refusal.reason);
        break;
    case MESSAGE_GRANT:
        bytes_put(writer, message->grant.content->bytes, KEY_SIZE);
        bytes_put_u8(writer, message->grant.slot);
        bytes_put_u32(writer, message->grant.pack_size);
        break;
    case MESSAGE_CHALLENGE:
    case MESSAGE_ANSWER:
        bytes_put(writer, message->challenge.bytes, CHALLENGE_SIZE);
        break;
    default:
        break;
    }
}

static void read_welcome(Welcome *welcome, ByteReader *reader)
{
    bytes_get(reader, welcome->tag, HELLO_TAG_SIZE);
    bytes_get(reader, welcome->ephemeral.bytes, KEY_SIZE);
    if (!permit_read(&welcome->permit, reader, NULL)) {
        reader->failed = true;
    }
    bytes_get(reader, welcome->signature.bytes, SIGNATURE_SIZE);
}

static Bytes take_rest(ByteReader *reader)
{
    return bytes_take(reader, reader->size - reader->at);
}

bool message_read(Message *message, uint8_t type, Bytes payload)
{
    ByteReader reader = bytes_reader(payload);
    *message = (Message){.type = type};
    switch (type) {
    case MESSAGE_HELLO:
        bytes_get(&reader, message->hello.cabinet.bytes, KEY_SIZE);
        bytes_get(&reader, message->hello.ephemeral.bytes, KEY_SIZE);
        break;
    case MESSAGE_WELCOME:
        read_welcome(&message->welcome, &reader);
        break;
    case MESSAGE_PROOF:
        bytes_get(&reader, message->proof.bytes, SIGNATURE_SIZE);
        break;
    case MESSAGE_SEALED:
        message->sealed.counter = bytes_get_u64(&reader);
        message->sealed.ciphertext = take_rest(&reader);
        break;
    case MESSAGE_READ:
        message->read.slot = bytes_get_u8(&reader);
        message->read.offset = bytes_get_u32(&reader);
        message->read.size = bytes_get_u16(&reader);
        break;
    case MESSAGE_BLOCK:
        message->block.slot = bytes_get_u8(&reader);
        message->block.offset = bytes_get_u32(&reader);
        message->block.bytes = take_rest(&reader);
        break;
    case MESSAGE_REFUSAL:
        message->refusal.request = bytes_get_u8(&reader);
        message->refusal.reason = bytes_get_u8(&reader);
        break;
    case MESSAGE_GRANT:
        /* The key is not copied, so it stays in the session's guarded memory. */
        message->grant.content = (const Secret *)bytes_take(&reader, KEY_SIZE).data;
        message->grant.slot = bytes_get_u8(&reader);
        message->grant.pack_size = bytes_get_u32(&reader);
        break;
    case MESSAGE_CHALLENGE:
    case MESSAGE_ANSWER:
        bytes_get(&reader, message->challenge.bytes, CHALLENGE_SIZE);
        break;
    default:
        break;
    }
    return !reader.failed;
}

const char *refusal_text(uint8_t reason)
{
    switch (reason) {
    case REFUSAL_UNKNOWN_REQUEST:
        return "does not know the request";
    case REFUSAL_NOT_PROVISIONED:
        return "is not provisioned";
    case REFUSAL_NOT_PAIRED:
        return "is not paired with any cabinet";
    case REFUSAL_OTHER_CABINET:
        return "is not paired with this cabinet, but with another";
    case REFUSAL_STORE_DAMAGED:
        return "cannot read its store; its log names the file";
    case REFUSAL_NO_SESSION:
        return "has forgotten this session";
    case REFUSAL_UNREADABLE:
        return "cannot read that part of its pack";
    default:
        return "refuses for a reason that this program does not know";
    }
}
