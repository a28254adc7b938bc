/* The bytes of a pack and a key file, and what happens when they are not as the publisher made
 * them.
 */
#include "assets_packer/format/pixels.h"
#include "assets_packer/format/unpack.h"
#include "assets_packer/import/cutout.h"
#include "assets_packer/import/seal.h"
#include "tests/assets_packer/sample.h"

static const char GOLDEN_GROUP[] =
    "5245454647525550 02"                                   /* version */
    "01000000 0600 0500"                                    /* pages */
    "01000000 0000 0200 0200 0200 0100 04"                  /* pictures */
    "03000000"                                              /* assets */
    "01 61 00 01000000"                                     /* the sprite "a" */
    "06 61312e706e67 00000000 0100 0000 0300 0100 64000000" /* its frame */
    "01 62 01 03000000 401f0000 01"                         /* the sound "b" */
    "01 63 02 02000000"                                     /* the data "c" */
    "01 1000 2001 1000 8000"                                /* pixels */
    "81827e 000000"                                         /* samples */
    "6869";

/* The same group as release 0.1.0 packed it, with no mark of its version. */
static const char VERSION_1_PACK[] =
    "524545465041434b 01 5f010000"                                     /* header */
    "03a107bff3ce10be1d70dd18e74bc09967e4d6309ba50d5f1ddc8664125531b8" /* publisher */
    "6f36f5b5415ce5e550e39b3ad055961613acc0e964ed692024f378b2fc35766a" /* key id */
    "69c5d71c82238bf652442edff5e04e6b65d24fc049d7c7f57b4fb39d33626958" /* content */
    "03 312e30"                                                        /* label */
    "01000000 01 67 04000000"                                          /* groups */
    "04000000"                                                         /* chunks */
    "c98a4371da87405714426ecd6fca5d3ad532cdc99c8b9587520d4e692697fd55 62000000 4c000000"
    "00bc51aef6c7a14afe817a8deb739ebac079fe31320655b3102244b2ed943b59 39000000 09000000"
    "2ae116fbb1585492fa71816419c86db265f5052cf5769eef36e3b5dc5f2894d3 36000000 06000000"
    "f28c29916cd72b6a382b46a6068b9a10fffa3eb196322dee435c8d1096294d1c 32000000 02000000"
    "8e09e53ea85ede12c41c338ec46c45556262de5a313ff440eaa0374a2db82f6a" /* signature */
    "c212b73f4d605aa1786480be113c6b9c488acd5c5c4e4c26dc17c31337ebf40f"
    "09165caa12bcb233b4b12882e6adf8abd3eab2c81db08837" /* chunk 0 */
    "765f6b9fc9e03a630a8d583e46763dfeb0eab37841963b85836a830c2731fe92"
    "22558eea2be5fe062daa48a80192d8357387278ba49c2f4110361b125ba05828"
    "9a02030c64824e16505f"
    "15355b77239cdf55ad613ada7e47b770f9b05d0ce2452b4f" /* chunk 1 */
    "39fd5801850813d60c63f5ad58c092c53cb80c6bfdc8a8f9658c6bdc300deba9"
    "64"
    "0bfce6d15a6083e84c95ba06e6d76ae262ea430a9d8fc5a1" /* chunk 2 */
    "1e7db62ccca3bdfe1117e58b36e8059df7d70aaba822759a35bf0cdeab25"
    "33745ba01a13c4806a9c3004f55c2f08601fced292e3d5b3" /* chunk 3 */
    "d4e1e2bce4d347a950a0f01f34643b37b3d58e818dc6ee8f7b80";

