/* Shapes the current path by its nodes, their handles and the curve itself. */
#include <stdio.h>

#include "tools/editors/paths/view.h"

static Vec2 handle_of(const PathNode *node, Handle handle)
{
    return handle == HANDLE_IN ? node->in : node->out;
}

/* The ends' outer handles shape nothing. With no node picked, all the others show. */
static bool handle_shows(const PathModel *model, const Path *path, size_t index, Handle handle,
                         bool all)
{
    const PathNode *node = &path->nodes[index];
    /* Before the first node this wraps round, and so is out of range too. */
    const size_t neighbour = handle == HANDLE_IN ? index - 1 : index + 1;
    return neighbour < path->node_count &&
           (all || model->picked[index] || model->picked[neighbour]) &&
           vec2_length(vec2_subtract(handle_of(node, handle), node->at)) > 0;
}

/* Puts into the drag what of the path lies under the pointer. */
static void find_grip(PathView *view, const Path *path)
{
    Drag *drag = &view->drag;
    const bool all = model_picked_count(&view->model) == 0;
    /* The reach is the same on the screen at any zoom. */
    float least = (GRAB_POINTS + 1) / view->viewport.zoom;
    /* Each node offers three points: itself and its two handles. */
    for (size_t i = 0; i < path->node_count * 3; i++) {
        const PathNode *node = &path->nodes[i / 3];
        const bool is_node = i % 3 == 0;
        const Handle handle = i % 3 == 1 ? HANDLE_IN : HANDLE_OUT;
        const Vec2 at = is_node ? node->at : handle_of(node, handle);
        const float distance = vec2_length(vec2_subtract(at, drag->from));
        if (distance < least && (is_node || handle_shows(&view->model, path, i / 3, handle, all))) {
            least = distance;
            *drag = (Drag){is_node ? GRIP_NODES : GRIP_HANDLE, .from = drag->from, .anchor = at,
                           .node = i / 3, .handle = handle};
        }
    }
    /* The curve is taken only where no node or handle is near. */
    if (drag->grip == GRIP_NONE) {
        float distance = 0;
        drag->spot = shape_nearest(path, drag->from, &distance);
        drag->grip = distance < least ? GRIP_CURVE : GRIP_NONE;
        drag->anchor = shape_point(path, drag->spot);
    }
}

static void press_node(PathView *view, const Path *path, bool adding)
{
    PathModel *model = &view->model;
    Drag *drag = &view->drag;
    const PathNode *node = &path->nodes[drag->node];
    const bool lacks_out = drag->node + 1 < path->node_count &&
                           !handle_shows(model, path, drag->node, HANDLE_OUT, true);
    const bool lacks_in = drag->node > 0 && !handle_shows(model, path, drag->node, HANDLE_IN, true);
    if (adding) {
        /* As in Inkscape, a drag with Shift draws out a handle that the node lacks. */
        model->picked[drag->node] ^= true;
        drag->grip = lacks_in || lacks_out ? GRIP_HANDLE : GRIP_NONE;
        drag->handle = lacks_out ? HANDLE_OUT : HANDLE_IN;
        drag->anchor = node->at;
    } else if (!model->picked[drag->node]) {
        model_pick_all(model, false);
        model->picked[drag->node] = true;
    }
}

static void press(PathView *view, const Path *path, unsigned clicks)
{
    const bool adding = view->editor->ui->modifiers & UI_SHIFT;
    Drag *drag = &view->drag;
    Error error;
    if (path && drag->grip == GRIP_NODES) {
        press_node(view, path, adding);
    } else if (drag->grip == GRIP_CURVE && clicks == 2) {
        path_view_report(view, edit_insert_at(&view->model, drag->spot, &error), &error);
        drag->grip = GRIP_NONE;
    } else if (drag->grip == GRIP_NONE) {
        drag->grip = GRIP_BOX;
    }
}

static void click(PathView *view)
{
    PathModel *model = &view->model;
    const Drag *drag = &view->drag;
    const bool had_picked = model_picked_count(model) > 0;
    if (drag->grip == GRIP_NONE || drag->grip == GRIP_HANDLE) {
        return;
    }
    if (!(view->editor->ui->modifiers & UI_SHIFT)) {
        model_pick_all(model, false);
    }
    const PathCursor under = canvas_path_under(view);
    if (drag->grip == GRIP_NODES) {
        model->picked[drag->node] = true;
    } else if (drag->grip == GRIP_CURVE) {
        /* A click on the curve picks both ends of that segment. */
        model->picked[drag->spot.segment] = model->picked[drag->spot.segment + 1] = true;
    } else if (under.path) {
        model_select(model, under, false);
    } else if (!had_picked) {
        /* A first click on nothing lets go of the nodes, and a second of the path. */
        model_select_none(model);
    }
}

