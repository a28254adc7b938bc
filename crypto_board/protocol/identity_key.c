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

bool identity_key_load(IdentityKey *identity, IdentityKeyKind kind, const char *folder,
                       Error *error)
{
    identity->seed =
        key_load_secret(identity_key_path(kind, folder).text, KINDS[kind].secret_kind, error);
    if (!identity->seed) {
        return false;
    }
    identity->key = key_public(identity->seed);
    return true;
}

bool identity_key_load_or_make(IdentityKey *identity, IdentityKeyKind kind, const char *folder,
                               Error *error)
{
    FilePath secret_path = identity_key_path(kind, folder);
    if (file_exists(secret_path.text)) {
        return identity_key_load(identity, kind, folder, error);
    }
    identity->seed = secret_random();
    identity->key = key_public(identity->seed);
    /* The public file goes first, so that after a power cut it never names another identity. */
    FilePath public_path = file_path("%s/%s.pub", folder, KINDS[kind].name);
    if (!file_make_folders(folder, error) ||
        !key_save_public(public_path.text, KINDS[kind].public_kind, &identity->key, error) ||
        !key_save_secret(secret_path.text, KINDS[kind].secret_kind, identity->seed, error)) {
        identity_key_free(identity);
        return false;
    }
    return true;
}

void identity_key_free(IdentityKey *identity)
{
    guarded_free(identity->seed);
    *identity = (IdentityKey){0};
}
