/* The path editor's whole window, given events directly. */
#include "common/base/random.h"
#include "tests/support/test.h"
#include "tools/editors/paths/studio.h"

static const char TWO_PATHS[] =
    "path level\nseconds 20\nnode -200 300\nnode 900 300\nnode 2100 300\n\n"
    "path plumb\nseconds 10\nnode 400 500\nnode 400 900\n";

typedef struct Sitting {
    Ui *ui;
    Studio *studio;
    Editor editor;
    FilePath file;
} Sitting;

static void send(Sitting *sitting, UiEvent event)
{
    sitting->ui->now += MILLISECONDS(20);
    ui_run(sitting->ui, event, editor_pass, &sitting->editor);
    ui_run(sitting->ui, (UiEvent){0}, editor_pass, &sitting->editor);
}

static void key(Sitting *sitting, const char *name)
{
    send(sitting, (UiEvent){UI_KEY, .text = name});
}

static void point(Sitting *sitting, UiEventKind kind, Vec2 on_stage)
{
    sitting->ui->pointer = viewport_to_window(&sitting->studio->viewport, on_stage);
    send(sitting, (UiEvent){kind, .clicks = 1});
}

static void drag(Sitting *sitting, Vec2 from, Vec2 to)
{
    point(sitting, UI_PRESS, from);
    point(sitting, UI_NOTHING, vec2_mix(from, to, 0.5F));
    point(sitting, UI_RELEASE, to);
}

