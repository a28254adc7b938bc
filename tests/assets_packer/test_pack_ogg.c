/* Sounds through a pack and out again. */
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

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

/* Release 0.1.0 decoded with libvorbisfile. The gain takes the peaks over full scale. */
static void a_loud_ogg_gives_the_samples_of_the_reference_decoder(void **state)
{
    (void)state;
    sample_save("loud/g/music.ogg", ogg_sample_with_gain(2, RATE, FRAME_COUNT, 3));
    trip_build(0, test_scratch("loud").text);
    Assets *assets = trip_load("g");
    const Sound *music = assets_sound(assets, "music");
    OggVorbis_File file;
    assert_int_equal(ov_fopen(test_scratch("loud/g/music.ogg").text, &file), 0);
    Buffer expected = {0};
    char block[4096];
    for (long size; (size = ov_read(&file, block, sizeof block,
                                    __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__, 2, true, NULL)) > 0;) {
        buffer_add(&expected, block, (size_t)size);
    }
    ov_clear(&file);
    assert_int_equal(music->frame_count * 2 * sizeof(int16_t), expected.size);
    assert_memory_equal(music->samples, expected.data, expected.size);
    buffer_free(&expected);
    assets_free(assets);
}

static void a_leading_stream_and_a_closing_tag_are_passed_over(void **state)
{
    (void)state;
    /* The one page of a stream such as Ogg Skeleton. */
    ogg_stream_state stream;
    ogg_page page;
    ogg_stream_init(&stream, 77);
    ogg_stream_packetin(&stream, &(ogg_packet){(unsigned char[8]){"fishead"}, 8, .e_o_s = 1});
    ogg_stream_flush(&stream, &page);
    Buffer file = {0};
    buffer_add(&file, page.header, (size_t)page.header_len);
    buffer_add(&file, page.body, (size_t)page.body_len);
    ogg_stream_clear(&stream);
    Buffer sound = make_ogg(1);
    buffer_add(&file, sound.data, sound.size);
    buffer_free(&sound);
    buffer_print(&file, "%-128s", "TAG");

    sample_save("tagged/g/music.ogg", file);
    trip_build(0, test_scratch("tagged").text);
    Assets *assets = trip_load("g");
    assert_int_equal(assets_sound(assets, "music")->frame_count, FRAME_COUNT);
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
    Buffer noise = sample_noise(1, 3000);
    memcpy(noise.data, "OggS", strlen("OggS"));
    expect_refused(noise, "it has no Vorbis headers");
    expect_refused(make_ogg(3), "3 channels");
    Buffer file = make_ogg(1);
    buffer_truncate(&file, file.size - 500);
    expect_refused(file, "it is damaged or cut short");
    file = make_ogg(1);
    file.data[file.size - 2000] ^= 1;
    expect_refused(file, "it is damaged");
    file = make_ogg(1);
    Buffer second = make_ogg(1);
    buffer_add(&file, second.data, second.size);
    buffer_free(&second);
    expect_refused(file, "it chains several sounds");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sounds_play_and_come_back_as_the_same_files),
        cmocka_unit_test(a_loud_ogg_gives_the_samples_of_the_reference_decoder),
        cmocka_unit_test(a_leading_stream_and_a_closing_tag_are_passed_over),
        cmocka_unit_test(a_bad_ogg_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
