/* The publisher's signed word that one board may serve one cabinet. It holds no secret. The board
 * keeps it and shows it in each handshake, so both sides judge by the same bytes. */
#pragma once

#include "assets_packer/format/keys.h"
#include "assets_packer/format/record.h"

enum { PERMIT_SIZE = RECORD_START_SIZE + 8 + 2 * KEY_SIZE + SIGNATURE_SIZE };

typedef struct Permit {
    uint64_t issued; /* seconds since 1970, to tell the newer of two; a permit never expires */
    PublicKey board;
    PublicKey cabinet;
    Signature signature;
} Permit;

/* The time of issue for what is to replace something issued at `last`: now, or if that was issued
 * by a clock that ran ahead, just after it. */
uint64_t permit_time_after(uint64_t last);

/* Sets the signature over the other fields. */
void permit_sign(Permit *permit, const Secret *signing);
bool permit_is_signed_by(const Permit *permit, const PublicKey *publisher);

void permit_write(const Permit *permit, ByteWriter *writer);

/* On failure `error` has only the place and cause. It does not check the signature. */
bool permit_read(Permit *permit, ByteReader *reader, Error *error);
