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

typedef struct PathEditing {
    Documents documents;
    PathModel model;
    Error error;
} PathEditing;

static int open_bench(void **state)
{
    PathEditing *editing = memory_new(1, sizeof *editing);
    editing->documents.kind = &PATH_DOCUMENTS;
    assert_done(
        documents_open(&editing->documents, test_save("untidy.path", UNTIDY).text, &editing->error),
        editing->error);
    model_init(&editing->model, &editing->documents, NULL);
    path_model_follow(&editing->model, 0);
    *state = editing;
    return 0;
}

static int close_bench(void **state)
{
    PathEditing *editing = *state;
    path_model_free(&editing->model);
    documents_free(&editing->documents);
    free(editing);
    return 0;
}

static const char *text_of(const PathEditing *editing)
{
    return buffer_text(&editing->documents.items[0]->text);
}

/* The file is as it was, but for one stretch. The edit is then undone. */
static void assert_only_change(PathEditing *editing, bool done, const char *old, const char *new)
{
    assert_done(done, editing->error);
    const char *at = strstr(UNTIDY, old);
    assert_non_null(at);
    assert_string_equal(
        text_of(editing),
        file_path("%.*s%s%s", (int)(at - UNTIDY), UNTIDY, new, at + strlen(old)).text);
    documents_undo(&editing->documents);
    path_model_follow(&editing->model, 3);
}

static void an_edit_changes_only_its_own_lines(void **state)
{
    PathEditing *editing = *state;
    PathModel *model = &editing->model;
    Error *error = &editing->error;
    model->picked[0] = true;
    assert_only_change(editing,
                       edit_transform(model, true, path_transform_moving((Vec2){0.25F, -1}), error),
                       "node -200 900   OUT 300 500", "node -199.75 899 out 300.25 499");
    assert_only_change(editing, edit_rename(model, " 宽 one ", error), "PATH first", "path 宽 one");
    assert_only_change(editing, edit_set_kinds(model, "small,　turtle", error), "\tnode -200",
                       "kinds small turtle\r\n\tnode -200");
    assert_only_change(editing, edit_delete_nodes(model, error), "node -200 900   OUT 300 500", "");
    assert_only_change(
        editing, edit_copy(model, &(PathMirror){PATH_MIRROR_SIDEWAYS}, 1, error), "seconds 9",
        "seconds 9\r\n\r\npath first-mirrored\r\nseconds 20\r\nnode 2120 900 out 1620 500\r\n"
        "node 960 420 in 1320 420 out 600 420 speed 2\r\nnode -200 900 in 300 500\r\n");

    assert_done(edit_delete_paths(model, error), *error);
    assert_contains(text_of(editing), "\t# the wide one\r\n\t   # off stage\r\n\t# the top\r\n");
    assert_contains(text_of(editing), strstr(UNTIDY, "# Leave"));
    assert_int_equal(model->files[0].set.count, 1);
}

static void an_edit_that_would_break_the_file_is_refused(void **state)
{
    PathEditing *editing = *state;
    PathModel *model = &editing->model;
    Error *error = &editing->error;
    assert_false(edit_rename(model, "SECOND", error));
    assert_contains(error->text, "already a path named");
    assert_false(edit_rename(model, "a # b", error));
    assert_false(edit_set_kinds(model, "a b c d e f g h i", error));
    assert_false(
        edit_transform(model, false, path_transform_scaling(STAGE_CENTRE, (Vec2){0, 0}), error));
    assert_contains(error->text, "has no length");
    assert_string_equal(text_of(editing), UNTIDY);
    assert_near(model_current(model).path->nodes[0].at.x, -200, 0);
    assert_int_equal(model_current(model).path->kind_count, 0);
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
    PathEditing *editing = *state;
    PathModel *model = &editing->model;
    BakedPath before = path_bake(model_current(model).path);
    assert_done(edit_insert_at(model, (CurveSpot){0, 0.3F}, &editing->error), editing->error);
    assert_int_equal(model_current(model).path->node_count, 4);
    assert_same_swim(&before, &model_current(model).analysis->baked, false);
    assert_done(edit_delete_nodes(model, &editing->error), editing->error);
    assert_same_swim(&before, &model_current(model).analysis->baked, false);

    model_pick_all(model, true);
    assert_done(edit_insert_after_picked(model, &editing->error), editing->error);
    assert_int_equal(model_picked_count(model), 5);
    assert_done(edit_reverse(model, &editing->error), editing->error);
    assert_same_swim(&before, &model_current(model).analysis->baked, true);
    path_free_baked(&before);
}

