/* The host's side of an upload: the pack, and what the board wants of it in this round.
 * admin_client.h does the sending. */
#pragma once

#include "assets_packer/format/index.h"
#include "crypto_board/host/fetch.h"
#include "crypto_board/protocol/admin_message.h"

/* Set `pack`, and zero the rest. */
typedef struct Upload {
    Bytes pack;
    PackIndex index;
    UploadOffer offer;
    uint32_t checked; /* bytes */
    uint32_t next_chunk;
    Fetch *sending;       /* NULL between rounds */
    uint32_t held_before; /* by the board, at the start of this round */
    uint32_t asked;       /* of this round's fetch, at its start */
    uint32_t stalled_rounds;
} Upload;

/* Zeroes it. */
void upload_end(Upload *upload);

/* Checks a little more of the pack, so that a damaged one is not found out only after sending it.
 * It is done when `checked` is the offer's size. */
bool upload_check_some(Upload *upload, const PublicKey *publisher, Error *error);

/* Fails if the board wants what the pack has not, or keeps wanting what it was sent. */
bool upload_begin_round(Upload *upload, const RoundStatus *round, Error *error);
void upload_end_round(Upload *upload);

/* During a round: how many of the pack's bytes the board has. */
uint32_t upload_held(const Upload *upload);
