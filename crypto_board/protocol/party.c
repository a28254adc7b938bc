#include "crypto_board/protocol/party.h"

static const struct {
    const char *name;
    KeyKind secret_kind;
    KeyKind public_kind;
} KINDS[] = {
    [PARTY_BOARD] = {"board", KEY_BOARD_IDENTITY, KEY_BOARD_PUBLIC},
    [PARTY_CABINET] = {"cabinet", KEY_CABINET_IDENTITY, KEY_CABINET_PUBLIC},
};

FilePath party_path(PartyKind kind, const char *folder)
{
    return file_path("%s/%s.key", folder, KINDS[kind].name);
}

bool party_load(Party *party, PartyKind kind, const char *folder, Error *error)
{
    party->seed = key_load_secret(party_path(kind, folder).text, KINDS[kind].secret_kind, error);
    if (!party->seed) {
        return false;
    }
    party->key = key_public(party->seed);
    return true;
}

bool party_load_or_make(Party *party, PartyKind kind, const char *folder, Error *error)
{
    FilePath secret_path = party_path(kind, folder);
    if (file_exists(secret_path.text)) {
        return party_load(party, kind, folder, error);
    }
    party->seed = secret_random();
    party->key = key_public(party->seed);
    /* The public file goes first, so that after a power cut it never names another identity. */
    FilePath public_path = file_path("%s/%s.pub", folder, KINDS[kind].name);
    if (!file_make_folders(folder, error) ||
        !key_save_public(public_path.text, KINDS[kind].public_kind, &party->key, error) ||
        !key_save_secret(secret_path.text, KINDS[kind].secret_kind, party->seed, error)) {
        party_free(party);
        return false;
    }
    return true;
}

void party_free(Party *party)
{
    guarded_free(party->seed);
    *party = (Party){0};
}
