#include "tests/crypto_board/bench.h"

#include "common/link/wire.h"

Bench bench_new(const char *store)
{
    Wire wire = wire_new("bench", CHANNEL_OUTBOX_SIZE);
    Bench bench = {board_new(test_scratch(store).text, false), channel_new(wire.board),
                   faulty_new(wire.host, 1)};
    assert_true(channel_open(bench.channel, NULL));
    return bench;
}

void bench_free(Bench *bench)
{
    channel_free(bench->channel);
    board_free(bench->board);
}

static Keys load_keys(const char *name)
{
    Keys keys;
    Error error;
    assert_done(keys_load(&keys, sample_keys(name).text, &error), error);
    return keys;
}

void bench_provision(const char *store, const char *keys)
{
    Keys loaded = load_keys(keys);
    Error error;
    assert_done(store_provision(test_scratch(store).text, &loaded, &error), error);
    keys_free(&loaded);
}

void bench_pair(const char *store, const char *keys, const char *data_dir)
{
    Keys loaded = load_keys(keys);
    Party cabinet = bench_cabinet(data_dir);
    Error error;
    assert_done(store_pair(test_scratch(store).text, loaded.signing, &cabinet.key, &error), error);
    party_free(&cabinet);
    keys_free(&loaded);
}

void bench_install(const char *store, const char *pack)
{
    Error error;
    assert_done(store_install(test_scratch(store).text, pack, &error), error);
}

void bench_set_up(const char *store, const char *keys, const char *data_dir, const char *pack)
{
    bench_provision(store, keys);
    bench_pair(store, keys, data_dir);
    bench_install(store, pack);
}

Party bench_cabinet(const char *data_dir)
{
    Party cabinet;
    Error error;
    assert_done(party_load_or_make(&cabinet, PARTY_CABINET, test_scratch(data_dir).text, &error),
                error);
    return cabinet;
}

PublicKey bench_publisher(const char *keys)
{
    PublicKey publisher;
    Error error;
    assert_done(keys_load_publisher(sample_keys(keys).text, &publisher, &error), error);
    return publisher;
}

FilePath bench_active_slot(const char *store)
{
    FilePath folder = test_scratch(store);
    Store opened;
    Error error;
    assert_done(store_open(&opened, folder.text, &error), error);
    FilePath path = store_slot_path(folder.text, opened.active);
    store_close(&opened);
    return path;
}
