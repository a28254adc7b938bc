#include "paths/lib/bake.h"
#include "paths/lib/export.h"
#include "paths/lib/read.h"
#include "paths/lib/write.h"
#include "tests/support/test.h"

#define SVG(body) "<svg>" body "</svg>"
#define LINE "d='M0 0H10'"

static PathSet read_text(const char *text, PathReadOptions options)
{
    PathSet set = {0};
    Error error;
    assert_done(path_set_read_with(&set, "f.svg", test_bytes(text), &options, &error), error);
    return set;
}

static const struct {
    const char *text;
    size_t count;
    float length; /* these two of the last */
    Vec2 end;
} DRAWINGS[] = {
    {SVG("<path d='m1 1 3 4m0 0M0 0h5z'/>"), 2, 10, {0, 0}},
    {"<ns0:svg xmlns:ns0='http://www.w3.org/2000/svg' xmlns:ns1='http://www.w3.org/1999/xlink'>"
     "<ns0:defs><ns0:path id='a' " LINE "/></ns0:defs><ns0:use ns1:href='#a' y='3'/>"
     "<path xmlns='urn:other' d='M0 0V7'/></ns0:svg>",
     1,
     10,
     {10, 3}},
    {SVG("<style>.a{transform:translateY(10%) rotate(.25turn) scale(2)}</style>"
         "<path class='a' transform='scale(9)' " LINE "/>"),
     1,
     20,
     {0, 128}},
    {SVG("<path style='rotate:180deg;transform-origin:center' " LINE "/>"), 1, 10, {1910, 1080}},
    {SVG("<g style='transform:scaleY(-1);transform-box:fill-box;transform-origin:bottom left'>"
         "<path d='M0 0Q5 40 10 0'/><path transform='translate(0 5)' " LINE "/></g>"),
     2,
     10,
     {10, 35}},
    {SVG("<path d='M0 0A1 1 0 0 1 20 0'/>"), 1, 31.416F, {20, 0}},
    {SVG("<path d='M0 0A0 1 0 0 1 20 0'/>"), 1, 20, {20, 0}},
    {"\n<svg width='1in' height='2in' viewBox='0 0 10 10'><path " LINE "/></svg>", 1, 96, {96, 48}},
    {SVG("<svg x='5' width='20' height='40' viewBox='0 0 10 10' "
         "preserveAspectRatio='xMaxYMin slice'><path " LINE "/></svg>"),
     1,
     40,
     {25, 0}},
    {SVG("<g transform='translate(1,2)rotate(90)'><path transform='scale(2)' " LINE "/></g>"),
     1,
     20,
     {1, 22}},
    {SVG("<defs><path id='a' " LINE "/></defs><use href='#a' y='3'/><use href='b.svg#a'/>"),
     1,
     10,
     {10, 3}},
    {SVG("<symbol id='s' viewBox='0 0 10 10'><path " LINE "/></symbol>"
         "<use xlink:href='#s' width='30' height='30'/>"),
     1,
     30,
     {30, 0}},
    {SVG("<g visibility='hidden'><path " LINE "/><path style='visibility:visible' d='M0 0V7'/></g>"
         "<g style='display: none'><path display='inline' " LINE "/></g>"
         "<path opacity='0' " LINE "/><clipPath><path " LINE "/></clipPath>"),
     1,
     7,
     {0, 7}},
    {SVG("<path id='k' class='off' d='M0 0V7'/><path class='a off' " LINE "/><style>"
         "#k{display:inline} /* { */ @media print{path{opacity:0}} "
         ".b,path.off{display:none}</style>"),
     1,
     7,
     {0, 7}},
    {"<!DOCTYPE svg [<!ENTITY d 'M0 0V7'>]><svg><switch><foreignObject requiredExtensions='x'/>"
     "<path d='&d;'/><path " LINE "/></switch></svg>",
     1,
     7,
     {0, 7}},
    {"<?xml version='1.0' encoding='GB18030'?><SVG><!-- \xD3\xE3\xA3\xBC --><text>鱼＜</text>"
     "<PATH\u00A0D＝'M0\u3000"
     "0V７'/></SVG>",
     1,
     7,
     {0, 7}},
    {SVG("<rect x='1' width='20' height='10' rx='5'/>"), 1, 51.416F, {6, 0}},
    {SVG("<line x2='3'/><polygon points='0,0 3,0 3,4'/><circle cx='5' r='10'/>"),
     3,
     62.832F,
     {15, 0}},
};

