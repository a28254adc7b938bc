/* The cabinet's end of the line to its crypto board: it finds the board, gets the content key,
 * reads blocks, and keeps challenging the board to show that it is still there. One thread uses it.
 */
#pragma once

#include "assets_packer/format/chunk.h"
#include "crypto_board/host/fetch.h"
#include "crypto_board/protocol/identity_key.h"

typedef enum CryptoHostState {
    CRYPTO_SEARCHING,
    CRYPTO_MISMATCHED,
    CRYPTO_GREETING, /* a board is there, and the handshake is under way */
    CRYPTO_REFUSED,  /* by either side; it keeps trying */
    CRYPTO_UNLOCKED,
} CryptoHostState;

typedef struct CryptoHostStatus {
    CryptoHostState state;
    Error problem;    /* unless unlocked: the port and the cause */
    uint32_t unlocks; /* how often it has been unlocked: after each, the pack may be another */

    /* While unlocked. The keys are wiped as soon as it is not. */
    const ChunkKeys *keys;
    uint8_t slot;
    uint32_t pack_size; /* 0 if the board has no pack */
    bool unreadable;    /* the board has refused a block */
} CryptoHostStatus;

typedef struct CryptoHost CryptoHost;

/* Takes `transport` and `cabinet` over. */
CryptoHost *crypto_host_new(Transport *transport, IdentityKey cabinet, const PublicKey *publisher);
void crypto_host_free(CryptoHost *host);

/* Takes what has come and sends what is due; call it at least every 50 ms. While unlocked it works
 * on `fetch`, unless that is NULL. It stops on a new unlock, without touching the fetch. */
void crypto_host_run(CryptoHost *host, Micros now, Fetch *fetch);

/* Starts a new handshake, at which the board reads its store again. */
void crypto_host_greet_again(CryptoHost *host);

/* Sleeps until there may be something to take, for at most `timeout` of real time. */
void crypto_host_wait(CryptoHost *host, Micros timeout);

const CryptoHostStatus *crypto_host_status(const CryptoHost *host);
const char *crypto_host_port(const CryptoHost *host);

/* Clears `unreadable`, so that blocks are asked for again. */
void crypto_host_forget_refusal(CryptoHost *host);
