/* The middle of the window: the stage with its paths and fish, under the tool in use. */
#include <stdio.h>

#include "tools/editors/paths/view.h"

enum { DRAG_POINTS = 3, TICK_LIMIT = 400, LEAST_GRID_POINTS = 7, OTHERS_LIMIT = 200 };

static const Colour CURRENT = {0xFF, 0xE1, 0x5A, 0xFF};
static const Colour SHADE = {0x05, 0x0A, 0x18, 0xB0};

PathCursor canvas_path_under(const PathView *view)
{
    const Vec2 pointer = view_pointer(view);
    const float reach = GRAB_POINTS / view->viewport.zoom;
    const PathFile *own = model_current(&view->model).file;
    PathCursor nearest = {0};
    float least = reach;
    for (PathCursor cursor = {0}; model_next(&view->model, &cursor);) {
        float distance = INFINITY;
        /* The paths of other files are drawn only on the stage. */
        const bool shows = cursor.file == own || rect_holds(STAGE_RECT, pointer);
        if ((cursor.analysis->selected || (shows && !view->hiding_others)) &&
            rect_holds(rect_inset(cursor.analysis->bounds, -reach - 20, -reach - 20), pointer)) {
            shape_nearest(cursor.path, pointer, &distance);
        }
        /* A selected path within reach wins over any other. */
        if (cursor.analysis->selected && distance < reach) {
            distance -= reach;
        }
        if (distance < least) {
            least = distance;
            nearest = cursor;
        }
    }
    return nearest;
}

Vec2 canvas_drag_target(const PathView *view)
{
    const Drag *drag = &view->drag;
    const Vec2 moved = vec2_subtract(view_pointer(view), drag->from);
    Vec2 to = view_snap(view, vec2_add(drag->anchor, moved));
    /* Ctrl keeps the drag to the axis along which it has gone further. */
    if (view->editor->ui->modifiers & UI_CTRL) {
        const bool level = fabsf(moved.x) > fabsf(moved.y);
        to = (Vec2){level ? to.x : drag->anchor.x, level ? drag->anchor.y : to.y};
    }
    return to;
}

static void answer_pointer(PathView *view, Rect area)
{
    static void (*const touches[])(PathView *, UiTouch) = {[TOOL_SELECT] = select_tool_touch,
                                                           [TOOL_NODE] = node_tool_touch,
                                                           [TOOL_PEN] = pen_tool_touch};
    Ui *ui = view->editor->ui;
    Drag *drag = &view->drag;
    const UiTouch touch = ui_touch(ui, ui_id(ui, "canvas"), area);
    if (touch.pressed || !touch.held) {
        *drag = (Drag){.from = view_pointer(view)};
    }
    /* A click with a trembling hand must move nothing. */
    drag->moved |= touch.held && vec2_length(touch.moved) >= DRAG_POINTS;
    /* Escape calls a drag off. */
    if (touch.held && ui_key_is(ui, "Escape")) {
        model_take_back(&view->model);
        drag->grip = GRIP_NONE;
    }
    touches[view->tool](view, touch);
    if (touch.released) {
        view_store(view);
        drag->grip = GRIP_NONE;
    }
}

static void draw_grid(Ui *ui, const Viewport *viewport)
{
    float step = GRID_STEP;
    /* Far out, only some of the lines are drawn, or they would merge. */
    while (step * viewport->zoom < LEAST_GRID_POINTS) {
        step *= 2;
    }
    const Rect area = viewport->area;
    const Vec2 corner = viewport_to_stage(viewport, (Vec2){area.x, area.y});
    const Vec2 first = viewport_to_window(
        viewport, (Vec2){ceilf(corner.x / step) * step, ceilf(corner.y / step) * step});
    const float apart = step * viewport->zoom;
    const Colour line = colour_fade(WHITE, 0.09F);
    for (int i = 0; (float)i * apart < fmaxf(area.width, area.height); i++) {
        ui_fill(ui, (Rect){floorf(first.x + (float)i * apart), area.y, 1, area.height}, line);
        ui_fill(ui, (Rect){area.x, floorf(first.y + (float)i * apart), area.width, 1}, line);
    }
}

/* Those of other files are only a faint web, and stop at the stage's edge. Of a large library only
 * a sample is drawn: all of it would white out the stage. */
static void draw_others(PathView *view, const Path *pointed)
{
    Ui *ui = view->editor->ui;
    const Viewport *viewport = &view->viewport;
    const PathFile *own = model_current(&view->model).file;
    size_t count = 0;
    for (PathCursor cursor = {0}; model_next(&view->model, &cursor);) {
        count++;
    }
    for (PathCursor cursor = {0}; model_next(&view->model, &cursor);) {
        const bool near = cursor.file == own || cursor.path == pointed;
        if (!near && (size_t)(cursor.file - view->model.files) % (1 + count / OTHERS_LIMIT) != 0) {
            continue;
        }
        const Rect clip = ui_set_clip(
            ui, near ? ui->clip : rect_overlap(ui->clip, viewport_rect(viewport, STAGE_RECT)));
        if (cursor.path == pointed) {
            picture_path(ui, viewport, cursor.path, 2, WHITE);
        } else if (!cursor.analysis->selected && (near || !view->showing_heat)) {
            picture_path(ui, viewport, cursor.path, 1, colour_fade(WHITE, near ? 0.65F : 0.13F));
        }
        ui_set_clip(ui, clip);
    }
}

