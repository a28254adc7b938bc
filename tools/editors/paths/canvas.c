/* The middle of the window: the stage with its paths and fish, under the tool in use. */
#include <stdio.h>

#include "tools/editors/paths/studio.h"

enum { DRAG_POINTS = 3, TICK_LIMIT = 400, LEAST_GRID_POINTS = 7, WEB_LIMIT = 200 };

static const Colour CURRENT = {0xFF, 0xE1, 0x5A, 0xFF};
static const Colour SHADE = {0x05, 0x0A, 0x18, 0xB0};

Walk canvas_path_under(const Studio *studio)
{
    const Vec2 pointer = studio_pointer(studio);
    const float reach = GRAB_POINTS / studio->viewport.zoom;
    const Sheet *own = desk_current(&studio->desk).sheet;
    Walk nearest = {0};
    float least = reach;
    for (Walk walk = {0}; desk_next(&studio->desk, &walk);) {
        float distance = INFINITY;
        const bool shows = walk.sheet == own || rect_holds(STAGE_RECT, pointer);
        if ((walk.study->selected || (shows && !studio->hiding_others)) &&
            rect_holds(rect_inset(walk.study->bounds, -reach - 20, -reach - 20), pointer)) {
            shape_nearest(walk.path, pointer, &distance);
        }
        distance -= walk.study->selected && distance < reach ? reach : 0;
        if (distance < least) {
            least = distance;
            nearest = walk;
        }
    }
    return nearest;
}

Vec2 canvas_carry(const Studio *studio)
{
    const Drag *drag = &studio->drag;
    const Vec2 moved = vec2_subtract(studio_pointer(studio), drag->from);
    Vec2 to = studio_snap(studio, vec2_add(drag->anchor, moved));
    if (studio->editor->ui->modifiers & UI_CTRL) {
        const bool level = fabsf(moved.x) > fabsf(moved.y);
        to = (Vec2){level ? to.x : drag->anchor.x, level ? drag->anchor.y : to.y};
    }
    return to;
}

static void answer_pointer(Studio *studio, Rect area)
{
    static void (*const touches[])(Studio *, UiTouch) = {[TOOL_SELECT] = select_tool_touch,
                                                         [TOOL_NODE] = node_tool_touch,
                                                         [TOOL_PEN] = pen_tool_touch};
    Ui *ui = studio->editor->ui;
    Drag *drag = &studio->drag;
    const UiTouch touch = ui_touch(ui, ui_id(ui, "canvas"), area);
    if (touch.pressed || !touch.held) {
        *drag = (Drag){.from = studio_pointer(studio)};
    }
    drag->moved |= touch.held && vec2_length(touch.moved) >= DRAG_POINTS;
    if (touch.held && ui_key_is(ui, "Escape")) {
        desk_take_back(&studio->desk);
        drag->grip = GRIP_NONE;
    }
    touches[studio->tool](studio, touch);
    if (touch.released) {
        studio_store(studio);
        drag->grip = GRIP_NONE;
    }
}

