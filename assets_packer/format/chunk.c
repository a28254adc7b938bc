#include "assets_packer/format/chunk.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "common/base/memory.h"

enum {
    NONCE_SIZE = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES,
    TRIAL_SIZE = 1 << 16,
};

struct ChunkKeys {
    Secret cipher;
    Secret nonce;
    Digest id;
};

Digest digest_of(Bytes bytes)
{
    Digest digest;
    keys_start();
    crypto_generichash(digest.bytes, DIGEST_SIZE, bytes.data, bytes.size, NULL, 0);
    return digest;
}

bool digest_equal(const Digest *digest, const Digest *other)
{
    return memcmp(digest->bytes, other->bytes, DIGEST_SIZE) == 0;
}

DigestText digest_text(const Digest *digest)
{
    DigestText hex;
    sodium_bin2hex(hex.text, sizeof hex.text, digest->bytes, DIGEST_SIZE);
    return hex;
}

ChunkKeys *chunk_keys_new(const Secret *content)
{
    static const char context[] = "REEFPACK";
    ChunkKeys *keys = guarded_new(sizeof *keys);
    /* A key for each use, so that the public id tells nothing of the two secret ones. */
    crypto_kdf_derive_from_key(keys->cipher.bytes, KEY_SIZE, 1, context, content->bytes);
    crypto_kdf_derive_from_key(keys->nonce.bytes, KEY_SIZE, 2, context, content->bytes);
    crypto_kdf_derive_from_key(keys->id.bytes, DIGEST_SIZE, 3, context, content->bytes);
    return keys;
}

Digest chunk_keys_id(const ChunkKeys *keys)
{
    return keys->id;
}

/* Into CHUNK_SEALED_LIMIT bytes at `out`. Returns the size. */
static size_t deflate_by(int strategy, Bytes plain, uint8_t *out)
{
    z_stream stream = {.next_in = plain.data,
                       .avail_in = (uInt)plain.size,
                       .avail_out = CHUNK_SEALED_LIMIT - CHUNK_SEAL_SIZE};
    stream.next_out = out;
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS, 8, strategy) != Z_OK ||
        deflate(&stream, Z_FINISH) != Z_STREAM_END) {
        abort();
    }
    deflateEnd(&stream);
    return stream.total_out;
}

/* Shaded art deflates better, and several times faster, by runs alone; text and flat art need the
 * search for repeats. A trial of both on the middle of the bytes decides. */
static size_t deflate_best(Bytes plain, uint8_t *out)
{
    size_t size = plain.size < TRIAL_SIZE ? plain.size : TRIAL_SIZE;
    Bytes trial = {plain.data + (plain.size - size) / 2, size};
    bool runs_win = deflate_by(Z_RLE, trial, out) < deflate_by(Z_DEFAULT_STRATEGY, trial, out);
    return deflate_by(runs_win ? Z_RLE : Z_DEFAULT_STRATEGY, plain, out);
}

static Buffer encrypt_chunk(const ChunkKeys *keys, Bytes deflated)
{
    Buffer sealed = {0};
    uint8_t *nonce = buffer_extend(&sealed, deflated.size + CHUNK_SEAL_SIZE);
    /* The nonce depends on exactly what is encrypted, so two plaintexts never share one, even if
     * another zlib deflates the same bytes differently. */
    crypto_generichash(nonce, NONCE_SIZE, deflated.data, deflated.size, keys->nonce.bytes,
                       KEY_SIZE);
    crypto_aead_xchacha20poly1305_ietf_encrypt(nonce + NONCE_SIZE, NULL, deflated.data,
                                               deflated.size, NULL, 0, NULL, nonce,
                                               keys->cipher.bytes);
    return sealed;
}

/* Gives the chunk's size less CHUNK_SEAL_SIZE bytes, for free(), or NULL. */
static uint8_t *decrypt_chunk(const ChunkKeys *keys, Bytes sealed, Error *error)
{
    assert(sealed.size > CHUNK_SEAL_SIZE);
    uint8_t *deflated = memory_new(sealed.size - CHUNK_SEAL_SIZE, 1);
    if (crypto_aead_xchacha20poly1305_ietf_decrypt(deflated, NULL, NULL, sealed.data + NONCE_SIZE,
                                                   sealed.size - NONCE_SIZE, NULL, 0, sealed.data,
                                                   keys->cipher.bytes) != 0) {
        error_write(error, "it does not decrypt with this content key");
        free(deflated);
        return NULL;
    }
    return deflated;
}

Buffer chunk_seal(const ChunkKeys *keys, Bytes plain)
{
    assert(plain.size <= CHUNK_PLAIN_LIMIT);
    uint8_t *deflated = memory_new(CHUNK_SEALED_LIMIT, 1);
    const Buffer sealed = encrypt_chunk(keys, (Bytes){deflated, deflate_best(plain, deflated)});
    free(deflated);
    return sealed;
}

bool chunk_reseal(const ChunkKeys *from, const ChunkKeys *to, Bytes sealed, Buffer *out,
                  Error *error)
{
    uint8_t *deflated = decrypt_chunk(from, sealed, error);
    if (!deflated) {
        return false;
    }
    *out = encrypt_chunk(to, (Bytes){deflated, sealed.size - CHUNK_SEAL_SIZE});
    free(deflated);
    return true;
}

bool chunk_open(const ChunkKeys *keys, Bytes sealed, uint8_t *plain, size_t plain_size,
                Error *error)
{
    uint8_t *deflated = decrypt_chunk(keys, sealed, error);
    if (!deflated) {
        return false;
    }
    uLongf inflated = plain_size;
    const bool ok = uncompress(plain, &inflated, deflated, sealed.size - CHUNK_SEAL_SIZE) == Z_OK &&
                    inflated == plain_size;
    free(deflated);
    return ok || error_set(error, "it does not inflate to its %zu bytes", plain_size);
}
