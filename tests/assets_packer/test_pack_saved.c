/* Pictures and sounds as other programs save them. saved/README.md says what each file holds. */
#include "assets_packer/import/sound_import.h"
#include "common/formats/picture.h"
#include "tests/assets_packer/round_trip.h"
#include "tests/assets_packer/tone.h"

static Buffer saved(const char *name)
{
    return test_read(file_path(SOURCE_DIR "/tests/assets_packer/saved/%s", name).text);
}

static void assert_pixel(const char *name, int32_t x, int32_t y, uint32_t rgba)
{
    Image image = trip_image(test_scratch(name).text);
    for (unsigned i = 0; i < 4; i++) {
        assert_near(image_pixel(&image, x, y)[i], rgba >> (24 - 8 * i) & 0xFF, 3);
    }
    image_free(&image);
}

static void a_jpeg_comes_upright_whatever_it_is_called(void **state)
{
    (void)state;
    sample_save("jpeg/g/photo.JPG", saved("turned.jpg"));
    sample_save("jpeg/g/print.png", saved("inks.jpg"));
    trip_run(test_scratch("jpeg").text, "jpeg-out");
    assert_pixel("jpeg-out/g/photo.png", 15, 0, 0xFF0000FF);
    assert_pixel("jpeg-out/g/photo.png", 0, 31, 0x0000FFFF);
    assert_pixel("jpeg-out/g/print.png", 0, 0, 0xFF0000FF);
    assert_pixel("jpeg-out/g/print.png", 31, 15, 0x0000FFFF);

    sample_save("jpeg/g/photo.png", saved("inks.jpg"));
    const Outcome *clash = trip_build(1, test_scratch("jpeg").text);
    assert_contains(clash->err, "photo.JPG");
    assert_contains(clash->err, "g/photo.png");
}

static void a_gif_gives_each_frame_as_it_is_seen(void **state)
{
    (void)state;
    sample_save("gif/g/blink_2.gif", saved("blink.gif"));
    trip_run(test_scratch("gif").text, "gif-out");
    assert_string_equal(trip_frames("blink_2").text,
                        "blink_2/0.png:50 blink_2/1.png:200 blink_2/2.png:100 blink_2/3.png:70 ");
    assert_pixel("gif-out/g/blink_2/1.png", 1, 1, 0x00FF00FF);
    assert_pixel("gif-out/g/blink_2/2.png", 1, 1, 0xFF0000FF);
    assert_pixel("gif-out/g/blink_2/2.png", 3, 3, 0x0000FFFF);
    assert_pixel("gif-out/g/blink_2/3.png", 3, 3, 0);
    assert_contains(trip_build(0, test_scratch("gif").text)->err, "reused 4 of 4 frames");
}

static bool decode_all(Bytes content, Error *error)
{
    Picture picture;
    bool ok = picture_open(&picture, "p", content, error);
    for (size_t i = 0; ok && i < picture_frame_count(&picture); i++) {
        ok = picture_frame(&picture, i, error) != NULL;
    }
    picture_close(&picture);
    return ok;
}

static void a_picture_that_is_cut_short_or_too_large_is_refused(void **state)
{
    (void)state;
    Buffer files[] = {saved("turned.jpg"), saved("blink.gif"),
                      test_read(SOURCE_DIR "/tests/cases/png-animated/src/g/swim.png")};
    Error error;
    /* An animated PNG is whole without its closing chunk. */
    const size_t closing = 12;
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        for (size_t size = 0; size < files[i].size - closing; size++) {
            assert_false(decode_all((Bytes){files[i].data, size}, &error));
            assert_memory_equal(error.text, "p: ", 3);
        }
    }
    memset(files[1].data + strlen("GIF89a"), 0x7F, 4);
    assert_false(decode_all(buffer_bytes(&files[1]), &error));
    assert_contains(error.text, "32639x32639 pixels");
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        buffer_free(&files[i]);
    }
}

static void each_kind_of_sound_gives_the_same_tone(void **state)
{
    (void)state;
    static const char *const names[] = {"tone.flac",    "tone.mp3",      "tone-adpcm.wav",
                                        "tone-ima.wav", "tone-rf64.wav", "tone-double.wav"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Buffer file = saved(names[i]);
        Buffer notes = {0};
        Sound sound;
        Error error;
        int16_t *samples = sound_decode(&sound, names[i], buffer_bytes(&file), &notes, &error);
        assert_done(samples, error);
        /* FFmpeg counts the filling of ADPCM's last block as sound. */
        assert_in_range(sound.frame_count, 2000, 2050);
        sound.frame_count = 2000;
        assert_near(tone_level(&sound, LEFT, 440), 0.5, 0.03);
        assert_int_equal(notes.size, 0);
        free(samples);

        samples =
            sound_decode(&sound, names[i], (Bytes){file.data, file.size * 2 / 3}, &notes, &error);
        assert_contains(samples ? buffer_text(&notes) : error.text, names[i]);
        free(samples);
        buffer_free(&notes);
        buffer_free(&file);
    }
}

