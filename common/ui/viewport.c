#include "common/ui/viewport.h"

#include "common/ui/paint.h"

static const float LEAST_ZOOM = 0.01F;
static const float GREATEST_ZOOM = 16;
static const float ZOOM_A_NOTCH = 1.2F;
static const float FIT_MARGIN = 16;

void viewport_fit(Viewport *viewport, Rect on_stage)
{
    const Rect room = rect_inset(viewport->area, FIT_MARGIN, FIT_MARGIN);
    viewport->fitted = on_stage;
    viewport->centre = rect_centre(on_stage);
    viewport->zoom =
        clamp(fminf(room.width / fmaxf(on_stage.width, 1), room.height / fmaxf(on_stage.height, 1)),
              LEAST_ZOOM, GREATEST_ZOOM);
}

void viewport_zoom(Viewport *viewport, Vec2 in_window, float factor)
{
    /* The point of the stage that is under `in_window` stays there. */
    const Vec2 before = viewport_to_stage(viewport, in_window);
    viewport->zoom = clamp(viewport->zoom * factor, LEAST_ZOOM, GREATEST_ZOOM);
    viewport->centre =
        vec2_add(viewport->centre, vec2_subtract(before, viewport_to_stage(viewport, in_window)));
    viewport->fitted = (Rect){0};
}

static void pan(Viewport *viewport, Vec2 points)
{
    viewport->centre = vec2_subtract(viewport->centre, vec2_scale(points, 1 / viewport->zoom));
    viewport->fitted = (Rect){0};
}

static void drag_with(Viewport *viewport, Ui *ui, UiButton button)
{
    const UiId id = ui_id(ui, "pan");
    /* The left button is the tool's, unless Space was down when the drag began. */
    if (button == UI_LEFT && ui->held != id && !(ui->modifiers & UI_SPACE)) {
        return;
    }
    const UiTouch touch = ui_touch_with(ui, id, viewport->area, button);
    if (touch.held) {
        pan(viewport, touch.moved);
        /* So that the next pass sees only what has moved since this one. */
        ui->held_from = ui->pointer;
        ui->cursor = UI_MOVE;
    }
}

void viewport_steer(Viewport *viewport, Ui *ui, Rect area)
{
    viewport->area = area;
    /* A fitted view follows the window's size until the user zooms or pans. */
    if (viewport->fitted.width > 0 || viewport->zoom == 0) {
        viewport_fit(viewport, viewport->fitted.width > 0 ? viewport->fitted : STAGE_RECT);
    }
    if (ui->event.kind == UI_WHEEL && ui_hovers(ui, area)) {
        const Vec2 wheel = ui->event.wheel;
        if (ui->modifiers & UI_SHIFT || wheel.x != 0) {
            pan(viewport, (Vec2){(wheel.y - wheel.x) * 60, 0});
        } else {
            viewport_zoom(viewport, ui->pointer, powf(ZOOM_A_NOTCH, wheel.y));
        }
        ui_take_event(ui);
    }
    drag_with(viewport, ui, UI_LEFT);
    drag_with(viewport, ui, UI_MIDDLE);
    drag_with(viewport, ui, UI_RIGHT);
}

Vec2 viewport_to_window(const Viewport *viewport, Vec2 on_stage)
{
    return vec2_add(rect_centre(viewport->area),
                    vec2_scale(vec2_subtract(on_stage, viewport->centre), viewport->zoom));
}

Vec2 viewport_to_stage(const Viewport *viewport, Vec2 in_window)
{
    return vec2_add(
        viewport->centre,
        vec2_scale(vec2_subtract(in_window, rect_centre(viewport->area)), 1 / viewport->zoom));
}

Rect viewport_rect(const Viewport *viewport, Rect on_stage)
{
    const Vec2 corner = viewport_to_window(viewport, (Vec2){on_stage.x, on_stage.y});
    return (Rect){corner.x, corner.y, on_stage.width * viewport->zoom,
                  on_stage.height * viewport->zoom};
}

void viewport_enter(const Viewport *viewport, Ui *ui)
{
    DrawView view = draw_list_view(ui->list);
    view.origin = vec2_scale(viewport_to_window(viewport, (Vec2){0, 0}), ui->scale);
    view.scale = viewport->zoom * ui->scale;
    draw_list_set_view(ui->list, view);
}

Rect viewport_enter_stage(const Viewport *viewport, Ui *ui)
{
    const Rect clip = ui_set_clip(ui, rect_overlap(ui->clip, viewport_rect(viewport, STAGE_RECT)));
    viewport_enter(viewport, ui);
    return clip;
}
