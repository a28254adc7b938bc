/* The path editor's logic, with no window. */
#include "common/base/random.h"
#include "tests/support/test.h"
#include "tools/editors/paths/edits.h"

static const char UNTIDY[] =
    "\xEF\xBB\xBF# 鱼群\r\n"
    "\r\n"
    "PATH first\t# the wide one\r\n"
    "\tSeconds   20.0\r\n"
    "\tnode -200 900   OUT 300 500   # off stage\r\n"
    "\t# the top\r\n"
    "\tnode 960 420    in 600 420   out 1320 420 speed 2\r\n"
    "\tnode 2120 900   in 1620 500\r\n"
    "\r\n"
    "# Leave this alone.\r\n"
    "path second\r\n"
    "node 1e2 -50.50\r\n"
    "node 100　1200\r\n"
    "weight 1\r\n"
    "seconds 9";

typedef struct Bench {
    Documents documents;
    Desk desk;
    Error error;
} Bench;

static int open_bench(void **state)
{
    Bench *bench = memory_new(1, sizeof *bench);
    bench->documents.kind = &PATH_DOCUMENTS;
    assert_done(
        documents_open(&bench->documents, test_save("untidy.path", UNTIDY).text, &bench->error),
        bench->error);
    desk_init(&bench->desk, &bench->documents, NULL);
    desk_follow(&bench->desk, 0);
    *state = bench;
    return 0;
}

static int close_bench(void **state)
{
    Bench *bench = *state;
    desk_free(&bench->desk);
    documents_free(&bench->documents);
    free(bench);
    return 0;
}

static const char *text_of(const Bench *bench)
{
    return buffer_text(&bench->documents.items[0]->text);
}

/* The file is as it was, but for one stretch. The edit is then undone. */
static void assert_only_change(Bench *bench, bool done, const char *old, const char *new)
{
    assert_done(done, bench->error);
    const char *at = strstr(UNTIDY, old);
    assert_non_null(at);
    assert_string_equal(
        text_of(bench),
        file_path("%.*s%s%s", (int)(at - UNTIDY), UNTIDY, new, at + strlen(old)).text);
    documents_undo(&bench->documents);
    desk_follow(&bench->desk, 3);
}

static void an_edit_changes_only_its_own_lines(void **state)
{
    Bench *bench = *state;
    Desk *desk = &bench->desk;
    Error *error = &bench->error;
    desk->picked[0] = true;
    assert_only_change(bench,
                       edit_transform(desk, true, transform_moving((Vec2){0.25F, -1}), error),
                       "node -200 900   OUT 300 500", "node -199.75 899 out 300.25 499");
    assert_only_change(bench, edit_rename(desk, " 宽 one ", error), "PATH first", "path 宽 one");
    assert_only_change(bench, edit_set_kinds(desk, "small,　turtle", error), "\tnode -200",
                       "kinds small turtle\r\n\tnode -200");
    assert_only_change(bench, edit_delete_nodes(desk, error), "node -200 900   OUT 300 500", "");
    assert_only_change(
        bench, edit_copy(desk, &(Mirror){MIRROR_SIDEWAYS}, 1, error), "seconds 9",
        "seconds 9\r\n\r\npath first-mirrored\r\nseconds 20\r\nnode 2120 900 out 1620 500\r\n"
        "node 960 420 in 1320 420 out 600 420 speed 2\r\nnode -200 900 in 300 500\r\n");

    assert_done(edit_delete_paths(desk, error), *error);
    assert_contains(text_of(bench), "\t# the wide one\r\n\t   # off stage\r\n\t# the top\r\n");
    assert_contains(text_of(bench), strstr(UNTIDY, "# Leave"));
    assert_int_equal(desk->sheets[0].set.count, 1);
}

