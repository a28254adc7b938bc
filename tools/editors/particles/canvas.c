/* The middle of the window: the effect over a scene, and the chosen emitter's guides. */
#include <stdio.h>

#include "app/preview/preview_view.h"
#include "particles/lib/keys.h"
#include "tools/editors/particles/dial.h"
#include "tools/editors/particles/view.h"

enum { FAN_RADIUS = 84, HUB_SIZE = 24 };

static void draw_particles(EffectView *view)
{
    Ui *ui = view->editor->ui;
    const Rect clip = viewport_enter_stage(&view->viewport, ui);
    particles_draw(view->player.particles, ui->list);
    ui_set_clip(ui, clip);
}

static void draw_stage(EffectView *view)
{
    Ui *ui = view->editor->ui;
    if (!effect_game_is_fishing(view->game)) {
        preview_view_draw_still(preview_still(view->preview, view->game, NULL), ui, &view->viewport,
                                view->shade / 100);
        draw_particles(view);
        return;
    }
    preview_view_draw_ground(view->preview, ui, &view->viewport, view->shade / 100);
    /* As in the game, a scene's ambience lies beneath the seats, and other effects over them. */
    if (view->ambient) {
        draw_particles(view);
    }
    if (view->toggles[TOGGLE_SEATS]) {
        preview_view_draw_seats(view->preview, ui, &view->viewport);
    }
    if (!view->ambient) {
        draw_particles(view);
    }
}

static void draw_bounds(EffectView *view)
{
    Ui *ui = view->editor->ui;
    const Vec2 home = player_place(&view->player);
    const Rect reach =
        rect_between(vec2_add(home, view->stats.least), vec2_add(home, view->stats.most));
    const Rect box = viewport_rect(&view->viewport, reach);
    char size[48];
    snprintf(size, sizeof size, "%.0f × %.0f px", reach.width, reach.height);
    ui_outline(ui, box, UI_ACCENT);
    ui_label(ui, (Rect){box.x + 6, box.y, 160, UI_ROW}, size);
}

/* Shows a handle at `offset` pixels of the stage from the emitter. True if it is dragged. */
static bool drag_handle(EffectView *view, const char *tip, Vec2 offset)
{
    const Vec2 at =
        viewport_to_window(&view->viewport, vec2_add(player_place(&view->player), offset));
    const UiTouch touch = dial_handle(view->editor->ui, tip, at, UI_ACCENT, tip);
    return touch.held && vec2_length(touch.moved) > 0;
}

static float whole_pixels(float length)
{
    return fminf(roundf(fabsf(length)), key_named("shape", NULL)->high);
}

static void show_ring(EffectView *view, Vec2 centre, Vec2 pointed)
{
    Ui *ui = view->editor->ui;
    Vec2 *extent = &view->draft.extent;
    dial_arc(ui, centre, extent->x * view->viewport.zoom, 0, 2 * PI, 1, UI_ACCENT);
    dial_arc(ui, centre, extent->y * view->viewport.zoom, 0, 2 * PI, 1.5F, UI_ACCENT);
    if (drag_handle(view, "The ring's outer radius",
                    vec2_scale(vec2_from_angle(PI / 8), extent->y))) {
        extent->y = whole_pixels(vec2_length(pointed));
        extent->x = fminf(extent->x, extent->y);
    }
    if (drag_handle(view, "The ring's inner radius",
                    vec2_scale(vec2_from_angle(PI * 7 / 8), extent->x))) {
        extent->x = whole_pixels(vec2_length(pointed));
        extent->y = fmaxf(extent->x, extent->y);
    }
}

static void show_guides(EffectView *view, Vec2 centre, Vec2 pointed)
{
    Ui *ui = view->editor->ui;
    Emitter *draft = &view->draft;
    const Vec2 half = vec2_scale(draft->extent, view->viewport.zoom / 2);
    dial_show(ui, (DirectionDial){"stage", centre, FAN_RADIUS, .colour = GUIDE_COLOUR},
              &draft->direction, &draft->spread);
    if (draft->shape == SHAPE_RING) {
        show_ring(view, centre, pointed);
    } else if (draft->shape != SHAPE_POINT) {
        const Rect box = rect_between(vec2_subtract(centre, half), vec2_add(centre, half));
        ui_outline(ui, rect_inset(box, -1, -1), UI_ACCENT);

        /* On a tiny shape the handle would be in the way of the emitter itself. */
        const char *tip = "The size of the shape";
        if ((vec2_length(half) > HUB_SIZE / 2.0F || ui->held == ui_id(ui, tip)) &&
            drag_handle(view, tip, vec2_scale(draft->extent, 0.5F))) {
            draft->extent.x = whole_pixels(2 * pointed.x);
            draft->extent.y = draft->shape == SHAPE_BOX ? whole_pixels(2 * pointed.y) : 0;
        }
    }
    dial_arc(ui, centre, 8, 0, 2 * PI, 4, UI_DEEP);
    dial_arc(ui, centre, 8, 0, 2 * PI, 2, WHITE);
}

static void drag_emitter(EffectView *view, Rect area, Rect hub, Vec2 pointer)
{
    Ui *ui = view->editor->ui;
    EffectPlayer *player = &view->player;
    const UiTouch touch = ui_touch(ui, ui_id(ui, "stage"), area);
    const bool on_hub = rect_holds(hub, ui->pointer);
    if (touch.pressed) {
        /* Taken by its hub, the emitter does not jump to the pointer. */
        view->grip = on_hub ? vec2_subtract(player->home, pointer) : (Vec2){0, 0};
    }
    if (touch.held) {
        player->home = vec2_add(pointer, view->grip);
        if (view->toggles[TOGGLE_PAUSE]) {
            player_seek(player, fmin(player->time, 2 * view->stats.span));
        } else if (touch.pressed && !on_hub && isfinite(effect_length(&player->effect))) {
            view_replay(view);
        }
    }
    if (touch.held || touch.hovered) {
        if (touch.held || on_hub) {
            ui->cursor = UI_MOVE;
        }
        view->editor->hint =
            "Click or drag to try the effect somewhere else. Yellow handles aim it, and blue ones "
            "size its shape.";
    }
}

void effect_canvas_show(EffectView *view, Rect area)
{
    Editor *editor = view->editor;
    Ui *ui = editor->ui;
    const Rect clip = ui_set_clip(ui, area);
    viewport_steer(&view->viewport, ui, area);
    draw_stage(view);

    const Vec2 place = player_place(&view->player);
    const Vec2 centre = viewport_to_window(&view->viewport, place);
    const Vec2 pointer = viewport_to_stage(&view->viewport, ui->pointer);
    if (view->toggles[TOGGLE_BOUNDS]) {
        draw_bounds(view);
    }
    if (view->toggles[TOGGLE_GUIDES]) {
        show_guides(view, centre, vec2_subtract(pointer, place));
    }
    drag_emitter(view, area, rect_round(centre, HUB_SIZE, HUB_SIZE), pointer);
    snprintf(editor->readout, sizeof editor->readout, "Emitter at %.0f, %.0f    Zoom %.0f%%",
             place.x, place.y, view->viewport.zoom * 100);
    ui_set_clip(ui, clip);
}
