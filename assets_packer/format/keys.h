/* Keys in memory, key files, and the publisher's folder of them. */
#pragma once

#include "common/base/file.h"

#define KEYS_PUBLIC_FILE "publisher.pub"
#define KEYS_SIGNING_FILE "signing.key"
#define KEYS_CONTENT_FILE "content.key"

enum { KEY_SIZE = 32, SIGNATURE_SIZE = 64 };

/* A content key, a session key, or the seed of an Ed25519 pair. It lives only in guarded memory. */
typedef struct Secret {
    uint8_t bytes[KEY_SIZE];
} Secret;

/* The public half of an Ed25519 pair. */
typedef struct PublicKey {
    uint8_t bytes[KEY_SIZE];
} PublicKey;

typedef struct Signature {
    uint8_t bytes[SIGNATURE_SIZE];
} Signature;

/* The start of a public key in hex, by which people tell keys apart. */
typedef struct Fingerprint {
    char text[17];
} Fingerprint;

/* A key file says which it holds, so that one is never taken for another. */
typedef enum KeyKind {
    KEY_PUBLISHER_PUBLIC = 1,
    KEY_PUBLISHER_SIGNING = 2,
    KEY_CONTENT = 3,
    KEY_BOARD_PUBLIC = 4,
    KEY_BOARD_IDENTITY = 5,
    KEY_CABINET_PUBLIC = 6,
    KEY_CABINET_IDENTITY = 7,
} KeyKind;

/* All of a keys folder. */
typedef struct Keys {
    PublicKey publisher;
    Secret *signing;
    Secret *content;
} Keys;

/* Readies libsodium. Everything here does so itself; call it before using libsodium directly. */
void keys_start(void);

/* Zeroed memory between guard pages, kept out of swap and core dumps where the system allows.
 * Freeing wipes it, and takes NULL. */
void *guarded_new(size_t size) __attribute__((returns_nonnull));
void guarded_free(void *memory);

/* For guarded_free(). */
Secret *secret_random(void) __attribute__((returns_nonnull));

PublicKey key_public(const Secret *seed);
Signature key_sign(const Secret *seed, Bytes message);
bool key_verify(const PublicKey *key, Bytes message, const Signature *signature);
bool key_equal(const PublicKey *key, const PublicKey *other);
Fingerprint key_fingerprint(const PublicKey *key);

/* A secret is saved with mode 0600, and loaded for guarded_free(). */
bool key_save_secret(const char *path, KeyKind kind, const Secret *secret, Error *error);
Secret *key_load_secret(const char *path, KeyKind kind, Error *error);
bool key_save_public(const char *path, KeyKind kind, const PublicKey *key, Error *error);
bool key_load_public(const char *path, KeyKind kind, PublicKey *key, Error *error);

/* Whether these bytes begin as a key file does. */
bool key_is_file_content(Bytes content);

/* Makes the folder and new keys in it. Fails, changing nothing, if it holds any key already. */
bool keys_generate(const char *folder, Error *error);

/* One key of a folder, for those who have or need no more. */
bool keys_load_publisher(const char *folder, PublicKey *publisher, Error *error);
Secret *keys_load_content(const char *folder, Error *error);

/* All three, checked to belong together. After success, call keys_free(). */
bool keys_load(Keys *keys, const char *folder, Error *error);
void keys_free(Keys *keys);