static const char GOLDEN_PACK[] =
    "524545465041434b 01 5f010000"                                     /* header */
    "03a107bff3ce10be1d70dd18e74bc09967e4d6309ba50d5f1ddc8664125531b8" /* publisher */
    "6f36f5b5415ce5e550e39b3ad055961613acc0e964ed692024f378b2fc35766a" /* key id */
    "28b7ef5ac43db0d71ec21548c5ab59d3ad657e983c11c5a460addc7e7efdd221" /* content */
    "03 312e30"                                                        /* label */
    "01000000 01 67 04000000"                                          /* groups */
    "04000000"                                                         /* chunks */
    "a6782c9c56b54ff27b3b8f4cbb71202ea5e252175ca74d04b81557b9742cd237 6e000000 55000000"
    "00bc51aef6c7a14afe817a8deb739ebac079fe31320655b3102244b2ed943b59 39000000 09000000"
    "2ae116fbb1585492fa71816419c86db265f5052cf5769eef36e3b5dc5f2894d3 36000000 06000000"
    "f28c29916cd72b6a382b46a6068b9a10fffa3eb196322dee435c8d1096294d1c 32000000 02000000"
    "129a93290e1994f8b47af15289509fc930710adf478b52b954860669fd4ae7d0" /* signature */
    "7a1fdae9aac8ed8fa3495038ef6ec044bf72365d25a76933c9b495c7f3e7c00d"
    "47f6ca96f1adcb8b3cd329e32251b77f57c55a94346698b6" /* chunk 0 */
    "b191b572ff0d80ea1a0e90a6bcf04ea99a2470801a3d387ae8f974a985a328c6"
    "33f6da8e3f0785cb12962dcb62c71d609afa29e48e15886ec7ce5daa4905ce5f"
    "bf54e9153b0eb4afc2d954dfa7e4448fb1389b66b9a3"
    "15355b77239cdf55ad613ada7e47b770f9b05d0ce2452b4f" /* chunk 1 */
    "39fd5801850813d60c63f5ad58c092c53cb80c6bfdc8a8f9658c6bdc300deba9"
    "64"
    "0bfce6d15a6083e84c95ba06e6d76ae262ea430a9d8fc5a1" /* chunk 2 */
    "1e7db62ccca3bdfe1117e58b36e8059df7d70aaba822759a35bf0cdeab25"
    "33745ba01a13c4806a9c3004f55c2f08601fced292e3d5b3" /* chunk 3 */
    "d4e1e2bce4d347a950a0f01f34643b37b3d58e818dc6ee8f7b80";

static Keys golden_keys(void)
{
    Keys keys = {.signing = sample_secret(0x00), .content = sample_secret(0x20)};
    keys.publisher = key_public(keys.signing);
    return keys;
}

static PlainGroup golden_group(void)
{
    uint8_t rgba[] = {9, 9, 9, 0, 0x30, 0x20, 0x30, 0x80, 0x31, 0x21, 0x31, 0x80};
    static const int16_t samples[] = {1, 2, 1};
    PlainGroup group = {.name = {"g"}};
    Builder builder = {0};
    Error error;
    CatalogueFrame frame = {.name = "a1.png", .milliseconds = 100};
    CataloguePicture picture;
    Buffer rows = {0};
    assert_done(
        cutout_make(&(Image){rgba, 3, 1}, (SheetCell){0}, &frame, &picture, &rows, &error) &&
            builder_add_frame(&builder, "a", &frame, &picture, buffer_bytes(&rows), &error) &&
            builder_add_sound(&builder, "b", &(Sound){samples, 3, 8000, .channels = 1}, &error) &&
            builder_add_data(&builder, "c", test_bytes("hi"), &error) &&
            builder_finish(&builder, &group.parts, &error),
        error);
    builder_free(&builder);
    buffer_free(&rows);
    return group;
}

/* As a board or `verify` does, with only the public key. */
static bool is_accepted(Bytes bytes, Error *error)
{
    static PublicKey publisher;
    if (publisher.bytes[0] == 0) {
        Keys keys = golden_keys();
        publisher = keys.publisher;
        keys_free(&keys);
    }
    PackIndex index;
    bool ok = pack_index_read(&index, bytes, bytes.size, &publisher, error);
    for (uint32_t i = 0; ok && i < index.chunk_count; i++) {
        ok = pack_index_check_chunk(&index, i, bytes.data + index.chunks[i].offset, error);
    }
    pack_index_free(&index);
    return ok;
}

static void the_golden_pack_is_written_and_read(void **state)
{
    (void)state;
    Keys keys = golden_keys();
    PlainGroup group = golden_group();
    Buffer written = {0};
    Error error;
    assert_done(seal_pack(&group, 1, &keys, "1.0", NULL, &written, &error), error);
    assert_hex(buffer_bytes(&written), GOLDEN_PACK);

    sample_save("golden.pack", written);
    PackFile pack;
    Buffer plain = {0};
    assert_done(pack_file_open(&pack, test_scratch("golden.pack").text, &keys.publisher, &error) &&
                    pack_file_read_group(&pack, pack.index.groups, keys.content, &plain, &error),
                error);
    assert_string_equal(pack.index.label.text, "1.0");
    assert_hex(buffer_bytes(&plain), GOLDEN_GROUP);
    buffer_free(&plain);
    pack_file_close(&pack);
    parts_free(&group.parts);
    keys_free(&keys);
}