static const char *text_of(const Sitting *sitting)
{
    return buffer_text(&sitting->editor.documents.current->text);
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

static int sit_down(void **state)
{
    Sitting *sitting = memory_new(1, sizeof *sitting);
    Error error;
    sitting->ui = ui_new(1, &error);
    assert_done(sitting->ui, error);
    sitting->ui->window = (Rect){0, 0, 1280, 720};
    sitting->studio = studio_new(*state);
    sitting->file = test_save("work/two.path", TWO_PATHS);
    assert_done(editor_begin(&sitting->editor, &PATH_EDITOR, sitting->studio,
                             &(EditorOptions){(char *[]){sitting->file.text}, .file_count = 1},
                             test_scratch("state").text, &error),
                error);
    send(sitting, (UiEvent){0});
    *state = sitting;
    return 0;
}

static int get_up(void **state)
{
    Sitting *sitting = *state;
    sitting->editor.finished = true;
    editor_end(&sitting->editor);
    studio_free(sitting->studio);
    ui_free(sitting->ui);
    free(sitting);
    return 0;
}

static void undo_all(Sitting *sitting)
{
    while (sitting->editor.documents.done > 0) {
        key(sitting, "Ctrl+Z");
    }
    assert_string_equal(text_of(sitting), TWO_PATHS);
}

static void nodes_are_boxed_snapped_nudged_and_inserted(void **state)
{
    Sitting *sitting = *state;
    drag(sitting, (Vec2){700, 100}, (Vec2){2160, 400});
    key(sitting, "G");
    drag(sitting, (Vec2){900, 300}, (Vec2){953, 407});
    key(sitting, "Left");
    key(sitting, "Shift+Up");
    assert_contains(text_of(sitting), "node -200 300\nnode 959 380\nnode 2159 380\n");
    assert_int_equal(sitting->editor.documents.done, 3);

    point(sitting, UI_PRESS, (Vec2){959, 380});
    point(sitting, UI_NOTHING, (Vec2){500, 100});
    key(sitting, "Escape");
    point(sitting, UI_RELEASE, (Vec2){500, 100});
    assert_int_equal(sitting->editor.documents.done, 3);

    point(sitting, UI_NOTHING, (Vec2){1559, 380});
    send(sitting, (UiEvent){UI_PRESS, .clicks = 2});
    send(sitting, (UiEvent){.kind = UI_RELEASE});
    assert_contains(text_of(sitting), "\nnode 1559 380 in ");
    undo_all(sitting);
}

static void whole_paths_are_moved_scaled_turned_and_copied(void **state)
{
    Sitting *sitting = *state;
    key(sitting, "S");
    drag(sitting, (Vec2){300, 450}, (Vec2){500, 950});
    sitting->ui->modifiers = UI_CTRL;
    drag(sitting, (Vec2){400, 600}, (Vec2){600, 630});
    assert_contains(text_of(sitting), "node 600 500\nnode 600 900\n");

    const float a_point = 1 / sitting->studio->viewport.zoom;
    drag(sitting, (Vec2){600, 500 - 36 * a_point}, (Vec2){900, 705});
    assert_contains(text_of(sitting), "node 800 700\nnode 400 700\n");
    sitting->ui->modifiers = 0;
    drag(sitting, (Vec2){800 + 10 * a_point, 700}, (Vec2){1000 + 10 * a_point, 700});
    key(sitting, "M");
    assert_contains(text_of(sitting), "node 1000 700\nnode 400 700\n\npath plumb-turned\n");
    assert_contains(text_of(sitting), "node 920 380\nnode 1520 380\n");
    undo_all(sitting);
}

static void the_pen_curves_through_clicks_and_takes_a_node_back(void **state)
{
    Sitting *sitting = *state;
    key(sitting, "Ctrl+N");
    sitting->studio->pen.rounding = true;
    const Vec2 clicks[] = {{-250, 800}, {700, 600}, {1400, 800}, {1400, 100}};
    for (size_t i = 0; i < COUNT_OF(clicks); i++) {
        drag(sitting, clicks[i], clicks[i]);
    }
    key(sitting, "Ctrl+Z");
    drag(sitting, (Vec2){2150, 700}, (Vec2){2150, 700});
    key(sitting, "Return");
    const Walk walk = desk_current(&sitting->studio->desk);
    assert_int_equal(walk.path->node_count, 4);
    assert_near(walk.study->baked.length / walk.path->seconds, 110, 1);
    assert_int_equal(walk.path->seats & 0xF, 0xF);
    assert_int_equal(walk.study->advice.count, 0);
}

static void leaving_asks_and_a_dropped_file_opens(void **state)
{
    Sitting *sitting = *state;
    Editor *editor = &sitting->editor;
    send(sitting,
         (UiEvent){UI_DROP, .text = test_save("work/bad.path", "path a\nnode 1,5 2").text});
    assert_contains(editor->problem.text, "bad.path:2: '1,5' has a comma");
    key(sitting, "Return");
    key(sitting, "Right");
    test_save("work/two.path", "version 1\n");
    const FilePath numeric = test_save("work/old.txt", "1 2 60 60  0 0 0 0 0 0  9 9 9 9 9 9");
    send(sitting, (UiEvent){UI_DROP, .text = numeric.text});
    assert_contains(text_of(sitting), "path old\nkinds 1\nseats 2\nseconds 1\n");

    send(sitting, (UiEvent){.kind = UI_CLOSE});
    key(sitting, "Escape");
    key(sitting, "Ctrl+Q");
    assert_int_equal(editor->prompt, PROMPT_UNSAVED);
    key(sitting, "Return");
    assert_int_equal(editor->prompt, PROMPT_STALE);
    key(sitting, "Return");
    send(sitting, (UiEvent){UI_TEXT, .text = "mine"});
    key(sitting, "Return");
    assert_false(editor->finished);
    key(sitting, "Return");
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
    Sitting *sitting = *state;
    key(sitting, "Ctrl+Shift+E");
    key(sitting, "Return");
    send(sitting, (UiEvent){UI_DROP, .text = test_scratch("work/two.svg").text});
    assert_string_equal(document_name(sitting->editor.documents.current), "two-2.path");
    assert_contains(text_of(sitting),
                    "path level\nseats 5 6 7 8 9 10\nseconds 20\nnode -200 300\n");

    const FilePath ring = test_save(
        "work/ring.svg",
        "<svg xmlns='http://www.w3.org/2000/svg'><circle cx='960' cy='540' r='400'/></svg>");
    send(sitting, (UiEvent){UI_DROP, .text = ring.text});
    assert_near(desk_current(&sitting->studio->desk).study->baked.length, 800 * PI, 1);
}

static void what_a_drawing_loses_is_shown_and_saving_never_replaces_it(void **state)
{
    Sitting *sitting = *state;
    Editor *editor = &sitting->editor;
    const FilePath torn =
        test_save("work/torn.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg'><path d='M0 0 H900 oops'/></svg>");
    send(sitting, (UiEvent){UI_DROP, .text = torn.text});
    assert_int_equal(editor->prompt, PROMPT_WARNINGS);
    assert_contains(buffer_text(&editor->documents.warnings), "torn.svg:1: the path data is inv");
    key(sitting, "Return");
    assert_int_equal(editor->prompt, PROMPT_NONE);

    key(sitting, "Ctrl+S");
    send(sitting, (UiEvent){UI_TEXT, .text = "torn.svg"});
    key(sitting, "Return");
    assert_string_equal(document_name(editor->documents.current), "torn.svg.path");
}

static UiEvent any_event(Sitting *sitting, Random *random)
{
    Ui *ui = sitting->ui;
    /* Most events would be lost on a dialogue. */
    if (sitting->editor.prompt != PROMPT_NONE) {
        return (UiEvent){UI_KEY, .text = "Escape"};
    }
    const Command *command = PATH_COMMANDS;
    for (uint32_t skip = random_below(random, 60); skip > 0; skip--) {
        command = command[1].menu ? command + 1 : PATH_COMMANDS;
    }
    const Path *path = desk_current(&sitting->studio->desk).path;
    /* Below the menus, so that nothing is closed or started. */
    ui->pointer = (Vec2){random_between(random, 0, 1280), random_between(random, 40, 720)};
    if (path && random_chance(random, 0.4F)) {
        const Vec2 node = path->nodes[random_below(random, (uint32_t)path->node_count)].at;
        ui->pointer = viewport_to_window(&sitting->studio->viewport, node);
        ui->pointer.y = fmaxf(ui->pointer.y, 40);
    }
    ui->modifiers = random_chance(random, 0.2F) ? random_below(random, 4) : 0;
    switch (ui->held ? random_below(random, 2) : random_below(random, 8)) {
    case 0:
        return (UiEvent){.kind = UI_RELEASE};
    case 1:
    case 2:
    case 3:
        return (UiEvent){UI_KEY, .text = random_chance(random, 0.2F) ? "Ctrl+Z"
                                         : command->keys             ? command->keys
                                                                     : "Tab"};
    case 4:
        return (UiEvent){UI_TEXT, .text = "7"};
    default:
        return (UiEvent){UI_PRESS, .clicks = 1 + random_below(random, 2)};
    }
}

static void random_clicks_and_keys_undo_to_the_same_text(void **state)
{
    Sitting *sitting = *state;
    Random random = random_seeded(3, 0);
    for (int i = 0; i < 900; i++) {
        send(sitting, any_event(sitting, &random));
    }
    assert_true(sitting->editor.documents.done > 20);
    send(sitting, (UiEvent){.kind = UI_RELEASE});
    key(sitting, "Escape");
    undo_all(sitting);
}

#define AT_EDITOR(test) cmocka_unit_test_setup_teardown(test, sit_down, get_up)

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_EDITOR(nodes_are_boxed_snapped_nudged_and_inserted),
        AT_EDITOR(whole_paths_are_moved_scaled_turned_and_copied),
        AT_EDITOR(the_pen_curves_through_clicks_and_takes_a_node_back),
        AT_EDITOR(leaving_asks_and_a_dropped_file_opens),
        AT_EDITOR(a_file_goes_out_as_svg_and_a_drawing_comes_in_with_seats),
        AT_EDITOR(what_a_drawing_loses_is_shown_and_saving_never_replaces_it),
        AT_EDITOR(random_clicks_and_keys_undo_to_the_same_text),
    };
    return cmocka_run_group_tests(tests, open_preview, close_preview);
}
