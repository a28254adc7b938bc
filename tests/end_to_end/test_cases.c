/* The inputs of tests/cases, through the programs that an artist would run. */
#include "assets_packer/import/sound_import.h"
#include "tests/assets_packer/round_trip.h"
#include "tests/assets_packer/tone.h"

#define CASE(name) (SOURCE_DIR "/tests/cases/" name)
#define PATHS PROGRAM("reefcade-paths")

static void aseprite_tags_count_the_frames_of_their_own_file(void **state)
{
    (void)state;
    assert_contains(trip_build(0, CASE("aseprite-tags-skipped-frames/src"))->err,
                    "the tag 'swim' has 2 of its 3 frames");
    assert_string_equal(trip_frames("eel/swim").text, "eel 0.png:100 eel 2.png:100 ");
    assert_string_equal(trip_frames("eel/hit").text, "eel 3.png:100 eel 4.png:100 ");
    trip_build(0, CASE("aseprite-tags-two-files/src"));
    assert_string_equal(trip_frames("reef/eel_swim").text,
                        "eel 0.png:100 eel 1.png:100 eel 2.png:100 ");
    assert_string_equal(trip_frames("reef/crab_hit").text, "crab 2.png:100 crab 3.png:100 ");
}

static void expect_sound(const char *source, const char *name, double seconds, uint32_t rate)
{
    trip_build(0, source);
    Assets *assets = trip_load("g");
    const Sound *sound = assets_sound(assets, name);
    assert_int_equal(sound->rate, rate);
    assert_near((double)sound->frame_count / rate, seconds, 0.005);
    assets_free(assets);
}

static void sounds_that_were_cut_tagged_or_piped_have_their_length(void **state)
{
    (void)state;
    expect_sound(CASE("ogg-cut-without-recoding/src"), "music", 3, 22050);
    expect_sound(CASE("ogg-with-id3-tag/src"), "music", 1.5, 44100);
    expect_sound(CASE("wav-from-a-pipe/src"), "shot", 0.5, 22050);
}

static double intro_level(Sound mix, double seconds)
{
    mix.samples += (size_t)(seconds * mix.rate) * mix.channels;
    mix.frame_count = mix.rate / 5;
    return tone_level(&mix, LEFT, 5000);
}

static void music_plays_its_intro_once(void **state)
{
    (void)state;
    const FilePath path = test_scratch("mix.wav");
    process_expect(0, WORDS(PROGRAM("reefcade"), "--headless", "--seconds", "4", "--seed", "1",
                            "--content", CASE("music-loop-points/src"), "--audio-out", path.text,
                            "--data-dir", test_scratch("data").text));
    Buffer file = test_read(path.text);
    Sound mix;
    Error error;
    int16_t *samples = sound_decode(&mix, path.text, buffer_bytes(&file), NULL, &error);
    assert_done(samples, error);
    assert_true(intro_level(mix, 0.7) > 0.1);
    for (unsigned second = 1; second <= 3; second++) {
        assert_near(intro_level(mix, second + 0.4), 0, 0.001);
    }
    free(samples);
    buffer_free(&file);
}

static void a_sound_may_have_a_space_in_its_name(void **state)
{
    (void)state;
    sample_save("spaced/sounds/coin drop.wav", test_read(CASE("wav-from-a-pipe/src/g/shot.wav")));
    Buffer looks = test_read(SOURCE_DIR "/app/games/fishing/data/looks.ini");
    const char *line = strstr(buffer_text(&looks), "\ncoins = sounds/coins");
    assert_non_null(line);
    Buffer changed = {0};
    buffer_print(&changed, "%.*s\ncoins = sounds/coin drop 1%s", (int)(line - buffer_text(&looks)),
                 buffer_text(&looks), strchr(line + 1, '\n'));
    sample_save("spaced/data/looks.ini", changed);
    buffer_free(&looks);
    const Outcome *run = process_expect(0, WORDS(PROGRAM("reefcade"), "--headless", "--seconds",
                                                 "1", "--content", test_scratch("spaced").text,
                                                 "--data-dir", test_scratch("data").text));
    assert_contains(run->err, "loaded 2 assets");
}

static size_t count_pixels(const char *name, const uint8_t *rgba)
{
    Image image = trip_image(test_scratch(name).text);
    size_t count = 0;
    for (const uint8_t *at = image.rgba; at < image_pixel(&image, 0, image.height); at += 4) {
        count += memcmp(at, rgba, 4) == 0;
    }
    image_free(&image);
    return count;
}

static const uint8_t RED[] = {255, 0, 0, 255};
static const uint8_t BLUE[] = {0, 0, 255, 255};

