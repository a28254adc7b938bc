/* The path editor's whole window, given events directly. */
#include "common/base/random.h"
#include "common/ui/pass.h"
#include "tests/support/test.h"
#include "tools/editors/paths/view.h"
#include "tools/editors/shared/editor_pass.h"

static const char TWO_PATHS[] =
    "path level\nseconds 20\nnode -200 300\nnode 900 300\nnode 2100 300\n\n"
    "path plumb\nseconds 10\nnode 400 500\nnode 400 900\n";

typedef struct EditorUnderTest {
    Ui *ui;
    PathView *view;
    Editor editor;
    FilePath file;
} EditorUnderTest;

static void send(EditorUnderTest *test, UiEvent event)
{
    test->ui->now += MILLISECONDS(20);
    ui_run(test->ui, event, editor_pass, &test->editor);
    ui_run(test->ui, (UiEvent){0}, editor_pass, &test->editor);
}

static void key(EditorUnderTest *test, const char *name)
{
    send(test, (UiEvent){UI_KEY, .text = name});
}

static void point(EditorUnderTest *test, UiEventKind kind, Vec2 on_stage)
{
    test->ui->pointer = viewport_to_window(&test->view->viewport, on_stage);
    send(test, (UiEvent){kind, .clicks = 1});
}

static void drag(EditorUnderTest *test, Vec2 from, Vec2 to)
{
    point(test, UI_PRESS, from);
    point(test, UI_NOTHING, vec2_mix(from, to, 0.5F));
    point(test, UI_RELEASE, to);
}

static const char *text_of(const EditorUnderTest *test)
{
    return buffer_text(&test->editor.documents.current->text);
}

/* The pack is slow to open, so all the tests share one preview. */
static int open_preview(void **state)
{
    Error error;
    *state = preview_open(BUILD_DIR "/share/reefcade/demo.pack",
                          BUILD_DIR "/share/reefcade/demo-keys", &error);
    assert_done(*state, error);
    return 0;
}

static int close_preview(void **state)
{
    preview_close(*state);
    return 0;
}

static int open_editor(void **state)
{
    EditorUnderTest *test = memory_new(1, sizeof *test);
    Error error;
    test->ui = ui_new(1, &error);
    assert_done(test->ui, error);
    test->ui->window = (Rect){0, 0, 1280, 720};
    test->view = path_view_new(*state);
    test->file = test_save("work/two.path", TWO_PATHS);
    assert_done(editor_begin(&test->editor, &PATH_EDITOR, test->view,
                             &(EditorOptions){(char *[]){test->file.text}, .file_count = 1},
                             test_scratch("state").text, &error),
                error);
    send(test, (UiEvent){0});
    *state = test;
    return 0;
}

static int close_editor(void **state)
{
    EditorUnderTest *test = *state;
    test->editor.finished = true;
    editor_end(&test->editor);
    path_view_free(test->view);
    ui_free(test->ui);
    free(test);
    return 0;
}

static void undo_all(EditorUnderTest *test)
{
    while (test->editor.documents.history.done > 0) {
        key(test, "Ctrl+Z");
    }
    assert_string_equal(text_of(test), TWO_PATHS);
}

static void nodes_are_boxed_snapped_nudged_and_inserted(void **state)
{
    EditorUnderTest *test = *state;
    drag(test, (Vec2){700, 100}, (Vec2){2160, 400});
    key(test, "G");
    drag(test, (Vec2){900, 300}, (Vec2){953, 407});
    key(test, "Left");
    key(test, "Shift+Up");
    assert_contains(text_of(test), "node -200 300\nnode 959 380\nnode 2159 380\n");
    assert_int_equal(test->editor.documents.history.done, 3);

    point(test, UI_PRESS, (Vec2){959, 380});
    point(test, UI_NOTHING, (Vec2){500, 100});
    key(test, "Escape");
    point(test, UI_RELEASE, (Vec2){500, 100});
    assert_int_equal(test->editor.documents.history.done, 3);

    point(test, UI_NOTHING, (Vec2){1559, 380});
    send(test, (UiEvent){UI_PRESS, .clicks = 2});
    send(test, (UiEvent){.kind = UI_RELEASE});
    assert_contains(text_of(test), "\nnode 1559 380 in ");
    undo_all(test);
}

static void whole_paths_are_moved_scaled_turned_and_copied(void **state)
{
    EditorUnderTest *test = *state;
    key(test, "S");
    drag(test, (Vec2){300, 450}, (Vec2){500, 950});
    test->ui->modifiers = UI_CTRL;
    drag(test, (Vec2){400, 600}, (Vec2){600, 630});
    assert_contains(text_of(test), "node 600 500\nnode 600 900\n");

    const float a_point = 1 / test->view->viewport.zoom;
    drag(test, (Vec2){600, 500 - 36 * a_point}, (Vec2){900, 705});
    assert_contains(text_of(test), "node 800 700\nnode 400 700\n");
    test->ui->modifiers = 0;
    drag(test, (Vec2){800 + 10 * a_point, 700}, (Vec2){1000 + 10 * a_point, 700});
    key(test, "M");
    assert_contains(text_of(test), "node 1000 700\nnode 400 700\n\npath plumb-turned\n");
    assert_contains(text_of(test), "node 920 380\nnode 1520 380\n");
    undo_all(test);
}