static void expect_loop(const Assets *assets, const char *name, uint32_t start, uint32_t end)
{
    assert_int_equal(assets_sound(assets, name)->loop_start, start);
    assert_int_equal(assets_sound(assets, name)->loop_end, end);
}

static void loops_and_lengths_last_through_a_pack(void **state)
{
    (void)state;
    sample_save("loops/g/frames.ogg", saved("loop.ogg"));
    sample_save("loops/g/times.wav", saved("loop-times.ogg"));
    sample_save("loops/g/long.mp3", saved("no-length.mp3"));
    sample_save("loops/g/marked.wav",
                test_read(SOURCE_DIR "/tests/cases/music-loop-points/src/fishing.reef/music.wav"));
    trip_run(test_scratch("loops").text, "loops-out");
    trip_build(0, test_scratch("loops-out").text);
    Assets *assets = trip_load("g");
    expect_loop(assets, "frames", 800, 1800);
    expect_loop(assets, "times", 400, 1600);
    const Sound *marked = assets_sound(assets, "marked");
    expect_loop(assets, "marked", marked->rate, marked->frame_count);
    assert_in_range(assets_sound(assets, "long")->frame_count, 4 * 8000, 4 * 8000 + 2000);
    assets_free(assets);
}

static void an_ogg_that_was_cut_plays_from_the_cut_to_its_end(void **state)
{
    (void)state;
    sample_save("cut/g/ramp.ogg", saved("ramp-cut.ogg"));
    assert_contains(trip_build(0, test_scratch("cut").text)->err, "stored as samples");
    Assets *assets = trip_load("g");
    Sound part = *assets_sound(assets, "ramp");
    assert_near(part.frame_count, 2.3 * 8000, 100);
    const int16_t *end = part.samples + part.frame_count;
    part.frame_count = 800;
    assert_near(tone_level(&part, LEFT, 440), 0.75 / 4, 0.01);
    part.samples = end - 900;
    assert_near(tone_level(&part, LEFT, 440), 2.94 / 4, 0.02);
    assets_free(assets);
}

static void art_that_cannot_be_read_is_named_and_left_out(void **state)
{
    (void)state;
    static const char *const files[][3] = {
        {"eel.json", "{\"skeleton\":{},\"bones\":[]}", "a skeleton"},
        {"eel.SKEL", "x", "a skeleton"},
        {"logo.json", "{\"fr\":30,\"layers\":[]}", "an animation"},
        {"tex.json", "{\"SubTexture\":[]}", "a sheet"},
        {"moves.plist", "<plist><dict><key>animations</key><dict/></dict></plist>", "an animation"},
        {"fire.pex", "x", "another program's effect"},
        {"sea.webp", "x", "a picture"},
        {"song.m4a", "x", "a sound"}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        test_save(file_path("unread/g/%s", files[i][0]).text, files[i][1]);
    }
    test_save("unread/g/notes.txt", "size: 1920x1080\nbounds: keep fish on the stage\n");
    test_save("unread/g/paths/credits.json", "{}");
    test_save("unread/g/level.json", "{\"frames\":3}");
    const Outcome *built = trip_build(0, test_scratch("unread").text);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_contains(built->err,
                        file_path("%s: left out: it is %s", files[i][0], files[i][2]).text);
    }
    Assets *assets = trip_load("g");
    assert_int_equal(assets_count(assets), 3);
    assets_free(assets);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jpeg_comes_upright_whatever_it_is_called),
        cmocka_unit_test(a_gif_gives_each_frame_as_it_is_seen),
        cmocka_unit_test(a_picture_that_is_cut_short_or_too_large_is_refused),
        cmocka_unit_test(each_kind_of_sound_gives_the_same_tone),
        cmocka_unit_test(loops_and_lengths_last_through_a_pack),
        cmocka_unit_test(an_ogg_that_was_cut_plays_from_the_cut_to_its_end),
        cmocka_unit_test(art_that_cannot_be_read_is_named_and_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
