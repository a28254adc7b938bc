/* How a board stands, as it tells anyone who asks. It holds no secret, and is not signed. */
#pragma once

#include "assets_packer/format/chunk.h"
#include "crypto_board/protocol/permit.h"

enum { SLOT_COUNT = 2 };

typedef struct PackSummary {
    uint32_t size; /* 0 if there is no pack */
    Name problem;  /* why its head is unfit for this board; if so, the rest is zero */
    Name label;
    Digest id;      /* of its head, and so of every byte */
    Digest content; /* the index's content digest, which `reefcade-pack list` shows */
} PackSummary;

typedef struct BoardStatus {
    PublicKey board; /* zero only if the store is damaged */
    Name damage;     /* the first file of the store that cannot be read, and why; or empty */

    bool provisioned;
    PublicKey publisher;
    uint64_t provision_issued;

    bool paired;
    PublicKey cabinet;
    uint64_t permit_issued;

    uint8_t active;
    PackSummary slots[SLOT_COUNT];

    PackSummary upload;   /* one that is part done */
    uint32_t upload_held; /* roughly how many of its bytes the board has */
} BoardStatus;

void status_write(const BoardStatus *status, ByteWriter *writer);

/* A short or impossible one fails the reader. */
void status_read(BoardStatus *status, ByteReader *reader);

/* The board's own words, cut to fit. Reading turns control characters into '?', so that they are
 * safe to show. */
Name board_text_of(const char *text);
void board_text_write(const Name *name, ByteWriter *writer);
Name board_text_read(ByteReader *reader);