static void version_1_is_read_and_a_later_one_is_refused(void **state)
{
    (void)state;
    Keys keys = golden_keys();
    sample_save("old.pack", sample_unhex(VERSION_1_PACK));
    PackFile pack;
    Buffer plain = {0};
    Error error;
    assert_done(pack_file_open(&pack, test_scratch("old.pack").text, &keys.publisher, &error) &&
                    pack_file_read_group(&pack, pack.index.groups, keys.content, &plain, &error),
                error);
    Assets *assets = unpack_all(buffer_bytes(&plain), &error);
    assert_done(assets, error);
    assert_int_equal(assets_sprite(assets, "a")->width, 3);
    assert_int_equal(assets_sound(assets, "b")->samples[1], 2);
    assert_hex(*assets_data(assets, "c"), "6869");
    assets_free(assets);
    buffer_free(&plain);
    pack_file_close(&pack);
    keys_free(&keys);

    plain = sample_unhex(GOLDEN_GROUP);
    plain.data[RECORD_MAGIC_SIZE]++;
    assert_null(unpack_all(buffer_bytes(&plain), &error));
    assert_contains(error.text, "a group of version 3, but this program reads version 2");
    buffer_free(&plain);
}

static void pivots_and_ogg_have_their_golden_entries(void **state)
{
    (void)state;
    static const char golden[] =
        "5245454647525550 02 00000000 00000000 02000000"
        "01 61 03 01000000 01 66 ffffffff 0000 0000 0200 0200 00000000 00ffffff 80000000"
        "01 62 04 03000000 401f0000 01 02000000";
    Buffer plain = sample_unhex(golden);
    buffer_add(&plain, "Og", 2);
    ByteReader reader = bytes_reader(buffer_bytes(&plain));
    Catalogue catalogue;
    Error error;
    assert_done(catalogue_read(&catalogue, &reader, &error), error);
    assert_int_equal(catalogue.entries[0].frames[0].pivot_x, -PIVOT_UNIT);
    assert_int_equal(catalogue.entries[0].frames[0].pivot_y, PIVOT_UNIT / 2);
    assert_int_equal(catalogue.entries[1].ogg_size, 2);
    Buffer written = {0};
    catalogue_write(&catalogue, &written);
    assert_hex(buffer_bytes(&written), golden);
    assert_null(unpack_all(buffer_bytes(&plain), &error));
    assert_contains(error.text, "the sound 'b': it has no Vorbis headers");
    catalogue_free(&catalogue);
    buffer_free(&written);
    buffer_free(&plain);
}

static void each_filter_has_its_golden_meaning(void **state)
{
    (void)state;
    Buffer stored = sample_unhex(
        "00 0000 10f0 0000  01 0001 2001 0001  02 0000 0102 0000"
        "03 0000 0000 0000  04 0000 0101 0000");
    static const uint32_t expected[] = {0xFF101010, 0xFFF0F0F0, 0xFF202020, 0xFF222122, 0xFF212121,
                                        0xFF242324, 0xFF101010, 0xFF1A191A, 0xFF111111, 0xFF1C1B1C};
    CataloguePicture picture = {.width = 2, .height = 5, .channels = 3};
    uint32_t pixels[10];
    assert_true(pixels_decode(&picture, stored.data, pixels, 2));
    assert_memory_equal(pixels, expected, sizeof expected);
    stored.data[7] = 5;
    assert_false(pixels_decode(&picture, stored.data, pixels, 2));
    buffer_free(&stored);
}

static void a_key_file_is_golden_and_notices_damage(void **state)
{
    (void)state;
    FilePath path = test_scratch("content.key");
    Secret *secret = sample_secret(0x20);
    Error error;
    assert_done(key_save_secret(path.text, KEY_CONTENT, secret, &error), error);
    guarded_free(secret);
    Buffer content = test_read(path.text);
    assert_hex(buffer_bytes(&content),
               "524545462d4b4559 01 03"
               "202122232425262728292a2b2c2d2e2f303132333435363738393a3b3c3d3e3f 4221f760");
    buffer_free(&content);
    assert_null(key_load_secret(path.text, KEY_PUBLISHER_SIGNING, &error));
    assert_contains(error.text, "holds a content key, not a publisher's signing key");
    sample_damage(path.text, 10);
    assert_null(key_load_secret(path.text, KEY_CONTENT, &error));
    assert_contains(error.text, "content.key: the key is damaged");
}

