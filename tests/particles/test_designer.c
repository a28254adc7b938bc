/* The effects of Particle Designer, for Cocos and for Starling. */
#include "particles/import/designer.h"
#include "tests/support/process.h"

#define SPARK (SOURCE_DIR "/tests/assets_packer/saved/spark.pex")
#define KEY(name, value) "<key>" name "</key><real>" #value "</real>"
#define PLIST(keys) "<plist><dict>" KEY("maxParticles", 100) keys "</dict></plist>"

static DesignerEffect convert(const char *path, const char *text)
{
    DesignerEffect effect = {0};
    Error error;
    assert_done(designer_convert(&effect, path, test_bytes(text), "effects/own", &error), error);
    return effect;
}

static void expect_lines(const Buffer *text, const char *const *lines)
{
    for (; *lines; lines++) {
        assert_contains(buffer_text(text), file_path("\n%s\n", *lines).text);
    }
}

static void a_starling_effect_brings_its_texture(void **state)
{
    (void)state;
    const FilePath out = test_scratch("spark.fx");
    const Outcome *run =
        process_expect(0, WORDS(PROGRAM("reefcade-particles"), "import", SPARK, "-o", out.text));
    assert_contains(run->err, "its sideways gravity of 30 is not carried over");
    Buffer text = test_read(out.text);
    expect_lines(&text,
                 WORDS("sprite = effects/spark-texture", "blend = add", "rate = 50", "limit = 100",
                       "life = 1.5 2.5", "shape = box 20 0", "direction = -90", "spread = 30",
                       "speed = 80 120", "gravity = 50", "tangential = 5", "size = 2",
                       "growth = 0:1 1:0.5", "alpha = 0:1 1:0", "colour = 0:#ff0000 1:#0000ff"));
    buffer_free(&text);
    Image texture;
    Error error;
    assert_done(image_load_png(&texture, test_scratch("spark-texture.png").text, &error), error);
    assert_memory_equal(texture.rgba, ((uint8_t[]){0, 0, 255, 128, 255, 128, 0, 255}), 8);
    image_free(&texture);
    process_expect(
        0, WORDS(PROGRAM("reefcade-particles"), "render", SPARK, "-o", test_scratch("a.png").text));
    process_expect(0, WORDS(PROGRAM("reefcade-particles"), "render", out.text, "-o",
                            test_scratch("b.png").text));
    process_expect(0, WORDS("cmp", test_scratch("a.png").text, test_scratch("b.png").text));
}

static void in_cocos_y_points_up(void **state)
{
    (void)state;
    Image picture = image_new(16, 16);
    Error error;
    assert_done(image_save_png(&picture, test_scratch("Dot.png").text, &error), error);
    image_free(&picture);
    DesignerEffect effect =
        convert(test_scratch("a.plist").text,
                PLIST(KEY("angle", 90) KEY("gravityy", -50) KEY("tangentialAcceleration", 5)
                          KEY("particleLifespan", 1) KEY("particleLifespanVariance", 2)
                              KEY("startParticleSize",
                                  8) "<key>textureFileName</key><string>art/dot.png</string>"));
    /* A quarter of its particles would be born with no life. */
    expect_lines(&effect.text, WORDS("sprite = effects/own", "direction = -90", "gravity = 50",
                                     "tangential = -5", "size = 0.5", "life = 0 3", "rate = 75"));
    assert_int_equal(effect.warnings.size, 0);
    designer_free(&effect);
}

static void what_is_lost_is_told(void **state)
{
    (void)state;
    DesignerEffect effect = convert(
        "a.plist", PLIST(KEY("emitterType", 1) KEY("maxRadius", 100) KEY("rotatePerSecond", 90)
                             KEY("particleLifespan", 500) KEY("startColorVarianceRed", 0.5)
                                 KEY("blendFuncSource", 774)));
    expect_lines(&effect.text, WORDS("sprite = specks/glow", "shape = ring 100 100", "life = 60"));
    static const char *const told[] = {"its spiral", "its texture", "variance of its colours",
                                       "its blend of 774", "its life of 500 is cut to 60"};
    for (size_t i = 0; i < COUNT_OF(told); i++) {
        assert_contains(buffer_text(&effect.warnings), told[i]);
    }
    designer_free(&effect);
}

static void bad_files_name_the_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"<svg/>", "those that are read are .fx"},
        {"<a>\n<maxParticles value='1'></a>", "f:2: cannot be read as an effect"},
        {"<a><maxParticles value='1'/><speed value='1,5'/></a>", "f: speed: '1,5' has a comma"},
        {"<a><maxParticles value='1'/><texture data='AAAA'/></a>", "f: its texture is damaged"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        DesignerEffect effect = {0};
        Error error;
        assert_false(designer_convert(&effect, "f", test_bytes(cases[i][0]), "s", &error));
        assert_contains(error.text, cases[i][1]);
        designer_free(&effect);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_starling_effect_brings_its_texture),
        cmocka_unit_test(in_cocos_y_points_up),
        cmocka_unit_test(what_is_lost_is_told),
        cmocka_unit_test(bad_files_name_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
