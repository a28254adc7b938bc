#include "crypto_board/protocol/identity_key.h"

static const struct {
    const char *name;
    KeyKind secret_kind;
    KeyKind public_kind;
} KINDS[] = {
    [IDENTITY_KEY_BOARD] = {"board", KEY_BOARD_IDENTITY, KEY_BOARD_PUBLIC},
    [IDENTITY_KEY_CABINET] = {"cabinet", KEY_CABINET_IDENTITY, KEY_CABINET_PUBLIC},
};

FilePath identity_key_path(IdentityKeyKind kind, const char *folder)
{
    return file_path("%s/%s.key", folder, KINDS[kind].name);
}

bool identity_key_load(IdentityKey *party, IdentityKeyKind kind, const char *folder, Error *error)
{
    party->seed =
        key_load_secret(identity_key_path(kind, folder).text, KINDS[kind].secret_kind, error);
    if (!party->seed) {
        return false;
    }
    party->key = key_public(party->seed);
    return true;
}

bool identity_key_load_or_make(IdentityKey *party, IdentityKeyKind kind, const char *folder,
                               Error *error)
{
    FilePath secret_path = identity_key_path(kind, folder);
    if (file_exists(secret_path.text)) {
        return identity_key_load(party, kind, folder, error);
    }
    party->seed = secret_random();
    party->key = key_public(party->seed);
    /* The public file goes first, so that after a power cut it never names another identity. */
    FilePath public_path = file_path("%s/%s.pub", folder, KINDS[kind].name);
    if (!file_make_folders(folder, error) ||
        !key_save_public(public_path.text, KINDS[kind].public_kind, &party->key, error) ||
        !key_save_secret(secret_path.text, KINDS[kind].secret_kind, party->seed, error)) {
        identity_key_free(party);
        return false;
    }
    return true;
}

void identity_key_free(IdentityKey *party)
{
    guarded_free(party->seed);
    *party = (IdentityKey){0};
}