static void drawings_give_their_count_length_and_end(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(DRAWINGS); i++) {
        PathSet set = read_text(DRAWINGS[i].text, (PathReadOptions){.shapes = true});
        assert_int_equal(set.count, DRAWINGS[i].count);
        BakedPath baked = path_bake(&set.paths[set.count - 1]);
        assert_near(baked.length, DRAWINGS[i].length, 0.002);
        assert_near(vec2_length(vec2_subtract(path_pose_at(&baked, 1e6F).at, DRAWINGS[i].end)), 0,
                    0.001);
        path_free_baked(&baked);
        path_set_free(&set);
    }
}

static void expect_refusal(const char *text, const char *cause)
{
    PathSet set = {0};
    Error error;
    assert_false(path_set_read(&set, "f.svg", test_bytes(text), &error));
    assert_contains(error.text, cause);
    assert_int_equal(set.count, 0);
    path_set_free(&set);
}

static void bad_files_name_the_line_and_cause(void **state)
{
    (void)state;
    expect_refusal(SVG("\n<path " LINE ">"), "f.svg:2: cannot be read as SVG: mismatched tag");
    expect_refusal("<html/>", "not SVG");
    expect_refusal(SVG("<rect width='100%' height='100%'/>"),
                   "only a rect on line 1; take that with --shapes");
    expect_refusal(SVG("<g style='transform: warp(1)'/>"), "'warp(1)' is not a CSS transform");
    expect_refusal(SVG("<path " LINE "/>\n<path d='M0 0L1e999 0'/>"), "f.svg:2: a point is out");
    expect_refusal(SVG("<path d='M0 0H5L NaN 0'/>"), "NaN");
    expect_refusal("<svg width='210,5mm'/>", "width: '210,5mm' has a comma");
    expect_refusal(SVG("<g transform='rotate(1,5)'/>"), "is not a transform");
    expect_refusal(SVG("<path data-reefcade-seconds='1,5' " LINE "/>"), "has a comma");
    expect_refusal(SVG("<g id='a'><use href='#a'/></g>"), "a clone holds itself");
    expect_refusal("<!DOCTYPE svg [<!ENTITY a SYSTEM 'other.txt'>]><svg>&a;</svg>", "another file");
    expect_refusal("<!DOCTYPE svg [<!ENTITY a 'x'><!ENTITY b '&a;&a;'>]><svg/>", "holds another");

    Buffer deep = {0};
    Buffer clones = {0};
    buffer_print(&clones, "<svg>");
    for (int i = 0; i < 1000; i++) {
        buffer_print(&deep, "<svg>");
    }
    for (int i = 0; i < 60; i++) {
        buffer_print(&clones, "<g id='a%d'><use href='#a%d'/><use href='#a%d'/></g>", i, i + 1,
                     i + 1);
    }
    buffer_print(&clones, "</svg>");
    expect_refusal(buffer_text(&deep), "nested too deeply");
    expect_refusal(buffer_text(&clones), "too much to read");
    buffer_free(&deep);
    buffer_free(&clones);
}

static void a_drawing_of_only_shapes_means_all_but_its_background(void **state)
{
    (void)state;
    Buffer warnings = {0};
    PathSet set =
        read_text(SVG("<rect id='sea' width='1920' height='1080'/><circle r='5'/><line x2='7'/>"),
                  (PathReadOptions){.warnings = &warnings});
    assert_int_equal(set.count, 2);
    assert_contains(buffer_text(&warnings),
                    "1 shape is left out, as perhaps only a guide: the rect 'sea';");
    path_set_free(&set);
    buffer_free(&warnings);
}

static void whatever_may_be_lost_is_told(void **state)
{
    (void)state;
    Buffer text = {0};
    Buffer warnings = {0};
    buffer_print(&text, "<svg><path " LINE "/>");
    for (int i = 0; i < 25; i++) {
        buffer_print(&text, "<use href='other.svg#a'/><circle r='1'/>");
    }
    buffer_print(&text, "</svg>");
    PathSet set = read_text(buffer_text(&text), (PathReadOptions){.warnings = &warnings});
    assert_contains(buffer_text(&warnings), "there are 5 more such warnings");
    assert_contains(buffer_text(&warnings), "25 shapes are left out");
    path_set_free(&set);
    set = read_text(SVG("<style>g > path { display: none }</style><path " LINE "/>"),
                    (PathReadOptions){.warnings = &warnings});
    assert_contains(buffer_text(&warnings), "is not applied: 'g > path'");
    path_set_free(&set);
    buffer_free(&text);
    buffer_free(&warnings);
}

