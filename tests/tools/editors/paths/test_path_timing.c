/* How fish get along a path: even speed, speed factors and pauses, advice, and the seats' shares.
 */
#include <glob.h>

#include "paths/lib/advice.h"
#include "paths/lib/read.h"
#include "tests/support/test.h"
#include "tools/editors/paths/coverage.h"

static BakedPath bake(const char *nodes)
{
    PathSet set = {0};
    Error error;
    const FilePath text = file_path("path p\nseconds 10\n%s", nodes);
    assert_done(path_set_read(&set, "p", test_bytes(text.text), &error), error);
    BakedPath baked = path_bake(set.paths);
    path_set_free(&set);
    return baked;
}

static PathSet read_library(void)
{
    glob_t files;
    assert_int_equal(glob(SOURCE_DIR "/paths/library/*.path", 0, NULL, &files), 0);
    PathSet set = {0};
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Buffer content = test_read(files.gl_pathv[i]);
        Error error;
        assert_done(path_set_read(&set, files.gl_pathv[i], buffer_bytes(&content), &error), error);
        buffer_free(&content);
    }
    globfree(&files);
    return set;
}

/* By adding up many short chords. */
static double length_swum(const BakedPath *path, double from, double to)
{
    enum { CHORDS = 40 };
    double length = 0;
    Vec2 last = path_pose_after(path, (float)from).at;
    for (int i = 1; i <= CHORDS; i++) {
        const Vec2 next = path_pose_after(path, (float)(from + (to - from) * i / CHORDS)).at;
        length += vec2_length(vec2_subtract(next, last));
        last = next;
    }
    return length;
}

static void equal_times_cover_equal_lengths_on_every_shipped_path(void **state)
{
    (void)state;
    enum { SPELLS = 25 };
    PathSet set = read_library();
    unsigned borderline = 0;
    for (const Path *path = set.paths; path < set.paths + set.count; path++) {
        BakedPath baked = path_bake(path);
        const double interval = (double)path->seconds / SPELLS;
        for (int i = 0; i < SPELLS; i++) {
            assert_near(length_swum(&baked, i * interval, (i + 1) * interval) * SPELLS /
                            baked.length,
                        1, 0.001);
        }
        PathTrack track;
        track_make(&track, &baked);
        assert_int_equal(path_advise(&baked, path_turn_needed(path)).count, 0);
        borderline += track_seats(&track) != path->seats;
        path_free_baked(&baked);
    }
    /* A few pass a seat for almost exactly the time that counts. */
    assert_in_range(borderline, 0, set.count / 10);
    path_set_free(&set);
}

static void speed_factors_share_out_the_duration_and_pauses_add_to_it(void **state)
{
    (void)state;
    /* 1000 pixels at a mean factor of 2 and 1000 at 3 take times as 3 to 2. */
    BakedPath path = bake("node 0 0\nnode 1000 0 speed 3 pause 2.5\nnode 2000 0 speed 3");
    assert_near(path_pose_after(&path, 3).at.x, 375, 0.01);
    assert_near(path_pose_after(&path, 6).at.x, 1000, 0.01);
    assert_near(path_pose_after(&path, 8.5F).at.x, 1000, 0.01);
    assert_near(path_pose_after(&path, 10.5F).at.x, 1500, 0.01);
    assert_near(path_pose_after(&path, 12.5F).at.x, 2000, 0.01);
    assert_near(path_distance_after(&path, path.span + 30), 2030, 0.01);
    path_free_baked(&path);
}

static void assert_advice(const char *nodes, const char *kind, const char *expected)
{
    BakedPath path = bake(nodes);
    const AdviceList list = path_advise(&path, path_turn_of_kind(kind));
    assert_int_equal(list.count, expected != NULL);
    assert_contains(list.items[0].text, expected ? expected : "");
    path_free_baked(&path);
}

static void advice_names_what_shows_on_the_stage(void **state)
{
    (void)state;
    const char *turn =
        "node -99 300\nnode 900 300 out 1010 300\nnode 1100 500 in 1100 390\nnode 1100 1200";
    assert_advice(turn, "medium", NULL);
    assert_advice(turn, "large", "the radius is 19");
    assert_advice("node -99 300\nnode 900 300\nnode 900 1200", "small", "cusp at (900, 30");
    assert_advice("node -99 300 out 2000 1000\nnode 2019 300 in -80 1000", "small", "cusp at (96");
    assert_advice("node -500 300\nnode -99 300\nnode -99 1200", "boss", "never enters the stage");
    assert_advice("node -99 300\nnode 900 300", "boss", "ends on screen, at (900, 300)");
}

static void heat_is_where_fish_spend_their_time(void **state)
{
    (void)state;
    BakedPath path = bake("node 0 790\nnode 960 790");
    PathTrack track;
    track_make(&track, &path);
    Heat *heat = memory_new(1, sizeof *heat);
    heat_add(heat, &track, 3, 4);
    heat_blur(heat);
    float sum = 0;
    for (int i = 0; i < HEAT_ROWS * HEAT_COLUMNS; i++) {
        sum += heat->cells[i / HEAT_COLUMNS][i % HEAT_COLUMNS];
    }
    assert_near(sum, 30, 0.01);
    assert_true(heat->cells[39][10] > 0 && heat->cells[10][10] == 0 && heat->cells[39][80] == 0);
    assert_near(heat_share(heat, 0), 1, 0);
    assert_int_equal(track_seats(&track), 1 << 0 | 1 << 1 | 1 << 9);
    assert_int_equal(seats_mirrored(track_seats(&track), (Vec2){-1, -1}), 1 << 5 | 1 << 6 | 1 << 4);
    free(heat);
    path_free_baked(&path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_times_cover_equal_lengths_on_every_shipped_path),
        cmocka_unit_test(speed_factors_share_out_the_duration_and_pauses_add_to_it),
        cmocka_unit_test(advice_names_what_shows_on_the_stage),
        cmocka_unit_test(heat_is_where_fish_spend_their_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