static void an_edit_that_would_break_the_file_is_refused(void **state)
{
    Bench *bench = *state;
    Desk *desk = &bench->desk;
    Error *error = &bench->error;
    assert_false(edit_rename(desk, "SECOND", error));
    assert_contains(error->text, "already a path named");
    assert_false(edit_rename(desk, "a # b", error));
    assert_false(edit_set_kinds(desk, "a b c d e f g h i", error));
    assert_false(edit_transform(desk, false, transform_scaling(STAGE_CENTRE, (Vec2){0, 0}), error));
    assert_contains(error->text, "has no length");
    assert_string_equal(text_of(bench), UNTIDY);
    assert_near(desk_current(desk).path->nodes[0].at.x, -200, 0);
    assert_int_equal(desk_current(desk).path->kind_count, 0);
}

static void assert_same_swim(const BakedPath *before, const BakedPath *after, bool backwards)
{
    for (int i = 0; i <= 100; i++) {
        const float seconds = before->seconds * (float)i / 100;
        const Vec2 was =
            path_pose_after(before, backwards ? before->seconds - seconds : seconds).at;
        assert_near(vec2_length(vec2_subtract(path_pose_after(after, seconds).at, was)), 0, 0.3);
    }
}

static void inserting_and_removing_a_node_keep_shape_and_timing(void **state)
{
    Bench *bench = *state;
    Desk *desk = &bench->desk;
    BakedPath before = path_bake(desk_current(desk).path);
    assert_done(edit_insert_at(desk, (Spot){0, 0.3F}, &bench->error), bench->error);
    assert_int_equal(desk_current(desk).path->node_count, 4);
    assert_same_swim(&before, &desk_current(desk).study->baked, false);
    assert_done(edit_delete_nodes(desk, &bench->error), bench->error);
    assert_same_swim(&before, &desk_current(desk).study->baked, false);

    desk_pick_all(desk, true);
    assert_done(edit_insert_after_picked(desk, &bench->error), bench->error);
    assert_int_equal(desk_picked_count(desk), 5);
    assert_done(edit_reverse(desk, &bench->error), bench->error);
    assert_same_swim(&before, &desk_current(desk).study->baked, true);
    path_free_baked(&before);
}

static void assert_point(Vec2 point, float x, float y)
{
    assert_near(point.x, x, 0.02);
    assert_near(point.y, y, 0.02);
}

static void handles_obey_their_joint_and_the_curve_follows_a_drag(void **state)
{
    Bench *bench = *state;
    Path *path = desk_current(&bench->desk).path;
    PathNode *node = &path->nodes[1];
    assert_int_equal(node->joint, JOINT_SYMMETRIC);
    shape_move_handle(node, HANDLE_OUT, (Vec2){990, 460});
    assert_point(node->in, 930, 380);
    node->joint = JOINT_SMOOTH;
    shape_move_handle(node, HANDLE_OUT, (Vec2){1160, 420});
    assert_point(node->in, 910, 420);
    node->joint = JOINT_CORNER;
    shape_move_handle(node, HANDLE_OUT, (Vec2){960, 0});
    assert_point(node->in, 910, 420);
    shape_set_joint(path, 1, JOINT_SYMMETRIC);
    assert_point(vec2_mix(node->in, node->out, 0.5F), 960, 420);

    const Spot spot = {1, 0.7F};
    const Vec2 was = shape_point(path, spot);
    shape_bend(path, spot, (Vec2){-30, 80});
    assert_point(shape_point(path, spot), was.x - 30, was.y + 80);
    float distance = 0;
    assert_near(shape_nearest(path, shape_point(path, spot), &distance).t, spot.t, 0.001);
    assert_point(vec2_mix(node->in, node->out, 0.5F), 960, 420);
}

static void select_at_random(Desk *desk, Random *random)
{
    for (Walk walk = {0}; desk_next(desk, &walk);) {
        if (random_chance(random, 0.2F)) {
            desk_select(desk, walk, random_chance(random, 0.3F));
        }
    }
    const Path *path = desk_current(desk).path;
    for (size_t i = 0; path && i < path->node_count; i++) {
        desk->picked[i] = random_chance(random, 0.3F);
    }
}

