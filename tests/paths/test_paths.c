#include "paths/lib/bake.h"
#include "paths/lib/read.h"
#include "tests/support/test.h"

static PathSet read_set(const char *text)
{
    PathSet set = {0};
    Error error;
    assert_done(path_set_read(&set, "folder/long way.txt", test_bytes(text), &error), error);
    return set;
}

static BakedPath bake(const char *nodes)
{
    PathSet set = read_set(file_path("path p\nseconds 1\n%s", nodes).text);
    BakedPath baked = path_bake(set.paths);
    path_set_free(&set);
    return baked;
}

static void assert_pose(const BakedPath *path, float distance, Vec2 at, float degrees)
{
    const Pose pose = path_pose_at(path, distance);
    assert_near(pose.at.x, at.x, 0.01);
    assert_near(pose.at.y, at.y, 0.01);
    assert_near(angle_wrap(pose.angle - RADIANS(degrees)), 0, RADIANS(0.05F));
}

static void both_formats_give_every_field(void **state)
{
    (void)state;
    PathSet native = read_set(
        "version 1\n\nPATH long way # note\nkinds 3 small\nseats 1 10 6\n"
        "seconds 2.5\nweight 4\n"
        "node 1 2 out 5 6 in 3 4\nnode 7 8\n"
        "path second\nseconds 1\nnode 0 0\nnode 1 0\n");
    PathSet numeric = read_set("// note\n3 106 //seats\n60 24\n1 2 3 4 5 6\n7 8 7 8 7 8");
    const Vec2 points[2][3] = {{{1, 2}, {3, 4}, {5, 6}}, {{7, 8}, {7, 8}, {7, 8}}};
    const Path *paths[] = {native.paths, numeric.paths};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        assert_string_equal(paths[i]->name, "long way");
        assert_int_equal(paths[i]->seats, 1 << 0 | 1 << 5 | 1 << 9);
        assert_near(paths[i]->seconds, 2.5, 0);
        assert_near(paths[i]->weight, i == 0 ? 4 : 1, 0);
        assert_true(path_suits(paths[i], "3") && !path_suits(paths[i], "large"));
        assert_int_equal(paths[i]->node_count, 2);
        for (size_t k = 0; k < COUNT_OF(points); k++) {
            const PathNode *node = &paths[i]->nodes[k];
            assert_memory_equal(((Vec2[]){node->at, node->in, node->out}), points[k],
                                sizeof *points);
        }
    }
    assert_int_equal(native.count, 2);
    assert_true(path_suits(&native.paths[1], "large"));
    path_set_free(&native);
    path_set_free(&numeric);
}

static void speed_is_even_and_the_heading_follows_the_curve(void **state)
{
    (void)state;
    BakedPath path = bake(
        "node 0 0 out 5 0\nnode 900 500 in 1500 -300 out 880 520\n"
        "node 0 900 in 600 900");
    const float step = path.length / 1000;
    for (int i = 1; i < 1000; i++) {
        const float distance = step * (float)i;
        const Vec2 chord = vec2_subtract(path_pose_at(&path, distance + step / 2).at,
                                         path_pose_at(&path, distance - step / 2).at);
        assert_near(vec2_length(chord), step, step / 200);
        assert_near(angle_wrap(vec2_angle(chord) - path_pose_at(&path, distance).angle), 0,
                    RADIANS(5));
    }
    path_free_baked(&path);
}

static void a_quarter_circle_has_its_length(void **state)
{
    (void)state;
    BakedPath path = bake("node 1000 0 out 1000 552.285\nnode 0 1000 in 552.285 1000");
    assert_near(path.length, 500 * PI, 0.3);
    assert_pose(&path, path.length / 2, (Vec2){707.107F, 707.107F}, 135);
    path_free_baked(&path);
}

static void corners_stay_sharp_and_handles_may_have_no_length(void **state)
{
    (void)state;
    BakedPath path =
        bake("node 0 0\nnode 0 0\nnode 0 300\nnode 0 300\nnode -400 300\nnode -400 300");
    assert_near(path.length, 700, 0.001);
    assert_pose(&path, -50, (Vec2){0, 0}, 90);
    assert_pose(&path, 0, (Vec2){0, 0}, 90);
    assert_pose(&path, 75, (Vec2){0, 75}, 90);
    assert_pose(&path, 299.9F, (Vec2){0, 299.9F}, 90);
    assert_pose(&path, 300.1F, (Vec2){-0.1F, 300}, 180);
    assert_pose(&path, 700, (Vec2){-400, 300}, 180);
    assert_pose(&path, 900, (Vec2){-400, 300}, 180);
    path_free_baked(&path);

    /* With no handle of its own, an end faces the next control point. */
    path = bake("node 0 0\nnode 500 0 in 100 100");
    assert_pose(&path, 0, (Vec2){0, 0}, 45);
    path_free_baked(&path);
}

static void errors_name_file_and_line_and_leave_the_set_alone(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"", "f:1: there is no path"},
        {"version 2", "f:1: version '2' is not known"},
        {"\nnode 1 2", "f:2: 'node' needs a 'path NAME' line"},
        {"path a\nspeed 3", "f:2: 'speed' is not known"},
        {"path a\nnode 1", "f:2: 'node' needs two numbers"},
        {"path a\nnode 1,5 2", "f:2: '1,5' has a comma"},
        {"path a\nnode 1 1e9", "f:2: 1e9 is out of range"},
        {"path a\nnode 1 2 in 1 2 in 3 4", "f:2: 'in' is given twice"},
        {"path a\nseconds 1\nseconds 2", "f:3: 'seconds' is given twice"},
        {"path a\nseats 11", "f:2: seats: '11'"},
        {"path a\npath Kept", "f:2: there is already a path named 'Kept'"},
        {"\npath a\nseconds 1\nnode 1 2", "f:2: path 'a' needs two nodes"},
        {"path a\nseconds 1\nnode 1 2\nnode 1 2", "f:1: path 'a' has no length"},
        {"path a\nnode 1 2\nnode 3 4", "f:1: path 'a' needs a duration"},
        {"3\n1", "f:2: the file ends after 2 of the header's 4"},
        {"3\n1\n60\n0", "f:4: the updates a second"},
        {"3\n1\n1\n1000", "f:4: 1 updates at 1000 a second is less than 0.01 seconds"},
        {"3 1 60 24\n1 2 3 4 5 6\n1 2 3", "f:3: node 2 has only 3 of its 6"},
    };
    PathSet set = read_set("path kept\nseconds 1\nnode 0 0\nnode 1 1");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_false(path_set_read(&set, "f", test_bytes(cases[i][0]), &error));
        assert_contains(error.text, cases[i][1]);
        assert_int_equal(set.count, 1);
    }
    path_set_free(&set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_formats_give_every_field),
        cmocka_unit_test(speed_is_even_and_the_heading_follows_the_curve),
        cmocka_unit_test(a_quarter_circle_has_its_length),
        cmocka_unit_test(corners_stay_sharp_and_handles_may_have_no_length),
        cmocka_unit_test(errors_name_file_and_line_and_leave_the_set_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
