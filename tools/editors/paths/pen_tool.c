/* Draws a path: a click makes a corner, and a drag a node with handles. From its second node on the
 * path is in the document, so its fish swim at once and each node is a step to undo. */
#include "tools/editors/paths/studio.h"

static bool is_near(const Studio *studio, Vec2 a, Vec2 b)
{
    return vec2_length(vec2_subtract(a, b)) * studio->viewport.zoom <= GRAB_POINTS;
}

/* The node that the pointer would make now. */
static PathNode pending_node(const Studio *studio)
{
    const Drag *drag = &studio->drag;
    const Vec2 at = studio_snap(studio, drag->from);
    PathNode node = path_node(at, at, at);
    if (drag->moved) {
        node.joint = JOINT_SYMMETRIC;
        shape_move_handle(&node, HANDLE_OUT, studio_snap(studio, studio_pointer(studio)));
    }
    return node;
}

/* NULL while the pen is up. */
static const PathNode *last_node(const Studio *studio)
{
    const Path *path = desk_current(&studio->desk).path;
    return studio->pen.state == PEN_ONE_NODE          ? &studio->pen.first
           : studio->pen.state == PEN_DRAWING && path ? &path->nodes[path->node_count - 1]
                                                      : NULL;
}

static bool extend(Studio *studio, PathNode node, Error *error)
{
    Desk *desk = &studio->desk;
    const Walk walk = desk_current(desk);
    const float speed = walk.study->baked.length / walk.path->seconds;
    if (!path_add_node(walk.path, node, error)) {
        return false;
    }
    const PathNode *before = &walk.path->nodes[walk.path->node_count - 2];
    if (studio->pen.rounding && before->out.x == before->at.x && before->out.y == before->at.y) {
        shape_round(walk.path, walk.path->node_count - 2);
    }
    edit_try_speed(desk, speed);
    return desk_store(desk, error);
}

static void put_node(Studio *studio)
{
    Pen *pen = &studio->pen;
    const PathNode node = pending_node(studio);
    Error error;
    if (pen->state == PEN_UP) {
        desk_select_none(&studio->desk);
        pen->first = node;
        pen->first.in = node.at;
        pen->first.joint = JOINT_CORNER;
        pen->state = PEN_ONE_NODE;
        return;
    }
    const bool done = pen->state == PEN_DRAWING
                          ? extend(studio, node, &error)
                          : edit_start_path(&studio->desk, pen->first, node, &error);
    studio_report(studio, done, &error);
    pen->state = done ? PEN_DRAWING : pen->state;
}

static void press(Studio *studio)
{
    const Path *path = desk_current(&studio->desk).path;
    const PathNode *last = last_node(studio);
    const Vec2 pointer = studio_pointer(studio);
    if (last && is_near(studio, last->at, pointer)) {
        /* The second half of a double click. */
        studio_use_tool(studio, studio->pen.state == PEN_DRAWING ? TOOL_NODE : TOOL_PEN);
    } else if (!last && path && is_near(studio, path->nodes[path->node_count - 1].at, pointer)) {
        studio->pen.state = PEN_DRAWING;
    } else {
        studio->pen.state = last ? studio->pen.state : PEN_UP;
        studio->drag.grip = GRIP_PEN;
    }
}

void pen_tool_touch(Studio *studio, UiTouch touch)
{
    Ui *ui = studio->editor->ui;
    studio->editor->hint =
        studio->pen.state == PEN_UP
            ? "Start off the stage.  Click for a corner, or drag for a curve.  Click a path's last "
              "node to go on with it."
            : "Click or drag the next node.  End off the stage, with Return or a double click.";
    ui->cursor = touch.hovered ? UI_CROSS : ui->cursor;
    if (touch.pressed) {
        press(studio);
    } else if (touch.released && studio->drag.grip == GRIP_PEN) {
        put_node(studio);
    } else if (studio->pen.state != PEN_UP &&
               (ui_take_key(ui, "Return") || ui_take_key(ui, "Escape"))) {
        studio_use_tool(studio, studio->pen.state == PEN_DRAWING ? TOOL_NODE : TOOL_PEN);
    }
}

static void draw_node(Studio *studio, const PathNode *node)
{
    Ui *ui = studio->editor->ui;
    const Viewport *viewport = &studio->viewport;
    const Vec2 tips[] = {viewport_to_window(viewport, node->in),
                         viewport_to_window(viewport, node->out)};
    const Vec2 at = viewport_to_window(viewport, node->at);
    for (size_t i = 0; i < 2; i++) {
        ui_line(ui, at, tips[i], 1.2F, WHITE);
        ui_disc(ui, tips[i], 3.5F, UI_ACCENT);
    }
    ui_disc(ui, at, 6, UI_DEEP);
    ui_disc(ui, at, 4.5F, WHITE);
}

void pen_tool_draw(Studio *studio)
{
    Ui *ui = studio->editor->ui;
    const PathNode *last = last_node(studio);
    const bool placing = studio->drag.grip == GRIP_PEN;
    node_tool_draw(studio);
    if (last && (placing || ui_hovers(ui, studio->viewport.area))) {
        PathNode nodes[] = {*last, pending_node(studio)};
        picture_path(ui, &studio->viewport, &(Path){.nodes = nodes, .node_count = 2}, 2, UI_ACCENT);
    }
    if (last) {
        draw_node(studio, last);
    }
    if (placing) {
        const PathNode pending = pending_node(studio);
        draw_node(studio, &pending);
    }
}
