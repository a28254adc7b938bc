/* Sounds through a pack and out again. */
#include <vorbis/vorbisenc.h>

#include "tests/assets_packer/round_trip.h"

enum { RATE = 44100, FRAME_COUNT = 3 * RATE };

static float tone(int channel, int frame)
{
    return 0.4F * sinf((float)frame * (channel == 0 ? 0.03F : 0.07F));
}

static void add_pages(ogg_stream_state *stream, Buffer *out)
{
    ogg_page page;
    while (ogg_stream_flush(stream, &page)) {
        buffer_add(out, page.header, (size_t)page.header_len);
        buffer_add(out, page.body, (size_t)page.body_len);
    }
}

static void add_samples(vorbis_dsp_state *coder, int channels, ogg_stream_state *stream,
                        Buffer *out)
{
    float **samples = vorbis_analysis_buffer(coder, FRAME_COUNT);
    for (int i = 0; i < channels * FRAME_COUNT; i++) {
        samples[i % channels][i / channels] = tone(i % channels, i / channels);
    }
    vorbis_analysis_wrote(coder, FRAME_COUNT);
    vorbis_analysis_wrote(coder, 0);
    vorbis_block block;
    vorbis_block_init(coder, &block);
    while (vorbis_analysis_blockout(coder, &block) == 1) {
        ogg_packet packet;
        vorbis_analysis(&block, &packet);
        ogg_stream_packetin(stream, &packet);
        add_pages(stream, out);
    }
    vorbis_block_clear(&block);
}

static Buffer make_ogg(int channels)
{
    vorbis_info info;
    vorbis_comment comment;
    vorbis_dsp_state coder;
    ogg_stream_state stream;
    ogg_packet headers[3];
    Buffer file = {0};
    vorbis_info_init(&info);
    assert_int_equal(vorbis_encode_init_vbr(&info, channels, RATE, 0.5F), 0);
    vorbis_comment_init(&comment);
    vorbis_analysis_init(&coder, &info);
    ogg_stream_init(&stream, 1);
    vorbis_analysis_headerout(&coder, &comment, &headers[0], &headers[1], &headers[2]);
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        ogg_stream_packetin(&stream, &headers[i]);
    }
    add_pages(&stream, &file);
    add_samples(&coder, channels, &stream, &file);
    ogg_stream_clear(&stream);
    vorbis_dsp_clear(&coder);
    vorbis_comment_clear(&comment);
    vorbis_info_clear(&info);
    return file;
}

static void sounds_play_and_come_back_as_the_same_files(void **state)
{
    (void)state;
    static const char *const names[] = {"music.ogg", "shot.wav", "zone.txt"};
    Buffer noise = sample_noise(1, 400);
    sample_save("in/g/music.ogg", make_ogg(2));
    sample_save("in/g/shot.wav", sample_wav(1, 2, 22050, 16, buffer_bytes(&noise)));
    sample_save("in/g/zone.txt", noise);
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
        assert_near(music->samples[i] / 32768.0, tone(i % 2, i / 2), 0.05);
    }
    assert_int_equal(assets_data(assets, "zone.txt")->size, 400);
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
