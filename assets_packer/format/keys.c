#include "assets_packer/format/keys.h"

#include <errno.h>
#include <fcntl.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "assets_packer/format/record.h"
#include "common/base/memory.h"

enum { KEY_FILE_SIZE = RECORD_START_SIZE + 1 + KEY_SIZE + 4 };

static const RecordType KEY_FILE = {"REEF-KEY", 1, "a key file"};

static const char *const KIND_TITLES[] = {
    [KEY_PUBLISHER_PUBLIC] = "a publisher's public key",
    [KEY_PUBLISHER_SIGNING] = "a publisher's signing key",
    [KEY_CONTENT] = "a content key",
    [KEY_BOARD_PUBLIC] = "a board's public key",
    [KEY_BOARD_IDENTITY] = "a board's identity",
    [KEY_CABINET_PUBLIC] = "a cabinet's public key",
    [KEY_CABINET_IDENTITY] = "a cabinet's identity",
};

void keys_start(void)
{
    if (sodium_init() < 0) {
        abort();
    }
}

void *guarded_new(size_t size)
{
    keys_start();
    void *memory = sodium_malloc(size);
    if (!memory) {
        abort();
    }
    return memset(memory, 0, size);
}

void guarded_free(void *memory)
{
    sodium_free(memory);
}

Secret *secret_random(void)
{
    Secret *secret = guarded_new(sizeof *secret);
    randombytes_buf(secret->bytes, KEY_SIZE);
    return secret;
}

/* The pair's secret half, for guarded_free(). */
static uint8_t *expand_seed(const Secret *seed, PublicKey *key)
{
    uint8_t *expanded = guarded_new(crypto_sign_SECRETKEYBYTES);
    crypto_sign_seed_keypair(key->bytes, expanded, seed->bytes);
    return expanded;
}

PublicKey key_public(const Secret *seed)
{
    PublicKey key;
    guarded_free(expand_seed(seed, &key));
    return key;
}

Signature key_sign(const Secret *seed, Bytes message)
{
    PublicKey key;
    Signature signature;
    uint8_t *expanded = expand_seed(seed, &key);
    crypto_sign_detached(signature.bytes, NULL, message.data, message.size, expanded);
    guarded_free(expanded);
    return signature;
}

bool key_verify(const PublicKey *key, Bytes message, const Signature *signature)
{
    keys_start();
    return !crypto_sign_verify_detached(signature->bytes, message.data, message.size, key->bytes);
}

bool key_equal(const PublicKey *key, const PublicKey *other)
{
    return memcmp(key->bytes, other->bytes, KEY_SIZE) == 0;
}

Fingerprint key_fingerprint(const PublicKey *key)
{
    Fingerprint print;
    sodium_bin2hex(print.text, sizeof print.text, key->bytes, sizeof print.text / 2);
    return print;
}

/* Any 32 bytes are a valid key, so without a check a damaged one would pass for a stranger's. */
static uint32_t check_of(const uint8_t *content)
{
    return (uint32_t)crc32(0, content, KEY_FILE_SIZE - 4);
}

static bool save_key(const char *path, KeyKind kind, const uint8_t *key, bool secret, Error *error)
{
    /* The file's bytes hold the key, so they too stay out of ordinary memory. */
    ByteWriter writer = bytes_writer(guarded_new(KEY_FILE_SIZE), KEY_FILE_SIZE);
    record_put_start(&writer, &KEY_FILE);
    bytes_put_u8(&writer, (uint8_t)kind);
    bytes_put(&writer, key, KEY_SIZE);
    bytes_put_u32(&writer, check_of(writer.data));
    bool ok = (secret ? file_save_private : file_save)(path, bytes_written(&writer), error);
    guarded_free(writer.data);
    return ok;
}

static bool decode_key(Bytes content, KeyKind kind, uint8_t *key, Error *error)
{
    ByteReader reader = bytes_reader(content);
    if (!record_get_start(&reader, &KEY_FILE, error)) {
        return false;
    }
    uint8_t found = bytes_get_u8(&reader);
    bytes_get(&reader, key, KEY_SIZE);
    uint32_t check = bytes_get_u32(&reader);
    if (!record_ended(&reader) || check != check_of(content.data)) {
        return error_set(error, "the key is damaged: its size or its check is wrong");
    }
    /* All kinds look alike, so this is the only sign that two files were mixed up. */
    if (found != kind) {
        bool known = found > 0 && found < COUNT_OF(KIND_TITLES);
        return error_set(error, "holds %s, not %s", known ? KIND_TITLES[found] : "an unknown key",
                         KIND_TITLES[kind]);
    }
    return true;
}

