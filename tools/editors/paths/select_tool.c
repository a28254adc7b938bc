/* Selects whole paths, and moves, turns and scales them. */
#include "common/base/memory.h"
#include "tools/editors/paths/view.h"

enum { FRAME_MARGIN = 10, STALK = 26, TURN_STEP_DEGREES = 15 };

static const float LEAST_SCALE = 0.02F;

/* 0 to 3 are the corners, and 4 to 7 the middles of the sides, as shares of the frame. */
static const Vec2 KNOBS[] = {{0, 0},    {1, 0},    {0, 1},    {1, 1},
                             {0.5F, 0}, {0.5F, 1}, {0, 0.5F}, {1, 0.5F}};

enum { KNOB_COUNT = COUNT_OF(KNOBS) };

static Vec2 point_of(Rect rect, Vec2 share)
{
    return (Vec2){rect.x + rect.width * share.x, rect.y + rect.height * share.y};
}

static Rect frame_of(const PathView *view)
{
    const Rect frame = viewport_rect(&view->viewport, model_bounds(&view->model));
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
static bool find_knob(PathView *view)
{
    const Ui *ui = view->editor->ui;
    Drag *drag = &view->drag;
    if (!model_current(&view->model).path) {
        return false;
    }
    const Rect bounds = model_bounds(&view->model);
    const Rect frame = frame_of(view);
    if (is_near(ui, turning_knob(frame))) {
        drag->grip = GRIP_TURN;
        drag->pivot = rect_centre(bounds);
    }
    for (size_t i = 0; i < KNOB_COUNT; i++) {
        if (is_near(ui, point_of(frame, KNOBS[i]))) {
            drag->grip = GRIP_SCALE;
            drag->anchor = point_of(bounds, KNOBS[i]);
            /* The knob opposite stays where it is. */
            drag->pivot = point_of(bounds, (Vec2){1 - KNOBS[i].x, 1 - KNOBS[i].y});
        }
    }
    return drag->grip != GRIP_NONE;
}

static void press(PathView *view, unsigned clicks)
{
    const bool adding = view->editor->ui->modifiers & UI_SHIFT;
    Drag *drag = &view->drag;
    const PathCursor cursor = canvas_path_under(view);
    if (!cursor.path) {
        drag->grip = GRIP_BOX;
    } else if (adding && cursor.analysis->selected) {
        model_deselect(&view->model, cursor);
    } else if (clicks == 2) {
        view_use_tool(view, TOOL_NODE);
    } else {
        /* Pressing a path that is selected keeps the others, so that all can be dragged. */
        model_select(&view->model, cursor, adding || cursor.analysis->selected);
        drag->grip = GRIP_PATHS;
        drag->anchor = cursor.path->nodes[0].at;
    }
}

/* A side with no length cannot be scaled, and none may be scaled to nothing. */
static float factor_of(float now, float before)
{
    return fabsf(before) < 1 ? 1 : copysignf(fmaxf(fabsf(now / before), LEAST_SCALE), now / before);
}

static PathTransform scaling(const PathView *view)
{
    const Drag *drag = &view->drag;
    const Vec2 moved = vec2_subtract(view_pointer(view), drag->from);
    const Vec2 before = vec2_subtract(drag->anchor, drag->pivot);
    const Vec2 now = vec2_subtract(view_snap(view, vec2_add(drag->anchor, moved)), drag->pivot);
    Vec2 factors = {factor_of(now.x, before.x), factor_of(now.y, before.y)};
    /* Ctrl keeps the proportions, by the axis along which the knob has the longer lever. */
    if (view->editor->ui->modifiers & UI_CTRL) {
        factors.x = factors.y = fabsf(before.x) > fabsf(before.y) ? factors.x : factors.y;
    }
    return path_transform_scaling(drag->pivot, factors);
}

static PathTransform turning(const PathView *view)
{
    const Drag *drag = &view->drag;
    const float angle = vec2_angle(vec2_subtract(view_pointer(view), drag->pivot)) -
                        vec2_angle(vec2_subtract(drag->from, drag->pivot));
    const float step = RADIANS(TURN_STEP_DEGREES);
    const bool stepping = view->editor->ui->modifiers & UI_CTRL;
    return path_transform_turning(drag->pivot, stepping ? roundf(angle / step) * step : angle);
}

static PathTransform transform_of_drag(const PathView *view)
{
    switch (view->drag.grip) {
    case GRIP_SCALE:
        return scaling(view);
    case GRIP_TURN:
        return turning(view);
    default:
        return path_transform_moving(vec2_subtract(canvas_drag_target(view), view->drag.anchor));
    }
}

/* As in Inkscape: the paths that lie wholly within the box. */
static void select_box(PathView *view)
{
    const Rect box = rect_between(view->drag.from, view_pointer(view));
    if (!(view->editor->ui->modifiers & UI_SHIFT)) {
        model_select_none(&view->model);
    }
    for (PathCursor cursor = {0}; model_next(&view->model, &cursor);) {
        const Rect bounds = cursor.analysis->bounds;
        if (rect_holds(box, point_of(bounds, KNOBS[0])) &&
            rect_holds(box, point_of(bounds, KNOBS[3]))) {
            model_select(&view->model, cursor, true);
        }
    }
}

void select_tool_touch(PathView *view, UiTouch touch)
{
    const Drag *drag = &view->drag;
    view->editor->hint =
        "Click or box paths, Shift adds.  Drag them to move, a square to scale, the round knob to "
        "turn; Ctrl keeps it straight.";
    if (touch.hovered && (touch.pressed || !touch.held) && find_knob(view)) {
        view->editor->ui->cursor = UI_MOVE;
    } else if (touch.pressed) {
        press(view, touch.clicks);
    }
    if (drag->grip == GRIP_BOX) {
        if (touch.released) {
            select_box(view);
        }
    } else if (drag->grip != GRIP_NONE && drag->moved) {
        /* Each move starts again from where the drag began, so rounding never adds up. */
        model_rewind(&view->model);
        edit_try_transform(&view->model, false, transform_of_drag(view));
    }
}

void select_tool_draw(PathView *view)
{
    Ui *ui = view->editor->ui;
    if (!model_current(&view->model).path || view->drag.moved) {
        return;
    }
    const Rect frame = frame_of(view);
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
