/* The loader on the virtual clock. */
#include <unistd.h>

#include "app/assets/loader.h"
#include "common/link/identity.h"
#include "tests/crypto_board/fixture.h"

enum { NOISE_SIZE = 300000, TICK = 16667 };

/* With a bench the board answers once a tick, so a load takes many and can be disturbed. */
typedef struct Rig {
    Loader *loader;
    Transport *cable;
    CryptoFixture fixture;
    Micros now;
} Rig;

static int build_packs(void **state)
{
    (void)state;
    sample_pack("art", "keys", 1, NOISE_SIZE);
    sample_pack("update", "keys", 2, NOISE_SIZE);
    return 0;
}

static Rig rig_with_sim(uint64_t seed)
{
    FilePath data_dir = test_scratch("data");
    FilePath pack = test_scratch("art.pack");
    FilePath keys = sample_keys("keys");
    Error error;
    CryptoSim *sim =
        crypto_sim_new(&(CryptoSimOptions){data_dir.text, pack.text, keys.text, seed}, &error);
    assert_done(sim, error);
    Rig rig = {.cable = crypto_sim_cable(sim)};
    LoaderOptions options = {.sim = sim, .data_dir = data_dir.text, .virtual_clock = true};
    rig.loader = loader_new(&options, &error);
    assert_done(rig.loader, error);
    return rig;
}

static Rig rig_with_bench(const char *store)
{
    Rig rig = {.fixture = crypto_fixture_new(store)};
    rig.cable = rig.fixture.cable;
    FilePath data_dir = test_scratch("data");
    FilePath key = test_scratch("keys/" KEYS_PUBLIC_FILE);
    Error error;
    rig.loader = loader_new(&(LoaderOptions){.transport = rig.cable,
                                             .data_dir = data_dir.text,
                                             .publisher_key = key.text,
                                             .virtual_clock = true},
                            &error);
    assert_done(rig.loader, error);
    return rig;
}

static void rig_free(Rig *rig)
{
    loader_free(rig->loader);
    crypto_fixture_free(&rig->fixture);
}

static const LoaderStatus *tick(Rig *rig)
{
    loader_run(rig->loader, rig->now += TICK);
    if (rig->fixture.board) {
        crypto_board_serve(rig->fixture.board, rig->fixture.channel);
    }
    return loader_status(rig->loader);
}

static const LoaderStatus *await_state(Rig *rig, LoaderState state, Micros within)
{
    Micros end = rig->now + within;
    const LoaderStatus *status = tick(rig);
    while (status->state != state && rig->now < end) {
        status = tick(rig);
    }
    assert_int_equal(status->state, state);
    return status;
}

static void hold_state(Rig *rig, LoaderState state, Micros span)
{
    for (Micros end = rig->now + span; rig->now < end;) {
        assert_int_equal(tick(rig)->state, state);
    }
}

static void await_reef(Rig *rig, uint64_t seed, Micros within)
{
    LoadedGroup group;
    for (Micros end = rig->now + within; !loader_take(rig->loader, &group); tick(rig)) {
        assert_true(rig->now < end);
    }
    assert_done(group.assets, group.error);
    sample_check_reef(group.assets, seed, NOISE_SIZE);
}

static Rig rig_halfway(const char *store)
{
    crypto_fixture_set_up(store, "keys", "data", test_scratch("art.pack").text);
    Rig rig = rig_with_bench(store);
    loader_request(rig.loader, "reef");
    for (float before = 0; before < 0.5F;) {
        float progress = tick(&rig)->progress;
        assert_true(progress >= before && progress < 0.9F && rig.now < SECONDS(1));
        before = progress;
    }
    return rig;
}

static void one_run_answers_every_request_in_order(void **state)
{
    (void)state;
    Rig rig = rig_with_sim(1);
    assert_int_equal(loader_status(rig.loader)->state, LOADER_SEARCHING);
    assert_true(loader_request(rig.loader, "reef") && loader_request(rig.loader, "ski"));
    for (int i = 2; i < LOADER_REQUEST_LIMIT; i++) {
        assert_true(loader_request(rig.loader, "menu"));
    }
    assert_int_equal(tick(&rig)->state, LOADER_LOADING);
    assert_false(loader_request(rig.loader, "menu"));
    await_reef(&rig, 1, 0);

    LoadedGroup group;
    assert_true(loader_take(rig.loader, &group));
    assert_null(group.assets);
    assert_contains(group.error.text, "sim: ");
    assert_contains(group.error.text, "no group 'ski'; the pack has 'menu', 'reef'");
    while (loader_take(rig.loader, &group)) {
        assert_string_equal(group.name.text, "menu");
        assert_non_null(assets_data(group.assets, "title.txt"));
        assets_free(group.assets);
    }
    const LoaderStatus *status = loader_status(rig.loader);
    assert_true(status->state == LOADER_READY && status->progress == 1);
    assert_string_equal(status->message.text, "");
    PackFile pack;
    PublicKey publisher = crypto_fixture_publisher("keys");
    assert_true(pack_file_open(&pack, test_scratch("art.pack").text, &publisher, NULL));
    assert_true(digest_equal(&status->content, &pack.index.content));
    pack_file_close(&pack);
    hold_state(&rig, LOADER_READY, SECONDS(30));
    rig_free(&rig);
}

