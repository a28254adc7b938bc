#include "crypto_board/protocol/permit.h"

#include "common/base/clock.h"

static const RecordType PERMIT = {"REEFPAIR", 1, "a permit"};

uint64_t permit_time_after(uint64_t last)
{
    uint64_t now = (uint64_t)clock_wall_seconds();
    return now > last ? now : last + 1;
}

void permit_write(const Permit *permit, ByteWriter *writer)
{
    record_put_start(writer, &PERMIT);
    bytes_put_u64(writer, permit->issued);
    bytes_put(writer, permit->board.bytes, KEY_SIZE);
    bytes_put(writer, permit->cabinet.bytes, KEY_SIZE);
    bytes_put(writer, permit->signature.bytes, SIGNATURE_SIZE);
}

bool permit_read(Permit *permit, ByteReader *reader, Error *error)
{
    if (!record_get_start(reader, &PERMIT, error)) {
        return false;
    }
    permit->issued = bytes_get_u64(reader);
    bytes_get(reader, permit->board.bytes, KEY_SIZE);
    bytes_get(reader, permit->cabinet.bytes, KEY_SIZE);
    bytes_get(reader, permit->signature.bytes, SIGNATURE_SIZE);
    return !reader->failed || error_set(error, "at byte %zu: truncated", reader->size);
}

/* The record as it is stored, up to its signature. So the signature covers the magic and version
 * too. */
static Bytes signed_part(const Permit *permit, uint8_t room[PERMIT_SIZE])
{
    ByteWriter writer = bytes_writer(room, PERMIT_SIZE);
    permit_write(permit, &writer);
    return (Bytes){room, PERMIT_SIZE - SIGNATURE_SIZE};
}

void permit_sign(Permit *permit, const Secret *signing)
{
    uint8_t room[PERMIT_SIZE];
    permit->signature = key_sign(signing, signed_part(permit, room));
}

bool permit_is_signed_by(const Permit *permit, const PublicKey *publisher)
{
    uint8_t room[PERMIT_SIZE];
    return key_verify(publisher, signed_part(permit, room), &permit->signature);
}
