/* Selects whole paths, and moves, turns and scales them. */
#include "tools/editors/paths/studio.h"

enum { FRAME_MARGIN = 10, STALK = 26, TURN_STEP_DEGREES = 15 };

static const float LEAST_SCALE = 0.02F;

/* 0 to 3 are the corners, and 4 to 7 the middles of the sides, as shares of the frame. */
static const Vec2 KNOBS[] = {{0, 0},    {1, 0},    {0, 1},    {1, 1},
                             {0.5F, 0}, {0.5F, 1}, {0, 0.5F}, {1, 0.5F}};

enum { KNOB_COUNT = sizeof KNOBS / sizeof *KNOBS };

static Vec2 point_of(Rect rect, Vec2 share)
{
    return (Vec2){rect.x + rect.width * share.x, rect.y + rect.height * share.y};
}

static Rect frame_of(const Studio *studio)
{
    const Rect frame = viewport_rect(&studio->viewport, desk_bounds(&studio->desk));
    return rect_inset(frame, -FRAME_MARGIN, -FRAME_MARGIN);
}

static Vec2 turning_knob(Rect frame)
{
    return (Vec2){rect_centre(frame).x, frame.y - STALK};
}

static bool is_near(const Ui *ui, Vec2 at)
{
    return vec2_length(vec2_subtract(ui->pointer, at)) <= GRAB_POINTS + 1;
}

/* Whether the pointer is on a knob of the frame, which it then puts into the drag. */
static bool find_knob(Studio *studio)
{
    const Ui *ui = studio->editor->ui;
    Drag *drag = &studio->drag;
    if (!desk_current(&studio->desk).path) {
        return false;
    }
    const Rect bounds = desk_bounds(&studio->desk);
    const Rect frame = frame_of(studio);
    if (is_near(ui, turning_knob(frame))) {
        drag->grip = GRIP_TURN;
        drag->pivot = rect_centre(bounds);
    }
    for (size_t i = 0; i < KNOB_COUNT; i++) {
        if (is_near(ui, point_of(frame, KNOBS[i]))) {
            drag->grip = GRIP_SCALE;
            drag->anchor = point_of(bounds, KNOBS[i]);
            drag->pivot = point_of(bounds, (Vec2){1 - KNOBS[i].x, 1 - KNOBS[i].y});
        }
    }
    return drag->grip != GRIP_NONE;
}

static void press(Studio *studio, unsigned clicks)
{
    const bool adding = studio->editor->ui->modifiers & UI_SHIFT;
    Drag *drag = &studio->drag;
    const Walk walk = canvas_path_under(studio);
    if (!walk.path) {
        drag->grip = GRIP_BOX;
    } else if (adding && walk.study->selected) {
        desk_deselect(&studio->desk, walk);
    } else if (clicks == 2) {
        studio_use_tool(studio, TOOL_NODE);
    } else {
        desk_select(&studio->desk, walk, adding || walk.study->selected);
        drag->grip = GRIP_PATHS;
        drag->anchor = walk.path->nodes[0].at;
    }
}

static float factor_of(float now, float before)
{
    return fabsf(before) < 1 ? 1 : copysignf(fmaxf(fabsf(now / before), LEAST_SCALE), now / before);
}

static Transform scaling(const Studio *studio)
{
    const Drag *drag = &studio->drag;
    const Vec2 moved = vec2_subtract(studio_pointer(studio), drag->from);
    const Vec2 before = vec2_subtract(drag->anchor, drag->pivot);
    const Vec2 now = vec2_subtract(studio_snap(studio, vec2_add(drag->anchor, moved)), drag->pivot);
    Vec2 factors = {factor_of(now.x, before.x), factor_of(now.y, before.y)};
    if (studio->editor->ui->modifiers & UI_CTRL) {
        factors.x = factors.y = fabsf(before.x) > fabsf(before.y) ? factors.x : factors.y;
    }
    return transform_scaling(drag->pivot, factors);
}

static Transform turning(const Studio *studio)
{
    const Drag *drag = &studio->drag;
    const float angle = vec2_angle(vec2_subtract(studio_pointer(studio), drag->pivot)) -
                        vec2_angle(vec2_subtract(drag->from, drag->pivot));
    const float step = RADIANS(TURN_STEP_DEGREES);
    const bool stepping = studio->editor->ui->modifiers & UI_CTRL;
    return transform_turning(drag->pivot, stepping ? roundf(angle / step) * step : angle);
}

/* As in Inkscape: the paths that lie wholly within the box. */
static void select_box(Studio *studio)
{
    const Rect box = rect_between(studio->drag.from, studio_pointer(studio));
    if (!(studio->editor->ui->modifiers & UI_SHIFT)) {
        desk_select_none(&studio->desk);
    }
    for (Walk walk = {0}; desk_next(&studio->desk, &walk);) {
        const Rect bounds = walk.study->bounds;
        if (rect_holds(box, point_of(bounds, KNOBS[0])) &&
            rect_holds(box, point_of(bounds, KNOBS[3]))) {
            desk_select(&studio->desk, walk, true);
        }
    }
}

void select_tool_touch(Studio *studio, UiTouch touch)
{
    const Drag *drag = &studio->drag;
    studio->editor->hint =
        "Click or box paths, Shift adds.  Drag them to move, a square to scale, the round knob to "
        "turn; Ctrl keeps it straight.";
    if (touch.hovered && (touch.pressed || !touch.held) && find_knob(studio)) {
        studio->editor->ui->cursor = UI_MOVE;
    } else if (touch.pressed) {
        press(studio, touch.clicks);
    }
    if (drag->grip == GRIP_BOX) {
        if (touch.released) {
            select_box(studio);
        }
    } else if (drag->grip != GRIP_NONE && drag->moved) {
        desk_rewind(&studio->desk);
        edit_try_transform(&studio->desk, false,
                           drag->grip == GRIP_SCALE  ? scaling(studio)
                           : drag->grip == GRIP_TURN ? turning(studio)
                                                     : transform_moving(vec2_subtract(
                                                           canvas_carry(studio), drag->anchor)));
    }
}

void select_tool_draw(Studio *studio)
{
    Ui *ui = studio->editor->ui;
    if (!desk_current(&studio->desk).path || studio->drag.moved) {
        return;
    }
    const Rect frame = frame_of(studio);
    ui_outline(ui, rect_round(rect_centre(frame), roundf(frame.width), roundf(frame.height)),
               colour_fade(UI_ACCENT, 0.8F));
    ui_line(ui, point_of(frame, KNOBS[4]), turning_knob(frame), 1, UI_ACCENT);
    ui_disc(ui, turning_knob(frame), 6.5F, UI_DEEP);
    ui_disc(ui, turning_knob(frame), 5, UI_ACCENT);
    for (size_t i = 0; i < KNOB_COUNT; i++) {
        const Rect knob = rect_round(point_of(frame, KNOBS[i]), 10, 10);
        ui_fill(ui, knob, UI_DEEP);
        ui_fill(ui, rect_inset(knob, 1, 1), WHITE);
    }
}
