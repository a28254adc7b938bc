/* The middle of the window: the effect over a scene, and the chosen emitter's guides. */
#include <stdio.h>

#include "app/preview/preview_view.h"
#include "particles/lib/keys.h"
#include "tools/editors/particles/dial.h"
#include "tools/editors/particles/studio.h"

enum { FAN_RADIUS = 84, HUB_SIZE = 24 };

static void draw_particles(Studio *studio)
{
    Ui *ui = studio->editor->ui;
    const Rect clip = viewport_enter_stage(&studio->viewport, ui);
    particles_draw(studio->player.particles, ui->list);
    ui_set_clip(ui, clip);
}

static void draw_stage(Studio *studio)
{
    Ui *ui = studio->editor->ui;
    preview_view_draw_ground(studio->preview, ui, &studio->viewport, studio->shade / 100);
    if (studio->ambient) {
        draw_particles(studio);
    }
    if (studio->toggles[TOGGLE_SEATS]) {
        preview_view_draw_seats(studio->preview, ui, &studio->viewport);
    }
    if (!studio->ambient) {
        draw_particles(studio);
    }
}

static void draw_bounds(Studio *studio)
{
    Ui *ui = studio->editor->ui;
    const Vec2 home = player_place(&studio->player);
    const Rect reach =
        rect_between(vec2_add(home, studio->survey.least), vec2_add(home, studio->survey.most));
    const Rect box = viewport_rect(&studio->viewport, reach);
    char size[48];
    snprintf(size, sizeof size, "%.0f × %.0f px", reach.width, reach.height);
    ui_outline(ui, box, UI_ACCENT);
    ui_label(ui, (Rect){box.x + 6, box.y, 160, UI_ROW}, size);
}

/* Shows a handle at `offset` pixels of the stage from the emitter. True if it is dragged. */
static bool drag_handle(Studio *studio, const char *tip, Vec2 offset)
{
    const Vec2 at =
        viewport_to_window(&studio->viewport, vec2_add(player_place(&studio->player), offset));
    const UiTouch touch = dial_handle(studio->editor->ui, tip, at, UI_ACCENT, tip);
    return touch.held && vec2_length(touch.moved) > 0;
}

static float whole_pixels(float length)
{
    return fminf(roundf(fabsf(length)), key_named("shape", NULL)->high);
}

static void show_ring(Studio *studio, Vec2 centre, Vec2 pointed)
{
    Ui *ui = studio->editor->ui;
    Vec2 *extent = &studio->draft.extent;
    dial_arc(ui, centre, extent->x * studio->viewport.zoom, 0, 2 * PI, 1, UI_ACCENT);
    dial_arc(ui, centre, extent->y * studio->viewport.zoom, 0, 2 * PI, 1.5F, UI_ACCENT);
    if (drag_handle(studio, "The ring's outer radius",
                    vec2_scale(vec2_from_angle(PI / 8), extent->y))) {
        extent->y = whole_pixels(vec2_length(pointed));
        extent->x = fminf(extent->x, extent->y);
    }
    if (drag_handle(studio, "The ring's inner radius",
                    vec2_scale(vec2_from_angle(PI * 7 / 8), extent->x))) {
        extent->x = whole_pixels(vec2_length(pointed));
        extent->y = fmaxf(extent->x, extent->y);
    }
}

static void show_guides(Studio *studio, Vec2 centre, Vec2 pointed)
{
    Ui *ui = studio->editor->ui;
    Emitter *draft = &studio->draft;
    const Vec2 half = vec2_scale(draft->extent, studio->viewport.zoom / 2);
    dial_show(ui, (Dial){"stage", centre, FAN_RADIUS, .colour = GUIDE_COLOUR}, &draft->direction,
              &draft->spread);
    if (draft->shape == SHAPE_RING) {
        show_ring(studio, centre, pointed);
    } else if (draft->shape != SHAPE_POINT) {
        const Rect box = rect_between(vec2_subtract(centre, half), vec2_add(centre, half));
        ui_outline(ui, rect_inset(box, -1, -1), UI_ACCENT);

        /* On a tiny shape the handle would be in the way of the emitter itself. */
        const char *tip = "The size of the shape";
        if ((vec2_length(half) > HUB_SIZE / 2.0F || ui->held == ui_id(ui, tip)) &&
            drag_handle(studio, tip, vec2_scale(draft->extent, 0.5F))) {
            draft->extent.x = whole_pixels(2 * pointed.x);
            draft->extent.y = draft->shape == SHAPE_BOX ? whole_pixels(2 * pointed.y) : 0;
        }
    }
    dial_arc(ui, centre, 8, 0, 2 * PI, 4, UI_DEEP);
    dial_arc(ui, centre, 8, 0, 2 * PI, 2, WHITE);
}

static void carry_emitter(Studio *studio, Rect area, Rect hub, Vec2 pointer)
{
    Ui *ui = studio->editor->ui;
    Player *player = &studio->player;
    const UiTouch touch = ui_touch(ui, ui_id(ui, "stage"), area);
    const bool on_hub = rect_holds(hub, ui->pointer);
    if (touch.pressed) {
        studio->grip = on_hub ? vec2_subtract(player->home, pointer) : (Vec2){0, 0};
    }
    if (touch.held) {
        player->home = vec2_add(pointer, studio->grip);
        if (studio->toggles[TOGGLE_PAUSE]) {
            player_wind(player, fmin(player->time, 2 * studio->survey.span));
        } else if (touch.pressed && !on_hub && isfinite(effect_length(&player->effect))) {
            studio_replay(studio);
        }
    }
    if (touch.held || touch.hovered) {
        ui->cursor = touch.held || on_hub ? UI_MOVE : ui->cursor;
        studio->editor->hint =
            "Click or drag to try the effect somewhere else. Yellow handles aim it, and blue ones "
            "size its shape.";
    }
}

void canvas_show(Studio *studio, Rect area)
{
    Editor *editor = studio->editor;
    Ui *ui = editor->ui;
    const Rect clip = ui_set_clip(ui, area);
    viewport_steer(&studio->viewport, ui, area);
    draw_stage(studio);

    const Vec2 place = player_place(&studio->player);
    const Vec2 centre = viewport_to_window(&studio->viewport, place);
    const Vec2 pointer = viewport_to_stage(&studio->viewport, ui->pointer);
    if (studio->toggles[TOGGLE_BOUNDS]) {
        draw_bounds(studio);
    }
    if (studio->toggles[TOGGLE_GUIDES]) {
        show_guides(studio, centre, vec2_subtract(pointer, place));
    }
    carry_emitter(studio, area, rect_round(centre, HUB_SIZE, HUB_SIZE), pointer);
    snprintf(editor->readout, sizeof editor->readout, "Emitter at %.0f, %.0f    Zoom %.0f%%",
             place.x, place.y, studio->viewport.zoom * 100);
    ui_set_clip(ui, clip);
}
