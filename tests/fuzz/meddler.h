/* Stands on the cable between a real host and a real board, and alters their frames as a fuzzer's
 * input says. Each leaves with a good CRC, and with the stamps and tags that the other end expects,
 * so it gets as far as a frame can.
 *
 * The input is a row of orders. Each has five bytes: how many frames to leave alone first, a
 * Meddling, a place, a frame type and a size; and then that many bytes. */
#pragma once

#include "common/link/channel.h"
#include "common/link/identity.h"
#include "tests/fuzz/target.h"

typedef struct Meddler {
    Transport *host_cable; /* for the host and the board to take over */
    Transport *board_cable;
    BoardKind kind;
    Channel *ends[2];
    ByteReader orders;
    unsigned passed; /* since the last order */
} Meddler;

Meddler meddler_new(BoardKind kind, Bytes orders);
void meddler_free(Meddler *meddler);

/* Carries all that waits, both ways. */
void meddler_carry(Meddler *meddler);

/* Adds a seed of orders that change nothing, spread over that many frames. */
void meddler_add_seed(Seeds *seeds, int choice, unsigned frame_count);
