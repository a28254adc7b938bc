/* What a designer is told about each mistake in the ski race's files. */
#include "app/games/ski/rules.h"
#include "common/base/buffer.h"
#include "common/gfx/image.h"
#include "tests/support/process.h"
#include "tests/support/test.h"

static const char LEVELS[] =
    "[rules]\ntries_per_credit = 3\npoints_per_cell = 1\nrocket_time = 10\nrocket_percent = 150\n"
    "shield_time = 1\nsmoke_time = 1\neasy_percent = 90\nhard_percent = 110\n"
    "[level only]\nspeed = %u\nmetres = 900\nrock_density = 1\ngift_density = 0\n"
    "rocket_density = 0\nfirework = 0\nbadge = 0\noutfit = 0\nsmoke = 0\nrevive = 0\nnothing = 1\n"
    "light = #ffffff\n%s\n";

static void save_frames(const char *name, int count, int32_t width, int32_t height)
{
    Error error;
    Image image = image_new(width, height);
    memset(image.rgba, 0xFF, 4 * (size_t)width * (size_t)height);
    for (int frame = 0; frame < count; frame++) {
        const FilePath path = test_save(file_path("source/ski/%s_%02d.png", name, frame).text, "");
        assert_done(image_save_png(&image, path.text, &error), error);
    }
    image_free(&image);
}

static void add_keys(Buffer *text, const char *const *keys, const char *value)
{
    for (; *keys; keys++) {
        buffer_print(text, "%s = %s\n", *keys, value);
    }
}

static int make_looks_and_keys(void **state)
{
    (void)state;
    save_frames("dots", PRIZE_COUNT, 4, 4);
    save_frames("snow", SLOPE_TILES, SLOPE_WIDTH, TILE_UNITS);
    test_save("source/ski/puff.fx", "[emitter puff]\nsprite = dots\nburst = 3\n");
    Buffer text = {0};
    for (int outfit = 0; outfit < OUTFIT_COUNT; outfit++) {
        buffer_print(&text, "[outfit]\n");
        add_keys(&text, WORDS("ahead", "rocket", "turn", "fall"), "dots");
    }
    buffer_print(&text, "[sounds]\n[art]\nslope = snow\n");
    add_keys(&text,
             WORDS("backdrop", "header", "footer", "panel", "card", "sky", "title", "finish",
                   "rock", "gift", "rocket", "ring", "prizes", "rivals", "player", "cloud", "star",
                   "flake", "heart"),
             "dots");
    add_keys(&text, WORDS("spray", "flame", "opening", "rubble", "tumble", "firework", "confetti"),
             "puff.fx");
    test_save("source/ski/data/looks.ini", buffer_text(&text));
    buffer_free(&text);
    process_expect(0, WORDS(PROGRAM("reefcade-pack"), "keygen", "-o", test_scratch("keys").text));
    return 0;
}

/* With no `message` the build must succeed. */
static void pack(uint32_t speed, const char *more, const char *course, const char *message)
{
    Buffer levels = {0};
    buffer_print(&levels, LEVELS, speed, more);
    test_save("source/ski/data/levels.ini", buffer_text(&levels));
    buffer_free(&levels);
    test_save("source/ski/courses/zigzag.course", course);
    const Outcome *outcome = process_expect(
        message != NULL,
        WORDS(PROGRAM("reefcade-pack"), "build", test_scratch("source").text, "--keys",
              test_scratch("keys").text, "-o", test_scratch("test.pack").text));
    assert_contains(outcome->err, message ? message : "");
}

static const char ZIGZAG[] = "left  .R.. ..\nright ...G R^\n";

static void a_course_must_be_passable_at_its_levels_speed(void **state)
{
    (void)state;
    pack(400, "courses = zigzag", ZIGZAG, NULL);
    pack(450, "courses = zigzag", ZIGZAG,
         "courses/zigzag.course: in level only, on hard: cell 5: this rock cannot be passed after "
         "the one in cell 2");
    pack(400, "courses = zigzag\ntop_speed = 450", ZIGZAG, "cell 5: this rock cannot be passed");
    pack(120, "courses = zigzag", "left ..R\nright ..R\n", "cell 3: this rock cannot be passed");
}

static void each_other_mistake_fails_the_build_by_name(void **state)
{
    (void)state;
    pack(400, "courses = zigzag", "left ...\nright .x.\n",
         "zigzag.course:2: cell 2: 'x' is none of");
    pack(400, "courses = zigzag", "left ...\nright ..\n",
         "the left lane has 3 cells, and the right 2");
    pack(400, "courses = zigzag", "version 2\n", "zigzag.course:1: this program reads version 1");
    pack(400, "courses = zigzag", "# nothing yet\n", "zigzag.course: has no cells");
    pack(400, "courses = zagzig", ZIGZAG,
         "levels.ini:23: courses: the pack has no file 'courses/zagzig.course'");
    pack(400, "top_speed = 300", ZIGZAG, "levels.ini:10: its top_speed is below its speed");
    pack(400, "courses = zigzag", "left ...\nright .!.\n",
         "cell 2: gates, ramps and hazards need rules_version 2");
    pack(900, "", ZIGZAG, "levels.ini:11: speed:");
}

static void a_course_may_come_from_notepad_in_several_rows(void **state)
{
    (void)state;
    Segment segment;
    Error error;
    const char *text =
        "\xEF\xBB\xBFversion 1\r\nleft\tr.\r\nright .g # a gift\r\n\r\nleft ^\r\nright .";
    assert_done(segment_read(&segment, "x", test_bytes(text), &error), error);
    const CourseCell cells[] = {
        {{ITEM_ROCK, ITEM_NONE}}, {{ITEM_NONE, ITEM_GIFT}}, {{ITEM_ROCKET, ITEM_NONE}}};
    assert_int_equal(segment.count, COUNT_OF(cells));
    assert_memory_equal(segment.cells, cells, sizeof cells);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_course_must_be_passable_at_its_levels_speed),
        cmocka_unit_test(each_other_mistake_fails_the_build_by_name),
        cmocka_unit_test(a_course_may_come_from_notepad_in_several_rows),
    };
    return cmocka_run_group_tests(tests, make_looks_and_keys, NULL);
}
