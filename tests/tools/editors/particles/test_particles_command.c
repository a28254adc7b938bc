/* reefcade-particles check, import and render, as a script runs them. */
#include <jansson.h>
#include <math.h>

#include "common/gfx/image.h"
#include "tests/particles/preset.h"
#include "tests/support/process.h"

#define RUN(status, ...) process_expect(status, WORDS(PROGRAM("reefcade-particles"), __VA_ARGS__))

static FilePath save_preset(const char *name, Preset preset)
{
    const FilePath path = test_scratch(name);
    assert_true(file_save(path.text, preset_bytes(&preset), NULL));
    return path;
}

static Preset check(const char *file, const char *at, int *alive)
{
    json_t *result = json_loads(RUN(0, "check", file, "--json", "--at", at)->out, 0, NULL);
    double numbers[5] = {0};
    int additive = 0;
    assert_int_equal(json_unpack(result, "{s:F, s:[FF!], s:[FF!], s:b, s:i}", "rate", &numbers[0],
                                 "life", &numbers[1], &numbers[2], "speed", &numbers[3],
                                 &numbers[4], "additive", &additive, "alive", alive),
                     0);
    json_decref(result);
    return (Preset){.rate = (int32_t)numbers[0],
                    .life = {(float)numbers[1], (float)numbers[2]},
                    .speed = {(float)numbers[3], (float)numbers[4]},
                    .blend = additive ? 0 : 2};
}

static void the_samples_and_their_imports_check_as_expected(void **state)
{
    (void)state;
    Sample samples[16];
    const size_t count = preset_samples(samples, COUNT_OF(samples));
    const FilePath imported = test_scratch("imported.fx");
    for (size_t i = 0; i < 2 * count; i++) {
        const Sample *sample = &samples[i / 2];
        const Preset *expected = &sample->expected;
        if (i % 2) {
            RUN(0, "import", sample->path.text, "-o", imported.text);
        }
        int alive = 0;
        const Preset told = check(i % 2 ? imported.text : sample->path.text, "5", &alive);
        assert_int_equal(told.rate, expected->rate);
        assert_int_equal(told.blend, expected->blend & 2);
        for (size_t end = 0; end < 2; end++) {
            assert_near(told.life[end], expected->life[end], 0);
            assert_near(told.speed[end], expected->speed[end], 0);
        }
        const double steady = expected->rate * ((double)expected->life[0] + expected->life[1]) / 2;
        assert_near(alive, steady, 1.5 * sqrt(steady));
    }
}

static void an_import_has_its_golden_bytes(void **state)
{
    (void)state;
    const FilePath out = test_scratch("steady.fx");
    Preset preset = preset_steady();
    preset.rate = 1000;
    preset.direction = 0;
    preset.spin[0] = preset.spin[1] = 0;
    preset.size_variation = 0.25F;
    RUN(0, "import", save_preset("no-extension", preset).text, "-o", out.text);
    Buffer text = test_read(out.text);
    assert_string_equal(buffer_text(&text),
                        "; From a preset of the HGE engine.\nversion = 1\n\n[emitter preset]\n"
                        "sprite = specks/cells\nblend = add\nframe = 6\nrate = 1000\nlimit = 500\n"
                        "life = 0.9\nshape = box 4 4\ndirection = -90\nspread = 0\nspeed = 150\n"
                        "gravity = 70\nradial = -40\ntangential = 90\ntethered = yes\n"
                        "growth = 0:0.5 1:2\ngrowth_variation = 0.25\n"
                        "alpha = 0:1 1:0.25\ncolour = 0:255/127.5/25.5 1:#3300ff\n");
    buffer_free(&text);
    int alive = 0;
    check(out.text, "0.25", &alive);
    assert_near(alive, 250, 1);
    check(out.text, "0.8", &alive);
    assert_int_equal(alive, 500);
}

/* The red, green and blue at the stage's middle, in the picture that render has just written. */
static uint32_t middle_of(const char *picture)
{
    Image image;
    Error error;
    assert_done(image_load_png(&image, picture, &error), error);
    const uint8_t *pixel = image_pixel(&image, image.width / 2, image.height / 2);
    const uint32_t rgb = (uint32_t)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
    image_free(&image);
    return rgb;
}

static void render_draws_our_cell_or_the_users_own(void **state)
{
    (void)state;
    const FilePath preset =
        save_preset("still.psi", (Preset){.frame = 7,
                                          .rate = 60,
                                          .duration = -1,
                                          .life = {1, 1},
                                          .size = {2, 2},
                                          .colour = {{1, 1, 0, 1}, {1, 1, 0, 1}}});
    const FilePath texture = test_scratch("texture.png");
    const FilePath picture = test_scratch("picture.png");
    const FilePath imported = test_scratch("still.fx");
    Image image = image_new(128, 128);
    for (int32_t i = 0; i < 32 * 32; i++) {
        memset(image_pixel(&image, 96 + i % 32, 32 + i / 32) + 1, 0xFF, 3);
    }
    assert_true(image_save_png(&image, texture.text, NULL));
    image_free(&image);

    RUN(0, "render", preset.text, "--at", "0.5", "-o", picture.text);
    assert_int_equal(middle_of(picture.text), 0xFFFF00);
    RUN(0, "render", preset.text, "--texture", texture.text, "-o", picture.text);
    assert_int_equal(middle_of(picture.text), 0x00FF00);
    RUN(0, "import", preset.text, "--texture", texture.text, "-o", imported.text);
    RUN(0, "render", imported.text, "--at", "0.5", "-o", picture.text);
    assert_int_equal(middle_of(picture.text), 0x00FF00);
}

static void bad_input_is_named_and_writes_nothing(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"[emitter]\nsprite = a\nrate = 1,5\n", "bad.fx:3: rate: "},
        {"[emitter]\nsprite = a\nrate = 1\nspeed = nan\n", "bad.fx:4: speed: "},
        {"[emitter]\nsprite = a\nburst = 99999999999999999999\n", "bad.fx:3: burst: "},
        {"[emitter]\ncolour = 1/2\n", "bad.fx:2: colour: write #rrggbb"},
    };
    const FilePath out = test_scratch("never");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(
            RUN(1, "import", test_save("bad.fx", cases[i][0]).text, "-o", out.text)->err,
            cases[i][1]);
    }
    const FilePath bare = test_save("bare.fx", "\n[emitter]\nsprite = none\nburst = 1\n");
    assert_contains(RUN(1, "render", bare.text, "-o", out.text)->err,
                    "bare.fx:2: the pack has no sprite 'none'");
    assert_contains(RUN(2, "check", bare.text, "--at", "1e99")->err, "--at");
    assert_false(file_exists(out.text));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_samples_and_their_imports_check_as_expected),
        cmocka_unit_test(an_import_has_its_golden_bytes),
        cmocka_unit_test(render_draws_our_cell_or_the_users_own),
        cmocka_unit_test(bad_input_is_named_and_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
