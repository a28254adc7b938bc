#include "crypto_board/protocol/provision.h"

#include <sodium.h>

_Static_assert(SEALED_KEY_SIZE == KEY_SIZE + crypto_box_SEALBYTES, "a sealed box of one key");

static const RecordType PROVISION = {"REEFPROV", 1, "a board's provision"};

bool provision_write(const PublicKey *publisher, const Secret *content, const PublicKey *board,
                     ByteWriter *writer)
{
    uint8_t box_key[crypto_box_PUBLICKEYBYTES];
    uint8_t sealed[SEALED_KEY_SIZE];
    if (crypto_sign_ed25519_pk_to_curve25519(box_key, board->bytes) != 0 ||
        crypto_box_seal(sealed, content->bytes, KEY_SIZE, box_key) != 0) {
        return false;
    }
    record_put_start(writer, &PROVISION);
    bytes_put(writer, publisher->bytes, KEY_SIZE);
    bytes_put(writer, sealed, sizeof sealed);
    return true;
}

static bool unseal(const uint8_t *sealed, const Party *board, Secret *content)
{
    struct {
        uint8_t signing[crypto_sign_SECRETKEYBYTES];
        uint8_t box[crypto_box_SECRETKEYBYTES];
    } *secrets = guarded_new(sizeof *secrets);
    PublicKey key;
    uint8_t box_key[crypto_box_PUBLICKEYBYTES];
    crypto_sign_seed_keypair(key.bytes, secrets->signing, board->seed->bytes);
    crypto_sign_ed25519_sk_to_curve25519(secrets->box, secrets->signing);
    bool ok =
        crypto_sign_ed25519_pk_to_curve25519(box_key, key.bytes) == 0 &&
        crypto_box_seal_open(content->bytes, sealed, SEALED_KEY_SIZE, box_key, secrets->box) == 0;
    guarded_free(secrets);
    return ok;
}

Secret *provision_read(ByteReader *reader, const Party *board, PublicKey *publisher, Error *error)
{
    if (!record_get_start(reader, &PROVISION, error)) {
        return NULL;
    }
    bytes_get(reader, publisher->bytes, KEY_SIZE);
    Bytes sealed = bytes_take(reader, SEALED_KEY_SIZE);
    Secret *content = guarded_new(sizeof *content);
    if (reader->failed || !unseal(sealed.data, board, content)) {
        guarded_free(content);
        error_write(error, "the content key is damaged, or sealed to another board");
        return NULL;
    }
    return content;
}
