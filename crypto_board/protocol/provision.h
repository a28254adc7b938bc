/* What a publisher gives a board: its public key, and the content key sealed to the board's
 * identity. Only that board can open it, so it may travel by any way. */
#pragma once

#include "assets_packer/format/record.h"
#include "crypto_board/protocol/identity_key.h"

enum {
    SEALED_KEY_SIZE = 2 * KEY_SIZE + 48,
    PROVISION_SIZE = RECORD_START_SIZE + 8 + KEY_SIZE + SEALED_KEY_SIZE + SIGNATURE_SIZE,
};

typedef struct Provision {
    uint64_t issued; /* as a permit's */
    PublicKey publisher;
    uint8_t sealed[SEALED_KEY_SIZE];
    Signature signature;
} Provision;

/* Seals and signs. False if `board` is no valid public key. */
bool provision_make(Provision *provision, const Keys *keys, const PublicKey *board, uint64_t issued,
                    Error *error);

/* Checks the signature and returns the content key, for guarded_free(). On failure `error` has only
 * the cause. */
Secret *provision_open(const Provision *provision, const IdentityKey *board, Error *error);

void provision_write(const Provision *provision, ByteWriter *writer);

/* On failure `error` has only the place and cause. It does not check the signature. */
bool provision_read(Provision *provision, ByteReader *reader, Error *error);