static void draw_grid(Ui *ui, const Viewport *viewport)
{
    float step = GRID_STEP;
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
static void draw_others(Studio *studio, const Path *pointed)
{
    Ui *ui = studio->editor->ui;
    const Viewport *viewport = &studio->viewport;
    const Sheet *own = desk_current(&studio->desk).sheet;
    size_t count = 0;
    for (Walk walk = {0}; desk_next(&studio->desk, &walk);) {
        count++;
    }
    for (Walk walk = {0}; desk_next(&studio->desk, &walk);) {
        const bool near = walk.sheet == own || walk.path == pointed;
        if (!near && (size_t)(walk.sheet - studio->desk.sheets) % (1 + count / WEB_LIMIT) != 0) {
            continue;
        }
        const Rect clip = ui_set_clip(
            ui, near ? ui->clip : rect_overlap(ui->clip, viewport_rect(viewport, STAGE_RECT)));
        if (walk.path == pointed) {
            picture_path(ui, viewport, walk.path, 2, WHITE);
        } else if (!walk.study->selected && (near || !studio->showing_heat)) {
            picture_path(ui, viewport, walk.path, 1, colour_fade(WHITE, near ? 0.65F : 0.13F));
        }
        ui_set_clip(ui, clip);
    }
}

static void draw_selected(Studio *studio)
{
    Ui *ui = studio->editor->ui;
    const Viewport *viewport = &studio->viewport;
    const Path *current = desk_current(&studio->desk).path;
    for (Walk walk = {0}; desk_next_selected(&studio->desk, &walk);) {
        const Colour colour = walk.path == current ? CURRENT : UI_ACCENT;
        picture_path(ui, viewport, walk.path, 4.5F, SHADE);
        picture_path(ui, viewport, walk.path, 2, colour);
        Pose end = path_pose_at(&walk.study->baked, walk.study->baked.length);
        end.at = pose_place(end, (Vec2){19 / viewport->zoom, 0});
        picture_arrow(ui, viewport, end, 10, colour);
    }
}

/* A tick for each second of the chosen species' swim, or for several if those would crowd. */
static void draw_ticks(Studio *studio, const BakedPath *baked)
{
    Ui *ui = studio->editor->ui;
    const float pace = preview_rules(studio->preview)->species[studio->species].pace;
    const float duration = baked->seconds * baked->span / baked->length / pace;
    const float points_a_second = pace * baked->length / baked->seconds * studio->viewport.zoom;
    int step = 1;
    while ((float)step * points_a_second < 14 || duration > (float)step * TICK_LIMIT) {
        step *= step == 1 ? 5 : 2;
        if ((float)step > duration) {
            return;
        }
    }
    for (int second = step; (float)second < duration; second += step) {
        Pose pose = path_pose_after(baked, (float)second * pace);
        pose.at = viewport_to_window(&studio->viewport, pose.at);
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

static void draw_advice(Studio *studio, const AdviceList *list)
{
    Ui *ui = studio->editor->ui;
    for (const Advice *advice = list->items; advice < list->items + list->count; advice++) {
        const Vec2 at = viewport_to_window(&studio->viewport, advice->at);
        const Rect sign = rect_round(vec2_add(at, (Vec2){20, -20}), 24, 24);
        ui_line(ui, at, rect_centre(sign), 1.5F, UI_WARNING);
        ui_disc(ui, rect_centre(sign), 12, UI_WARNING);
        ui_icon(ui, (Rect){sign.x, sign.y - 1, sign.width, sign.height}, ICON_WARNING, UI_DEEP);
        ui_tip(ui, sign, advice->text);
    }
}

static const HeatPicture *heat_to_show(Studio *studio)
{
    HeatPicture *picture = &studio->heat;
    if (studio->showing_heat && (studio->heat_changes != studio->desk.changes ||
                                 picture->seat_count != preview_seats(studio->preview))) {
        studio->heat_changes = studio->desk.changes;
        picture->seat_count = preview_seats(studio->preview);
        desk_heat(&studio->desk, picture->seat_count, &picture->heat);
        heat_picture_paint(picture);
    }
    return studio->showing_heat ? picture : NULL;
}

static void draw_box_drag(Studio *studio)
{
    Ui *ui = studio->editor->ui;
    if (studio->drag.grip == GRIP_BOX && studio->drag.moved) {
        const Rect box = rect_between(ui->held_from, ui->pointer);
        ui_fill(ui, box, colour_fade(UI_ACCENT, 0.14F));
        ui_outline(ui, box, UI_ACCENT);
    }
}

void canvas_show(Studio *studio, Rect area)
{
    static void (*const draws[])(Studio *) = {
        [TOOL_SELECT] = select_tool_draw, [TOOL_NODE] = node_tool_draw, [TOOL_PEN] = pen_tool_draw};
    Ui *ui = studio->editor->ui;
    Viewport *viewport = &studio->viewport;
    const Rect clip = ui_set_clip(ui, area);
    viewport_steer(viewport, ui, area);
    answer_pointer(studio, area);
    timeline_swim(studio);

    const HeatPicture *heat = heat_to_show(studio);
    picture_stage(ui, viewport, studio->preview, heat);
    if (studio->snapping) {
        draw_grid(ui, viewport);
    }
    const bool pointing = studio->tool != TOOL_PEN && ui_hovers(ui, area);
    if (!studio->hiding_others) {
        draw_others(studio, pointing ? canvas_path_under(studio).path : NULL);
    }
    draw_selected(studio);
    const Walk current = desk_current(&studio->desk);
    if (current.path) {
        draw_ticks(studio, &current.study->baked);
    }
    viewport_enter(viewport, ui);
    preview_draw_fish(studio->preview, ui->list);
    ui_set_clip(ui, area);
    if (heat) {
        picture_shares(ui, viewport, heat);
    }
    if (current.path && studio->pen.state == PEN_UP) {
        draw_advice(studio, &current.study->advice);
    }
    draws[studio->tool](studio);
    draw_box_drag(studio);
    ui_set_clip(ui, clip);

    const Vec2 pointer = studio_pointer(studio);
    snprintf(studio->editor->readout, sizeof studio->editor->readout, "%.0f, %.0f      %.0f%%",
             pointer.x, pointer.y, 100 * viewport->zoom);
}
