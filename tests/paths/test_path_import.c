/* The maps of Tiled and the scenes of Godot. */
#include "paths/import/import.h"
#include "tests/assets_packer/round_trip.h"

#define SAVED SOURCE_DIR "/tests/paths/saved/"

static PathSet import(const char *name, PathReadOptions options)
{
    Buffer content = test_read(file_path(SAVED "%s", name).text);
    PathSet set = {0};
    Error error;
    assert_done(path_set_import(&set, name, buffer_bytes(&content), &options, &error), error);
    buffer_free(&content);
    return set;
}

static void assert_at(Vec2 at, double x, double y)
{
    assert_near(at.x, x, 0.001);
    assert_near(at.y, y, 0.001);
}

static void a_polyline_goes_with_its_object_and_layers(void **state)
{
    (void)state;
    static const char *const names[] = {"map.tmx", "map.tmj"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Buffer warnings = {0};
        PathSet set = import(names[i], (PathReadOptions){.warnings = &warnings});
        assert_int_equal(set.count, 1);
        assert_string_equal(set.paths[0].name, "dive");
        assert_at(set.paths[0].nodes[2].at, 150.5, 250);
        assert_contains(buffer_text(&warnings), "the polygon 'wall'");
        assert_contains(buffer_text(&warnings), "its template 'loop.tx'");
        buffer_free(&warnings);
        path_set_free(&set);

        set = import(names[i], (PathReadOptions){.shapes = true, .fit = true});
        assert_int_equal(set.paths[1].node_count, 4);
        assert_at(set.paths[1].nodes[3].at, 20, 40);
        path_set_free(&set);
    }
}

static void a_curve_goes_with_its_node_and_that_nodes_parents(void **state)
{
    (void)state;
    Buffer warnings = {0};
    PathSet set = import("scene.tscn", (PathReadOptions){.warnings = &warnings});
    assert_int_equal(set.count, 2);
    assert_at(set.paths[1].nodes[1].at, 50, 32);
    assert_string_equal(set.paths[0].name, "Dive");
    assert_at(set.paths[0].nodes[0].out, 100, 40);
    assert_at(set.paths[0].nodes[1].in, 60, 120);
    assert_at(set.paths[0].nodes[1].at, 50, 120);
    assert_contains(buffer_text(&warnings),
                    "scene.tscn:34: import the .tres file that holds the curve of 'Far'");
    buffer_free(&warnings);
    path_set_free(&set);

    set = import("curve.tres", (PathReadOptions){0});
    assert_string_equal(set.paths[0].name, "curve");
    assert_at(set.paths[0].nodes[1].at, 2220, 500);
    path_set_free(&set);
}

static void bad_files_name_the_line_and_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"<map>\n<objectgroup><object><polyline points='0,0 1'/></object></objectgroup></map>",
         "f:2: points: '1'"},
        {"<map><objectgroup><object x='1,5'><polyline/></object></objectgroup></map>",
         "x: '1,5' has a comma"},
        {"<map/>", "there is no polyline"},
        {"# \xD3\npath a\nkinds sm\xC2\x85"
         "all\n",
         "f:3: there is a line end"},
        {"{\n\"layers\": [", "f:2: cannot be read as a Tiled map"},
        {"{\"fish\": 1}", "no Tiled map; paths may be"},
        {"[gd_resource type=\"Curve2D\"]\n[resource]\n\"points\": PoolVector2Array(1, 2)",
         "f:2: the curve '': a curve's points need six"},
        {"[gd_scene]\n", "there is no Curve2D"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        PathSet set = {0};
        Error error;
        assert_false(
            path_set_import(&set, "f", test_bytes(cases[i][0]), &(PathReadOptions){0}, &error));
        assert_contains(error.text, cases[i][1]);
        path_set_free(&set);
    }
}

static void the_packer_stores_them_as_path_files(void **state)
{
    (void)state;
    sample_save("source/g/Paths/map.tmx", test_read(SAVED "map.tmx"));
    test_save("source/g/Paths/far.svg", "<svg><path d='M0 -50H900'/><circle r='5'/></svg>");
    const Outcome *built = trip_build(0, test_scratch("source").text);
    assert_contains(built->err, "map.tmx:9: 1 shape is left out");
    assert_contains(built->err, "far.svg:1: 1 shape is left out");
    assert_contains(built->err, "path 'far' never enters the stage");
    Assets *assets = trip_load("G");
    assert_string_equal(assets_at(assets, 1)->name, "paths/map.path");
    assert_contains((const char *)assets_at(assets, 1)->data.data, "path dive\n");
    assets_free(assets);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_polyline_goes_with_its_object_and_layers),
        cmocka_unit_test(a_curve_goes_with_its_node_and_that_nodes_parents),
        cmocka_unit_test(bad_files_name_the_line_and_cause),
        cmocka_unit_test(the_packer_stores_them_as_path_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
