#include "tests/crypto_board/fixture.h"

#include "common/link/wire.h"

CryptoFixture crypto_fixture_new(const char *store)
{
    Wire wire = wire_new("fixture", CHANNEL_OUTBOX_SIZE);
    CryptoFixture fixture = {crypto_board_new(test_scratch(store).text, false),
                             channel_new(wire.board), faulty_new(wire.host, 1)};
    assert_true(channel_open(fixture.channel, NULL));
    return fixture;
}

void crypto_fixture_free(CryptoFixture *fixture)
{
    channel_free(fixture->channel);
    crypto_board_free(fixture->board);
}

static Keys load_keys(const char *name)
{
    Keys keys;
    Error error;
    assert_done(keys_load(&keys, sample_keys(name).text, &error), error);
    return keys;
}

void crypto_fixture_provision(const char *store, const char *keys)
{
    Keys loaded = load_keys(keys);
    Error error;
    assert_done(store_provision(test_scratch(store).text, &loaded, &error), error);
    keys_free(&loaded);
}

void crypto_fixture_pair(const char *store, const char *keys, const char *data_dir)
{
    Keys loaded = load_keys(keys);
    IdentityKey cabinet = crypto_fixture_cabinet(data_dir);
    Error error;
    assert_done(store_pair(test_scratch(store).text, loaded.signing, &cabinet.key, &error), error);
    identity_key_free(&cabinet);
    keys_free(&loaded);
}

void crypto_fixture_install(const char *store, const char *pack)
{
    Error error;
    assert_done(store_install(test_scratch(store).text, pack, &error), error);
}

void crypto_fixture_set_up(const char *store, const char *keys, const char *data_dir,
                           const char *pack)
{
    crypto_fixture_provision(store, keys);
    crypto_fixture_pair(store, keys, data_dir);
    crypto_fixture_install(store, pack);
}

IdentityKey crypto_fixture_cabinet(const char *data_dir)
{
    IdentityKey cabinet;
    Error error;
    assert_done(identity_key_load_or_make(&cabinet, IDENTITY_KEY_CABINET,
                                          test_scratch(data_dir).text, &error),
                error);
    return cabinet;
}

PublicKey crypto_fixture_publisher(const char *keys)
{
    PublicKey publisher;
    Error error;
    assert_done(keys_load_publisher(sample_keys(keys).text, &publisher, &error), error);
    return publisher;
}

FilePath crypto_fixture_active_slot(const char *store)
{
    FilePath folder = test_scratch(store);
    Store opened;
    Error error;
    assert_done(store_open(&opened, folder.text, &error), error);
    FilePath path = store_slot_path(folder.text, opened.active);
    store_close(&opened);
    return path;
}
