#include "tools/editors/paths/studio.h"

#include <stdlib.h>

#include "common/base/memory.h"

enum { LIST_WIDTH = 264, INSPECTOR_WIDTH = 300, TIMELINE_HEIGHT = 44 };

Studio *studio_new(Preview *preview)
{
    Studio *studio = memory_new(1, sizeof *studio);
    studio->preview = preview;
    studio->tool = TOOL_NODE;
    studio->degrees = 90;
    studio->percent = 110;
    studio->viewport.fitted = rect_inset(STAGE_RECT, -ROOM_ROUND_STAGE, -ROOM_ROUND_STAGE);
    return studio;
}

void studio_free(Studio *studio)
{
    desk_free(&studio->desk);
    heat_picture_free(&studio->heat);
    free(studio);
}

void studio_report(Studio *studio, bool done, const Error *error)
{
    if (!done) {
        ui_warn(studio->editor->ui, "Not done: %s", error->text);
    }
}

void studio_store(Studio *studio)
{
    Error error;
    studio_report(studio, desk_store(&studio->desk, &error), &error);
}

bool studio_on_nodes(const Studio *studio)
{
    return studio->tool == TOOL_NODE && desk_picked_count(&studio->desk) > 0;
}

void studio_use_tool(Studio *studio, Tool tool)
{
    studio->tool = tool;
    studio->pen.state = PEN_UP;
    desk_pick_all(&studio->desk, false);
}

Vec2 studio_pointer(const Studio *studio)
{
    return viewport_to_stage(&studio->viewport, studio->editor->ui->pointer);
}

Vec2 studio_snap(const Studio *studio, Vec2 point)
{
    const float step = studio->snapping ? GRID_STEP : studio->viewport.zoom > 2 ? 0.1F : 1;
    return shape_tidy((Vec2){roundf(point.x / step) * step, roundf(point.y / step) * step});
}

static void follow(Editor *editor)
{
    Studio *studio = editor->own;
    if (!studio->editor) {
        studio->editor = editor;
        desk_init(&studio->desk, &editor->documents, preview_rules(studio->preview));
    }
    const bool another_file = studio->desk.document != editor->documents.current;
    const size_t before = studio->desk.current;
    desk_follow(&studio->desk, editor->undone_line);
    const bool has_path = desk_current(&studio->desk).path != NULL;
    if (another_file) {
        studio_use_tool(studio, !has_path                  ? TOOL_PEN
                                : studio->tool == TOOL_PEN ? TOOL_NODE
                                                           : studio->tool);
    }
    if (studio->pen.state == PEN_DRAWING && (!has_path || studio->desk.current != before)) {
        studio->pen.state = PEN_UP;
    }
}

static void show_switch(Ui *ui, Rect *bar, UiFacing facing, bool *on)
{
    facing.on = *on;
    facing.flat = true;
    *on ^=
        ui_button(ui, rect_cut_left(bar, ui_text_width(ui, UI_PLAIN, facing.label) + 38), facing);
    rect_cut_left(bar, 2);
}

static void show_tools(Studio *studio, Rect bar)
{
    static const UiFacing tools[] = {
        [TOOL_SELECT] = {"Select", "4 2 4 13 7 10.3 9 14.5 10.7 13.7 8.8 9.6 12.5 9.3 4 2",
                         .tip = "Move, turn and scale whole paths  (S)"},
        [TOOL_NODE] = {"Nodes",
                       "1.5 13 2.5 9 4 6.8 6 5.5; 10 5.5 12 6.8 13.5 9 14.5 13; 6 3.5 10 3.5 10 "
                       "7.5 6 7.5 6 3.5",
                       .tip = "Shape a path by its nodes and handles  (N)"},
        [TOOL_PEN] = {"Pen", "2 14 4 6 9 4.5 11.5 7 10 12 2 14 6.5 9.5; 9 4.5 11.5 2 14 4.5 11.5 7",
                      .tip = "Draw a new path, or go on from an end  (B)"}};
    Ui *ui = studio->editor->ui;
    for (Tool tool = 0; tool < COUNT_OF(tools); tool++) {
        bool on = studio->tool == tool;
        show_switch(ui, &bar, tools[tool], &on);
        if (on && studio->tool != tool) {
            studio_use_tool(studio, tool);
        }
    }
    ui_fill(ui, rect_inset(rect_cut_left(&bar, 19), 9, 4), UI_EDGE);
    show_switch(ui, &bar,
                (UiFacing){"Snap", "5.5 2 5.5 14; 10.5 2 10.5 14; 2 5.5 14 5.5; 2 10.5 14 10.5",
                           .tip = "Snap to a grid of 20 pixels  (G)"},
                &studio->snapping);
    show_switch(ui, &bar,
                (UiFacing){"Heat map",
                           "o 3 3 1; o 8 3 1.5; o 13 3 1; o 3 8 1.5; o 8 8 2.6; o 13 8 1.5; o 3 13 "
                           "1; o 8 13 1.5; o 13 13 1",
                           .tip = "Where the whole library takes its fish  (T)"},
                &studio->showing_heat);
    if (studio->tool == TOOL_PEN) {
        ui_fill(ui, rect_inset(rect_cut_left(&bar, 19), 9, 4), UI_EDGE);
        const Rect box = rect_cut_left(&bar, 126);
        ui_tip(ui, box, "A click makes a smooth node, not a corner");
        ui_tick_box(ui, box, "Curve by clicks", &studio->pen.rounding);
    }
}

static void show(Editor *editor, Rect area, Rect bar)
{
    Studio *studio = editor->own;
    Ui *ui = editor->ui;
    const Rect list = rect_cut_left(&area, LIST_WIDTH);
    const Rect inspector = rect_cut_right(&area, INSPECTOR_WIDTH);
    const Rect timeline = rect_cut_bottom(&area, TIMELINE_HEIGHT);
    show_tools(studio, bar);
    canvas_show(studio, area);

    list_show(studio, ui_panel(ui, list, rect_cut_right));
    inspector_show(studio, ui_panel(ui, inspector, rect_cut_left));
    timeline_show(studio, ui_panel(ui, timeline, rect_cut_top));
}

const EditorType PATH_EDITOR = {
    .title = "path editor",
    .trial_folder = "fishing/paths",
    .kind = &PATH_DOCUMENTS,
    .menus = (const char *const[]){"Path", "Node", "View", NULL},
    .commands = PATH_COMMANDS,
    .follow = follow,
    .show = show,
};
