/* The bytes of the messages and records, and the two sides of a handshake. */
#include <sodium.h>

#include "crypto_board/protocol/secure_session.h"
#include "tests/assets_packer/sample.h"

#define ZEROS "0000000000000000000000000000000000000000000000000000000000"
#define PERMIT_HEX                                                                                 \
    "5245454650414952 01 0100000000000000"                                                         \
    "2543b92ff1095511476adc8369db6ddc933665a11978dda1404ee1066ca9559d"                             \
    "174553b456dddfc6908ecab1c101fe6ab21e2baa0617795b7d43a63482993fd5"                             \
    "3778d3822e880af58cffd8699b135ae4b094b1c0be56b1357e5f2a9fa9200e40"                             \
    "0ba37d73bc4093cae5fa5a8cfebde592d7130dd1af3284fc2d930a4610d13107"

typedef struct Identities {
    IdentityKey publisher;
    IdentityKey board;
    IdentityKey cabinet;
    Permit permit;
} Identities;

static IdentityKey identity_from(uint8_t first)
{
    Secret *seed = sample_secret(first);
    return (IdentityKey){seed, key_public(seed)};
}

static int set_up(void **state)
{
    static Identities keys;
    keys = (Identities){.publisher = identity_from(0x00),
                        .board = identity_from(0x40),
                        .cabinet = identity_from(0x60)};
    keys.permit = (Permit){.issued = 1, .board = keys.board.key, .cabinet = keys.cabinet.key};
    permit_sign(&keys.permit, keys.publisher.seed);
    *state = &keys;
    return 0;
}

static int tear_down(void **state)
{
    Identities *keys = *state;
    identity_key_free(&keys->publisher);
    identity_key_free(&keys->board);
    identity_key_free(&keys->cabinet);
    return 0;
}

/* The message writes as the golden bytes; they read back as it; with fewer than `least` they fail.
 */
static void check_golden(uint8_t type, Message message, size_t least, const char *hex)
{
    Buffer golden = sample_unhex(hex);
    assert_int_equal(message.type, type);
    for (int pass = 0; pass < 2; pass++) {
        uint8_t room[CHANNEL_PAYLOAD_LIMIT];
        ByteWriter writer = bytes_writer(room, sizeof room);
        message_write(&message, &writer);
        assert_hex(bytes_written(&writer), hex);
        assert_true(message_read(&message, type, buffer_bytes(&golden)));
    }
    for (size_t size = 0; size < least; size++) {
        assert_false(message_read(&message, type, (Bytes){golden.data, size}));
    }
    buffer_free(&golden);
}

static void messages_have_their_golden_bytes(void **state)
{
    const Identities *keys = *state;
    check_golden(0x10, (Message){MESSAGE_HELLO, .hello = {{{1, 2, 3}}, {{4, 5, 6}}}}, 64,
                 "010203" ZEROS "040506" ZEROS);
    check_golden(0x11,
                 (Message){MESSAGE_WELCOME, .welcome = {{1, 2, 3, 4}, {{5}}, keys->permit, {{6}}}},
                 245, "01020304 050000" ZEROS PERMIT_HEX "060000" ZEROS "000000" ZEROS);
    check_golden(0x12, (Message){MESSAGE_PROOF, .proof = {{7}}}, 64, "070000" ZEROS "000000" ZEROS);
    check_golden(0x13, (Message){MESSAGE_SEALED, .sealed = {0x102, test_bytes("ab")}}, 8,
                 "0201000000000000 6162");
    check_golden(0x14, (Message){MESSAGE_READ, .read = {1, 0x20304, 4096}}, 7, "01 04030200 0010");
    check_golden(0x15, (Message){MESSAGE_BLOCK, .block = {1, 64, test_bytes("ab")}}, 5,
                 "01 40000000 6162");
    check_golden(0x16, (Message){MESSAGE_REFUSAL, .refusal = {0x10, REFUSAL_OTHER_CABINET}}, 2,
                 "10 04");
    check_golden(0x40, (Message){.type = MESSAGE_UNLOCK}, 0, "");
    check_golden(0x41, (Message){MESSAGE_GRANT, .grant = {&(Secret){{8}}, 1, 0x1000}}, 37,
                 "080000" ZEROS "01 00100000");
    check_golden(0x42, (Message){MESSAGE_CHALLENGE, .challenge = {{9}}}, 16,
                 "09000000000000000000000000000000");
    check_golden(0x43, (Message){MESSAGE_ANSWER, .challenge = {{9}}}, 16,
                 "09000000000000000000000000000000");
}

