/* The art tool, run as the build runs it, on small drawings. */
#include "app/games/shared/seat_colours.h"
#include "common/gfx/image.h"
#include "tests/support/process.h"

#define ART_RENDER (BUILD_DIR "/libexec/art_render")

/* A red bar along the spine with its tail at the left, a green fin, and a dot to be painted. */
static const char DRAWING[] =
    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"280\" height=\"160\" "
    "viewBox=\"-80 -40 140 80\">"
    "<rect id=\"fin\" x=\"-3\" y=\"-36\" width=\"6\" height=\"36\" fill=\"#0f0\"/>"
    "<rect id=\"part-0\" x=\"-70\" y=\"-5\" width=\"120\" height=\"10\" fill=\"#f00\"/>"
    "<circle id=\"part-1\" cx=\"40\" r=\"9\" fill=\"currentColor\"/></svg>";

static const Outcome *render(int status, const char *keys)
{
    test_save("fish.svg", DRAWING);
    FilePath recipe = test_save("recipe.ini", file_path("[fish]\n%s\n", keys).text);
    return process_expect(status,
                          WORDS(ART_RENDER, recipe.text, "fish", "-o", test_scratch("out").text));
}

static Image load(const char *name)
{
    Error error;
    Image image;
    assert_done(image_load_png(&image, test_scratch(name).text, &error), error);
    assert_true(image.width % 2 == 0 && image.height % 2 == 0);
    return image;
}

