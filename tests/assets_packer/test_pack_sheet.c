/* Sheets, and the names that artists give their files. */
#include "tests/assets_packer/round_trip.h"
#include <stdio.h>

#define CELL(x) "'frame':{'x':" #x ",'y':0,'w':2,'h':4}"

/* Single quotes stand for double ones. */
static void save_json(const char *name, const char *json)
{
    Buffer text = {0};
    for (const char *at = json; *at; at++) {
        buffer_add_u8(&text, *at == '\'' ? '"' : (uint8_t)*at);
    }
    sample_save(name, text);
}

/* Saves "s.json" and an image of 8x4, and builds the folder. */
static const char *build_sheet(int status, const char *folder, const char *json)
{
    sample_save_image(file_path("%s/s.png", folder).text, sample_image(1, 8, 4, 0));
    save_json(file_path("%s/s.json", folder).text, json);
    return trip_build(status, test_scratch(folder).text)->err;
}

static void tags_play_in_their_direction_even_if_the_keys_were_sorted(void **state)
{
    (void)state;
    build_sheet(0, "tags", "\xEF\xBB\xBF{'frames':{'a 10.ase':{" CELL(4) ",'duration':30},"
        "'a 8.ase':{" CELL(0) ",'duration':10},'a 9.ase':{" CELL(2) ",'duration':20}},"
        "'meta':{'frameTags':[{'name':'back','from':1,'to':2,'direction':'reverse'},"
        "{'name':'bounce','from':0,'to':2,'direction':'pingpong'},"
        "{'name':'dip','from':0,'to':2,'direction':'pingpong_reverse'},"
        "{'name':'rest','from':1,'to':1,'direction':'pingpong'}]}}");
    assert_string_equal(trip_frames("a").text, "a 8.png:10 a 9.png:20 a 10.png:30 ");
    assert_string_equal(trip_frames("s/back").text, "a 10.png:30 a 9.png:20 ");
    assert_string_equal(trip_frames("s/bounce").text,
                        "a 8.png:10 a 9.png:20 a 10.png:30 a 9.png:20 ");
    assert_string_equal(trip_frames("s/dip").text, "a 10.png:30 a 9.png:20 a 8.png:10 a 9.png:20 ");
    assert_string_equal(trip_frames("s/rest").text, "a 9.png:20 ");

    Assets *assets = trip_load(PACK_TOP_GROUP);
    const Frame *back = assets_sprite(assets, "s/back")->frames;
    assert_int_equal(back[0].milliseconds, 30);
    assert_int_equal(back[1].milliseconds, 20);
    assets_free(assets);
}

static void a_multipack_joins_its_sheets(void **state)
{
    (void)state;
    sample_save_image("multi/Second.PNG", sample_image(2, 8, 4, 0));
    save_json("multi/t.json",
              "{'textures':[{'image':'C:\\\\art\\\\second.png','frames':["
              "{'filename':'run2.png'," CELL(0) "},{'filename':'ui\\\\hop'," CELL(2) "}]}]}");
    build_sheet(0, "multi", "{'frames':{'run1.png':{" CELL(0) "},'run3.png':{" CELL(2) "},"
        "'run3.png':{" CELL(2) "},'sit':{" CELL(4) "},'7':{" CELL(6) "}},"
        "'animations':{'jump':['sit','ui/hop','sit']}}");
    assert_string_equal(trip_frames("run").text, "run1.png:0 run2.png:0 run3.png:0 ");
    assert_string_equal(trip_frames("jump").text, "sit.png:0 ui/hop.png:0 sit.png:0 ");
    assert_string_equal(trip_frames("s").text, "s/7.png:0 ");
    Assets *assets = trip_load(PACK_TOP_GROUP);
    assert_int_equal(assets_count(assets), 3);
    assets_free(assets);
}

static void a_pivot_moves_the_frame(void **state)
{
    (void)state;
    sample_save_image("pivot/dot.png", sample_image(1, 1, 1, 0));
    save_json("pivot/dot.json",
              "{'frames':[{'filename':'foot','frame':{'x':0,'y':0,'w':1,'h':1},"
              "'spriteSourceSize':{'x':3,'y':5},'sourceSize':{'w':10,'h':20},'pivot':{'x':0.25,'y':"
              "1}}]}");
    trip_build(0, test_scratch("pivot").text);
    Assets *assets = trip_load(PACK_TOP_GROUP);
    assert_near(assets_sprite(assets, "foot")->frames[0].corner.x, 0.5, 0);
    assert_near(assets_sprite(assets, "foot")->frames[0].corner.y, -15, 0);
    assets_free(assets);
}