static Bytes transcript(const char *start, const Identities *keys, const Hello *hello,
                        const Welcome *welcome, Buffer *room)
{
    buffer_truncate(room, 0);
    buffer_print(room, "%s", start);
    buffer_add(room, keys->cabinet.key.bytes, KEY_SIZE);
    buffer_add(room, hello->ephemeral.bytes, KEY_SIZE);
    buffer_add(room, keys->board.key.bytes, KEY_SIZE);
    buffer_add(room, welcome->ephemeral.bytes, KEY_SIZE);
    return buffer_bytes(room);
}

/* Fresh keys allow no golden bytes, so this plays the cabinet as the protocol's page tells it. */
static void the_handshake_is_as_documented(void **state)
{
    const Identities *keys = *state;
    Hello hello = {.cabinet = keys->cabinet.key};
    uint8_t secret[KEY_SIZE];
    crypto_kx_keypair(hello.ephemeral.bytes, secret);
    Welcome welcome;
    SecureSession *board = secure_session_welcome(&keys->board, &keys->permit, &hello, &welcome);
    Buffer room = {0};
    assert_true(key_verify(&keys->board.key,
                           transcript("REEFWELC\1", keys, &hello, &welcome, &room),
                           &welcome.signature));
    Signature proof =
        key_sign(keys->cabinet.seed, transcript("REEFPROF\1", keys, &hello, &welcome, &room));
    assert_true(secure_session_confirm(board, &proof));

    uint8_t receiving[KEY_SIZE];
    uint8_t sending[KEY_SIZE];
    assert_int_equal(crypto_kx_client_session_keys(receiving, sending, hello.ephemeral.bytes,
                                                   secret, welcome.ephemeral.bytes),
                     0);
    Sealed sealed =
        secure_session_seal(board, &(Message){MESSAGE_REFUSAL, .refusal = {0x7F, 1}}).sealed;
    const uint8_t nonce[24] = {1};
    uint8_t plain[3];
    assert_int_equal(sealed.counter, 1);
    assert_int_equal(sealed.ciphertext.size, sizeof plain + 16);
    assert_int_equal(crypto_aead_xchacha20poly1305_ietf_decrypt(
                         plain, NULL, NULL, sealed.ciphertext.data, 19, NULL, 0, nonce, receiving),
                     0);
    assert_hex(((Bytes){plain, sizeof plain}), "16 7f 01");
    buffer_free(&room);
    guarded_free(board);
}

static void expect_welcome_refused(const Identities *keys, const IdentityKey *board,
                                   const Permit *permit, bool replayed, const char *cause)
{
    Hello hello;
    Welcome welcome;
    SecureSession *cabinet = secure_session_greet(&keys->cabinet, &hello);
    guarded_free(secure_session_welcome(board, permit, &hello, &welcome));
    if (replayed) {
        guarded_free(cabinet);
        cabinet = secure_session_greet(&keys->cabinet, &hello);
    }
    Signature proof;
    Error error;
    assert_false(secure_session_accept(cabinet, &keys->cabinet, &keys->publisher.key, &welcome,
                                       &proof, &error));
    assert_contains(error.text, cause);
    guarded_free(cabinet);
}

static void a_cabinet_accepts_only_its_own_board_and_only_now(void **state)
{
    const Identities *keys = *state;
    IdentityKey other = identity_from(0x80);
    expect_welcome_refused(keys, &keys->board, &keys->permit, true, "cannot prove");
    expect_welcome_refused(keys, &other, &keys->permit, false, "cannot prove");

    Permit permit = keys->permit;
    permit.board = other.key;
    permit_sign(&permit, other.seed);
    expect_welcome_refused(keys, &other, &permit, false, "not paired by this cabinet's publisher");
    permit.cabinet = other.key;
    permit_sign(&permit, keys->publisher.seed);
    expect_welcome_refused(keys, &other, &permit, false, "not paired with this cabinet");
    identity_key_free(&other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(messages_have_their_golden_bytes),
        cmocka_unit_test(the_handshake_is_as_documented),
        cmocka_unit_test(a_cabinet_accepts_only_its_own_board_and_only_now),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
