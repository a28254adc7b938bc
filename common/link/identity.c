#include "common/link/identity.h"

enum { FLAG_SIMULATED = 1 };

void identity_write(const BoardIdentity *identity, ByteWriter *writer)
{
    bytes_put_u8(writer, identity->kind);
    bytes_put_u8(writer, identity->protocol);
    bytes_put_u8(writer, identity->firmware);
    bytes_put_u8(writer, identity->simulated ? FLAG_SIMULATED : 0);
}

bool identity_read(Bytes payload, BoardIdentity *identity)
{
    ByteReader reader = bytes_reader(payload);
    identity->kind = bytes_get_u8(&reader);
    identity->protocol = bytes_get_u8(&reader);
    identity->firmware = bytes_get_u8(&reader);
    identity->simulated = bytes_get_u8(&reader) & FLAG_SIMULATED;
    return !reader.failed;
}
