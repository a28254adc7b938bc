#include "crypto_board/protocol/provision.h"

#include <sodium.h>

/* The publisher's key is sealed in too. Otherwise whoever saw a provision could sign its box as
 * their own, permit a host of their own, and be granted the content key. */
typedef struct SealedContents {
    Secret content;
    PublicKey publisher;
} SealedContents;

_Static_assert(SEALED_KEY_SIZE == sizeof(SealedContents) + crypto_box_SEALBYTES,
               "a sealed box of it");

static const RecordType PROVISION = {"REEFPROV", 1, "a board's provision"};

void provision_write(const Provision *provision, ByteWriter *writer)
{
    record_put_start(writer, &PROVISION);
    bytes_put_u64(writer, provision->issued);
    bytes_put(writer, provision->publisher.bytes, KEY_SIZE);
    bytes_put(writer, provision->sealed, SEALED_KEY_SIZE);
    bytes_put(writer, provision->signature.bytes, SIGNATURE_SIZE);
}

bool provision_read(Provision *provision, ByteReader *reader, Error *error)
{
    if (!record_get_start(reader, &PROVISION, error)) {
        return false;
    }
    provision->issued = bytes_get_u64(reader);
    bytes_get(reader, provision->publisher.bytes, KEY_SIZE);
    bytes_get(reader, provision->sealed, SEALED_KEY_SIZE);
    bytes_get(reader, provision->signature.bytes, SIGNATURE_SIZE);
    return !reader->failed || error_set(error, "at byte %zu: truncated", reader->size);
}

static Bytes signed_part(const Provision *provision, uint8_t room[PROVISION_SIZE])
{
    ByteWriter writer = bytes_writer(room, PROVISION_SIZE);
    provision_write(provision, &writer);
    return (Bytes){room, PROVISION_SIZE - SIGNATURE_SIZE};
}

bool provision_make(Provision *provision, const Keys *keys, const PublicKey *board, uint64_t issued,
                    Error *error)
{
    *provision = (Provision){.issued = issued, .publisher = keys->publisher};
    SealedContents *contents = guarded_new(sizeof *contents);
    contents->content = *keys->content;
    contents->publisher = keys->publisher;
    /* A board's identity is a signing key. libsodium turns it into the key of a sealed box. */
    uint8_t box_key[crypto_box_PUBLICKEYBYTES];
    bool ok = crypto_sign_ed25519_pk_to_curve25519(box_key, board->bytes) == 0 &&
              crypto_box_seal(provision->sealed, (const uint8_t *)contents, sizeof *contents,
                              box_key) == 0;
    guarded_free(contents);
    uint8_t room[PROVISION_SIZE];
    provision->signature = key_sign(keys->signing, signed_part(provision, room));
    return ok || error_set(error, "%s is no board's identity", key_fingerprint(board).text);
}

static bool unseal(const Provision *provision, const IdentityKey *board, Secret *content)
{
    /* Every secret that this derives stays in guarded memory. */
    struct {
        uint8_t signing[crypto_sign_SECRETKEYBYTES];
        uint8_t box[crypto_box_SECRETKEYBYTES];
        SealedContents contents;
    } *secrets = guarded_new(sizeof *secrets);
    PublicKey key;
    uint8_t box_key[crypto_box_PUBLICKEYBYTES];
    crypto_sign_seed_keypair(key.bytes, secrets->signing, board->seed->bytes);
    crypto_sign_ed25519_sk_to_curve25519(secrets->box, secrets->signing);
    bool ok = crypto_sign_ed25519_pk_to_curve25519(box_key, key.bytes) == 0 &&
              crypto_box_seal_open((uint8_t *)&secrets->contents, provision->sealed,
                                   SEALED_KEY_SIZE, box_key, secrets->box) == 0 &&
              key_equal(&secrets->contents.publisher, &provision->publisher);
    *content = secrets->contents.content;
    guarded_free(secrets);
    return ok;
}

Secret *provision_open(const Provision *provision, const IdentityKey *board, Error *error)
{
    uint8_t room[PROVISION_SIZE];
    Secret *content = guarded_new(sizeof *content);
    if (!key_verify(&provision->publisher, signed_part(provision, room), &provision->signature) ||
        !unseal(provision, board, content)) {
        guarded_free(content);
        error_write(error, "the content key is damaged, or sealed to another board");
        return NULL;
    }
    return content;
}
