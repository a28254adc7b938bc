/* Sounds through a pack and out again. */
#include "tests/assets_packer/ogg_sample.h"
#include "tests/assets_packer/round_trip.h"

enum { RATE = 44100, FRAME_COUNT = 3 * RATE };

static Buffer make_ogg(int channels)
{
    return ogg_sample(channels, RATE, FRAME_COUNT);
}

static void sounds_play_and_come_back_as_the_same_files(void **state)
{
    (void)state;
    static const char *const names[] = {"music.ogg", "shot.wav", "zone.bin"};
    Buffer noise = sample_noise(1, 400);
    sample_save("in/g/music.ogg", make_ogg(2));
    sample_save("in/g/shot.wav", sample_wav(1, 2, 22050, 16, buffer_bytes(&noise)));
    sample_save("in/g/zone.bin", noise);
    trip_run(test_scratch("in").text, "out");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_same_files(file_path("in/g/%s", names[i]).text,
                          file_path("out/g/%s", names[i]).text);
    }
    Buffer pack = test_read(test_scratch("trip.pack").text);
    assert_true(pack.size < FRAME_COUNT * 4 / 10);
    buffer_free(&pack);

    Assets *assets = trip_load("g");
    const Sound *music = assets_sound(assets, "music");
    assert_true(music->frame_count == FRAME_COUNT && music->rate == RATE && music->channels == 2);
    for (int i = 0; i < 2 * FRAME_COUNT; i++) {
        assert_near(music->samples[i] / 32768.0, ogg_sample_tone(i % 2, i / 2), 0.05);
    }
    assert_int_equal(assets_data(assets, "zone.bin")->size, 400);
    assets_free(assets);
}

static void expect_refused(Buffer file, const char *cause)
{
    sample_save("bad/a.ogg", file);
    assert_contains(trip_build(1, test_scratch("bad").text)->err,
                    file_path("a.ogg: not a usable Ogg: %s", cause).text);
}

static void a_bad_ogg_is_refused_by_name(void **state)
{
    (void)state;
    expect_refused(sample_noise(1, 3000), "it has no Vorbis headers");
    expect_refused(make_ogg(3), "3 channels");
    Buffer file = make_ogg(1);
    buffer_truncate(&file, file.size - 500);
    expect_refused(file, "it is damaged or cut short");
    file = make_ogg(1);
    file.data[file.size - 2000] ^= 1;
    expect_refused(file, "it is damaged");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sounds_play_and_come_back_as_the_same_files),
        cmocka_unit_test(a_bad_ogg_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