static Pose seat_in_a_row(uint8_t seat_count, uint8_t seat)
{
    return (Pose){.at = {STAGE_WIDTH * ((float)seat + 0.5F) / (float)seat_count, STAGE_HEIGHT}};
}

static void a_path_comes_back_from_svg_as_it_went(void **state)
{
    (void)state;
    const char *text =
        "version 1\n\npath <eel> & \"\xE9\xB1\xBC\"\nkinds small boss\nseats 2 10\n"
        "seconds 12.5\nweight 3\nnode -200.25 0 out 0 0.1\n"
        "node 500 500 in 400 500 out 600 500 corner speed 2 pause 1.5\n"
        "node 2100 0 in 2000 7 smooth\n";
    PathSet set = read_text(text, (PathReadOptions){0});
    Buffer svg = {0};
    path_set_write_svg(&set, seat_in_a_row, &svg);
    PathSet back = read_text(buffer_text(&svg), (PathReadOptions){.shapes = true});
    Buffer written = {0};
    path_set_write(&back, &written);
    assert_string_equal(buffer_text(&written), text);
    buffer_free(&svg);
    buffer_free(&written);
    path_set_free(&set);
    path_set_free(&back);
}

static void a_pause_stays_with_its_node_through_edits(void **state)
{
    (void)state;
    static const struct {
        const char *attributes;
        size_t node; /* that pauses; 0 for none */
    } edits[] = {
        {"d='m0,0 100,0 100,50 200,0' transform='rotate(20)'", 1},
        {"d='M0 0 130 70 200 50 400 50'", 1},           /* dragged */
        {"d='M400 50 200 50 100 0 0 0'", 2},            /* reversed */
        {"d='M0 0 50 9 100 0 200 50 400 50'", 2},       /* one added */
        {"d='M0 0 50 9 100 0 400 50'", 2},              /* and another removed */
        {"d='m10 10 100 18 100 -18 200 100 400 0'", 2}, /* moved, scaled and added to */
        {"d='M0 0 130 70 200 50 300 0 400 50'", 1},     /* dragged and added to */
        {"d='M0 0 50 9 110 5 150 20 300 9 400 50'", 2}, /* simplified */
        {"d='M0 0 200 50 400 50'", 0},                  /* itself removed */
    };
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        Buffer text = {0};
        Buffer warnings = {0};
        buffer_print(&text,
                     SVG("<path inkscape:label='new' data-reefcade-path='old' %s "
                         "data-reefcade-nodes='0 0; 100 0 pause 2; 200 50; 400 50'/>"),
                     edits[i].attributes);
        PathSet set = read_text(buffer_text(&text), (PathReadOptions){.warnings = &warnings});
        assert_string_equal(set.paths[0].name, "new");
        for (size_t node = 0; node < set.paths[0].node_count; node++) {
            assert_near(set.paths[0].nodes[node].pause, node > 0 && node == edits[i].node ? 2 : 0,
                        0);
        }
        assert_int_equal(warnings.size > 0, edits[i].node == 0);
        buffer_free(&text);
        buffer_free(&warnings);
        path_set_free(&set);
    }
}

static void marks_are_read_as_a_path_file_would_read_them(void **state)
{
    (void)state;
    PathSet set = read_text("<svg><path d='M0 0h9' data-reefcade-kinds='a&#10;b&#9;c#d'/></svg>",
                            (PathReadOptions){0});
    assert_int_equal(set.paths[0].kind_count, 3);
    assert_string_equal(set.paths[0].kinds[2], "c");
    path_set_free(&set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawings_give_their_count_length_and_end),
        cmocka_unit_test(a_drawing_of_only_shapes_means_all_but_its_background),
        cmocka_unit_test(whatever_may_be_lost_is_told),
        cmocka_unit_test(bad_files_name_the_line_and_cause),
        cmocka_unit_test(a_path_comes_back_from_svg_as_it_went),
        cmocka_unit_test(a_pause_stays_with_its_node_through_edits),
        cmocka_unit_test(marks_are_read_as_a_path_file_would_read_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