/* As 0xAARRGGBB, at a place counted from the pivot. */
static uint32_t pixel_of(const char *name, int32_t x, int32_t y)
{
    Image image = load(name);
    const uint8_t *rgba = image_pixel(&image, image.width / 2 + x, image.height / 2 + y);
    uint32_t pixel = (uint32_t)rgba[3] << 24 | (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
    image_free(&image);
    return pixel;
}

static void shrinking_keeps_the_pivot_the_area_and_the_colour_of_edges(void **state)
{
    (void)state;
    render(0, "source = fish.svg\nonly = part-0\nscale = 0.37");
    Image image = load("out.png");
    double area = 0;
    double moment = 0;
    for (int32_t y = 0; y < image.height; y++) {
        for (int32_t x = 0; x < image.width; x++) {
            const uint8_t *rgba = image_pixel(&image, x, y);
            assert_true(rgba[3] == 0 || (rgba[0] == 255 && rgba[1] == 0));
            area += rgba[3] / 255.0;
            moment += rgba[3] / 255.0 * (x + 0.5 - image.width / 2.0);
        }
    }
    assert_near(area, 1200 * 0.37 * 0.37, 4);
    assert_near(moment / area, -10 * 0.37, 0.1);
    image_free(&image);
}

/* Where the column `x` is, on average, from the spine's resting place. */
static double swing_at(const char *name, int32_t x)
{
    Image image = load(name);
    double area = 0;
    double moment = 0;
    for (int32_t y = 0; y < image.height; y++) {
        const uint8_t *rgba = image_pixel(&image, image.width / 2 + x, y);
        double alpha = rgba[3];
        area += alpha;
        moment += alpha * (y + 0.5 - image.height / 2.0);
    }
    image_free(&image);
    return moment / area;
}

static void the_tail_swings_further_than_the_head_and_comes_back(void **state)
{
    (void)state;
    render(0, "source = fish.svg\nonly = part-0\nframes = 4\nswim = 0.08 0");
    assert_near(swing_at("out_00.png", -60), 0, 0.1);
    assert_near(swing_at("out_01.png", -60), -10.2, 0.3);
    assert_near(swing_at("out_03.png", -60), 10.2, 0.3);
    assert_near(swing_at("out_03.png", 40), 2.2, 0.3);
}

static void a_limb_turns_beneath_the_body_with_its_mirror_image(void **state)
{
    (void)state;
    render(0, "source = fish.svg\nframes = 2\nturn fin = 0 0 0 45 0");
    for (int32_t side = -1; side <= 1; side += 2) {
        assert_int_equal(pixel_of("out_00.png", 0, side * 25), 0xFF00FF00);
        assert_int_equal(pixel_of("out_01.png", 0, side * 25), 0);
        assert_int_equal(pixel_of("out_01.png", 18, side * 18), 0xFF00FF00);
    }
    assert_int_equal(pixel_of("out_01.png", 0, -1), 0xFFFF0000);
}

static void wings_draw_in_as_they_beat(void **state)
{
    (void)state;
    render(0, "source = fish.svg\nframes = 8\nbeat = 0.5\nonly = fin");
    int32_t longest = 0;
    int32_t shortest = INT32_MAX;
    for (int frame = 0; frame < 8; frame++) {
        Image image = load(file_path("out_%02d.png", frame).text);
        size_t first = 0;
        while (image.rgba[4 * first + 3] < 128) {
            first++;
        }
        int32_t span = image.height / 2 - (int32_t)first / image.width;
        longest = span > longest ? span : longest;
        shortest = span < shortest ? span : shortest;
        image_free(&image);
    }
    assert_in_range(longest, 34, 36);
    assert_in_range(shortest, 26, 29);
}

static void a_supple_limb_bends_most_at_its_tip_and_may_be_single(void **state)
{
    (void)state;
    render(0, "source = fish.svg\nswing fin = 0 0 60 60 0 36");
    assert_int_equal(pixel_of("out.png", 2, -10), 0xFF00FF00);
    assert_int_equal(pixel_of("out.png", 26, -20), 0xFF00FF00);
    assert_int_equal(pixel_of("out.png", 15, -9), 0);
    assert_int_equal(pixel_of("out.png", 26, 20), 0);
}

static void a_pulse_swells_and_narrows_the_body(void **state)
{
    (void)state;
    render(0, "source = fish.svg\nonly = fin\nframes = 4\npulse = 0.2");
    assert_int_equal(pixel_of("out_01.png", 0, -41), 0xFF00FF00);
    assert_int_equal(pixel_of("out_03.png", 0, -33), 0);
}

static void a_glow_surrounds_the_body_but_is_no_target(void **state)
{
    (void)state;
    render(0, "source = fish.svg\nonly = part-0\nswim = 0.001 0\nglow = 0 0 1");
    assert_int_equal(pixel_of("out.png", 0, 0), 0xFFFF0000);
    assert_int_equal(pixel_of("out.png", 0, 7) & 0xFFFFFF, 0x0000FF);
    assert_in_range(pixel_of("out.png", 0, 7) >> 24, 64, 127);
    assert_int_equal(pixel_of("out.png", 0, 24), 0);
}

static void a_creature_flinches_and_dies_pale_with_crossed_eyes(void **state)
{
    (void)state;
    render(0, "source = fish.svg\nonly = part-0\nframes = 2\neyes = 0 -20 12");
    assert_int_equal(pixel_of("out/swim_01.png", -67, 0), 0xFFFF0000);
    assert_int_equal(pixel_of("out/hit_00.png", -67, 0), 0);
    assert_int_equal(pixel_of("out/hit_01.png", 0, 20), 0);
    for (int32_t side = -1; side <= 1; side += 2) {
        assert_in_range(pixel_of("out/death_03.png", 0, side * 20), 0xFF000000, 0xFF404040);
        assert_int_equal(pixel_of("out/death_03.png", 6, side * 20), 0xFFFFFFFF);
    }
    assert_int_equal(pixel_of("out/death_00.png", -30, 0), 0xFFFF0000);
    assert_in_range(pixel_of("out/death_03.png", -30, 0) & 0xFF, 80, 160);
}

static void a_death_can_be_drawn_and_shows_in_no_other_frame(void **state)
{
    (void)state;
    test_save("box.svg",
              "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-40 -40 80 80\">"
              "<circle r=\"8\" fill=\"#f00\"/>"
              "<circle id=\"lid\" cy=\"-20\" r=\"8\" fill=\"#f00\"/>"
              "<g id=\"burst-0\"/><g id=\"burst-1\"/><g id=\"burst-2\"/>"
              "<circle id=\"burst-3\" cx=\"25\" r=\"8\" fill=\"#00f\"/></svg>");
    render(0, "source = box.svg\nframes = 2\nswing lid = 0 0 0 0 0\ndeath = burst");
    assert_int_equal(pixel_of("out/swim_01.png", 0, -20), 0xFFFF0000);
    assert_int_equal(pixel_of("out/swim_01.png", 25, 0), 0);
    assert_int_equal(pixel_of("out/hit_01.png", 25, 0), 0);
    assert_int_equal(pixel_of("out/death_02.png", 25, 0), 0);
    assert_int_equal(pixel_of("out/death_03.png", 25, 0), 0xFF0000FF);
    assert_int_equal(pixel_of("out/death_03.png", 0, 0), 0);
    assert_int_equal(pixel_of("out/death_03.png", 0, -20), 0);
}

static void frames_can_be_seats_or_cels(void **state)
{
    (void)state;
    render(0, "source = fish.svg\nframes = 10\nseats = yes");
    for (int seat = 0; seat < SEAT_LIMIT; seat++) {
        FilePath name = file_path("out_%02d.png", seat);
        assert_int_equal(pixel_of(name.text, 40, 0), 0xFF000000 | SEAT_COLOURS[seat]);
        assert_int_equal(pixel_of(name.text, -40, 0), 0xFFFF0000);
    }
    render(0, "source = fish.svg\nframes = 2\ncels = part");
    assert_int_equal(pixel_of("out_00.png", 40, 0), 0xFFFF0000);
    assert_int_equal(pixel_of("out_01.png", -40, 0), 0);
}

static void mistakes_are_named(void **state)
{
    (void)state;
    test_save("broken.svg", "<svg viewBox=\"0 0 9 9\"><g></svg>");
    test_save("boxless.svg", "<svg/>");
    const char *const cases[][2] = {
        {"scale = 1", "recipe.ini:1: 'source' is missing"},
        {"source = fish.svg\nscale = big", "recipe.ini:3: scale: 'big'"},
        {"source = fish.svg\nturn fin = 0 0", "recipe.ini:3: turn fin: a number is missing"},
        {"source = fish.svg\nseats = yes", "'seats' needs 'frames = 10'"},
        {"source = fish.svg\nonly = gill", "fish.svg: no element has the id 'gill'"},
        {"source = fish.svg\neyes = 1 2", "recipe.ini:3: eyes: a number is missing"},
        {"source = fish.svg\nglow = 1 1 1", "'glow' needs movement"},
        {"source = fish.svg\ndeath = part", "fish.svg: no element has the id 'part-2'"},
        {"source = cod.svg", "cod.svg"},
        {"source = boxless.svg", "boxless.svg: expected viewBox"},
        {"source = broken.svg", "broken.svg: rsvg-convert could not render it"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(render(1, cases[i][0])->err, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shrinking_keeps_the_pivot_the_area_and_the_colour_of_edges),
        cmocka_unit_test(the_tail_swings_further_than_the_head_and_comes_back),
        cmocka_unit_test(a_limb_turns_beneath_the_body_with_its_mirror_image),
        cmocka_unit_test(wings_draw_in_as_they_beat),
        cmocka_unit_test(a_supple_limb_bends_most_at_its_tip_and_may_be_single),
        cmocka_unit_test(a_pulse_swells_and_narrows_the_body),
        cmocka_unit_test(a_glow_surrounds_the_body_but_is_no_target),
        cmocka_unit_test(a_creature_flinches_and_dies_pale_with_crossed_eyes),
        cmocka_unit_test(a_death_can_be_drawn_and_shows_in_no_other_frame),
        cmocka_unit_test(frames_can_be_seats_or_cels),
        cmocka_unit_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
