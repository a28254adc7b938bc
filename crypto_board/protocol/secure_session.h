/* The handshake, and the sealed channel that it opens, for either side.
 *
 * Each side makes a key pair for this session alone, and signs both fresh keys and both identities
 * with its own identity. crypto_kx turns the fresh keys into one key for each direction. */
#pragma once

#include "crypto_board/protocol/identity_key.h"
#include "crypto_board/protocol/message.h"

/* It lives in guarded memory: free it with guarded_free(). */
typedef struct SecureSession SecureSession;

/* The cabinet's side begins with a new session and its hello. */
SecureSession *secure_session_greet(const IdentityKey *cabinet, Hello *hello);

/* The board's side answers. NULL if the hello's fresh key is unusable. */
SecureSession *secure_session_welcome(const IdentityKey *board, const Permit *permit,
                                      const Hello *hello, Welcome *welcome);

/* The cabinet checks the permit and the board's signature, and gives its own. After success the
 * channel is open. On failure `error` has words that follow "the crypto board". */
bool secure_session_accept(SecureSession *session, const IdentityKey *cabinet,
                           const PublicKey *publisher, const Welcome *welcome, Signature *proof,
                           Error *error);

/* The board checks the cabinet's signature. After success the channel is open. */
bool secure_session_confirm(SecureSession *session, const Signature *proof);

/* The sealed form of `inner`. It lasts until the next call. */
Message secure_session_seal(SecureSession *session, const Message *inner);

typedef enum UnsealResult {
    UNSEAL_DONE,
    UNSEAL_STALE,   /* genuine, but no newer than one already opened, or malformed */
    UNSEAL_FOREIGN, /* not of this session */
} UnsealResult;

/* `inner` may point into the session, until the next call of this or secure_session_seal(). */
UnsealResult secure_session_open(SecureSession *session, const Sealed *sealed, Message *inner);
