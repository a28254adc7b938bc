/* reefcade-pack as an artist runs it. */
#include <sys/stat.h>
#include <unistd.h>

#include "tests/assets_packer/sample.h"
#include "tests/support/process.h"

#define PACK PROGRAM("reefcade-pack")

static const Outcome *build(int status, const char *source, const char *keys)
{
    return process_expect(status, WORDS(PACK, "build", test_scratch(source).text, "--keys",
                                        sample_keys(keys).text, "-o", test_scratch("out.pack").text,
                                        "--label", "spring"));
}

static const Outcome *run_on(int status, const char *command, const char *pack, const char *keys)
{
    return process_expect(
        status, WORDS(PACK, command, test_scratch(pack).text, "--keys", test_scratch(keys).text));
}

static void assert_file_is(const char *path, Buffer before)
{
    Buffer now = test_read(path);
    assert_int_equal(now.size, before.size);
    assert_memory_equal(now.data, before.data, now.size);
    buffer_free(&now);
    buffer_free(&before);
}

static void keygen_makes_private_keys_and_never_overwrites(void **state)
{
    (void)state;
    FilePath folder = test_scratch("deep/new");
    process_expect(0, WORDS(PACK, "keygen", "-o", folder.text));
    FilePath signing = test_scratch("deep/new/" KEYS_SIGNING_FILE);
    FilePath content = test_scratch("deep/new/" KEYS_CONTENT_FILE);
    struct stat status;
    assert_true(stat(signing.text, &status) == 0 && (status.st_mode & 0777) == 0600);
    assert_true(stat(content.text, &status) == 0 && (status.st_mode & 0777) == 0600);

    Buffer before = test_read(content.text);
    unlink(signing.text);
    assert_contains(process_expect(1, WORDS(PACK, "keygen", "-o", folder.text))->err,
                    "never overwritten");
    assert_file_is(content.text, before);
    assert_false(file_exists(signing.text));
}

static void a_pack_is_never_written_over_a_key(void **state)
{
    (void)state;
    sample_pack("slip", "dear keys", 1, 10);
    FilePath keys = sample_keys("dear keys");
    FilePath signing = test_scratch("dear keys/" KEYS_SIGNING_FILE);
    assert_contains(process_expect(1, WORDS(PACK, "build", test_scratch("slip").text, "--keys",
                                            keys.text, "-o", signing.text))
                        ->err,
                    "signing.key: is a key");
    build(0, "slip", "dear keys");
}

static void verify_and_list_need_only_the_public_key(void **state)
{
    (void)state;
    sample_pack("art", "keys", 1, 500);
    build(0, "art/", "keys");
    const char *listing = run_on(0, "list", "out.pack", "keys")->out;
    assert_contains(listing, "spring");
    assert_contains(listing, "5x4, 1 frame");
    assert_contains(listing, "500 bytes");

    sample_save("public/" KEYS_PUBLIC_FILE, test_read(test_scratch("keys/" KEYS_PUBLIC_FILE).text));
    assert_contains(run_on(0, "verify", "out.pack", "public")->out, "ok");
    assert_contains(run_on(0, "list", "out.pack", "public")->out, "group 'reef'");
    sample_damage(test_scratch("out.pack").text, 1);
    assert_contains(run_on(1, "verify", "out.pack", "public")->err,
                    "out.pack: group 'reef', chunk 4, bytes");
    const Outcome *outcome =
        process_expect(1, WORDS(PACK, "extract", test_scratch("out.pack").text, "--keys",
                                sample_keys("keys").text, "-o", test_scratch("half").text));
    assert_contains(outcome->err, "chunk 4, bytes");
    assert_false(file_exists(test_scratch("half").text));
}

static void other_keys_are_named_as_the_cause(void **state)
{
    (void)state;
    FilePath pack = sample_pack("ours", "keys", 1, 10);
    sample_keys("theirs");
    assert_contains(run_on(1, "verify", "ours.pack", "theirs")->err, "signed by another publisher");
    assert_contains(run_on(1, "verify", "ours.pack", "nowhere")->err, "nowhere/" KEYS_PUBLIC_FILE);

    sample_save("theirs/" KEYS_PUBLIC_FILE, test_read(test_scratch("keys/" KEYS_PUBLIC_FILE).text));
    assert_contains(run_on(1, "verify", "ours.pack", "theirs")->err, "another content key");
    assert_contains(build(1, "ours", "theirs")->err, "signing.key: does not belong");
    Error error;
    assert_null(pack_load_group(pack.text, test_scratch("theirs").text, "reef", &error));
    assert_contains(error.text, "ours.pack: index: sealed with another content key");
}