static void other_json_stays_data(void **state)
{
    (void)state;
    build_sheet(0, "level", "{'frames':[{'frame':3,'spawn':'eel'}],'meta':{'image':'s.png'}}");
    test_save("level/loose.json", "// not even JSON");
    trip_build(0, test_scratch("level").text);
    Assets *assets = trip_load(PACK_TOP_GROUP);
    assert_non_null(assets_data(assets, "s.json"));
    assert_non_null(assets_data(assets, "loose.json"));
    assert_non_null(assets_sprite(assets, "s"));
    assets_free(assets);
}

static void bad_sheets_are_named_and_leave_the_old_pack(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"{'frames':{'a':{" CELL(7) "}}}", "s.json: frame 'a.png': 2x4 pixels at 7,0 lie outside"},
        {"{'frames':{'a':{" CELL(6) ",'rotated':true}}}", "4x2 pixels at 6,0 lie outside"},
        {"{'frames':{'a':{" CELL(-1) "}}}", "frame 'a': 'frame': 'x' must be a number from 0"},
        {"{'frames':{'a':{" CELL(0.5) "}}}", "'x' must be whole"},
        {"{'frames':{'a':{" CELL(0) ",'sourceSize':{'w':1,'h':4}}}}", "outside its 'sourceSize'"},
        {"{'frames':{'a':{" CELL(0) ",'sourceSize':{'w':99999,'h':4}}}}", "from 1 to 8192"},
        {"{'frames':{'a':{" CELL(0) "},'a':{" CELL(2) "}}}", "two sprites named 'a.png'"},
        {"{'frames':{'crab':{" CELL(0) "}}}", "two sprites named 'crab.png'"},
        {"{'frames':{'../a':{" CELL(0) "}}}", "'../a' is not a name within its folder"},
        {"{'frames':{'b\\\\..\\\\..\\\\a':{" CELL(0) "}}}", "is not a name within its folder"},
        {"{'frames':{'/a':{" CELL(0) "}}}", "'/a' is not a name within its folder"},
        {"{'frames':{'a\\n':{" CELL(0) "}}}", "control character"},
        {"{'frames':{'a':{" CELL(0) "}},'animations':{'go':['b']}}", "there is no frame 'b.png'"},
        {"{'frames':{'a':{" CELL(0) "}},'meta':{'frameTags':[{'name':'t','from':0,'to':1}]}}",
         "tag 't': 'to' must be"},
        {"{'frames':{'a':{" CELL(0) ",\n'spriteSourceSize':{", "s.json:2: not a usable sheet"},
        {"", "s.json: is empty"},
    };
    sample_save_image("bad/crab.png", image_new(1, 1));
    build_sheet(0, "bad", "{'frames':{'a':{" CELL(0) "}}}");
    sample_save("before.pack", test_read(test_scratch("trip.pack").text));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(build_sheet(1, "bad", cases[i][0]), cases[i][1]);
    }
    save_json("lost/s.json", "{'frames':{'a':{" CELL(0) "}},'meta':{'image':'../bad/s.png'}}");
    assert_contains(trip_build(1, test_scratch("lost").text)->err,
                    "is not a PNG or JPEG in the source");
    assert_same_files("trip.pack", "before.pack");
}

