#include "tests/assets_packer/round_trip.h"

#include <jansson.h>

const Outcome *trip_build(int status, const char *source)
{
    return process_expect(status, WORDS(PACK, "build", source, "--keys", sample_keys("keys").text,
                                        "-o", test_scratch("trip.pack").text));
}

void trip_run(const char *source, const char *into)
{
    trip_build(0, source);
    process_expect(0, WORDS(PACK, "extract", test_scratch("trip.pack").text, "--keys",
                            sample_keys("keys").text, "-o", test_scratch(into).text));
}

Assets *trip_load(const char *group)
{
    Error error;
    Assets *assets =
        pack_load_group(test_scratch("trip.pack").text, sample_keys("keys").text, group, &error);
    assert_done(assets, error);
    return assets;
}

FilePath trip_frames(const char *sprite)
{
    const Outcome *listed = process_expect(0, WORDS(PACK, "list", test_scratch("trip.pack").text,
                                                    "--keys", sample_keys("keys").text, "--json"));
    json_t *listing = json_loads(listed->out, 0, NULL);
    json_t *assets =
        json_object_get(json_array_get(json_object_get(listing, "groups"), 0), "assets");
    assert_non_null(assets);
    FilePath words = {{0}};
    for (size_t i = 0; i < json_array_size(assets); i++) {
        json_t *asset = json_array_get(assets, i);
        json_t *frames = json_object_get(asset, "frames");
        bool wanted = strcmp(json_string_value(json_object_get(asset, "name")), sprite) == 0;
        for (size_t j = 0; wanted && j < json_array_size(frames); j++) {
            const char *name;
            int milliseconds;
            assert_int_equal(json_unpack(json_array_get(frames, j), "{ss si}", "name", &name,
                                         "milliseconds", &milliseconds),
                             0);
            words = file_path("%s%s:%d ", words.text, name, milliseconds);
        }
    }
    json_decref(listing);
    return words;
}

Image trip_image(const char *path)
{
    Image image;
    Error error;
    assert_done(image_load_png(&image, path, &error), error);
    return image;
}

void trip_check_image(const char *path, Image expected, int tolerance)
{
    enum { DEPTH_AT = 24 };
    Buffer file = test_read(path);
    assert_hex(((Bytes){file.data + DEPTH_AT, 2}), "08 06");
    buffer_free(&file);
    Image image = trip_image(path);
    assert_int_equal(image.width, expected.width);
    assert_int_equal(image.height, expected.height);
    for (int32_t i = 0; i < image.width * image.height * 4; i++) {
        bool clear = expected.rgba[i | 3] == 0 || image.rgba[i | 3] == 0;
        if ((!clear || i % 4 == 3) && abs(image.rgba[i] - expected.rgba[i]) > tolerance) {
            fail_test("%s: pixel %d has %u, not %u", path, i / 4, image.rgba[i], expected.rgba[i]);
        }
    }
    image_free(&image);
    image_free(&expected);
}

void assert_same_files(const char *name, const char *other)
{
    Buffer a = test_read(test_scratch(name).text);
    Buffer b = test_read(test_scratch(other).text);
    if (a.size != b.size || memcmp(a.data, b.data, a.size) != 0) {
        fail_test("%s and %s differ", name, other);
    }
    buffer_free(&a);
    buffer_free(&b);
}
