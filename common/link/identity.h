/* The handshake by which a board says what it is. Freestanding. Frame types below FRAME_FIRST_OWN
 * mean the same to every board. */
#pragma once

#include "common/base/bytes.h"

enum {
    FRAME_IDENTIFY = 0x01, /* host to board, empty: a board always answers with its identity */
    FRAME_IDENTITY = 0x02,
    FRAME_FIRST_OWN = 0x10,
    IDENTITY_SIZE = 4,
};

typedef enum BoardKind {
    BOARD_IO = 1,
    BOARD_CRYPTO = 2,
} BoardKind;

typedef struct BoardIdentity {
    uint8_t kind;     /* a BoardKind */
    uint8_t protocol; /* the version of that kind's messages */
    uint8_t firmware; /* the release of the board's program, for people */
    bool simulated;
} BoardIdentity;

void identity_write(const BoardIdentity *identity, ByteWriter *writer);

/* False if the payload is too short. Bytes after the known fields are ignored. */
bool identity_read(Bytes payload, BoardIdentity *identity);
