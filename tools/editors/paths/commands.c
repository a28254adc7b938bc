/* The path editor's menus and shortcuts. */
#include "tools/editors/paths/view.h"

enum { LEFT, RIGHT, UP, DOWN, FAR = 4 };
enum { SNAPPING, HEAT, HIDING_OTHERS, PAUSED };
enum { COPY_ASIDE, COPY_OPPOSITE, COPY_ROUND };

static PathView *view_of(const Editor *editor)
{
    return editor->own;
}

static PathModel *model_of(const Editor *editor)
{
    return &view_of(editor)->model;
}

static unsigned needs_path(const Editor *editor, int unused)
{
    (void)unused;
    return model_current(model_of(editor)).path ? 0 : COMMAND_DISABLED;
}

static unsigned needs_nodes(const Editor *editor, int unused)
{
    (void)unused;
    return view_on_nodes(view_of(editor)) ? 0 : COMMAND_DISABLED;
}

/* Escape is the pen's while it is down. */
static unsigned needs_pen_up(const Editor *editor, int unused)
{
    (void)unused;
    return view_of(editor)->pen.state == PEN_UP ? 0 : COMMAND_DISABLED;
}

static void use_tool(Editor *editor, int tool)
{
    view_use_tool(view_of(editor), (Tool)tool);
}

static unsigned tool_state(const Editor *editor, int tool)
{
    return view_of(editor)->tool == (Tool)tool ? COMMAND_TICKED : 0;
}

static void select_all(Editor *editor, int unused)
{
    (void)unused;
    PathModel *model = model_of(editor);
    const PathCursor current = model_current(model);
    /* With the node tool, "all" is the path's nodes. Otherwise it is the current file's paths. */
    if (view_of(editor)->tool == TOOL_NODE && current.path) {
        model_pick_all(model, true);
        return;
    }
    view_use_tool(view_of(editor), TOOL_SELECT);
    for (PathCursor cursor = {0}; model_next(model, &cursor);) {
        if (cursor.file == current.file) {
            model_select(model, cursor, true);
        }
    }
}

static void select_none(Editor *editor, int unused)
{
    (void)unused;
    if (view_on_nodes(view_of(editor))) {
        model_pick_all(model_of(editor), false);
    } else {
        model_select_none(model_of(editor));
    }
}

static void select_next(Editor *editor, int backwards)
{
    PathModel *model = model_of(editor);
    const Path *current = model_current(model).path;
    PathCursor before = {0};
    for (PathCursor cursor = {0}; model_next(model, &cursor); before = cursor) {
        /* With no path current, going forwards matches at once, and so selects the first. */
        if (backwards ? before.path && cursor.path == current : before.path == current) {
            model_select(model, backwards ? before : cursor, false);
            view_of(editor)->pen.state = PEN_UP;
            return;
        }
    }
}

static void delete_selected(Editor *editor, int unused)
{
    (void)unused;
    PathView *view = view_of(editor);
    Error error;
    /* While drawing, Delete takes back the last node. */
    if (view->pen.state == PEN_DRAWING) {
        view->model.picked[model_current(&view->model).path->node_count - 1] = true;
    }
    const bool nodes = model_picked_count(&view->model) > 0;
    path_view_report(view, (nodes ? edit_delete_nodes : edit_delete_paths)(&view->model, &error),
                     &error);
}

static void nudge(Editor *editor, int way)
{
    static const Vec2 ways[] = {
        [LEFT] = {-1, 0}, [RIGHT] = {1, 0}, [UP] = {0, -1}, [DOWN] = {0, 1}};
    PathView *view = view_of(editor);
    const PathTransform move =
        path_transform_moving(vec2_scale(ways[way % FAR], way >= FAR ? GRID_STEP : 1));
    Error error;
    path_view_report(view, edit_transform(&view->model, view_on_nodes(view), move, &error), &error);
}

