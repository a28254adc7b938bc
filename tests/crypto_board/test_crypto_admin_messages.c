/* The bytes of the admin messages and permit files, and what a board makes of wrong ones. */
#include <unistd.h>

#include "common/base/random.h"
#include "crypto_board/device/admin_server.h"
#include "tests/crypto_board/admin_fixture.h"

#define TAG "04030201"
#define ZEROS "00000000000000000000000000000000000000000000000000000000000000"
#define PROVISION_HEX                                                                              \
    "5245454650524f56 01 0100000000000000"                                                         \
    "03a107bff3ce10be1d70dd18e74bc09967e4d6309ba50d5f1ddc8664125531b8"                             \
    "b126964bdc6abe437717a179769c8326ae2d155e4f050496550eee75abede70c"                             \
    "1ccb2d4adb1b3da27dc09083966320359cc143172fa8b81cf9f5a5a2efa6cd87"                             \
    "3e53201f9b89bfd7643b5ef6bba475f135af15c0679eef0b6ec8eb1038b7fe16"                             \
    "d148da91b8c805fe4af632c1ffee3e99"                                                             \
    "826ada4cb7ad9b0a88487bee90f5c0e6f266fe77235421d81454f0ed17d84b26"                             \
    "a3fadb4dd81ccb26de0033e81b4f9151dba60210c97a3716c8005a538209710a"

static void check_golden(AdminMessage admin, const char *hex)
{
    uint8_t room[CHANNEL_PAYLOAD_LIMIT];
    admin.tag = 0x01020304;
    ByteWriter writer = bytes_writer(room, sizeof room);
    admin_message_write(&admin, &writer);
    assert_hex(bytes_written(&writer), hex);

    Buffer golden = sample_unhex(hex);
    AdminMessage read;
    assert_true(admin_message_read(&read, admin.type, buffer_bytes(&golden)));
    writer = bytes_writer(room, sizeof room);
    admin_message_write(&read, &writer);
    assert_hex(bytes_written(&writer), hex);
    size_t least = golden.size - (admin.type == ADMIN_WRITE ? admin.piece.bytes.size : 0);
    for (size_t size = 0; size < least; size++) {
        assert_false(admin_message_read(&read, admin.type, (Bytes){golden.data, size}));
    }
    buffer_free(&golden);
}

static void admin_messages_have_their_golden_bytes(void **state)
{
    (void)state;
    check_golden((AdminMessage){.type = 0x20}, TAG);
    check_golden((AdminMessage){0x21, .status = {.board = {{1}},
                                                 .damage = {"d"},
                                                 .provisioned = true,
                                                 .publisher = {{2}},
                                                 .provision_issued = 3,
                                                 .cabinet = {{4}},
                                                 .permit_issued = 5,
                                                 .active = 1,
                                                 .slots[1] = {6, {"p"}, {"L"}, {{7}}, {{8}}},
                                                 .upload_held = 9}},
                 TAG "01" ZEROS "0164 01 02" ZEROS "0300000000000000 04" ZEROS
                     "0500000000000000 01 00000000 06000000 0170 014c 07" ZEROS "08" ZEROS
                     "00000000 09000000");
    check_golden((AdminMessage){0x24, .offer = {{{1}}, 2, 3}}, TAG "01" ZEROS "02000000 03000000");
    check_golden((AdminMessage){0x25, .activation = {1, {{2}}}}, TAG "01 02" ZEROS);
    check_golden((AdminMessage){0x26, .round = {ROUND_WANTING, 1, {"c"}, 1, {{2, 3}}}},
                 TAG "04 01000000 0163 01 02000000 03000000");
    check_golden((AdminMessage){0x27, .piece = {1, test_bytes("ab")}}, TAG "01000000 6162");
    check_golden((AdminMessage){0x28, .written = {1, 2}}, TAG "01000000 02000000");
}

static void a_boards_words_are_safe_to_show(void **state)
{
    (void)state;
    ByteReader reader = bytes_reader(test_bytes("\5\033[2J\n"));
    assert_string_equal(board_text_read(&reader).text, "?[2J?");
    assert_int_equal(strlen(board_text_of(file_path("%254sé", "").text).text), 254);
}

static IdentityKey identity_from(uint8_t first)
{
    Secret *seed = sample_secret(first);
    return (IdentityKey){seed, key_public(seed)};
}

static Provision golden_provision(void)
{
    Buffer golden = sample_unhex(PROVISION_HEX);
    ByteReader reader = bytes_reader(buffer_bytes(&golden));
    Provision provision;
    assert_true(provision_read(&provision, &reader, NULL) && record_ended(&reader));
    buffer_free(&golden);
    return provision;
}

static void a_provision_opens_only_for_its_board_and_its_publisher(void **state)
{
    (void)state;
    IdentityKey board = identity_from(0x40);
    IdentityKey stranger = identity_from(0x60);
    Provision provision = golden_provision();
    check_golden((AdminMessage){0x22, .provision = provision}, TAG PROVISION_HEX);
    Error error;
    Secret *content = provision_open(&provision, &board, &error);
    assert_done(content, error);
    assert_true(content->bytes[0] == 0x20 && content->bytes[31] == 0x3F);
    assert_null(provision_open(&provision, &stranger, NULL));

    provision.publisher = stranger.key;
    uint8_t room[PROVISION_SIZE];
    ByteWriter writer = bytes_writer(room, sizeof room);
    provision_write(&provision, &writer);
    provision.signature = key_sign(stranger.seed, (Bytes){room, sizeof room - SIGNATURE_SIZE});
    assert_null(provision_open(&provision, &board, NULL));
    guarded_free(content);
    identity_key_free(&board);
    identity_key_free(&stranger);
}