static Micros time_of_spoiled_load(uint64_t seed, LinkFaults faults)
{
    Rig rig = rig_with_sim(seed);
    faulty_set(rig.cable, faults);
    loader_request(rig.loader, "reef");
    await_reef(&rig, 1, SECONDS(30));
    hold_state(&rig, LOADER_READY, SECONDS(30));
    rig_free(&rig);
    return rig.now;
}

static void a_spoiled_line_loads_all_the_same_and_on_the_same_tick(void **state)
{
    (void)state;
    const LinkFaults lines[] = {{.noise = 0.01F},
                                {.drop = 0.3F},
                                {.repeat = 0.5F},
                                {.noise = 0.001F, .drop = 0.1F, .repeat = 0.1F}};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_int_equal(time_of_spoiled_load(i, lines[i]), time_of_spoiled_load(i, lines[i]));
    }
}

static void a_lost_board_shows_within_a_second_and_heals(void **state)
{
    (void)state;
    Rig rig = rig_with_sim(1);
    await_state(&rig, LOADER_READY, 0);
    const LinkFaults losses[] = {{.unplugged = true}, {.drop = 1}};
    for (size_t i = 0; i < COUNT_OF(losses); i++) {
        faulty_set(rig.cable, losses[i]);
        assert_contains(await_state(&rig, LOADER_SEARCHING, SECONDS(1))->message.text,
                        "sim: the crypto board ");
        hold_state(&rig, LOADER_SEARCHING, SECONDS(5));
        faulty_set(rig.cable, (LinkFaults){0});
        await_state(&rig, LOADER_READY, MILLISECONDS(500));
    }
    rig_free(&rig);
}

static void a_load_resumes_after_an_unplug(void **state)
{
    (void)state;
    Rig rig = rig_halfway("resumed");
    faulty_set(rig.cable, (LinkFaults){.unplugged = true});
    hold_state(&rig, LOADER_SEARCHING, SECONDS(2));
    faulty_set(rig.cable, (LinkFaults){0});
    await_state(&rig, LOADER_LOADING, SECONDS(1));
    for (int i = 0; i < 10; i++) {
        assert_true(tick(&rig)->progress >= 0.5F);
    }
    await_reef(&rig, 1, SECONDS(1));
    rig_free(&rig);
}

static void a_load_starts_over_if_the_board_returns_with_another_pack(void **state)
{
    (void)state;
    Rig rig = rig_halfway("updated");
    Digest before = loader_status(rig.loader)->content;
    faulty_set(rig.cable, (LinkFaults){.unplugged = true});
    crypto_fixture_install("updated", test_scratch("update.pack").text);
    faulty_set(rig.cable, (LinkFaults){0});
    await_reef(&rig, 2, SECONDS(3));
    assert_false(digest_equal(&before, &loader_status(rig.loader)->content));

    /* A restart too quick to be silence still ends the session. */
    crypto_board_free(rig.fixture.board);
    rig.fixture.board = crypto_board_new(test_scratch("updated").text, false);
    assert_contains(await_state(&rig, LOADER_SEARCHING, SECONDS(1))->message.text, "forgotten");
    await_state(&rig, LOADER_READY, SECONDS(1));
    rig_free(&rig);
}

static void expect_fault(Rig *rig, LoaderState state, const char *message)
{
    for (Micros end = rig->now + SECONDS(3); rig->now < end;) {
        tick(rig);
    }
    hold_state(rig, state, SECONDS(3));
    assert_contains(loader_status(rig->loader)->message.text, "fixture: ");
    assert_contains(loader_status(rig->loader)->message.text, message);
}

