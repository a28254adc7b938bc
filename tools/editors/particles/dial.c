#include "tools/editors/particles/dial.h"

#include "common/ui/paint.h"

enum { HANDLE_SIZE = 16, COARSE_DEGREES = 15 };

static Vec2 on_circle(Vec2 centre, float radius, float angle)
{
    return vec2_add(centre, vec2_scale(vec2_from_angle(angle), radius));
}

void dial_arc(Ui *ui, Vec2 centre, float radius, float from, float sweep, float width,
              Colour colour)
{
    const int lines = (int)ceilf(sweep / RADIANS(5));
    for (int i = 0; i < lines; i++) {
        ui_line(ui, on_circle(centre, radius, from + sweep * (float)i / (float)lines),
                on_circle(centre, radius, from + sweep * (float)(i + 1) / (float)lines), width,
                colour);
    }
}

UiTouch dial_handle(Ui *ui, const char *name, Vec2 at, Colour colour, const char *tip)
{
    const Rect rect = rect_round(at, HANDLE_SIZE, HANDLE_SIZE);
    const UiTouch touch = ui_touch(ui, ui_id(ui, name), rect);
    const bool lit = touch.hovered || touch.held;
    ui_tip(ui, rect, tip);
    ui_disc(ui, at, lit ? 7 : 6, UI_DEEP);
    ui_disc(ui, at, lit ? 5.5F : 4.5F, lit ? WHITE : colour);
    return touch;
}

static bool is_dragged(UiTouch touch)
{
    return touch.held && vec2_length(touch.moved) > 0;
}

static float on_degree(const Ui *ui, float angle)
{
    const float step = ui->modifiers & UI_CTRL ? COARSE_DEGREES : 1;
    return RADIANS(roundf(angle / RADIANS(step)) * step);
}

static void draw_fan(Ui *ui, DirectionDial dial, float direction, float spread)
{
    const float reach = dial.radius * 0.62F;
    const float from = direction - spread / 2;
    if (dial.faced) {
        ui_disc(ui, dial.centre, dial.radius + 5, UI_DEEP);
        dial_arc(ui, dial.centre, dial.radius + 5, 0, 2 * PI, 1.5F, UI_EDGE);
    }
    /* On the stage, inner rings would hide the particles. */
    for (int ring = 1; dial.faced && ring < 4; ring++) {
        dial_arc(ui, dial.centre, reach * (float)ring / 4, from, spread, 1,
                 colour_fade(dial.colour, 0.35F));
    }
    dial_arc(ui, dial.centre, reach, from, spread, 1.5F, colour_fade(dial.colour, 0.9F));
    for (int side = 0; side < 2 && spread < RADIANS(359.5F); side++) {
        ui_line(ui, dial.centre, on_circle(dial.centre, reach, from + spread * (float)side), 1,
                dial.colour);
    }
    ui_line(ui, dial.centre, on_circle(dial.centre, dial.radius, direction), 2, dial.colour);
}

void dial_show(Ui *ui, DirectionDial dial, float *direction, float *spread)
{
    /* The form and the stage each show a dial, whose handles must not share ids. */
    const uint64_t scope = ui->scope;
    ui->scope = ui_id(ui, dial.name);
    draw_fan(ui, dial, *direction, *spread);
    const float pointed = vec2_angle(vec2_subtract(ui->pointer, dial.centre));
    bool turned = is_dragged(dial_handle(ui, "tip", on_circle(dial.centre, dial.radius, *direction),
                                         dial.colour, "Drag to aim the particles"));
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 at =
            on_circle(dial.centre, dial.radius * 0.62F, *direction + *spread / 2 * (float)side);
        if (is_dragged(dial_handle(ui, side < 0 ? "left" : "right", at, dial.colour,
                                   "Drag to open or close the fan"))) {
            const float wide = 2 * fabsf(angle_wrap(pointed - *direction));
            /* Nearly all the way round snaps to a whole circle. */
            *spread = wide > RADIANS(350) ? RADIANS(360.0F) : on_degree(ui, wide);
        }
    }
    if (dial.faced) {
        const Rect face = rect_round(dial.centre, 2 * dial.radius, 2 * dial.radius);
        turned |= ui_touch(ui, ui_id(ui, "face"), face).held;
    }
    if (turned) {
        *direction = on_degree(ui, pointed);
    }
    ui->scope = scope;
}
