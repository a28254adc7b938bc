#include "crypto_board/protocol/secure_session.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

enum {
    NONCE_SIZE = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES,
    TAG_SIZE = crypto_aead_xchacha20poly1305_ietf_ABYTES,
    PLAIN_LIMIT = CHANNEL_PAYLOAD_LIMIT - 8 - TAG_SIZE,
    TRANSCRIPT_SIZE = RECORD_START_SIZE + 4 * KEY_SIZE,
};

/* The two sides sign different words, so neither signature can be sent back as the other. */
static const RecordType BOARD_SAYS = {"REEFWELC", CRYPTO_PROTOCOL, "a welcome"};
static const RecordType CABINET_SAYS = {"REEFPROF", CRYPTO_PROTOCOL, "a proof"};

struct SecureSession {
    uint64_t sent; /* the counters of the newest messages, from 1 */
    uint64_t opened;
    bool open;
    Hello hello;
    PublicKey board;
    EphemeralKey board_ephemeral;
    Secret ephemeral_secret;
    Secret receiving;
    Secret sending;
    uint8_t plain[PLAIN_LIMIT];
    uint8_t ciphertext[PLAIN_LIMIT + TAG_SIZE];
};

typedef struct Nonce {
    uint8_t bytes[NONCE_SIZE];
} Nonce;

/* What each side signs. It names both sides and both ephemeral keys, so a signature fits this
 * handshake alone. */
static Bytes transcript(const SecureSession *session, const RecordType *speaker,
                        uint8_t room[TRANSCRIPT_SIZE])
{
    ByteWriter writer = bytes_writer(room, TRANSCRIPT_SIZE);
    record_put_start(&writer, speaker);
    bytes_put(&writer, session->hello.cabinet.bytes, KEY_SIZE);
    bytes_put(&writer, session->hello.ephemeral.bytes, KEY_SIZE);
    bytes_put(&writer, session->board.bytes, KEY_SIZE);
    bytes_put(&writer, session->board_ephemeral.bytes, KEY_SIZE);
    return bytes_written(&writer);
}

SecureSession *secure_session_greet(const IdentityKey *cabinet, Hello *hello)
{
    SecureSession *session = guarded_new(sizeof *session);
    session->hello.cabinet = cabinet->key;
    crypto_kx_keypair(session->hello.ephemeral.bytes, session->ephemeral_secret.bytes);
    *hello = session->hello;
    return session;
}

SecureSession *secure_session_welcome(const IdentityKey *board, const Permit *permit,
                                      const Hello *hello, Welcome *welcome)
{
    SecureSession *session = guarded_new(sizeof *session);
    session->hello = *hello;
    session->board = board->key;
    crypto_kx_keypair(session->board_ephemeral.bytes, session->ephemeral_secret.bytes);
    if (crypto_kx_server_session_keys(
            session->receiving.bytes, session->sending.bytes, session->board_ephemeral.bytes,
            session->ephemeral_secret.bytes, hello->ephemeral.bytes) != 0) {
        guarded_free(session);
        return NULL;
    }
    /* With this gone, a recording of the session cannot be opened even with both identities. */
    sodium_memzero(&session->ephemeral_secret, sizeof(Secret));
    uint8_t room[TRANSCRIPT_SIZE];
    *welcome =
        (Welcome){.ephemeral = session->board_ephemeral,
                  .permit = *permit,
                  .signature = key_sign(board->seed, transcript(session, &BOARD_SAYS, room))};
    memcpy(welcome->tag, hello->ephemeral.bytes, HELLO_TAG_SIZE);
    return session;
}

bool secure_session_accept(SecureSession *session, const IdentityKey *cabinet,
                           const PublicKey *publisher, const Welcome *welcome, Signature *proof,
                           Error *error)
{
    assert(!session->open);
    if (!permit_is_signed_by(&welcome->permit, publisher)) {
        return error_set(error, "is not paired by this cabinet's publisher, %s, but by another",
                         key_fingerprint(publisher).text);
    }
    if (!key_equal(&welcome->permit.cabinet, &cabinet->key)) {
        return error_set(error, "%s", refusal_text(REFUSAL_OTHER_CABINET));
    }
    session->board = welcome->permit.board;
    session->board_ephemeral = welcome->ephemeral;
    uint8_t room[TRANSCRIPT_SIZE];
    if (!key_verify(&session->board, transcript(session, &BOARD_SAYS, room), &welcome->signature) ||
        crypto_kx_client_session_keys(
            session->receiving.bytes, session->sending.bytes, session->hello.ephemeral.bytes,
            session->ephemeral_secret.bytes, welcome->ephemeral.bytes) != 0) {
        return error_set(error, "cannot prove that it is board %s, which its permit names",
                         key_fingerprint(&session->board).text);
    }
    sodium_memzero(&session->ephemeral_secret, sizeof(Secret));
    *proof = key_sign(cabinet->seed, transcript(session, &CABINET_SAYS, room));
    session->open = true;
    return true;
}

bool secure_session_confirm(SecureSession *session, const Signature *proof)
{
    assert(!session->open);
    uint8_t room[TRANSCRIPT_SIZE];
    session->open =
        key_verify(&session->hello.cabinet, transcript(session, &CABINET_SAYS, room), proof);
    return session->open;
}

/* Each direction of each session has a key of its own, so a counter never repeats under one. */
static Nonce nonce_of(uint64_t counter)
{
    Nonce nonce = {{0}};
    ByteWriter writer = bytes_writer(nonce.bytes, NONCE_SIZE);
    bytes_put_u64(&writer, counter);
    return nonce;
}

Message secure_session_seal(SecureSession *session, const Message *inner)
{
    assert(session->open);
    ByteWriter plain = bytes_writer(session->plain, PLAIN_LIMIT);
    bytes_put_u8(&plain, inner->type);
    message_write(inner, &plain);
    assert(!plain.failed);
    Nonce nonce = nonce_of(++session->sent);
    crypto_aead_xchacha20poly1305_ietf_encrypt(session->ciphertext, NULL, plain.data, plain.at,
                                               NULL, 0, NULL, nonce.bytes, session->sending.bytes);
    sodium_memzero(plain.data, plain.at);
    return (Message){.type = MESSAGE_SEALED,
                     .sealed = {session->sent, {session->ciphertext, plain.at + TAG_SIZE}}};
}

UnsealResult secure_session_open(SecureSession *session, const Sealed *sealed, Message *inner)
{
    assert(session->open);
    Bytes ciphertext = sealed->ciphertext;
    Nonce nonce = nonce_of(sealed->counter);
    if (ciphertext.size <= TAG_SIZE || ciphertext.size > sizeof session->ciphertext ||
        crypto_aead_xchacha20poly1305_ietf_decrypt(session->plain, NULL, NULL, ciphertext.data,
                                                   ciphertext.size, NULL, 0, nonce.bytes,
                                                   session->receiving.bytes) != 0) {
        return UNSEAL_FOREIGN;
    }
    /* Only after the check above, so that a forged counter changes nothing. */
    if (sealed->counter <= session->opened) {
        return UNSEAL_STALE;
    }
    session->opened = sealed->counter;
    Bytes payload = {session->plain + 1, ciphertext.size - TAG_SIZE - 1};
    return message_read(inner, session->plain[0], payload) ? UNSEAL_DONE : UNSEAL_STALE;
}