static void expect_build_refused(const char *name, const char *message)
{
    Buffer before = test_read(test_scratch("out.pack").text);
    assert_contains(build(1, "bad", "keys")->err, message);
    assert_file_is(test_scratch("out.pack").text, before);
    assert_int_equal(unlink(test_scratch(name).text), 0);
}

static void bad_sources_are_named_and_leave_the_old_pack(void **state)
{
    (void)state;
    sample_pack("bad", "keys", 1, 10);
    build(0, "bad", "keys");
    test_save("bad/reef/a.png", "no picture");
    expect_build_refused(
        "bad/reef/a.png",
        "bad/reef/a.png: does not begin as a picture that is read; save it as PNG");
    test_save("bad/reef/a.wav", "no sound at all");
    expect_build_refused("bad/reef/a.wav",
                         "bad/reef/a.wav: does not begin as a sound that is read");
    test_save("bad/reef/a.path", "1 2 600 60\n0 0 0 0 0 0\n9 x 9 9 9 9\n");
    expect_build_refused("bad/reef/a.path", "bad/reef/a.path:3:");
    test_save("bad/reef/a.fx", "; sparks\nnonsense\n");
    expect_build_refused("bad/reef/a.fx", "bad/reef/a.fx:2:");
    sample_save_image("bad/reef/fish.PNG", image_new(1, 1));
    expect_build_refused("bad/reef/fish.PNG", "'fish.PNG' and 'fish.png' are two spellings");
    sample_save_image("bad/reef/fish/1.png", image_new(1, 1));
    expect_build_refused("bad/reef/fish/1.png", "two sprites named 'fish'");
    sample_save("bad/reef/old.key", test_read(test_scratch("keys/" KEYS_SIGNING_FILE).text));
    expect_build_refused("bad/reef/old.key", "old.key: is a key");
    sample_save_image("bad/reef/eel_1.png", image_new(1, 1));
    sample_save_image("bad/reef/eel_01.png", image_new(1, 1));
    expect_build_refused("bad/reef/eel_01.png", "two sprites named 'eel'");
    sample_save_image("bad/reef/wide.png", sample_image(1, 4093, 1, 0));
    expect_build_refused("bad/reef/wide.png", "wide.png: 4093x1 visible pixels is over the limit");
    assert_int_equal(mkfifo(test_scratch("bad/reef/pipe").text, 0600), 0);
    expect_build_refused("bad/reef/pipe", "pipe: is neither a file nor a folder");
    assert_int_equal(symlink(".", test_scratch("bad/reef/loop").text), 0);
    expect_build_refused("bad/reef/loop", "bad/reef/loop/loop");
    test_save("hollow/.hidden", "");
    assert_contains(build(1, "hollow", "keys")->err, "holds no file");
    assert_contains(build(1, "absent", "keys")->err, "absent: cannot list");
}

static void keys_and_output_within_the_source_stay_out(void **state)
{
    (void)state;
    test_save("here/notes.txt", "only this");
    FilePath keys = sample_keys("here/keys");
    FilePath pack = test_scratch("here/here.pack");
    for (int i = 0; i < 2; i++) {
        process_expect(0, WORDS(PACK, "build", test_scratch("here").text, "--keys", keys.text, "-o",
                                pack.text));
    }
    const char *listing = run_on(0, "list", "here/here.pack", "here/keys")->out;
    assert_contains(listing, "notes.txt");
    assert_null(strstr(listing, ".key"));
    assert_null(strstr(listing, "here.pack"));
}

static void wrong_usage_exits_2(void **state)
{
    (void)state;
    process_expect(2, WORDS(PACK, "keygen"));
    process_expect(2, WORDS(PACK, "build", "art", "-o", "x.pack"));
    const char *const *western =
        WORDS(PACK, "build", "art", "--keys", "keys", "-o", "x.pack", "--label", "M\xFCnster");
    assert_contains(process_expect(2, western)->err, "--label: it is not UTF-8");
    process_expect(2, WORDS(PACK, "extract", "x.pack", "--keys", "keys"));
    process_expect(2, WORDS(PACK, "verify", "--keys", "keys"));
    assert_contains(process_expect(0, WORDS(PACK, "--help"))->out, "Example");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keygen_makes_private_keys_and_never_overwrites),
        cmocka_unit_test(a_pack_is_never_written_over_a_key),
        cmocka_unit_test(verify_and_list_need_only_the_public_key),
        cmocka_unit_test(other_keys_are_named_as_the_cause),
        cmocka_unit_test(bad_sources_are_named_and_leave_the_old_pack),
        cmocka_unit_test(keys_and_output_within_the_source_stay_out),
        cmocka_unit_test(wrong_usage_exits_2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
