/* The path editor's menus and shortcuts. */
#include "tools/editors/paths/studio.h"

enum { LEFT, RIGHT, UP, DOWN, FAR = 4 };
enum { SNAPPING, HEAT, OTHERS, PLAYING };
enum { COPY_ASIDE, COPY_OPPOSITE, COPY_ROUND };

static Studio *studio_of(const Editor *editor)
{
    return editor->own;
}

static Desk *desk_of(const Editor *editor)
{
    return &studio_of(editor)->desk;
}

static unsigned needs_path(const Editor *editor, int unused)
{
    (void)unused;
    return desk_current(desk_of(editor)).path ? 0 : COMMAND_DISABLED;
}

static unsigned needs_nodes(const Editor *editor, int unused)
{
    (void)unused;
    return studio_on_nodes(studio_of(editor)) ? 0 : COMMAND_DISABLED;
}

/* Escape is the pen's while it is down. */
static unsigned needs_pen_up(const Editor *editor, int unused)
{
    (void)unused;
    return studio_of(editor)->pen.state == PEN_UP ? 0 : COMMAND_DISABLED;
}

static void use_tool(Editor *editor, int tool)
{
    studio_use_tool(studio_of(editor), (Tool)tool);
}

static unsigned tool_state(const Editor *editor, int tool)
{
    return studio_of(editor)->tool == (Tool)tool ? COMMAND_TICKED : 0;
}

static void select_all(Editor *editor, int unused)
{
    (void)unused;
    Desk *desk = desk_of(editor);
    const Walk current = desk_current(desk);
    if (studio_of(editor)->tool == TOOL_NODE && current.path) {
        desk_pick_all(desk, true);
        return;
    }
    studio_use_tool(studio_of(editor), TOOL_SELECT);
    for (Walk walk = {0}; desk_next(desk, &walk);) {
        if (walk.sheet == current.sheet) {
            desk_select(desk, walk, true);
        }
    }
}

static void select_none(Editor *editor, int unused)
{
    (void)unused;
    if (studio_on_nodes(studio_of(editor))) {
        desk_pick_all(desk_of(editor), false);
    } else {
        desk_select_none(desk_of(editor));
    }
}

static void select_next(Editor *editor, int backwards)
{
    Desk *desk = desk_of(editor);
    const Path *current = desk_current(desk).path;
    Walk before = {0};
    for (Walk walk = {0}; desk_next(desk, &walk); before = walk) {
        if (backwards ? before.path && walk.path == current : before.path == current) {
            desk_select(desk, backwards ? before : walk, false);
            studio_of(editor)->pen.state = PEN_UP;
            return;
        }
    }
}

static void delete_selected(Editor *editor, int unused)
{
    (void)unused;
    Studio *studio = studio_of(editor);
    Error error;
    if (studio->pen.state == PEN_DRAWING) {
        studio->desk.picked[desk_current(&studio->desk).path->node_count - 1] = true;
    }
    const bool nodes = desk_picked_count(&studio->desk) > 0;
    studio_report(studio, (nodes ? edit_delete_nodes : edit_delete_paths)(&studio->desk, &error),
                  &error);
}

static void nudge(Editor *editor, int way)
{
    static const Vec2 ways[] = {
        [LEFT] = {-1, 0}, [RIGHT] = {1, 0}, [UP] = {0, -1}, [DOWN] = {0, 1}};
    Studio *studio = studio_of(editor);
    const Transform move =
        transform_moving(vec2_scale(ways[way % FAR], way >= FAR ? GRID_STEP : 1));
    Error error;
    studio_report(studio, edit_transform(&studio->desk, studio_on_nodes(studio), move, &error),
                  &error);
}

static void transform_about_middle(Editor *editor, Transform transform)
{
    Error error;
    transform.pivot = rect_centre(desk_bounds(desk_of(editor)));
    studio_report(studio_of(editor), edit_transform(desk_of(editor), false, transform, &error),
                  &error);
}

static void turn(Editor *editor, int degrees)
{
    transform_about_middle(editor, transform_turning((Vec2){0, 0}, RADIANS((float)degrees)));
}

static void scale(Editor *editor, int larger)
{
    const float factor = larger ? 1.1F : 1 / 1.1F;
    transform_about_middle(editor, transform_scaling((Vec2){0, 0}, (Vec2){factor, factor}));
}

static void reverse(Editor *editor, int unused)
{
    (void)unused;
    Error error;
    studio_report(studio_of(editor), edit_reverse(desk_of(editor), &error), &error);
}

static void mirror(Editor *editor, int how)
{
    Error error;
    studio_report(studio_of(editor), edit_mirror(desk_of(editor), (Mirror)how, &error), &error);
}

static void copy(Editor *editor, int how)
{
    static const Mirror all[] = {MIRROR_NONE, MIRROR_SIDEWAYS, MIRROR_UPSIDE_DOWN,
                                 MIRROR_HALF_TURN};
    const Mirror *first = &all[how == COPY_ASIDE ? 0 : how == COPY_ROUND ? 1 : 3];
    Error error;
    studio_of(editor)->pen.state = PEN_UP;
    studio_report(studio_of(editor),
                  edit_copy(desk_of(editor), first, how == COPY_ROUND ? 3 : 1, &error), &error);
}

static void set_joints(Editor *editor, int joint)
{
    Error error;
    studio_report(studio_of(editor), edit_set_joints(desk_of(editor), (Joint)joint, &error),
                  &error);
}

static void insert_nodes(Editor *editor, int unused)
{
    (void)unused;
    Error error;
    studio_report(studio_of(editor), edit_insert_after_picked(desk_of(editor), &error), &error);
}

static void zoom(Editor *editor, int closer)
{
    Viewport *viewport = &studio_of(editor)->viewport;
    viewport_zoom(viewport, rect_centre(viewport->area), closer ? 1.41F : 1 / 1.41F);
}

static void fit(Editor *editor, int selection)
{
    const float room = selection ? 120 : ROOM_ROUND_STAGE;
    viewport_fit(&studio_of(editor)->viewport,
                 rect_inset(selection ? desk_bounds(desk_of(editor)) : STAGE_RECT, -room, -room));
}

static bool *switch_of(const Editor *editor, int which)
{
    Studio *studio = studio_of(editor);
    bool *const switches[] = {[SNAPPING] = &studio->snapping,
                              [HEAT] = &studio->showing_heat,
                              [OTHERS] = &studio->hiding_others,
                              [PLAYING] = &studio->paused};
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
    studio_of(editor)->time = 0;
}

const Command PATH_COMMANDS[] = {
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
    {"Path", "Mirror left to right", "H", mirror, MIRROR_SIDEWAYS, .state = needs_path},
    {"Path", "Mirror top to bottom", "V", mirror, MIRROR_UPSIDE_DOWN, .state = needs_path},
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
    {"View", "Hide the other paths", "O", flip_switch, OTHERS, .state = switch_state},
    {"View", "Pause the fish", "P", flip_switch, PLAYING, switch_state, .divided = true},
    {"View", "Back to the start", "Home", restart, .argument = 0},
    {0},
};