static void permit_files_have_their_golden_bytes_and_show_any_damage(void **state)
{
    (void)state;
    const FilePath paths[] = {test_scratch("request"), test_scratch("permit")};
    const char *const goldens[] = {
        "5245454650524551 01 01" ZEROS "02" ZEROS "01 03" ZEROS "0400000000000000 00fe85fb",
        "5245454650414e53 01 5245454650414952 01 0100000000000000 02" ZEROS "03" ZEROS "04" ZEROS
        "00" ZEROS "01" PROVISION_HEX "af29cdee"};
    PermitRequest request = {{{1}}, {{2}}, true, {{3}}, 4};
    PermitFile file = {{1, {{2}}, {{3}}, {{4}}}, true, golden_provision()};
    assert_true(permit_request_save(&request, paths[0].text, NULL));
    assert_true(permit_file_save(&file, paths[1].text, NULL));
    Error error;
    FilePath key = test_scratch("slip.pub");
    assert_true(key_save_public(key.text, KEY_CABINET_PUBLIC, &request.cabinet, NULL));
    assert_false(permit_request_save(&request, key.text, NULL));
    assert_false(permit_file_save(&file, key.text, &error));
    assert_contains(error.text, "slip.pub: is a key");
    assert_false(permit_file_load(&file, paths[0].text, &error));
    assert_contains(error.text, "request: at byte 0: not a permit file");
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Buffer saved = test_read(paths[i].text);
        assert_hex(buffer_bytes(&saved), goldens[i]);
        for (size_t size = saved.size; size > 0; size--) {
            assert_int_equal(truncate(paths[i].text, (off_t)size - 1), 0);
            assert_false(permit_request_load(&request, paths[i].text, NULL));
            assert_false(permit_file_load(&file, paths[i].text, NULL));
        }
        buffer_free(&saved);
    }
}

static uint8_t ask(AdminServer *server, AdminMessage request)
{
    AdminMessage answer;
    assert_true(admin_server_answer(server, &request, &answer));
    while (admin_server_work(server)) {
    }
    return installer_status(server->installer)->kind;
}

static void write_all(AdminServer *server, uint32_t tag, const Buffer *pack, uint32_t size)
{
    ask(server, (AdminMessage){ADMIN_WRITE, tag, .piece = {0, {pack->data, size}}});
}

/* The host checks a pack too, so this speaks to the board without one. */
static void the_board_itself_checks_every_byte(void **state)
{
    (void)state;
    Buffer old = test_read(sample_pack("old", "keys", 1, 3000).text);
    crypto_fixture_set_up("store", "keys", "cabinet", test_scratch("old.pack").text);
    AdminServer server = {.folder = test_scratch("store"), .installer = installer_new()};
    uint32_t tag = 0;
    for (int ours = 0; ours < 2; ours++) {
        Buffer pack = test_read(sample_pack("new", ours ? "keys" : "theirs", 2, 3000).text);
        Bytes head = {pack.data, 0};
        assert_true(pack_head_size(buffer_bytes(&pack), pack.size, &head.size, NULL));
        UploadOffer offer = {digest_of(head), (uint32_t)head.size, (uint32_t)pack.size};
        assert_int_equal(ask(&server, (AdminMessage){ADMIN_OFFER, ++tag, .offer = offer}),
                         ROUND_WANTING);
        write_all(&server, tag, &pack, offer.size);
        write_all(&server, tag, &pack, offer.head_size);
        assert_int_equal(ask(&server, (AdminMessage){ADMIN_OFFER, ++tag, .offer = offer}),
                         ours ? ROUND_WANTING : ROUND_FAILED);
        assert_int_equal(file_exists(store_upload_path(server.folder.text).text), ours);
        Random random = random_seeded(1, 0);
        for (int round = 0; ours && round < 20; round++) {
            size_t at = pack.size - 1 - random_below(&random, 3000);
            pack.data[at] ^= 1;
            write_all(&server, tag, &pack, offer.size);
            pack.data[at] ^= 1;
            assert_int_equal(ask(&server, (AdminMessage){ADMIN_OFFER, ++tag, .offer = offer}),
                             ROUND_WANTING);
        }
        buffer_free(&pack);
    }
    assert_int_equal(
        ask(&server, (AdminMessage){ADMIN_OFFER, ++tag, .offer = {{{0}}, UINT32_MAX, 1}}),
        ROUND_FAILED);
    admin_server_close(&server);
    Buffer booted = admin_fixture_boot("store", "cabinet");
    assert_true(are_equal(&booted, &old));
    buffer_free(&booted);
    buffer_free(&old);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(admin_messages_have_their_golden_bytes),
        cmocka_unit_test(a_boards_words_are_safe_to_show),
        cmocka_unit_test(a_provision_opens_only_for_its_board_and_its_publisher),
        cmocka_unit_test(permit_files_have_their_golden_bytes_and_show_any_damage),
        cmocka_unit_test(the_board_itself_checks_every_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