static void everyday_names_make_sprites_and_come_back(void **state)
{
    (void)state;
    static const char *const names[] = {"ship.png",     "ship_1.png", "walk (10).png",
                                        "walk (2).png", "walk.png",   "LOGO.PNG",
                                        "海龟1.png",    "海龟2.png",  "sea/deep/0.png"};
    for (int32_t i = 0; i < (int32_t)COUNT_OF(names); i++) {
        sample_save_image(file_path("names/%s", names[i]).text,
                          sample_image((uint64_t)i, 3 + i, 5, i));
    }
    sample_save_image("names/海龟3.png", image_new(6, 2));
    sample_save_image("names/\xD3\xE3.png", image_new(1, 1)); /* 鱼, from a Windows archive */
    assert_contains(trip_build(1, test_scratch("names").text)->err,
                    ".png: the file's name is not UTF-8; rename it");
    assert_int_equal(
        rename(test_scratch("names/\xD3\xE3.png").text, test_scratch("names/鱼.png").text), 0);
    assert_contains(trip_build(0, test_scratch("names").text)->err,
                    "ship.png: taken as the first frame of 'ship'");
    assert_string_equal(trip_frames("walk").text, "walk.png:0 walk (2).png:0 walk (10).png:0 ");
    assert_string_equal(trip_frames("海龟").text, "海龟1.png:0 海龟2.png:0 海龟3.png:0 ");
    assert_string_equal(trip_frames("鱼").text, "鱼.png:0 ");
    trip_run(test_scratch("names").text, "out");
    for (int32_t i = 0; i < (int32_t)COUNT_OF(names); i++) {
        trip_check_image(test_scratch(file_path("out/%s", names[i]).text).text,
                         sample_image((uint64_t)i, 3 + i, 5, i), 0);
    }
    trip_check_image(test_scratch("out/海龟3.png").text, image_new(6, 2), 0);
}

static void frames_that_spell_one_name_in_two_ways_are_one_sprite(void **state)
{
    (void)state;
    static const char *const names[] = {
        "eel 1.png",          "eel\u00A02.png", "p\u00E9tala_1.png", "pe\u0301tala_2.png",
        "P\u00C9TALA_３.png", "ray（1）.png",   "ray（2）.png"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        sample_save_image(file_path("spelt/%s", names[i]).text, sample_image(i, 3, 5, 0));
    }
    trip_build(0, test_scratch("spelt").text);
    assert_string_equal(trip_frames("P\u00C9TALA").text,
                        "p\u00E9tala_1.png:0 pe\u0301tala_2.png:0 P\u00C9TALA_３.png:0 ");
    assert_string_equal(trip_frames("ray").text, "ray（1）.png:0 ray（2）.png:0 ");
    assert_string_equal(trip_frames("eel").text, "eel 1.png:0 eel\u00A02.png:0 ");
}

static void two_things_with_one_name_are_both_named(void **state)
{
    (void)state;
    static const char *const pairs[][2] = {{"g/p\u00E9tala.txt", "g/pe\u0301tala.txt"},
                                           {"g/花（大）.ini", "g/花(大).ini"},
                                           {"Reef/a.txt", "reef/b.txt"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        file_remove_folder(test_scratch("clash").text);
        test_save(file_path("clash/%s", pairs[i][0]).text, "a");
        test_save(file_path("clash/%s", pairs[i][1]).text, "b");
        const Outcome *built = trip_build(1, test_scratch("clash").text);
        assert_contains(built->err, pairs[i][0]);
        assert_contains(built->err, pairs[i][1]);
    }
}

static void atlases_can_be_drawn(void **state)
{
    (void)state;
    sample_save_image("drawn/sea/eel.png", sample_image(4, 9, 7, 5));
    trip_build(0, test_scratch("drawn").text);
    const Outcome *listed =
        process_expect(0, WORDS(PACK, "list", test_scratch("trip.pack").text, "--keys",
                                sample_keys("keys").text, "--atlases", test_scratch("pages").text));
    assert_contains(listed->out, "13x11, 44.1% full");
    trip_check_image(test_scratch("pages/sea/page-0.png").text,
                     sample_image(4, 9, 7, FRAME_PADDING), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tags_play_in_their_direction_even_if_the_keys_were_sorted),
        cmocka_unit_test(a_multipack_joins_its_sheets),
        cmocka_unit_test(a_pivot_moves_the_frame),
        cmocka_unit_test(other_json_stays_data),
        cmocka_unit_test(bad_sheets_are_named_and_leave_the_old_pack),
        cmocka_unit_test(everyday_names_make_sprites_and_come_back),
        cmocka_unit_test(frames_that_spell_one_name_in_two_ways_are_one_sprite),
        cmocka_unit_test(two_things_with_one_name_are_both_named),
        cmocka_unit_test(atlases_can_be_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