static void any_one_byte_changed_is_refused(void **state)
{
    (void)state;
    Buffer pack = sample_unhex(GOLDEN_PACK);
    Error error;
    assert_done(is_accepted(buffer_bytes(&pack), &error), error);
    for (size_t i = 0; i < pack.size; i++) {
        pack.data[i] ^= (uint8_t)(1 << i % 8);
        assert_false(is_accepted(buffer_bytes(&pack), &error));
        assert_contains(error.text, "byte");
        pack.data[i] ^= (uint8_t)(1 << i % 8);
    }
    buffer_free(&pack);
}

static void any_other_length_is_refused(void **state)
{
    (void)state;
    Buffer pack = sample_unhex(GOLDEN_PACK);
    Error error;
    for (size_t size = 0; size < pack.size; size++) {
        assert_false(is_accepted((Bytes){pack.data, size}, &error));
        assert_contains(error.text, size < RECORD_START_SIZE ? "not a pack" : "truncated");
    }
    buffer_add_u8(&pack, 0);
    assert_false(is_accepted(buffer_bytes(&pack), &error));
    assert_contains(error.text, "more bytes follow");
    buffer_free(&pack);
}

static void swapped_chunks_are_refused(void **state)
{
    (void)state;
    Keys keys = golden_keys();
    Buffer parts[] = {sample_noise(1, 50), sample_noise(2, 50)};
    PlainGroup group = {{"g"}, .parts = {parts, 2, 2}};
    Buffer pack = {0};
    Error error;
    assert_done(seal_pack(&group, 1, &keys, "", NULL, &pack, &error), error);
    PackIndex index;
    assert_done(pack_index_read(&index, buffer_bytes(&pack), pack.size, &keys.publisher, &error),
                error);
    PackChunk first = index.chunks[0];
    assert_int_equal(first.size, index.chunks[1].size);
    for (uint8_t *at = pack.data + first.offset; at < pack.data + first.offset + first.size; at++) {
        uint8_t kept = at[0];
        at[0] = at[first.size];
        at[first.size] = kept;
    }
    assert_false(is_accepted(buffer_bytes(&pack), &error));
    assert_contains(error.text, "group 'g', chunk 0, bytes");
    pack_index_free(&index);
    buffer_free(&pack);
    buffer_free(&parts[0]);
    buffer_free(&parts[1]);
    keys_free(&keys);
}

static bool unpacks(Bytes plain, Error *error)
{
    Unpacker unpacker;
    bool ok = unpacker_begin(&unpacker, plain, error);
    while (ok && !unpacker_done(&unpacker)) {
        ok = unpacker_step(&unpacker, error);
    }
    Assets *assets = unpacker_end(&unpacker);
    assert_int_equal(assets != NULL, ok);
    assets_free(assets);
    return ok;
}

/* A signature vouches for the publisher, not for the publisher's tools. */
static void a_malformed_group_is_an_error_and_no_crash(void **state)
{
    (void)state;
    Buffer plain = sample_unhex(GOLDEN_GROUP);
    Error error;
    assert_done(unpacks(buffer_bytes(&plain), &error), error);
    for (size_t i = 0; i < plain.size; i++) {
        assert_false(unpacks((Bytes){plain.data, i}, &error));
        for (int bit = 0; bit < 8; bit++) {
            plain.data[i] ^= (uint8_t)(1 << bit);
            unpacks(buffer_bytes(&plain), &error);
            plain.data[i] ^= (uint8_t)(1 << bit);
        }
    }
    memcpy(memmem(plain.data, plain.size, "a1.png", 6), "../png", 6);
    assert_false(unpacks(buffer_bytes(&plain), &error));
    assert_contains(error.text, "'../png' is not a name within the group");
    buffer_free(&plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_golden_pack_is_written_and_read),
        cmocka_unit_test(version_1_is_read_and_a_later_one_is_refused),
        cmocka_unit_test(pivots_and_ogg_have_their_golden_entries),
        cmocka_unit_test(each_filter_has_its_golden_meaning),
        cmocka_unit_test(a_key_file_is_golden_and_notices_damage),
        cmocka_unit_test(any_one_byte_changed_is_refused),
        cmocka_unit_test(any_other_length_is_refused),
        cmocka_unit_test(swapped_chunks_are_refused),
        cmocka_unit_test(a_malformed_group_is_an_error_and_no_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
