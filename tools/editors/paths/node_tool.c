/* Shapes the current path by its nodes, their handles and the curve itself. */
#include <stdio.h>

#include "tools/editors/paths/studio.h"

static Vec2 handle_of(const PathNode *node, Handle handle)
{
    return handle == HANDLE_IN ? node->in : node->out;
}

/* The ends' outer handles shape nothing. With no node picked, all the others show. */
static bool handle_shows(const Desk *desk, const Path *path, size_t index, Handle handle, bool all)
{
    const PathNode *node = &path->nodes[index];
    const size_t neighbour = handle == HANDLE_IN ? index - 1 : index + 1;
    return neighbour < path->node_count &&
           (all || desk->picked[index] || desk->picked[neighbour]) &&
           vec2_length(vec2_subtract(handle_of(node, handle), node->at)) > 0;
}

/* Puts into the drag what of the path lies under the pointer. */
static void find_grip(Studio *studio, const Path *path)
{
    Drag *drag = &studio->drag;
    const bool all = desk_picked_count(&studio->desk) == 0;
    float least = (GRAB_POINTS + 1) / studio->viewport.zoom;
    for (size_t i = 0; i < path->node_count * 3; i++) {
        const PathNode *node = &path->nodes[i / 3];
        const bool is_node = i % 3 == 0;
        const Handle handle = i % 3 == 1 ? HANDLE_IN : HANDLE_OUT;
        const Vec2 at = is_node ? node->at : handle_of(node, handle);
        const float distance = vec2_length(vec2_subtract(at, drag->from));
        if (distance < least &&
            (is_node || handle_shows(&studio->desk, path, i / 3, handle, all))) {
            least = distance;
            *drag = (Drag){is_node ? GRIP_NODES : GRIP_HANDLE, .from = drag->from, .anchor = at,
                           .node = i / 3, .handle = handle};
        }
    }
    if (drag->grip == GRIP_NONE) {
        float distance = 0;
        drag->spot = shape_nearest(path, drag->from, &distance);
        drag->grip = distance < least ? GRIP_CURVE : GRIP_NONE;
        drag->anchor = shape_point(path, drag->spot);
    }
}

static void press_node(Studio *studio, const Path *path, bool adding)
{
    Desk *desk = &studio->desk;
    Drag *drag = &studio->drag;
    const PathNode *node = &path->nodes[drag->node];
    const bool lacks_out = drag->node + 1 < path->node_count &&
                           !handle_shows(desk, path, drag->node, HANDLE_OUT, true);
    const bool lacks_in = drag->node > 0 && !handle_shows(desk, path, drag->node, HANDLE_IN, true);
    if (adding) {
        /* As in Inkscape, a drag with Shift draws out a handle that the node lacks. */
        desk->picked[drag->node] ^= true;
        drag->grip = lacks_in || lacks_out ? GRIP_HANDLE : GRIP_NONE;
        drag->handle = lacks_out ? HANDLE_OUT : HANDLE_IN;
        drag->anchor = node->at;
    } else if (!desk->picked[drag->node]) {
        desk_pick_all(desk, false);
        desk->picked[drag->node] = true;
    }
}

static void press(Studio *studio, const Path *path, unsigned clicks)
{
    const bool adding = studio->editor->ui->modifiers & UI_SHIFT;
    Drag *drag = &studio->drag;
    Error error;
    if (path && drag->grip == GRIP_NODES) {
        press_node(studio, path, adding);
    } else if (drag->grip == GRIP_CURVE && clicks == 2) {
        studio_report(studio, edit_insert_at(&studio->desk, drag->spot, &error), &error);
        drag->grip = GRIP_NONE;
    } else if (drag->grip == GRIP_NONE) {
        drag->grip = GRIP_BOX;
    }
}

