/* The crypto board's core, which the daemon and the simulated board share. It serves the sealed
 * pack to anyone, and the content key only to its paired cabinet. It needs no clock, and reads its
 * store again at each new handshake, so a change there needs no restart. */
#pragma once

#include "common/link/channel.h"

typedef struct CryptoBoard CryptoBoard;

/* `store` is the folder; it may be empty or missing. */
CryptoBoard *crypto_board_new(const char *store, bool simulated);
void crypto_board_free(CryptoBoard *board);

/* It serves that file in place of the slot that is now active, until an upload fills that slot.
 * That spares a simulation the copy. */
void crypto_board_serve_file(CryptoBoard *board, const char *path);

/* Answers the requests that are waiting on the channel, up to a bound, and does a short step of an
 * upload or a roll-back. False if there was nothing to do. */
bool crypto_board_serve(CryptoBoard *board, Channel *channel);

/* A sentence on how the board stands, for a log. It never holds a secret. */
const char *crypto_board_condition(const CryptoBoard *board);
