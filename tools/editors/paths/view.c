#include "tools/editors/paths/view.h"

#include <stdlib.h>

#include "common/base/memory.h"

enum { LIST_WIDTH = 264, INSPECTOR_WIDTH = 300, TIMELINE_HEIGHT = 44 };

PathView *path_view_new(Preview *preview)
{
    PathView *view = memory_new(1, sizeof *view);
    view->preview = preview;
    view->tool = TOOL_NODE;
    view->degrees = 90;
    view->percent = 110;
    view->viewport.fitted = rect_inset(STAGE_RECT, -ROOM_ROUND_STAGE, -ROOM_ROUND_STAGE);
    return view;
}

void path_view_free(PathView *view)
{
    path_model_free(&view->model);
    heat_picture_free(&view->heat);
    free(view);
}

void path_view_report(PathView *view, bool done, const Error *error)
{
    if (!done) {
        ui_warn(view->editor->ui, "Not done: %s", error->text);
    }
}

void view_store(PathView *view)
{
    Error error;
    path_view_report(view, path_model_store(&view->model, &error), &error);
}

bool view_on_nodes(const PathView *view)
{
    return view->tool == TOOL_NODE && model_picked_count(&view->model) > 0;
}

void view_use_tool(PathView *view, Tool tool)
{
    view->tool = tool;
    view->pen.state = PEN_UP;
    model_pick_all(&view->model, false);
}

Vec2 view_pointer(const PathView *view)
{
    return viewport_to_stage(&view->viewport, view->editor->ui->pointer);
}

Vec2 view_snap(const PathView *view, Vec2 point)
{
    float step = GRID_STEP;
    /* With no grid, points still go to whole pixels, or to tenths when zoomed in. */
    if (!view->snapping) {
        step = view->viewport.zoom > 2 ? 0.1F : 1;
    }
    return shape_tidy((Vec2){roundf(point.x / step) * step, roundf(point.y / step) * step});
}

static void follow(Editor *editor)
{
    PathView *view = editor->own;
    if (!view->editor) {
        view->editor = editor;
        model_init(&view->model, &editor->documents, preview_rules(view->preview));
        view->followed_rules = preview_revision(view->preview);
    }
    /* Other rules have other paths and species, and no fish. */
    if (view->followed_rules != preview_revision(view->preview)) {
        view->followed_rules = preview_revision(view->preview);
        model_read_pack(&view->model);
        view->species = view->species < view->model.rules->species_count ? view->species : 0;
        view->sent_changes = 0;
    }
    const bool another_file = view->model.document != editor->documents.current;
    const size_t before = view->model.current;
    path_model_follow(&view->model, editor->undone_line);
    const bool has_path = model_current(&view->model).path != NULL;
    /* An empty file is for drawing in, and one with paths for shaping them. */
    if (another_file && !has_path) {
        view_use_tool(view, TOOL_PEN);
    } else if (another_file) {
        view_use_tool(view, view->tool == TOOL_PEN ? TOOL_NODE : view->tool);
    }
    /* An undo may have taken away the path that the pen was drawing. */
    if (view->pen.state == PEN_DRAWING && (!has_path || view->model.current != before)) {
        view->pen.state = PEN_UP;
    }
}

static void show_switch(Ui *ui, Rect *bar, UiButtonStyle style, bool *on)
{
    style.on = *on;
    style.flat = true;
    *on ^= ui_button(ui, rect_cut_left(bar, ui_text_width(ui, UI_PLAIN, style.label) + 38), style);
    rect_cut_left(bar, 2);
}

static void show_tools(PathView *view, Rect bar)
{
    static const UiButtonStyle tools[] = {
        [TOOL_SELECT] = {"Select", "4 2 4 13 7 10.3 9 14.5 10.7 13.7 8.8 9.6 12.5 9.3 4 2",
                         .tip = "Move, turn and scale whole paths  (S)"},
        [TOOL_NODE] = {"Nodes",
                       "1.5 13 2.5 9 4 6.8 6 5.5; 10 5.5 12 6.8 13.5 9 14.5 13; 6 3.5 10 3.5 10 "
                       "7.5 6 7.5 6 3.5",
                       .tip = "Shape a path by its nodes and handles  (N)"},
        [TOOL_PEN] = {"Pen", "2 14 4 6 9 4.5 11.5 7 10 12 2 14 6.5 9.5; 9 4.5 11.5 2 14 4.5 11.5 7",
                      .tip = "Draw a new path, or go on from an end  (B)"}};
    Ui *ui = view->editor->ui;
    for (Tool tool = 0; tool < COUNT_OF(tools); tool++) {
        bool on = view->tool == tool;
        show_switch(ui, &bar, tools[tool], &on);
        if (on && view->tool != tool) {
            view_use_tool(view, tool);
        }
    }
    ui_fill(ui, rect_inset(rect_cut_left(&bar, 19), 9, 4), UI_EDGE);
    show_switch(ui, &bar,
                (UiButtonStyle){"Snap",
                                "5.5 2 5.5 14; 10.5 2 10.5 14; 2 5.5 14 5.5; 2 10.5 14 10.5",
                                .tip = "Snap to a grid of 20 pixels  (G)"},
                &view->snapping);
    show_switch(
        ui, &bar,
        (UiButtonStyle){"Heat map",
                        "o 3 3 1; o 8 3 1.5; o 13 3 1; o 3 8 1.5; o 8 8 2.6; o 13 8 1.5; o 3 13 "
                        "1; o 8 13 1.5; o 13 13 1",
                        .tip = "Where the whole library takes its fish  (T)"},
        &view->showing_heat);
    if (view->tool == TOOL_PEN) {
        ui_fill(ui, rect_inset(rect_cut_left(&bar, 19), 9, 4), UI_EDGE);
        const Rect box = rect_cut_left(&bar, 126);
        ui_tip(ui, box, "A click makes a smooth node, not a corner");
        ui_tick_box(ui, box, "Curve by clicks", &view->pen.rounding);
    }
}

static void show(Editor *editor, Rect area, Rect bar)
{
    PathView *view = editor->own;
    Ui *ui = editor->ui;
    const Rect list = rect_cut_left(&area, LIST_WIDTH);
    const Rect inspector = rect_cut_right(&area, INSPECTOR_WIDTH);
    const Rect timeline = rect_cut_bottom(&area, TIMELINE_HEIGHT);
    show_tools(view, bar);
    path_canvas_show(view, area);

    path_list_show(view, ui_panel(ui, list, rect_cut_right));
    path_inspector_show(view, ui_panel(ui, inspector, rect_cut_left));
    path_timeline_show(view, ui_panel(ui, timeline, rect_cut_top));
}

const EditorType PATH_EDITOR = {
    .title = "path editor",
    .playtest_folder = "fishing/paths",
    .kind = &PATH_DOCUMENTS,
    .menus = (const char *const[]){"Path", "Node", "View", NULL},
    .commands = PATH_COMMANDS,
    .follow = follow,
    .show = show,
};
