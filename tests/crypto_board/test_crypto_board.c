/* The board's core, spoken to frame by frame, and then by a real host. */
#include "common/link/wire.h"
#include "crypto_board/host/host.h"
#include "crypto_board/protocol/secure_session.h"
#include "tests/crypto_board/fixture.h"

enum { NO_ANSWER = 0 };

typedef struct Handshake {
    CryptoFixture fixture;
    Channel *channel;
    IdentityKey cabinet;
    SecureSession *session;
    Message hello;
    Message proof;
} Handshake;

static int set_up_store(void **state)
{
    (void)state;
    crypto_fixture_set_up("store", "keys", "cabinet", sample_pack("art", "keys", 1, 20000).text);
    return 0;
}

static Handshake talk_begin(const char *store, const char *data_dir)
{
    Handshake handshake = {.fixture = crypto_fixture_new(store),
                           .cabinet = crypto_fixture_cabinet(data_dir)};
    handshake.channel = channel_new(handshake.fixture.cable);
    assert_true(channel_open(handshake.channel, NULL));
    return handshake;
}

static void talk_end(Handshake *handshake)
{
    guarded_free(handshake->session);
    identity_key_free(&handshake->cabinet);
    channel_free(handshake->channel);
    crypto_fixture_free(&handshake->fixture);
}

static Message ask(Handshake *handshake, Message request)
{
    uint8_t room[CHANNEL_PAYLOAD_LIMIT];
    ByteWriter writer = bytes_writer(room, sizeof room);
    message_write(&request, &writer);
    assert_true(channel_send(handshake->channel, request.type, bytes_written(&writer)));
    assert_true(crypto_board_serve(handshake->fixture.board, handshake->fixture.channel));
    Message answer = {.type = NO_ANSWER};
    LinkFrame frame;
    if (channel_receive(handshake->channel, &frame)) {
        assert_true(message_read(&answer, frame.type, frame.payload));
    }
    return answer;
}

static void assert_refused(Message answer, RefusalReason reason)
{
    assert_int_equal(answer.type, MESSAGE_REFUSAL);
    assert_int_equal(answer.refusal.reason, reason);
}

static Message greet(Handshake *handshake)
{
    guarded_free(handshake->session);
    handshake->hello.type = MESSAGE_HELLO;
    handshake->session = secure_session_greet(&handshake->cabinet, &handshake->hello.hello);
    return ask(handshake, handshake->hello);
}

static void shake_hands(Handshake *handshake)
{
    Message welcome = greet(handshake);
    assert_int_equal(welcome.type, MESSAGE_WELCOME);
    PublicKey publisher = crypto_fixture_publisher("keys");
    Error error;
    handshake->proof.type = MESSAGE_PROOF;
    assert_done(secure_session_accept(handshake->session, &handshake->cabinet, &publisher,
                                      &welcome.welcome, &handshake->proof.proof, &error),
                error);
    assert_int_equal(ask(handshake, handshake->proof).type, NO_ANSWER);
}

static Message sealed_unlock(Handshake *handshake)
{
    return secure_session_seal(handshake->session, &(Message){.type = MESSAGE_UNLOCK});
}

static void assert_granted(Handshake *handshake, Message answer)
{
    Message grant;
    assert_int_equal(answer.type, MESSAGE_SEALED);
    assert_int_equal(secure_session_open(handshake->session, &answer.sealed, &grant), UNSEAL_DONE);
    assert_int_equal(grant.type, MESSAGE_GRANT);
    Secret *content = keys_load_content(sample_keys("keys").text, NULL);
    assert_memory_equal(grant.grant.content, content, KEY_SIZE);
    guarded_free(content);
}

