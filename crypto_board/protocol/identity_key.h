/* The lasting identity of a board or a cabinet: a signing key that never leaves its folder. */
#pragma once

#include "assets_packer/format/keys.h"

typedef enum IdentityKeyKind {
    IDENTITY_KEY_BOARD,   /* board.key and board.pub, in its store */
    IDENTITY_KEY_CABINET, /* cabinet.key and cabinet.pub, in its data directory */
} IdentityKeyKind;

typedef struct IdentityKey {
    Secret *seed;
    PublicKey key;
} IdentityKey;

FilePath identity_key_path(IdentityKeyKind kind, const char *folder);

/* After success, call identity_key_free(). */
bool identity_key_load(IdentityKey *identity, IdentityKeyKind kind, const char *folder,
                       Error *error);

/* The same, first making the folder and a new identity if there is none. */
bool identity_key_load_or_make(IdentityKey *identity, IdentityKeyKind kind, const char *folder,
                               Error *error);

/* A zeroed one is allowed. */
void identity_key_free(IdentityKey *identity);
