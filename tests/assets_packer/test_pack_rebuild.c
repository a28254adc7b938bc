/* A build over an older pack does less, and gives what a clean one does. */
#include <unistd.h>

#include "assets_packer/import/stamps.h"
#include "tests/assets_packer/round_trip.h"

static void expect_rebuild(const char *reused)
{
    assert_contains(trip_build(0, test_scratch("art").text)->err, reused);
    unlink(test_scratch("art.pack").text);
    sample_build("art", "keys");
    assert_same_files("trip.pack", "art.pack");
}

static void save_sheet(int x, int duration)
{
    test_save(
        "art/menu/s.json",
        file_path(
            "{\"frames\":{\"a\":{\"frame\":{\"x\":%d,\"y\":0,\"w\":2,\"h\":4},\"duration\":%d}}}",
            x, duration)
            .text);
}

static void only_what_changed_is_done_again(void **state)
{
    (void)state;
    sample_save_image("art/menu/s.png", sample_image(9, 8, 4, 0));
    save_sheet(0, 10);
    sample_save_image("art/sea/crab.png", sample_image(1, 9, 9, 1));
    sample_save_image("art/sea/eel_1.png", sample_image(2, 20, 5, 2));
    sample_save_image("art/sea/eel_2.png", image_new(4, 4));
    sample_save_image("art/sea/twin.png", sample_image(1, 9, 9, 3));
    expect_rebuild("0 of 5 frames, 0 of 2 atlases and 0 of 5 chunks");
    expect_rebuild("5 of 5 frames, 2 of 2 atlases and 5 of 5 chunks");

    sample_save_image("art/sea/eel_1.png", sample_image(3, 20, 5, 2));
    expect_rebuild("4 of 5 frames, 2 of 2 atlases and 4 of 5 chunks");
    /* The twin now holds the picture that was the crab's. */
    sample_save_image("art/sea/crab.png", sample_image(4, 30, 30, 0));
    expect_rebuild("4 of 5 frames, 1 of 2 atlases and 4 of 6 chunks");
    save_sheet(0, 20);
    expect_rebuild("5 of 5 frames, 2 of 2 atlases and 5 of 6 chunks");
    save_sheet(4, 20);
    expect_rebuild("4 of 5 frames");
    unlink(test_scratch("art/sea/eel_1.png").text);
    expect_rebuild("4 of 4 frames, 1 of 2 atlases and 4 of 5 chunks");
}

static void what_is_damaged_or_stale_is_not_trusted(void **state)
{
    (void)state;
    sample_save_image("art/zone/ray.png", sample_image(1, 5, 5, 0));
    trip_build(0, test_scratch("art").text);
    sample_damage(test_scratch("trip.pack" STAMPS_SUFFIX).text, 40);
    expect_rebuild("reused 0 of");
    sample_damage(test_scratch("trip.pack").text, 1);
    expect_rebuild("bytes; reused");

    Buffer stale = test_read(test_scratch("trip.pack" STAMPS_SUFFIX).text);
    sample_save_image("art/zone/ray.png", sample_image(2, 5, 5, 0));
    trip_build(0, test_scratch("art").text);
    sample_save("trip.pack" STAMPS_SUFFIX, stale);
    sample_save_image("art/zone/ray.png", sample_image(1, 5, 5, 0));
    expect_rebuild("reused 0 of");
}

/* The stamps and the last field depend on the packer's and zlib's versions. */
static void the_stamps_file_has_its_golden_start_and_needs_the_key(void **state)
{
    (void)state;
    Secret *key = sample_secret(1);
    Secret *other = sample_secret(2);
    Stamps stamps = {0};
    stamps_add(&stamps, (Digest){{7}});
    Buffer file = stamps_write(&stamps, key, test_bytes("abc"));
    assert_hex(((Bytes){file.data, file.size - DIGEST_SIZE}),
               "5245454653544d50 01"
               "bddd813c634239723171ef3fee98579b94964e3bb1cb3e427262c8c068d52319"
               "01000000 0700000000000000000000000000000000000000000000000000000000000000");
    stamps_free(&stamps);
    assert_false(stamps_read(&stamps, other, test_bytes("abc"), buffer_bytes(&file)));
    assert_true(stamps_read(&stamps, key, test_bytes("abc"), buffer_bytes(&file)));
    assert_true(stamps_have(&stamps, (Digest){{7}}));
    stamps_free(&stamps);
    buffer_free(&file);
    guarded_free(key);
    guarded_free(other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_changed_is_done_again),
        cmocka_unit_test(what_is_damaged_or_stale_is_not_trusted),
        cmocka_unit_test(the_stamps_file_has_its_golden_start_and_needs_the_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