static void assert_point(Vec2 point, float x, float y)
{
    assert_near(point.x, x, 0.02);
    assert_near(point.y, y, 0.02);
}

static void handles_obey_their_joint_and_the_curve_follows_a_drag(void **state)
{
    PathEditing *editing = *state;
    Path *path = model_current(&editing->model).path;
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

    const CurveSpot spot = {1, 0.7F};
    const Vec2 was = shape_point(path, spot);
    shape_bend(path, spot, (Vec2){-30, 80});
    assert_point(shape_point(path, spot), was.x - 30, was.y + 80);
    float distance = 0;
    assert_near(shape_nearest(path, shape_point(path, spot), &distance).t, spot.t, 0.001);
    assert_point(vec2_mix(node->in, node->out, 0.5F), 960, 420);
}

static void select_at_random(PathModel *model, Random *random)
{
    for (PathCursor cursor = {0}; model_next(model, &cursor);) {
        if (random_chance(random, 0.2F)) {
            model_select(model, cursor, random_chance(random, 0.3F));
        }
    }
    const Path *path = model_current(model).path;
    for (size_t i = 0; path && i < path->node_count; i++) {
        model->picked[i] = random_chance(random, 0.3F);
    }
}

static PathNode any_node(Random *random)
{
    const Vec2 at =
        shape_tidy((Vec2){random_between(random, -300, 2200), random_between(random, -300, 1400)});
    return path_node(at, at, shape_tidy((Vec2){at.x + random_between(random, -200, 200), at.y}));
}

static bool edit_at_random(PathModel *model, Random *random)
{
    const PathCursor cursor = model_current(model);
    const PathMirror mirror = (PathMirror)random_below(random, 4);
    switch (cursor.path ? random_below(random, 12) : 0) {
    case 0:
        return edit_start_path(model, any_node(random), any_node(random), NULL);
    case 1:
        return edit_transform(model, true, path_transform_moving(any_node(random).at), NULL);
    case 2:
        return edit_transform(model, false,
                              path_transform_turning(STAGE_CENTRE, random_between(random, -3, 3)),
                              NULL);
    case 3:
        return edit_reverse(model, NULL);
    case 4:
        return edit_mirror(model, mirror, NULL);
    case 5:
        return edit_copy(model, &mirror, 1, NULL);
    case 6:
        return edit_delete_paths(model, NULL);
    case 7:
        return edit_delete_nodes(model, NULL);
    case 8:
        return edit_set_joints(model, (Joint)random_below(random, JOINT_COUNT), NULL);
    case 9:
        return edit_insert_after_picked(model, NULL);
    case 10:
        return edit_rename(model, file_path("名 %u", random_below(random, 9)).text, NULL);
    default:
        cursor.path->weight = (float)random_below(random, 3);
        cursor.path->nodes[1].pause = (float)random_below(random, 3);
        model_touch(model, cursor);
        return path_model_store(model, NULL);
    }
}

static void a_random_series_of_edits_undoes_to_the_very_same_file(void **state)
{
    PathEditing *editing = *state;
    Documents *documents = &editing->documents;
    Document *document = documents->current;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        Random random = random_seeded(seed, 0);
        unsigned done = 0;
        for (int i = 0; i < 120; i++) {
            select_at_random(&editing->model, &random);
            done += edit_at_random(&editing->model, &random);
            documents_end_step(documents);
            path_model_follow(&editing->model,
                              random_chance(&random, 0.1F) ? documents_undo(documents) : 0);
            assert_contains(text_of(editing), "# the top\r\n");
            assert_contains(text_of(editing), "# off stage\r\n");
        }
        assert_true(done > 100);
        assert_done(documents_save(documents, document, document->path.text, &editing->error),
                    editing->error);
        while (documents_undo(documents) > 0) {
        }
        path_model_follow(&editing->model, 1);
        assert_true(document_is_unsaved(document));
        assert_done(documents_save(documents, document, document->path.text, &editing->error),
                    editing->error);
        Buffer saved = test_read(document->path.text);
        assert_string_equal(buffer_text(&saved), UNTIDY);
        buffer_free(&saved);
    }
}

static void an_edit_that_could_not_be_read_back_is_refused(void **state)
{
    PathEditing *editing = *state;
    const PathCursor cursor = model_current(&editing->model);
    cursor.path->nodes[1].out.x = 2 * PATH_COORDINATE_LIMIT;
    model_touch(&editing->model, cursor);
    assert_false(path_model_store(&editing->model, &editing->error));
    assert_contains(editing->error.text, "200000");
    assert_string_equal(text_of(editing), UNTIDY);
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