static void each_missing_step_is_its_own_refusal(void **state)
{
    (void)state;
    Handshake handshake = talk_begin("new store", "cabinet");
    assert_refused(greet(&handshake), REFUSAL_NOT_PROVISIONED);
    crypto_fixture_provision("new store", "keys");
    assert_refused(greet(&handshake), REFUSAL_NOT_PAIRED);
    crypto_fixture_pair("new store", "keys", "other cabinet");
    assert_refused(greet(&handshake), REFUSAL_OTHER_CABINET);
    crypto_fixture_pair("new store", "keys", "cabinet");
    shake_hands(&handshake);
    assert_granted(&handshake, ask(&handshake, sealed_unlock(&handshake)));

    sample_damage(test_scratch("new store/provision").text, 1);
    assert_refused(greet(&handshake), REFUSAL_STORE_DAMAGED);
    assert_contains(crypto_board_condition(handshake.fixture.board),
                    "new store/provision: the content key is");
    crypto_fixture_provision("new store", "other keys");
    assert_refused(greet(&handshake), REFUSAL_NOT_PAIRED);
    talk_end(&handshake);
}

static void naming_the_paired_cabinet_is_not_being_it(void **state)
{
    (void)state;
    Handshake handshake = talk_begin("store", "other cabinet");
    IdentityKey paired = crypto_fixture_cabinet("cabinet");
    handshake.cabinet.key = paired.key;
    shake_hands(&handshake);
    assert_refused(ask(&handshake, sealed_unlock(&handshake)), REFUSAL_NO_SESSION);
    identity_key_free(&paired);
    talk_end(&handshake);
}

static void a_replayed_handshake_gets_nothing(void **state)
{
    (void)state;
    Handshake handshake = talk_begin("store", "cabinet");
    shake_hands(&handshake);
    Message unlock = sealed_unlock(&handshake);
    assert_granted(&handshake, ask(&handshake, unlock));

    Handshake restarted = talk_begin("store", "other cabinet");
    assert_int_equal(ask(&restarted, handshake.hello).type, MESSAGE_WELCOME);
    ask(&restarted, handshake.proof);
    assert_refused(ask(&restarted, unlock), REFUSAL_NO_SESSION);
    talk_end(&restarted);

    /* Nor within the session, which goes on undisturbed. */
    ask(&handshake, handshake.hello);
    ask(&handshake, handshake.proof);
    assert_int_equal(ask(&handshake, unlock).type, NO_ANSWER);
    assert_granted(&handshake, ask(&handshake, sealed_unlock(&handshake)));
    talk_end(&handshake);
}

static void open_requests_get_blocks_and_nothing_more(void **state)
{
    (void)state;
    Handshake handshake = talk_begin("store", "other cabinet");
    Buffer pack = test_read(test_scratch("art.pack").text);
    uint32_t last = (uint32_t)pack.size - 100;
    Message block = ask(&handshake, (Message){MESSAGE_READ, .read = {1, last, 100}});
    assert_int_equal(block.block.bytes.size, 100);
    assert_memory_equal(block.block.bytes.data, pack.data + last, 100);
    const BlockRequest outside[] = {
        {1, last, 101}, {1, UINT32_MAX, 2}, {1, 0, BLOCK_SIZE_LIMIT + 1},
        {1, 0, 0},      {0, 0, 1},          {SLOT_COUNT, 0, 1}};
    for (size_t i = 0; i < COUNT_OF(outside); i++) {
        assert_refused(ask(&handshake, (Message){MESSAGE_READ, .read = outside[i]}),
                       REFUSAL_UNREADABLE);
    }
    assert_refused(ask(&handshake, (Message){.type = MESSAGE_UNLOCK}), REFUSAL_UNKNOWN_REQUEST);
    assert_refused(ask(&handshake, (Message){.type = 0x7F}), REFUSAL_UNKNOWN_REQUEST);
    buffer_free(&pack);
    talk_end(&handshake);
}

/* A real host, and a relay to the board that keeps a copy of every payload. */
typedef struct LineRecorder {
    Handshake board;
    Channel *to_host;
    CryptoHost *host;
    Buffer seen;
    Micros now;
    bool muffled; /* the board's sealed answers lose their last byte */
} LineRecorder;