static void draw_selected(PathView *view)
{
    Ui *ui = view->editor->ui;
    const Viewport *viewport = &view->viewport;
    const Path *current = model_current(&view->model).path;
    for (PathCursor cursor = {0}; model_next_selected(&view->model, &cursor);) {
        const Colour colour = cursor.path == current ? CURRENT : UI_ACCENT;
        picture_path(ui, viewport, cursor.path, 4.5F, SHADE);
        picture_path(ui, viewport, cursor.path, 2, colour);
        Pose end = path_pose_at(&cursor.analysis->baked, cursor.analysis->baked.length);
        end.at = pose_place(end, (Vec2){19 / viewport->zoom, 0});
        picture_arrow(ui, viewport, end, 10, colour);
    }
}

/* A tick for each second of the chosen species' swim, or for several if those would crowd. */
static void draw_ticks(PathView *view, const BakedPath *baked)
{
    Ui *ui = view->editor->ui;
    const float pace = preview_rules(view->preview)->species[view->species].pace;
    const float duration = baked->seconds * baked->span / baked->length / pace;
    const float points_a_second = pace * baked->length / baked->seconds * view->viewport.zoom;
    int step = 1;
    while ((float)step * points_a_second < 14 || duration > (float)step * TICK_LIMIT) {
        /* 1, 5, 10, 20 seconds and so on. */
        step *= step == 1 ? 5 : 2;
        if ((float)step > duration) {
            return;
        }
    }
    for (int second = step; (float)second < duration; second += step) {
        Pose pose = path_pose_after(baked, (float)second * pace);
        pose.at = viewport_to_window(&view->viewport, pose.at);
        const bool named = second % (5 * step) == 0;
        const float reach = named ? 8 : 5;
        ui_line(ui, pose_place(pose, (Vec2){0, -reach}), pose_place(pose, (Vec2){0, reach}), 1.5F,
                CURRENT);
        if (named) {
            char text[16];
            snprintf(text, sizeof text, "%d s", second);
            picture_tag(ui, pose_place(pose, (Vec2){0, -24}), text, UI_SMALL, CURRENT);
        }
    }
}

static void draw_advice(PathView *view, const AdviceList *list)
{
    Ui *ui = view->editor->ui;
    for (const Advice *advice = list->items; advice < list->items + list->count; advice++) {
        const Vec2 at = viewport_to_window(&view->viewport, advice->at);
        const Rect sign = rect_round(vec2_add(at, (Vec2){20, -20}), 24, 24);
        ui_line(ui, at, rect_centre(sign), 1.5F, UI_WARNING);
        ui_disc(ui, rect_centre(sign), 12, UI_WARNING);
        ui_icon(ui, (Rect){sign.x, sign.y - 1, sign.width, sign.height}, ICON_WARNING, UI_DEEP);
        ui_tip(ui, sign, advice->text);
    }
}

static const HeatPicture *heat_to_show(PathView *view)
{
    HeatPicture *picture = &view->heat;
    /* The map is slow to make, so it is kept until a path or the table changes. */
    if (view->showing_heat && (view->heat_changes != view->model.changes ||
                               picture->seat_count != preview_seats(view->preview))) {
        view->heat_changes = view->model.changes;
        picture->seat_count = preview_seats(view->preview);
        model_heat(&view->model, picture->seat_count, &picture->heat);
        heat_picture_paint(picture);
    }
    return view->showing_heat ? picture : NULL;
}

static void draw_box_drag(PathView *view)
{
    Ui *ui = view->editor->ui;
    if (view->drag.grip == GRIP_BOX && view->drag.moved) {
        const Rect box = rect_between(ui->held_from, ui->pointer);
        ui_fill(ui, box, colour_fade(UI_ACCENT, 0.14F));
        ui_outline(ui, box, UI_ACCENT);
    }
}

void path_canvas_show(PathView *view, Rect area)
{
    static void (*const draws[])(PathView *) = {
        [TOOL_SELECT] = select_tool_draw, [TOOL_NODE] = node_tool_draw, [TOOL_PEN] = pen_tool_draw};
    Ui *ui = view->editor->ui;
    Viewport *viewport = &view->viewport;
    const Rect clip = ui_set_clip(ui, area);
    viewport_steer(viewport, ui, area);
    answer_pointer(view, area);
    timeline_swim(view);

    const HeatPicture *heat = heat_to_show(view);
    picture_stage(ui, viewport, view->preview, heat);
    if (view->snapping) {
        draw_grid(ui, viewport);
    }
    const bool pointing = view->tool != TOOL_PEN && ui_hovers(ui, area);
    if (!view->hiding_others) {
        draw_others(view, pointing ? canvas_path_under(view).path : NULL);
    }
    draw_selected(view);
    const PathCursor current = model_current(&view->model);
    if (current.path) {
        draw_ticks(view, &current.analysis->baked);
    }
    viewport_enter(viewport, ui);
    preview_draw_fish(view->preview, ui->list);
    ui_set_clip(ui, area);
    if (heat) {
        picture_shares(ui, viewport, heat);
    }
    if (current.path && view->pen.state == PEN_UP) {
        draw_advice(view, &current.analysis->advice);
    }
    draws[view->tool](view);
    draw_box_drag(view);
    ui_set_clip(ui, clip);

    const Vec2 pointer = view_pointer(view);
    snprintf(view->editor->readout, sizeof view->editor->readout, "%.0f, %.0f      %.0f%%",
             pointer.x, pointer.y, 100 * viewport->zoom);
}