static void click(Studio *studio)
{
    Desk *desk = &studio->desk;
    const Drag *drag = &studio->drag;
    const bool had_picked = desk_picked_count(desk) > 0;
    if (drag->grip == GRIP_NONE || drag->grip == GRIP_HANDLE) {
        return;
    }
    if (!(studio->editor->ui->modifiers & UI_SHIFT)) {
        desk_pick_all(desk, false);
    }
    const Walk under = canvas_path_under(studio);
    if (drag->grip == GRIP_NODES) {
        desk->picked[drag->node] = true;
    } else if (drag->grip == GRIP_CURVE) {
        desk->picked[drag->spot.segment] = desk->picked[drag->spot.segment + 1] = true;
    } else if (under.path) {
        desk_select(desk, under, false);
    } else if (!had_picked) {
        desk_select_none(desk);
    }
}

static void pick_box(Studio *studio, const Path *path)
{
    const Rect box = rect_between(studio->drag.from, studio_pointer(studio));
    const bool adding = studio->editor->ui->modifiers & UI_SHIFT;
    for (size_t i = 0; i < path->node_count; i++) {
        bool *picked = &studio->desk.picked[i];
        *picked = (adding && *picked) || rect_holds(box, path->nodes[i].at);
    }
}

static void carry(Studio *studio, Walk walk)
{
    const Drag *drag = &studio->drag;
    const Vec2 to = canvas_carry(studio);
    desk_rewind(&studio->desk);
    if (drag->grip == GRIP_HANDLE) {
        shape_move_handle(&walk.path->nodes[drag->node], drag->handle, to);
    } else if (drag->grip == GRIP_CURVE) {
        shape_bend(walk.path, drag->spot, vec2_subtract(to, drag->anchor));
    } else {
        shape_transform(walk.path, studio->desk.picked,
                        transform_moving(vec2_subtract(to, drag->anchor)));
    }
    desk_touch(&studio->desk, walk);
}

void node_tool_touch(Studio *studio, UiTouch touch)
{
    const Drag *drag = &studio->drag;
    const Walk walk = desk_current(&studio->desk);
    studio->editor->hint = !walk.path
                               ? "Click a path to shape it, or press B to draw one."
                               : "Drag a node, a handle or the curve.  Double-click the curve "
                                 "to add a node.  Box or Shift+click picks several.";
    if (walk.path && touch.hovered && (touch.pressed || !touch.held)) {
        find_grip(studio, walk.path);
    }
    if (drag->grip != GRIP_NONE && drag->grip != GRIP_BOX) {
        studio->editor->ui->cursor = UI_MOVE;
    }
    if (touch.pressed) {
        press(studio, walk.path, touch.clicks);
    } else if (touch.released && !drag->moved) {
        click(studio);
    } else if (!walk.path || !drag->moved || drag->grip == GRIP_NONE) {
        return;
    } else if (drag->grip != GRIP_BOX) {
        carry(studio, walk);
    } else if (touch.released) {
        pick_box(studio, walk.path);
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

void node_tool_draw(Studio *studio)
{
    Ui *ui = studio->editor->ui;
    const Desk *desk = &studio->desk;
    const Path *path = desk_current(desk).path;
    const bool all = desk_picked_count(desk) == 0;
    for (size_t i = 0; path && i < 2 * path->node_count; i++) {
        const PathNode *node = &path->nodes[i / 2];
        if (handle_shows(desk, path, i / 2, (Handle)(i % 2), all)) {
            const Vec2 tip =
                viewport_to_window(&studio->viewport, handle_of(node, (Handle)(i % 2)));
            ui_line(ui, viewport_to_window(&studio->viewport, node->at), tip, 1.2F,
                    colour_fade(WHITE, 0.85F));
            ui_disc(ui, tip, 5, UI_DEEP);
            ui_disc(ui, tip, 3.5F, UI_ACCENT);
        }
    }
    for (size_t i = 0; path && i < path->node_count; i++) {
        const PathNode *node = &path->nodes[i];
        const Vec2 at = viewport_to_window(&studio->viewport, node->at);
        const float size = studio->drag.grip == GRIP_NODES && studio->drag.node == i ? 10 : 8;
        draw_mark(ui, at, node->joint, size + (desk->picked[i] ? 4 : 2),
                  desk->picked[i] ? WHITE : UI_DEEP);
        draw_mark(ui, at, node->joint, size, desk->picked[i] ? COLOUR(0x1878F0) : WHITE);
        draw_timing(ui, at, node);
    }
}