static void pick_box(PathView *view, const Path *path)
{
    const Rect box = rect_between(view->drag.from, view_pointer(view));
    const bool adding = view->editor->ui->modifiers & UI_SHIFT;
    for (size_t i = 0; i < path->node_count; i++) {
        bool *picked = &view->model.picked[i];
        *picked = (adding && *picked) || rect_holds(box, path->nodes[i].at);
    }
}

static void follow_drag(PathView *view, PathCursor cursor)
{
    const Drag *drag = &view->drag;
    const Vec2 to = canvas_drag_target(view);
    model_rewind(&view->model);
    if (drag->grip == GRIP_HANDLE) {
        shape_move_handle(&cursor.path->nodes[drag->node], drag->handle, to);
    } else if (drag->grip == GRIP_CURVE) {
        shape_bend(cursor.path, drag->spot, vec2_subtract(to, drag->anchor));
    } else {
        shape_transform(cursor.path, view->model.picked,
                        path_transform_moving(vec2_subtract(to, drag->anchor)));
    }
    model_touch(&view->model, cursor);
}

void node_tool_touch(PathView *view, UiTouch touch)
{
    const Drag *drag = &view->drag;
    const PathCursor cursor = model_current(&view->model);
    view->editor->hint = !cursor.path
                             ? "Click a path to shape it, or press B to draw one."
                             : "Drag a node, a handle or the curve.  Double-click the curve "
                               "to add a node.  Box or Shift+click picks several.";
    /* During a drag the grip stays what it was at the press. */
    if (cursor.path && touch.hovered && (touch.pressed || !touch.held)) {
        find_grip(view, cursor.path);
    }
    if (drag->grip != GRIP_NONE && drag->grip != GRIP_BOX) {
        view->editor->ui->cursor = UI_MOVE;
    }
    if (touch.pressed) {
        press(view, cursor.path, touch.clicks);
    } else if (touch.released && !drag->moved) {
        click(view);
    } else if (!cursor.path || !drag->moved || drag->grip == GRIP_NONE) {
        return;
    } else if (drag->grip != GRIP_BOX) {
        follow_drag(view, cursor);
    } else if (touch.released) {
        pick_box(view, cursor.path);
    }
}

/* As in Inkscape: a diamond for a corner, and a square for a smooth node. A disc is symmetric. */
static void draw_mark(Ui *ui, Vec2 at, Joint joint, float size, Colour colour)
{
    if (joint == JOINT_SYMMETRIC) {
        ui_disc(ui, at, size * 0.58F, colour);
    } else {
        draw_box(ui->list, (Vec2){size, size},
                 (Placement){{roundf(at.x), roundf(at.y)},
                             joint == JOINT_CORNER ? PI / 4 : 0,
                             {1, 1},
                             colour,
                             BLEND_OVER});
    }
}

static void draw_timing(Ui *ui, Vec2 at, const PathNode *node)
{
    char speed[24] = "";
    char text[64];
    if (node->speed != 1) {
        snprintf(speed, sizeof speed, "×%g%s", node->speed, node->pause > 0 ? ", " : "");
    }
    snprintf(text, sizeof text, node->pause > 0 ? "%swaits %g s" : "%s", speed, node->pause);
    if (text[0]) {
        picture_tag(ui, vec2_add(at, (Vec2){0, 20}), text, UI_SMALL, UI_ACCENT);
    }
}

void node_tool_draw(PathView *view)
{
    Ui *ui = view->editor->ui;
    const PathModel *model = &view->model;
    const Path *path = model_current(model).path;
    const bool all = model_picked_count(model) == 0;
    for (size_t i = 0; path && i < 2 * path->node_count; i++) {
        const PathNode *node = &path->nodes[i / 2];
        if (handle_shows(model, path, i / 2, (Handle)(i % 2), all)) {
            const Vec2 tip = viewport_to_window(&view->viewport, handle_of(node, (Handle)(i % 2)));
            ui_line(ui, viewport_to_window(&view->viewport, node->at), tip, 1.2F,
                    colour_fade(WHITE, 0.85F));
            ui_disc(ui, tip, 5, UI_DEEP);
            ui_disc(ui, tip, 3.5F, UI_ACCENT);
        }
    }
    for (size_t i = 0; path && i < path->node_count; i++) {
        const PathNode *node = &path->nodes[i];
        const Vec2 at = viewport_to_window(&view->viewport, node->at);
        const float size = view->drag.grip == GRIP_NODES && view->drag.node == i ? 10 : 8;
        draw_mark(ui, at, node->joint, size + (model->picked[i] ? 4 : 2),
                  model->picked[i] ? WHITE : UI_DEEP);
        draw_mark(ui, at, node->joint, size, model->picked[i] ? COLOUR(0x1878F0) : WHITE);
        draw_timing(ui, at, node);
    }
}
