/* The sheets of Cocos, libGDX, Spine and Starling, and Aseprite's ways of naming frames. */
#include "tests/assets_packer/round_trip.h"
#include "tests/assets_packer/sheet_samples.h"

static void set_pixel(const Image *image, int32_t x, int32_t y, int32_t from_x, int32_t from_y)
{
    const uint8_t rgba[] = {(uint8_t)(80 * from_x), (uint8_t)(200 * from_y), 9, 255};
    memcpy(image_pixel(image, x, y), rgba, sizeof rgba);
}

static Image sheet_image(void)
{
    Image image = image_new(8, 8);
    for (int32_t i = 0; i < 6; i++) {
        const int32_t x = i % 3;
        const int32_t y = i / 3;
        set_pixel(&image, x, y, x, y);
        set_pixel(&image, 4 + 1 - y, x, x, y);
        set_pixel(&image, 2 - x, 4 + 1 - y, x, y);
        set_pixel(&image, 4 + y, 4 + 2 - x, x, y);
    }
    return image;
}

static const Outcome *build_sheet(int status, const char *name, const char *text)
{
    file_remove_folder(test_scratch("source").text);
    sample_save_image("source/sheet.png", sheet_image());
    test_save(file_path("source/%s", name).text, text);
    return trip_build(status, test_scratch("source").text);
}

static void every_kind_gives_the_same_frame(void **state)
{
    (void)state;
    for (size_t i = 0; i < SHEET_SAMPLE_COUNT; i++) {
        build_sheet(0, SHEET_SAMPLES[i].name, SHEET_SAMPLES[i].text);
        trip_run(test_scratch("source").text, file_path("out-%zu", i).text);
        Image frame = image_new(7, 8);
        for (int32_t k = 0; k < 6; k++) {
            set_pixel(&frame, 1 + k % 3, 2 + k / 3, k % 3, k / 3);
        }
        trip_check_image(test_scratch(file_path("out-%zu/eel_1.png", i).text).text, frame, 0);
        assert_false(file_exists(test_scratch(file_path("out-%zu/sheet.png", i).text).text));
    }
}

static void premultiplied_colours_are_restored(void **state)
{
    (void)state;
    Image image = image_new(1, 1);
    memcpy(image.rgba, (uint8_t[]){51, 17, 0, 51}, 4);
    sample_save_image("dim/page.png", image);
    test_save("dim/a.atlas", "page.png\npma: true\nmist\nbounds: 0,0,1,1\n");
    trip_run(test_scratch("dim").text, "bright");
    image = image_new(1, 1);
    memcpy(image.rgba, (uint8_t[]){255, 85, 0, 51}, 4);
    trip_check_image(test_scratch("bright/mist.png").text, image, 0);
}

static void mistakes_name_their_place(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"a.atlas", "sheet.png\neel\nxy: 1\n", "a.atlas:3: xy: needs 2 numbers"},
        {"a.atlas", "sheet.png\neel\nbounds: 0,0,3,2\nrotate: 45\n",
         "a.atlas:2: the region 'eel': it is turned by 45"},
        {"a.atlas", "sheet.png\neel\nbounds: 0,0,9000,2\n", "up to 8192"},
        {"a.atlas", "sheet.png\neel\nbounds: 6,0,3,2\n", "lie outside the image of 8x8"},
        {"a.atlas", "sheet.pvr.ccz\neel\nbounds: 0,0,3,2\n", "its image 'sheet.pvr.ccz' is not"},
        {"a.atlas", "words\n", "there is no region"},
        {"a.plist", "<plist>\n<dict><key>frames</dict>",
         "a.plist:2: cannot be read as a property list"},
        {"sheet.plist",
         "<plist><dict><key>frames</key><dict><key>eel</key><dict><key>frame</key>"
         "<string>{0,0}</string></dict></dict></dict></plist>",
         "frame 'eel': 'frame' needs 4 numbers"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(build_sheet(1, cases[i][0], cases[i][1])->err, cases[i][2]);
    }
}

#define TAG(name, from, to) "{\"name\":\"" name "\",\"from\":" #from ",\"to\":" #to "}"

static const Outcome *build_tagged(int status, const char *const *frames, const char *tags)
{
    Buffer json = {0};
    for (const char *const *name = frames; *name; name++) {
        buffer_print(&json, "%s{\"filename\":\"%s\",\"frame\":{\"x\":0,\"y\":0,\"w\":3,\"h\":2}}",
                     name == frames ? "{\"frames\":[" : ",", *name);
    }
    buffer_print(&json, "],\"meta\":{\"app\":\"https://www.aseprite.org/\",\"frameTags\":[%s]}}",
                 tags);
    const Outcome *outcome = build_sheet(status, "sheet.json", buffer_text(&json));
    buffer_free(&json);
    return outcome;
}

static void tags_find_their_frames_however_those_are_named(void **state)
{
    (void)state;
    const char *const *two_files = WORDS("crab 0", "crab 1", "eel 0", "eel 1");
    build_tagged(0, two_files, TAG("walk", 0, 1) "," TAG("walk", 0, 1));
    assert_string_equal(trip_frames("sheet/eel/walk").text, "eel 0.png:0 eel 1.png:0 ");
    assert_contains(build_tagged(1, two_files, TAG("walk", 0, 1))->err,
                    "tag 'walk': it may belong to more than one");

    build_tagged(0, WORDS("eel (fins) 0", "eel (fins) 1", "eel (body) 0", "eel (body) 1"),
                 TAG("hit", 1, 1));
    assert_string_equal(trip_frames("sheet/eel (body)/hit").text, "eel (body) 1.png:0 ");

    build_tagged(0, WORDS("idle 0", "run 0", "run 1"), TAG("idle", 0, 0) "," TAG("run", 1, 2));
    assert_string_equal(trip_frames("sheet/run").text, "run 0.png:0 run 1.png:0 ");

    build_tagged(0, WORDS("up 0", "down 1", "left 0", "right 1"),
                 TAG("up", 0, 0) "," TAG("down", 1, 1) "," TAG("right", 1, 1));
    assert_string_equal(trip_frames("sheet/right").text, "right 1.png:0 ");

    build_tagged(0, WORDS("eel_1", "eel_2", "eel_3"), TAG("fall", 0, 0) "," TAG("fall", 2, 2));
    assert_string_equal(trip_frames("sheet/fall").text, "eel_1.png:0 ");
    assert_string_equal(trip_frames("sheet/fall-2").text, "eel_3.png:0 ");
}

static void inner_padding_is_no_part_of_a_frame(void **state)
{
    (void)state;
    build_sheet(0, "sheet.json",
                "{\"frames\":{\"dot\":{\"frame\":{\"x\":0,\"y\":0,\"w\":3,\"h\":3},"
                "\"spriteSourceSize\":{\"x\":0,\"y\":0,\"w\":1,\"h\":1},\"sourceSize\":{\"w\":1,"
                "\"h\":1}}}}");
    trip_run(test_scratch("source").text, "padded");
    Image dot = image_new(1, 1);
    set_pixel(&dot, 0, 0, 1, 1);
    trip_check_image(test_scratch("padded/dot.png").text, dot, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_gives_the_same_frame),
        cmocka_unit_test(premultiplied_colours_are_restored),
        cmocka_unit_test(mistakes_name_their_place),
        cmocka_unit_test(tags_find_their_frames_however_those_are_named),
        cmocka_unit_test(inner_padding_is_no_part_of_a_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