/* Not by file_read(), which would leave a copy on the heap. */
static bool load_key(const char *path, KeyKind kind, uint8_t *key, Error *error)
{
    /* One byte more than a key file has, to notice a file that is too long. */
    uint8_t *content = guarded_new(KEY_FILE_SIZE + 1);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t size = file < 0 ? -1 : read(file, content, KEY_FILE_SIZE + 1);
    bool ok = size < 0 ? error_set(error, "cannot read %s: %s", KIND_TITLES[kind], strerror(errno))
                       : decode_key((Bytes){content, (size_t)size}, kind, key, error);
    if (file >= 0) {
        close(file);
    }
    guarded_free(content);
    return ok || error_wrap(error, "%s", path);
}

bool key_save_secret(const char *path, KeyKind kind, const Secret *secret, Error *error)
{
    return save_key(path, kind, secret->bytes, true, error);
}

Secret *key_load_secret(const char *path, KeyKind kind, Error *error)
{
    Secret *secret = guarded_new(sizeof *secret);
    if (!load_key(path, kind, secret->bytes, error)) {
        guarded_free(secret);
        return NULL;
    }
    return secret;
}

bool key_save_public(const char *path, KeyKind kind, const PublicKey *key, Error *error)
{
    return save_key(path, kind, key->bytes, false, error);
}

bool key_load_public(const char *path, KeyKind kind, PublicKey *key, Error *error)
{
    return load_key(path, kind, key->bytes, error);
}

bool key_is_file_content(Bytes content)
{
    return content.size >= RECORD_MAGIC_SIZE &&
           memcmp(content.data, KEY_FILE.magic, RECORD_MAGIC_SIZE) == 0;
}

bool keys_generate(const char *folder, Error *error)
{
    const FilePath paths[] = {file_path("%s/" KEYS_SIGNING_FILE, folder),
                              file_path("%s/" KEYS_CONTENT_FILE, folder),
                              file_path("%s/" KEYS_PUBLIC_FILE, folder)};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        if (file_exists(paths[i].text)) {
            return error_set(error, "%s: already exists, and keys are never overwritten",
                             paths[i].text);
        }
    }
    Keys keys = {.signing = secret_random(), .content = secret_random()};
    keys.publisher = key_public(keys.signing);
    bool ok = file_make_folders(folder, error) &&
              key_save_secret(paths[0].text, KEY_PUBLISHER_SIGNING, keys.signing, error) &&
              key_save_secret(paths[1].text, KEY_CONTENT, keys.content, error) &&
              key_save_public(paths[2].text, KEY_PUBLISHER_PUBLIC, &keys.publisher, error);
    keys_free(&keys);
    /* Half a set is of no use, and would stand in the way of the next try. */
    for (size_t i = 0; !ok && i < COUNT_OF(paths); i++) {
        unlink(paths[i].text);
    }
    return ok;
}

bool keys_load_publisher(const char *folder, PublicKey *publisher, Error *error)
{
    FilePath path = file_path("%s/" KEYS_PUBLIC_FILE, folder);
    return key_load_public(path.text, KEY_PUBLISHER_PUBLIC, publisher, error);
}

Secret *keys_load_content(const char *folder, Error *error)
{
    FilePath path = file_path("%s/" KEYS_CONTENT_FILE, folder);
    return key_load_secret(path.text, KEY_CONTENT, error);
}

static bool load_signing(Keys *keys, const char *folder, Error *error)
{
    FilePath path = file_path("%s/" KEYS_SIGNING_FILE, folder);
    keys->signing = key_load_secret(path.text, KEY_PUBLISHER_SIGNING, error);
    if (!keys->signing) {
        return false;
    }
    PublicKey derived = key_public(keys->signing);
    return key_equal(&derived, &keys->publisher) ||
           error_set(error, "%s: does not belong to the " KEYS_PUBLIC_FILE " beside it", path.text);
}

bool keys_load(Keys *keys, const char *folder, Error *error)
{
    *keys = (Keys){0};
    if (keys_load_publisher(folder, &keys->publisher, error) && load_signing(keys, folder, error)) {
        keys->content = keys_load_content(folder, error);
    }
    if (!keys->content) {
        keys_free(keys);
        return false;
    }
    return true;
}

void keys_free(Keys *keys)
{
    guarded_free(keys->signing);
    guarded_free(keys->content);
    *keys = (Keys){0};
}