static void relay(LineRecorder *tap, Channel *from, Channel *to, bool muffled)
{
    LinkFrame frame;
    while (channel_receive(from, &frame)) {
        buffer_add(&tap->seen, frame.payload.data, frame.payload.size);
        if (muffled && frame.type == MESSAGE_SEALED) {
            frame.payload.size--;
        }
        channel_send(to, frame.type, frame.payload);
    }
}

static CryptoHostState run_for(LineRecorder *tap, Micros span, Fetch *fetch)
{
    for (Micros end = tap->now + span; tap->now < end; tap->now += MILLISECONDS(10)) {
        crypto_host_run(tap->host, tap->now, fetch);
        relay(tap, tap->to_host, tap->board.channel, false);
        crypto_board_serve(tap->board.fixture.board, tap->board.fixture.channel);
        relay(tap, tap->board.channel, tap->to_host, tap->muffled);
    }
    return crypto_host_status(tap->host)->state;
}

static LineRecorder tap_begin(void)
{
    Wire wire = wire_new("tap", CHANNEL_OUTBOX_SIZE);
    PublicKey publisher = crypto_fixture_publisher("keys");
    LineRecorder tap = {
        .board = talk_begin("store", "cabinet"),
        .to_host = channel_new(wire.board),
        .host = crypto_host_new(wire.host, crypto_fixture_cabinet("cabinet"), &publisher)};
    assert_true(channel_open(tap.to_host, NULL));
    assert_int_equal(run_for(&tap, SECONDS(1), NULL), CRYPTO_UNLOCKED);
    return tap;
}

static void tap_end(LineRecorder *tap)
{
    crypto_host_free(tap->host);
    channel_free(tap->to_host);
    buffer_free(&tap->seen);
    talk_end(&tap->board);
}

static bool was_seen(const LineRecorder *tap, const void *bytes)
{
    return memmem(tap->seen.data, tap->seen.size, bytes, 8) != NULL;
}

static void the_wire_carries_no_content_key_and_no_plain_asset(void **state)
{
    (void)state;
    LineRecorder tap = tap_begin();
    Fetch *fetch = fetch_new(0, crypto_host_status(tap.host)->pack_size);
    run_for(&tap, SECONDS(1), fetch);
    assert_true(fetch_is_done(fetch));
    Secret *content = keys_load_content(sample_keys("keys").text, NULL);
    Buffer noise = sample_noise(1, 8); /* deflate leaves noise as it is */
    assert_true(was_seen(&tap, "REEFPACK"));
    assert_false(was_seen(&tap, content->bytes));
    assert_false(was_seen(&tap, noise.data));
    buffer_free(&noise);
    guarded_free(content);
    fetch_free(fetch);
    tap_end(&tap);
}

static void talking_is_not_enough_to_count_as_present(void **state)
{
    (void)state;
    LineRecorder tap = tap_begin();
    assert_int_equal(run_for(&tap, SECONDS(10), NULL), CRYPTO_UNLOCKED);
    assert_int_equal(crypto_host_status(tap.host)->unlocks, 1);
    tap.muffled = true;
    assert_int_equal(run_for(&tap, MILLISECONDS(3100), NULL), CRYPTO_GREETING);
    assert_contains(crypto_host_status(tap.host)->problem.text, "does not answer its challenges");
    assert_null(crypto_host_status(tap.host)->keys);
    tap.muffled = false;
    assert_int_equal(run_for(&tap, SECONDS(1), NULL), CRYPTO_UNLOCKED);
    tap_end(&tap);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_missing_step_is_its_own_refusal),
        cmocka_unit_test(naming_the_paired_cabinet_is_not_being_it),
        cmocka_unit_test(a_replayed_handshake_gets_nothing),
        cmocka_unit_test(open_requests_get_blocks_and_nothing_more),
        cmocka_unit_test(the_wire_carries_no_content_key_and_no_plain_asset),
        cmocka_unit_test(talking_is_not_enough_to_count_as_present),
    };
    return cmocka_run_group_tests(tests, set_up_store, NULL);
}
