/* Files that other people's programs wrote, through `build` and `extract`. */
#include <glob.h>
#include <jansson.h>
#include <sodium.h>
#include <stdio.h>
#include <unistd.h>

#include "assets_packer/import/names.h"
#include "tests/assets_packer/round_trip.h"

static glob_t find(const char *pattern)
{
    glob_t found;
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    return found;
}

static const char *base_of(const char *path)
{
    return path + name_folder_size(path);
}

static void check_digest(const char *name, const char *answers)
{
    Image image = trip_image(test_scratch(file_path("suite-out/%s", name).text).text);
    uint8_t digest[crypto_hash_sha256_BYTES];
    char hex[2 * sizeof digest + 1];
    crypto_hash_sha256(digest, image.rgba, (size_t)image.width * (size_t)image.height * 4);
    sodium_bin2hex(hex, sizeof hex, digest, sizeof digest);
    FilePath row = file_path("%s\t1\t%d\t%d\t%s", name, image.width, image.height, hex);
    if (!strstr(answers, row.text)) {
        fail_test("%s is not the published picture", name);
    }
    image_free(&image);
}

static void every_valid_png_comes_back_under_its_name(void **state)
{
    (void)state;
    glob_t files = find(file_path("%s/[!x]*.png", test_sample("png").text).text);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        sample_save(file_path("suite/%s", base_of(files.gl_pathv[i])).text,
                    test_read(files.gl_pathv[i]));
    }
    trip_run(test_scratch("suite").text, "suite-out");
    Buffer answers = test_read(test_sample("png/expected.tsv").text);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        check_digest(base_of(files.gl_pathv[i]), buffer_text(&answers));
    }
    buffer_free(&answers);
    globfree(&files);
}

static void every_corrupt_png_is_refused_by_name(void **state)
{
    (void)state;
    glob_t files = find(file_path("%s/x*.png", test_sample("png").text).text);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        FilePath name = file_path("corrupt/%s", base_of(files.gl_pathv[i]));
        sample_save(name.text, test_read(files.gl_pathv[i]));
        assert_contains(trip_build(1, test_scratch("corrupt").text)->err, name.text);
        unlink(test_scratch(name.text).text);
    }
    globfree(&files);

    Buffer png = test_read(test_sample("png/tbbn3p08.png").text);
    ((uint8_t *)memmem(png.data, png.size, "tRNS", 4))[4] ^= 1;
    sample_save("corrupt/clear.png", png);
    assert_contains(trip_build(1, test_scratch("corrupt").text)->err, "tRNS: CRC error");
}

static int field(json_t *frame, const char *part, const char *key)
{
    return (int)json_integer_value(json_object_get(json_object_get(frame, part), key));
}

/* Walks the sheet and not the frame, so as to share no arithmetic with the packer. */
static void check_frame(const char *out, const char *name, json_t *frame, const Image *sheet)
{
    Image expected = image_new(field(frame, "sourceSize", "w"), field(frame, "sourceSize", "h"));
    bool rotated = json_is_true(json_object_get(frame, "rotated"));
    int across = field(frame, "frame", rotated ? "h" : "w");
    for (int y = 0; y < field(frame, "frame", rotated ? "w" : "h"); y++) {
        for (int x = 0; x < across; x++) {
            memcpy(
                image_pixel(&expected, field(frame, "spriteSourceSize", "x") + (rotated ? y : x),
                            field(frame, "spriteSourceSize", "y") + (rotated ? across - 1 - x : y)),
                image_pixel(sheet, field(frame, "frame", "x") + x, field(frame, "frame", "y") + y),
                4);
        }
    }
    trip_check_image(file_path("%s/%.*s.png", out, name_bare_size(name), name).text, expected, 0);
}

static void check_sheet(const char *path)
{
    FilePath out = test_scratch(base_of(path));
    trip_run(file_path("%.*s", name_folder_size(path), path).text, base_of(path));
    Image sheet = trip_image(file_path("%.*s.png", name_bare_size(path), path).text);
    Buffer text = test_read(path);
    json_t *root = json_loads(strchr(buffer_text(&text), '{'), 0, NULL);
    json_t *frames = json_object_get(root, "frames");
    for (void *at = json_object_iter(frames); at; at = json_object_iter_next(frames, at)) {
        check_frame(out.text, json_object_iter_key(at), json_object_iter_value(at), &sheet);
    }
    for (size_t i = 0; i < json_array_size(frames); i++) {
        json_t *frame = json_array_get(frames, i);
        check_frame(out.text, json_string_value(json_object_get(frame, "filename")), frame, &sheet);
    }
    glob_t written = find(file_path("%s/*.*", out.text).text);
    assert_int_equal(written.gl_pathc, json_array_size(frames) + json_object_size(frames));
    globfree(&written);
    json_decref(root);
    buffer_free(&text);
    image_free(&sheet);
}

static void every_sheet_gives_its_frames_and_nothing_else(void **state)
{
    (void)state;
    glob_t sheets = find(file_path("%s/*/*.json", test_sample("sheets").text).text);
    for (size_t i = 0; i < sheets.gl_pathc; i++) {
        check_sheet(sheets.gl_pathv[i]);
    }
    globfree(&sheets);
}

static void a_sheets_frames_match_the_artists_originals(void **state)
{
    (void)state;
    enum { PALETTE_ERROR = 21 };
    FilePath folder = test_sample("sheets/tp-array-multipack");
    trip_run(folder.text, "buttons");
    glob_t files = find(file_path("%s/originals/*.png", folder.text).text);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        FilePath name = file_path("buttons/%s", base_of(files.gl_pathv[i]));
        trip_check_image(test_scratch(name.text).text, trip_image(files.gl_pathv[i]),
                         PALETTE_ERROR);
    }
    globfree(&files);
}

static void tags_become_sprites_with_their_durations(void **state)
{
    (void)state;
    trip_build(0, test_sample("sheets/ase-hash-tags").text);
    assert_string_equal(trip_frames("16x16Deliveryman/idle").text,
                        "16x16Deliveryman 0.png:1000 16x16Deliveryman 1.png:50 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_valid_png_comes_back_under_its_name),
        cmocka_unit_test(every_corrupt_png_is_refused_by_name),
        cmocka_unit_test(every_sheet_gives_its_frames_and_nothing_else),
        cmocka_unit_test(a_sheets_frames_match_the_artists_originals),
        cmocka_unit_test(tags_become_sprites_with_their_durations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