static void the_pen_curves_through_clicks_and_takes_a_node_back(void **state)
{
    EditorUnderTest *test = *state;
    key(test, "Ctrl+N");
    test->view->pen.rounding = true;
    const Vec2 clicks[] = {{-250, 800}, {700, 600}, {1400, 800}, {1400, 100}};
    for (size_t i = 0; i < COUNT_OF(clicks); i++) {
        drag(test, clicks[i], clicks[i]);
    }
    key(test, "Ctrl+Z");
    drag(test, (Vec2){2150, 700}, (Vec2){2150, 700});
    key(test, "Return");
    const PathCursor cursor = model_current(&test->view->model);
    assert_int_equal(cursor.path->node_count, 4);
    assert_near(cursor.analysis->baked.length / cursor.path->seconds, 110, 1);
    assert_int_equal(cursor.path->seats & 0xF, 0xF);
    assert_int_equal(cursor.analysis->advice.count, 0);
}

static void leaving_asks_and_a_dropped_file_opens(void **state)
{
    EditorUnderTest *test = *state;
    Editor *editor = &test->editor;
    send(test, (UiEvent){UI_DROP, .text = test_save("work/bad.path", "path a\nnode 1,5 2").text});
    assert_contains(editor->problem.text, "bad.path:2: '1,5' has a comma");
    key(test, "Return");
    key(test, "Right");
    test_save("work/two.path", "version 1\n");
    const FilePath numeric = test_save("work/old.txt", "1 2 60 60  0 0 0 0 0 0  9 9 9 9 9 9");
    send(test, (UiEvent){UI_DROP, .text = numeric.text});
    assert_contains(text_of(test), "path old\nkinds 1\nseats 2\nseconds 1\n");

    send(test, (UiEvent){.kind = UI_CLOSE});
    key(test, "Escape");
    key(test, "Ctrl+Q");
    assert_int_equal(editor->prompt, PROMPT_UNSAVED);
    key(test, "Return");
    assert_int_equal(editor->prompt, PROMPT_STALE);
    key(test, "Return");
    send(test, (UiEvent){UI_TEXT, .text = "mine"});
    key(test, "Return");
    assert_false(editor->finished);
    key(test, "Return");
    assert_true(editor->finished);

    const char *const expected[][2] = {{"work/two.path", "version 1\n"},
                                       {"work/mine.path", "node -199 300"},
                                       {"work/old.path", "node 9 9"},
                                       {"work/old.txt", "1 2 60 60"}};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        Buffer saved = test_read(test_scratch(expected[i][0]).text);
        assert_contains(buffer_text(&saved), expected[i][1]);
        buffer_free(&saved);
    }
}

static void a_file_goes_out_as_svg_and_a_drawing_comes_in_with_seats(void **state)
{
    EditorUnderTest *test = *state;
    key(test, "Ctrl+Shift+E");
    key(test, "Return");
    send(test, (UiEvent){UI_DROP, .text = test_scratch("work/two.svg").text});
    assert_string_equal(document_name(test->editor.documents.current), "two-2.path");
    assert_contains(text_of(test), "path level\nseats 5 6 7 8 9 10\nseconds 20\nnode -200 300\n");

    const FilePath ring = test_save(
        "work/ring.svg",
        "<svg xmlns='http://www.w3.org/2000/svg'><circle cx='960' cy='540' r='400'/></svg>");
    send(test, (UiEvent){UI_DROP, .text = ring.text});
    assert_near(model_current(&test->view->model).analysis->baked.length, 800 * PI, 1);
}

static void what_a_drawing_loses_is_shown_and_saving_never_replaces_it(void **state)
{
    EditorUnderTest *test = *state;
    Editor *editor = &test->editor;
    const FilePath torn =
        test_save("work/torn.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg'><path d='M0 0 H900 oops'/></svg>");
    send(test, (UiEvent){UI_DROP, .text = torn.text});
    assert_int_equal(editor->prompt, PROMPT_WARNINGS);
    assert_contains(buffer_text(&editor->documents.warnings), "torn.svg:1: the path data is inv");
    key(test, "Return");
    assert_int_equal(editor->prompt, PROMPT_NONE);

    key(test, "Ctrl+S");
    send(test, (UiEvent){UI_TEXT, .text = "torn.svg"});
    key(test, "Return");
    assert_string_equal(document_name(editor->documents.current), "torn.svg.path");
}