static void a_png_may_be_animated_or_have_damaged_metadata(void **state)
{
    (void)state;
    trip_run(CASE("png-animated/src"), "animated");
    assert_string_equal(trip_frames("swim").text, "swim/0.png:100 swim/1.png:100 swim/2.png:100 ");
    assert_true(count_pixels("animated/g/swim/0.png", RED) > 0);
    assert_int_equal(count_pixels("animated/g/swim/2.png", RED), 0);
    assert_true(count_pixels("animated/g/swim/2.png", BLUE) > 0);

    trip_run(CASE("png-metadata-crc/src"), "metadata");
    Image shell = trip_image(test_scratch("metadata/g/shell.png").text);
    assert_true(shell.width == 12 && shell.height == 12);
    assert_memory_equal(image_pixel(&shell, 5, 3), ((uint8_t[]){80, 48, 90, 255}), 4);
    image_free(&shell);
}

static void a_polygon_leaves_its_neighbour_out(void **state)
{
    (void)state;
    trip_run(CASE("sheet-polygon-packed/src"), "parts");
    assert_int_equal(count_pixels("parts/g/fin.png", RED), 91);
    assert_int_equal(count_pixels("parts/g/fin.png", BLUE), 0);
    assert_int_equal(count_pixels("parts/g/tail.png", BLUE), 91);
    assert_int_equal(count_pixels("parts/g/tail.png", RED), 0);
}

static void a_cocos_effect_is_imported(void **state)
{
    (void)state;
    const FilePath out = test_scratch("fire.fx");
    process_expect(0, WORDS(PROGRAM("reefcade-particles"), "import",
                            CASE("particles-other-formats/fire.plist"), "-o", out.text));
    Buffer text = test_read(out.text);
    assert_contains(buffer_text(&text), "\nlife = 1.5\n");
    assert_contains(buffer_text(&text), "\nspeed = 90\n");
    buffer_free(&text);
}

static const char *samples_of(const char *file, const char *index)
{
    return process_expect(0, WORDS(PATHS, "sample", file, "--count", "3", "--index", index))->out;
}

static void drawings_lie_where_they_are_seen(void **state)
{
    (void)state;
    assert_string_equal(samples_of(CASE("svg-css-transform/moved.svg"), "0"),
                        "200.000 500.000 0.000\n600.000 500.000 0.000\n1000.000 500.000 0.000\n");
    assert_string_equal(
        samples_of(CASE("svg-transform-origin/flipped.svg"), "0"),
        "1400.000 300.000 161.565\n800.000 500.000 161.565\n200.000 700.000 161.565\n");
    assert_string_equal(samples_of(CASE("svg-second-page/pages.svg"), "1"),
                        "-300.000 800.000 0.000\n960.000 800.000 0.000\n2220.000 800.000 0.000\n");
}

static void drawings_keep_their_names_and_tell_what_is_doubtful(void **state)
{
    (void)state;
    const Outcome *mixed =
        process_expect(1, WORDS(PATHS, "check", "--strict", CASE("svg-lines-and-names/mixed.svg")));
    assert_contains(mixed->err, "the line 'straight', the polyline 'zigzag'");
    assert_contains(mixed->err, "--shapes");
    static const char *const names[] = {
        "鱼阵: ", "\nboss_entry: ", "\n金龙 路径: ", "\nShark run: "};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_contains(mixed->out, names[i]);
    }
    assert_contains(
        process_expect(1, WORDS(PATHS, "check", "--strict", CASE("svg-outlined-stroke/line.svg")))
            ->err,
        "a filled, closed outline");
}

static void the_cabinet_links_no_importer(void **state)
{
    (void)state;
    static const char *const libraries[] = {"libexif", "libgif", "libjpeg", "libplist", "libtiff"};
    for (size_t i = 0; i < COUNT_OF(libraries); i++) {
        assert_contains(process_expect(0, WORDS("ldd", PACK))->out, libraries[i]);
        assert_null(
            strstr(process_expect(0, WORDS("ldd", PROGRAM("reefcade")))->out, libraries[i]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(aseprite_tags_count_the_frames_of_their_own_file),
        cmocka_unit_test(sounds_that_were_cut_tagged_or_piped_have_their_length),
        cmocka_unit_test(music_plays_its_intro_once),
        cmocka_unit_test(a_sound_may_have_a_space_in_its_name),
        cmocka_unit_test(a_png_may_be_animated_or_have_damaged_metadata),
        cmocka_unit_test(a_polygon_leaves_its_neighbour_out),
        cmocka_unit_test(a_cocos_effect_is_imported),
        cmocka_unit_test(drawings_lie_where_they_are_seen),
        cmocka_unit_test(drawings_keep_their_names_and_tell_what_is_doubtful),
        cmocka_unit_test(the_cabinet_links_no_importer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
