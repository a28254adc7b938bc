/* The lasting identity of a board or a cabinet: a signing key that never leaves its folder. */
#pragma once

#include "assets_packer/format/keys.h"

typedef enum PartyKind {
    PARTY_BOARD,   /* board.key and board.pub, in its store */
    PARTY_CABINET, /* cabinet.key and cabinet.pub, in its data directory */
} PartyKind;

typedef struct Party {
    Secret *seed;
    PublicKey key;
} Party;

FilePath party_path(PartyKind kind, const char *folder);

/* After success, call party_free(). */
bool party_load(Party *party, PartyKind kind, const char *folder, Error *error);

/* The same, first making the folder and a new identity if there is none. */
bool party_load_or_make(Party *party, PartyKind kind, const char *folder, Error *error);

/* A zeroed party is allowed. */
void party_free(Party *party);
