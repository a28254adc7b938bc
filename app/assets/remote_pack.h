/* The pack on the crypto board, as the loader's thread sees it. After every handshake it fetches
 * and checks the index; after trouble with the pack it pauses and starts over. */
#pragma once

#include "app/assets/cache.h"
#include "app/assets/loader_status.h"
#include "crypto_board/host/host.h"

typedef enum RemoteStage {
    REMOTE_LOCKED, /* until the next handshake is done */
    REMOTE_HEADER,
    REMOTE_HEAD,
    REMOTE_OPEN, /* `index` is that of the board's pack, and the host has its keys */
    REMOTE_RESTING,
} RemoteStage;

/* Set `host`, which it takes over, `publisher` and `cache`; zero the rest. */
typedef struct RemotePack {
    CryptoHost *host;
    PublicKey publisher;
    Cache cache;
    RemoteStage stage;
    uint32_t unlocks;
    Fetch *head;
    PackIndex index; /* the last that was sound */
    Digest id;       /* of its head, which tells packs apart */
    bool bad;        /* stays set through the retries, so that a fault does not flicker */
    Error trouble;
    Micros retry_at;
} RemotePack;

void remote_pack_free(RemotePack *pack);

/* Runs the host, which works on `fetch` (if not NULL) only if the pack is open at the call. True if
 * the stage changed, so that there may be more to do at once. */
bool remote_pack_run(RemotePack *pack, Micros now, Fetch *fetch);

/* Calls the pack bad for this cause, until `bad` is cleared or the board goes. */
void remote_pack_reject(RemotePack *pack, Micros now, const Error *cause);

/* Puts the port and the slot before the error's text. */
void remote_pack_blame(const RemotePack *pack, Error *error);

/* Sets the state, message and content. A pack that is open and not bad is LOADER_READY. */
void remote_pack_describe(const RemotePack *pack, LoaderStatus *status);