static UiEvent any_event(EditorUnderTest *test, Random *random)
{
    Ui *ui = test->ui;
    /* Most events would be lost on a dialogue. */
    if (test->editor.prompt != PROMPT_NONE) {
        return (UiEvent){UI_KEY, .text = "Escape"};
    }
    const EditorCommand *command = PATH_COMMANDS;
    for (uint32_t skip = random_below(random, 60); skip > 0; skip--) {
        command = command[1].menu ? command + 1 : PATH_COMMANDS;
    }
    const Path *path = model_current(&test->view->model).path;
    /* Below the menus, so that nothing is closed or started. */
    ui->pointer = (Vec2){random_between(random, 0, 1280), random_between(random, 40, 720)};
    if (path && random_chance(random, 0.4F)) {
        const Vec2 node = path->nodes[random_below(random, (uint32_t)path->node_count)].at;
        ui->pointer = viewport_to_window(&test->view->viewport, node);
        ui->pointer.y = fmaxf(ui->pointer.y, 40);
    }
    ui->modifiers = random_chance(random, 0.2F) ? random_below(random, 4) : 0;
    switch (ui->held ? random_below(random, 2) : random_below(random, 8)) {
    case 0:
        return (UiEvent){.kind = UI_RELEASE};
    case 1:
    case 2:
    case 3:
        if (random_chance(random, 0.2F)) {
            return (UiEvent){UI_KEY, .text = "Ctrl+Z"};
        }
        return (UiEvent){UI_KEY, .text = command->keys ? command->keys : "Tab"};
    case 4:
        return (UiEvent){UI_TEXT, .text = "7"};
    default:
        return (UiEvent){UI_PRESS, .clicks = 1 + random_below(random, 2)};
    }
}

static void random_clicks_and_keys_undo_to_the_same_text(void **state)
{
    EditorUnderTest *test = *state;
    Random random = random_seeded(3, 0);
    for (int i = 0; i < 900; i++) {
        send(test, any_event(test, &random));
    }
    assert_true(test->editor.documents.history.done > 20);
    send(test, (UiEvent){.kind = UI_RELEASE});
    key(test, "Escape");
    undo_all(test);
}

static void a_file_that_is_not_utf8_is_asked_about_and_saved_as_utf8(void **state)
{
    EditorUnderTest *test = *state;
    const FilePath file =
        test_save("work/old.path", "path M\xFCnster\nseconds 9\nnode 0 0\nnode 900 0\n");
    send(test, (UiEvent){UI_DROP, .text = file.text});
    assert_int_equal(test->editor.prompt, PROMPT_ENCODING);
    assert_string_equal(test->editor.encoding_prompt.samples[0], "path M黱ster");

    /* No encoding is chosen for the user, and a wrong one leaves the question open. */
    key(test, "Return");
    send(test, (UiEvent){UI_TEXT, .text = "ASCII"});
    key(test, "Return");
    assert_int_equal(test->editor.prompt, PROMPT_ENCODING);
    assert_contains(test->editor.encoding_prompt.problem.text,
                    "old.path:1: this is not text in ASCII");
    send(test, (UiEvent){UI_TEXT, .text = "WINDOWS-1252"});
    key(test, "Return");
    assert_int_equal(test->editor.prompt, PROMPT_NONE);
    key(test, "Ctrl+S");
    Buffer saved = test_read(file.text);
    assert_string_equal(buffer_text(&saved), "path Münster\nseconds 9\nnode 0 0\nnode 900 0\n");
    buffer_free(&saved);
}

static void the_editor_follows_a_preview_whose_groups_change(void **state)
{
    EditorUnderTest *test = *state;
    Error error;
    assert_done(preview_use_groups(test->view->preview, NULL, NULL, &error), error);
    send(test, (UiEvent){0});
    /* The old group is gone, and the names of its files with it. */
    const Assets *group = preview_rules(test->view->preview)->assets;
    bool is_in_group = false;
    for (size_t i = 0; i < assets_count(group); i++) {
        is_in_group |=
            test->view->model.packed[0].name - strlen("paths/") == assets_at(group, i)->name;
    }
    assert_true(is_in_group);
}

#define AT_EDITOR(test) cmocka_unit_test_setup_teardown(test, open_editor, close_editor)

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_EDITOR(nodes_are_boxed_snapped_nudged_and_inserted),
        AT_EDITOR(whole_paths_are_moved_scaled_turned_and_copied),
        AT_EDITOR(the_pen_curves_through_clicks_and_takes_a_node_back),
        AT_EDITOR(leaving_asks_and_a_dropped_file_opens),
        AT_EDITOR(a_file_goes_out_as_svg_and_a_drawing_comes_in_with_seats),
        AT_EDITOR(what_a_drawing_loses_is_shown_and_saving_never_replaces_it),
        AT_EDITOR(a_file_that_is_not_utf8_is_asked_about_and_saved_as_utf8),
        AT_EDITOR(the_editor_follows_a_preview_whose_groups_change),
        AT_EDITOR(random_clicks_and_keys_undo_to_the_same_text),
    };
    return cmocka_run_group_tests(tests, open_preview, close_preview);
}
