/* Draws a path: a click makes a corner, and a drag a node with handles. From its second node on the
 * path is in the document, so its fish swim at once and each node is a step to undo. */
#include "tools/editors/paths/view.h"

static bool is_near(const PathView *view, Vec2 a, Vec2 b)
{
    return vec2_length(vec2_subtract(a, b)) * view->viewport.zoom <= GRAB_POINTS;
}

/* The node that the pointer would make now. */
static PathNode pending_node(const PathView *view)
{
    const Drag *drag = &view->drag;
    const Vec2 at = view_snap(view, drag->from);
    PathNode node = path_node(at, at, at);
    if (drag->moved) {
        node.joint = JOINT_SYMMETRIC;
        shape_move_handle(&node, HANDLE_OUT, view_snap(view, view_pointer(view)));
    }
    return node;
}

/* NULL while the pen is up. */
static const PathNode *last_node(const PathView *view)
{
    const Path *path = model_current(&view->model).path;
    if (view->pen.state == PEN_ONE_NODE) {
        return &view->pen.first;
    }
    return view->pen.state == PEN_DRAWING && path ? &path->nodes[path->node_count - 1] : NULL;
}

static bool extend(PathView *view, PathNode node, Error *error)
{
    PathModel *model = &view->model;
    const PathCursor cursor = model_current(model);
    /* The path keeps its mean speed as it grows, so its duration grows too. */
    const float speed = cursor.analysis->baked.length / cursor.path->seconds;
    if (!path_add_node(cursor.path, node, error)) {
        return false;
    }
    const PathNode *before = &cursor.path->nodes[cursor.path->node_count - 2];
    /* A clicked node can be rounded only now that both its neighbours are known. */
    if (view->pen.rounding && before->out.x == before->at.x && before->out.y == before->at.y) {
        shape_round(cursor.path, cursor.path->node_count - 2);
    }
    edit_try_speed(model, speed);
    return path_model_store(model, error);
}

static void put_node(PathView *view)
{
    PenState *pen = &view->pen;
    const PathNode node = pending_node(view);
    Error error;
    /* One node is no path yet, so the pen holds it. */
    if (pen->state == PEN_UP) {
        model_select_none(&view->model);
        pen->first = node;
        pen->first.in = node.at;
        pen->first.joint = JOINT_CORNER;
        pen->state = PEN_ONE_NODE;
        return;
    }
    const bool done = pen->state == PEN_DRAWING
                          ? extend(view, node, &error)
                          : edit_start_path(&view->model, pen->first, node, &error);
    path_view_report(view, done, &error);
    if (done) {
        pen->state = PEN_DRAWING;
    }
}

static void press(PathView *view)
{
    const Path *path = model_current(&view->model).path;
    const PathNode *last = last_node(view);
    const Vec2 pointer = view_pointer(view);
    if (last && is_near(view, last->at, pointer)) {
        /* The second half of a double click. */
        view_use_tool(view, view->pen.state == PEN_DRAWING ? TOOL_NODE : TOOL_PEN);
    } else if (!last && path && is_near(view, path->nodes[path->node_count - 1].at, pointer)) {
        view->pen.state = PEN_DRAWING;
    } else {
        if (!last) {
            view->pen.state = PEN_UP;
        }
        view->drag.grip = GRIP_PEN;
    }
}

void pen_tool_touch(PathView *view, UiTouch touch)
{
    Ui *ui = view->editor->ui;
    view->editor->hint =
        view->pen.state == PEN_UP
            ? "Start off the stage.  Click for a corner, or drag for a curve.  Click a path's last "
              "node to go on with it."
            : "Click or drag the next node.  End off the stage, with Return or a double click.";
    if (touch.hovered) {
        ui->cursor = UI_CROSS;
    }
    if (touch.pressed) {
        press(view);
    } else if (touch.released && view->drag.grip == GRIP_PEN) {
        put_node(view);
    } else if (view->pen.state != PEN_UP &&
               (ui_take_key(ui, "Return") || ui_take_key(ui, "Escape"))) {
        view_use_tool(view, view->pen.state == PEN_DRAWING ? TOOL_NODE : TOOL_PEN);
    }
}

static void draw_node(PathView *view, const PathNode *node)
{
    Ui *ui = view->editor->ui;
    const Viewport *viewport = &view->viewport;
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

void pen_tool_draw(PathView *view)
{
    Ui *ui = view->editor->ui;
    const PathNode *last = last_node(view);
    const bool placing = view->drag.grip == GRIP_PEN;
    node_tool_draw(view);
    if (last && (placing || ui_hovers(ui, view->viewport.area))) {
        PathNode nodes[] = {*last, pending_node(view)};
        picture_path(ui, &view->viewport, &(Path){.nodes = nodes, .node_count = 2}, 2, UI_ACCENT);
    }
    if (last) {
        draw_node(view, last);
    }
    if (placing) {
        const PathNode pending = pending_node(view);
        draw_node(view, &pending);
    }
}