static void transform_about_middle(Editor *editor, PathTransform transform)
{
    Error error;
    transform.pivot = rect_centre(model_bounds(model_of(editor)));
    path_view_report(view_of(editor), edit_transform(model_of(editor), false, transform, &error),
                     &error);
}

static void turn(Editor *editor, int degrees)
{
    transform_about_middle(editor, path_transform_turning((Vec2){0, 0}, RADIANS((float)degrees)));
}

static void scale(Editor *editor, int larger)
{
    const float factor = larger ? 1.1F : 1 / 1.1F;
    transform_about_middle(editor, path_transform_scaling((Vec2){0, 0}, (Vec2){factor, factor}));
}

static void reverse(Editor *editor, int unused)
{
    (void)unused;
    Error error;
    path_view_report(view_of(editor), edit_reverse(model_of(editor), &error), &error);
}

static void mirror(Editor *editor, int how)
{
    Error error;
    path_view_report(view_of(editor), edit_mirror(model_of(editor), (PathMirror)how, &error),
                     &error);
}

static void copy(Editor *editor, int how)
{
    static const struct {
        PathMirror mirrors[3];
        size_t count;
    } copies[] = {
        [COPY_ASIDE] = {{PATH_MIRROR_NONE}, 1},
        [COPY_OPPOSITE] = {{PATH_MIRROR_HALF_TURN}, 1},
        [COPY_ROUND] = {{PATH_MIRROR_SIDEWAYS, PATH_MIRROR_UPSIDE_DOWN, PATH_MIRROR_HALF_TURN}, 3}};
    Error error;
    view_of(editor)->pen.state = PEN_UP;
    path_view_report(view_of(editor),
                     edit_copy(model_of(editor), copies[how].mirrors, copies[how].count, &error),
                     &error);
}

static void set_joints(Editor *editor, int joint)
{
    Error error;
    path_view_report(view_of(editor), edit_set_joints(model_of(editor), (Joint)joint, &error),
                     &error);
}

static void insert_nodes(Editor *editor, int unused)
{
    (void)unused;
    Error error;
    path_view_report(view_of(editor), edit_insert_after_picked(model_of(editor), &error), &error);
}

static void zoom(Editor *editor, int closer)
{
    Viewport *viewport = &view_of(editor)->viewport;
    viewport_zoom(viewport, rect_centre(viewport->area), closer ? 1.41F : 1 / 1.41F);
}

static void fit(Editor *editor, int selection)
{
    const float room = selection ? 120 : ROOM_ROUND_STAGE;
    viewport_fit(&view_of(editor)->viewport,
                 rect_inset(selection ? model_bounds(model_of(editor)) : STAGE_RECT, -room, -room));
}

static bool *switch_of(const Editor *editor, int which)
{
    PathView *view = view_of(editor);
    bool *const switches[] = {[SNAPPING] = &view->snapping,
                              [HEAT] = &view->showing_heat,
                              [HIDING_OTHERS] = &view->hiding_others,
                              [PAUSED] = &view->paused};
    return switches[which];
}

static void flip_switch(Editor *editor, int which)
{
    *switch_of(editor, which) ^= true;
}

static unsigned switch_state(const Editor *editor, int which)
{
    return *switch_of(editor, which) ? COMMAND_TICKED : 0;
}

static void restart(Editor *editor, int unused)
{
    (void)unused;
    view_of(editor)->time = 0;
}