static PathNode any_node(Random *random)
{
    const Vec2 at =
        shape_tidy((Vec2){random_between(random, -300, 2200), random_between(random, -300, 1400)});
    return path_node(at, at, shape_tidy((Vec2){at.x + random_between(random, -200, 200), at.y}));
}

static bool edit_at_random(Desk *desk, Random *random)
{
    const Walk walk = desk_current(desk);
    const Mirror mirror = (Mirror)random_below(random, 4);
    switch (walk.path ? random_below(random, 12) : 0) {
    case 0:
        return edit_start_path(desk, any_node(random), any_node(random), NULL);
    case 1:
        return edit_transform(desk, true, transform_moving(any_node(random).at), NULL);
    case 2:
        return edit_transform(desk, false,
                              transform_turning(STAGE_CENTRE, random_between(random, -3, 3)), NULL);
    case 3:
        return edit_reverse(desk, NULL);
    case 4:
        return edit_mirror(desk, mirror, NULL);
    case 5:
        return edit_copy(desk, &mirror, 1, NULL);
    case 6:
        return edit_delete_paths(desk, NULL);
    case 7:
        return edit_delete_nodes(desk, NULL);
    case 8:
        return edit_set_joints(desk, (Joint)random_below(random, JOINT_COUNT), NULL);
    case 9:
        return edit_insert_after_picked(desk, NULL);
    case 10:
        return edit_rename(desk, file_path("名 %u", random_below(random, 9)).text, NULL);
    default:
        walk.path->weight = (float)random_below(random, 3);
        walk.path->nodes[1].pause = (float)random_below(random, 3);
        desk_touch(desk, walk);
        return desk_store(desk, NULL);
    }
}

static void a_random_series_of_edits_undoes_to_the_very_same_file(void **state)
{
    Bench *bench = *state;
    Documents *documents = &bench->documents;
    Document *document = documents->current;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        Random random = random_seeded(seed, 0);
        unsigned done = 0;
        for (int i = 0; i < 120; i++) {
            select_at_random(&bench->desk, &random);
            done += edit_at_random(&bench->desk, &random);
            documents_end_step(documents);
            desk_follow(&bench->desk, random_chance(&random, 0.1F) ? documents_undo(documents) : 0);
            assert_contains(text_of(bench), "# the top\r\n");
            assert_contains(text_of(bench), "# off stage\r\n");
        }
        assert_true(done > 100);
        assert_done(documents_save(documents, document, document->path.text, &bench->error),
                    bench->error);
        while (documents_undo(documents) > 0) {
        }
        desk_follow(&bench->desk, 1);
        assert_true(document_is_unsaved(document));
        assert_done(documents_save(documents, document, document->path.text, &bench->error),
                    bench->error);
        Buffer saved = test_read(document->path.text);
        assert_string_equal(buffer_text(&saved), UNTIDY);
        buffer_free(&saved);
    }
}

static void an_edit_that_could_not_be_read_back_is_refused(void **state)
{
    Bench *bench = *state;
    const Walk walk = desk_current(&bench->desk);
    walk.path->nodes[1].out.x = 2 * PATH_COORDINATE_LIMIT;
    desk_touch(&bench->desk, walk);
    assert_false(desk_store(&bench->desk, &bench->error));
    assert_contains(bench->error.text, "200000");
    assert_string_equal(text_of(bench), UNTIDY);
}

#define ON_BENCH(test) cmocka_unit_test_setup_teardown(test, open_bench, close_bench)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_BENCH(an_edit_changes_only_its_own_lines),
        ON_BENCH(an_edit_that_would_break_the_file_is_refused),
        ON_BENCH(an_edit_that_could_not_be_read_back_is_refused),
        ON_BENCH(inserting_and_removing_a_node_keep_shape_and_timing),
        ON_BENCH(handles_obey_their_joint_and_the_curve_follows_a_drag),
        ON_BENCH(a_random_series_of_edits_undoes_to_the_very_same_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