static void each_fault_of_the_board_is_named_and_heals(void **state)
{
    (void)state;
    Rig rig = rig_with_bench("mended");
    loader_request(rig.loader, "reef");
    expect_fault(&rig, LOADER_REFUSED, "is not provisioned");
    crypto_fixture_provision("mended", "theirs");
    crypto_fixture_pair("mended", "theirs", "data");
    expect_fault(&rig, LOADER_REFUSED, "not paired by this cabinet's publisher");
    crypto_fixture_provision("mended", "keys");
    crypto_fixture_pair("mended", "keys", "another cabinet");
    expect_fault(&rig, LOADER_REFUSED, "not paired with this cabinet");
    crypto_fixture_pair("mended", "keys", "data");
    expect_fault(&rig, LOADER_BAD_PACK, "holds no pack");

    FilePath slot = crypto_fixture_active_slot("mended");
    assert_true(file_move(sample_pack("foreign", "theirs", 1, 9).text, slot.text, NULL));
    expect_fault(&rig, LOADER_BAD_PACK, "slot 0 of the crypto board: index: signed by another");
    assert_true(file_move(sample_pack("copy", "keys", 1, NOISE_SIZE).text, slot.text, NULL));
    sample_damage(slot.text, 1000);
    expect_fault(&rig, LOADER_BAD_PACK, "group 'reef', chunk 4, bytes");
    assert_int_equal(truncate(slot.text, 5000), 0);
    expect_fault(&rig, LOADER_BAD_PACK, "at byte 5000: truncated");

    crypto_fixture_install("mended", test_scratch("art.pack").text);
    Keys wrong;
    assert_true(keys_load(&wrong, sample_keys("keys").text, NULL));
    wrong.content->bytes[0] ^= 1;
    assert_true(store_provision(test_scratch("mended").text, &wrong, NULL));
    keys_free(&wrong);
    expect_fault(&rig, LOADER_BAD_PACK, "sealed with another content key");
    crypto_fixture_provision("mended", "keys");
    await_reef(&rig, 1, SECONDS(3));
    hold_state(&rig, LOADER_READY, SECONDS(3));
    rig_free(&rig);
}

static void a_slot_that_shrinks_in_mid_load_is_a_bad_pack(void **state)
{
    (void)state;
    Rig rig = rig_halfway("shrunk");
    assert_int_equal(truncate(crypto_fixture_active_slot("shrunk").text, 5000), 0);
    assert_contains(await_state(&rig, LOADER_BAD_PACK, SECONDS(1))->message.text, "cannot read");
    rig_free(&rig);
}

static void a_board_of_another_protocol_is_a_mismatch(void **state)
{
    (void)state;
    Rig rig = rig_with_bench("unused");
    LinkFrame frame;
    static const uint8_t identity[] = {BOARD_CRYPTO, CRYPTO_PROTOCOL + 1, 1, 0};
    while (loader_status(rig.loader)->state != LOADER_MISMATCHED) {
        assert_true(rig.now < SECONDS(1));
        loader_run(rig.loader, rig.now += TICK);
        while (channel_receive(rig.fixture.channel, &frame)) {
            channel_send(rig.fixture.channel, FRAME_IDENTITY, (Bytes){identity, sizeof identity});
        }
    }
    assert_contains(loader_status(rig.loader)->message.text, "speaks protocol 2");
    rig_free(&rig);
}

static void a_missing_publisher_key_is_an_error(void **state)
{
    (void)state;
    CryptoFixture fixture = crypto_fixture_new("unused");
    FilePath data_dir = test_scratch("data");
    FilePath key = test_scratch("absent.pub");
    LoaderOptions options = {fixture.cable, .data_dir = data_dir.text, .publisher_key = key.text};
    Error error;
    assert_null(loader_new(&options, &error));
    assert_contains(error.text, "absent.pub: cannot read a publisher's public key");
    crypto_fixture_free(&fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_run_answers_every_request_in_order),
        cmocka_unit_test(a_spoiled_line_loads_all_the_same_and_on_the_same_tick),
        cmocka_unit_test(a_lost_board_shows_within_a_second_and_heals),
        cmocka_unit_test(a_load_resumes_after_an_unplug),
        cmocka_unit_test(a_load_starts_over_if_the_board_returns_with_another_pack),
        cmocka_unit_test(each_fault_of_the_board_is_named_and_heals),
        cmocka_unit_test(a_slot_that_shrinks_in_mid_load_is_a_bad_pack),
        cmocka_unit_test(a_board_of_another_protocol_is_a_mismatch),
        cmocka_unit_test(a_missing_publisher_key_is_an_error),
    };
    return cmocka_run_group_tests(tests, build_packs, NULL);
}
