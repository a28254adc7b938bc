/* The handshake, and the sealed channel that it opens, for either side.
 *
 * Each side makes a key pair for this session alone, and signs both fresh keys and both identities
 * with its own identity. crypto_kx turns the fresh keys into one key for each direction. */
#pragma once

#include "crypto_board/protocol/message.h"
#include "crypto_board/protocol/party.h"

/* It lives in guarded memory: free it with guarded_free(). */
typedef struct Session Session;

/* The cabinet's side begins with a new session and its hello. */
Session *session_greet(const Party *cabinet, Hello *hello);

/* The board's side answers. NULL if the hello's fresh key is unusable. */
Session *session_welcome(const Party *board, const Permit *permit, const Hello *hello,
                         Welcome *welcome);

/* The cabinet checks the permit and the board's signature, and gives its own. After success the
 * channel is open. On failure `error` has words that follow "the crypto board". */
bool session_accept(Session *session, const Party *cabinet, const PublicKey *publisher,
                    const Welcome *welcome, Signature *proof, Error *error);

/* The board checks the cabinet's signature. After success the channel is open. */
bool session_confirm(Session *session, const Signature *proof);

/* The sealed form of `inner`. It lasts until the next call. */
Message session_seal(Session *session, const Message *inner);

typedef enum Opening {
    OPENING_DONE,
    OPENING_STALE,   /* genuine, but no newer than one already opened, or malformed */
    OPENING_FOREIGN, /* not of this session */
} Opening;

/* `inner` may point into the session, until the next call of this or session_seal(). */
Opening session_open(Session *session, const Sealed *sealed, Message *inner);