const EditorCommand PATH_COMMANDS[] = {
    {"File", "Export as SVG...", "Ctrl+Shift+E", export_svg, .divided = true},
    {"File", "Export the path as numbers...", NULL, export_numeric, .state = needs_path},

    {"Edit", "Select tool", "S", use_tool, TOOL_SELECT, tool_state, .divided = true},
    {"Edit", "Node tool", "N", use_tool, TOOL_NODE, .state = tool_state},
    {"Edit", "Pen", "B", use_tool, TOOL_PEN, .state = tool_state},
    {"Edit", "Select all", "Ctrl+A", select_all, .divided = true},
    {"Edit", "Select none", "Escape", select_none, .state = needs_pen_up},
    {"Edit", "Next path", "PageDown", select_next, .argument = false},
    {"Edit", "Previous path", "PageUp", select_next, .argument = true},
    {"Edit", "Delete", "Delete", delete_selected, .state = needs_path, .divided = true},
    {"", "Delete", "Backspace", delete_selected, .state = needs_path},

    {"Path", "Duplicate", "Ctrl+D", copy, COPY_ASIDE, .state = needs_path},
    {"Path", "Copy to the opposite seats", "M", copy, COPY_OPPOSITE, .state = needs_path},
    {"Path", "Copy to all sides", "Shift+M", copy, COPY_ROUND, .state = needs_path},
    {"Path", "Reverse", "Shift+R", reverse, .state = needs_path, .divided = true},
    {"Path", "Mirror left to right", "H", mirror, PATH_MIRROR_SIDEWAYS, .state = needs_path},
    {"Path", "Mirror top to bottom", "V", mirror, PATH_MIRROR_UPSIDE_DOWN, .state = needs_path},
    {"Path", "Turn clockwise", "]", turn, 15, needs_path, .divided = true},
    {"Path", "Turn anticlockwise", "[", turn, -15, .state = needs_path},
    {"Path", "Enlarge", ".", scale, true, .state = needs_path},
    {"Path", "Shrink", ",", scale, false, .state = needs_path},

    {"Node", "Make corner", "Shift+C", set_joints, JOINT_CORNER, .state = needs_path},
    {"Node", "Make smooth", "Shift+S", set_joints, JOINT_SMOOTH, .state = needs_path},
    {"Node", "Make symmetric", "Shift+Y", set_joints, JOINT_SYMMETRIC, .state = needs_path},
    {"Node", "Insert", "Insert", insert_nodes, .state = needs_nodes, .divided = true},
    {"Node", "Insert anywhere", .keys = "Double-click the curve"},
    {"Node", "Draw out a handle", .keys = "Shift+drag"},
    {"Node", "Keep level or plumb", .keys = "Ctrl+drag"},
    {"Node", "Nudge by 1, or by 20", .keys = "Arrows, Shift+arrows"},
    {"", "Nudge", "Left", nudge, LEFT, .state = needs_path},
    {"", "Nudge", "Right", nudge, RIGHT, .state = needs_path},
    {"", "Nudge", "Up", nudge, UP, .state = needs_path},
    {"", "Nudge", "Down", nudge, DOWN, .state = needs_path},
    {"", "Nudge", "Shift+Left", nudge, FAR + LEFT, .state = needs_path},
    {"", "Nudge", "Shift+Right", nudge, FAR + RIGHT, .state = needs_path},
    {"", "Nudge", "Shift+Up", nudge, FAR + UP, .state = needs_path},
    {"", "Nudge", "Shift+Down", nudge, FAR + DOWN, .state = needs_path},

    {"View", "Zoom in", "+", zoom, .argument = true},
    {"", "Zoom in", "=", zoom, .argument = true},
    {"", "Zoom in", "Shift+=", zoom, .argument = true},
    {"View", "Zoom out", "-", zoom, .argument = false},
    {"View", "Fit the selection", "3", fit, true, .state = needs_path},
    {"View", "Fit the stage", "5", fit, .argument = false},
    {"View", "Snap to the grid", "G", flip_switch, SNAPPING, switch_state, .divided = true},
    {"View", "Heat map", "T", flip_switch, HEAT, .state = switch_state},
    {"View", "Hide the other paths", "O", flip_switch, HIDING_OTHERS, .state = switch_state},
    {"View", "Pause the fish", "P", flip_switch, PAUSED, switch_state, .divided = true},
    {"View", "Back to the start", "Home", restart, .argument = 0},
    {0},
};
