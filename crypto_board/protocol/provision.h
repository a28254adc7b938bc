/* What a publisher gives a board: its public key, and the content key sealed to the board's
 * identity. Only that board can open it, so it may travel by any way. */
#pragma once

#include "assets_packer/format/record.h"
#include "crypto_board/protocol/party.h"

enum {
    SEALED_KEY_SIZE = KEY_SIZE + 48,
    PROVISION_SIZE = RECORD_START_SIZE + KEY_SIZE + SEALED_KEY_SIZE
};

typedef struct Provision {
    uint64_t issued; /* as a permit's */
    PublicKey publisher;
    uint8_t sealed[SEALED_KEY_SIZE];
    Signature signature;
} Provision;

/* False if `board` is no valid public key. */
bool provision_write(const PublicKey *publisher, const Secret *content, const PublicKey *board,
                     ByteWriter *writer);

/* Returns the content key, for guarded_free(). On failure `error` has only the place and cause. */
Secret *provision_read(ByteReader *reader, const Party *board, PublicKey *publisher, Error *error);
