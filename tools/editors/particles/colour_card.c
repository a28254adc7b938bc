/* The gradient of colours over a particle's life, and a picker for its chosen key. */
#include <stdio.h>

#include "common/base/number.h"
#include "common/base/text.h"
#include "tools/editors/particles/view.h"

enum { CHANNELS = 3, BAR_HEIGHT = 36, STRIPE_HEIGHT = 22 };

static uint32_t key_under(const Ui *ui, Rect bar, const Curve *curve)
{
    uint32_t nearest = CURVE_KEY_LIMIT;
    float least = GRAB_POINTS + 1;
    for (uint32_t i = 0; i < curve->count; i++) {
        const float distance = fabsf(bar.x + bar.width * curve->times[i] - ui->pointer.x);
        if (distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

static void draw_bar(Ui *ui, Rect bar, const Curve *channels, uint32_t chosen)
{
    for (int x = 0; x < (int)bar.width; x++) {
        ui_fill(ui, (Rect){bar.x + (float)x, bar.y, 1, STRIPE_HEIGHT},
                gradient_at(channels, (float)x / bar.width));
    }
    for (uint32_t i = 0; i < channels->count; i++) {
        const Vec2 at = {roundf(bar.x + bar.width * channels->times[i]), bar.y + STRIPE_HEIGHT + 3};
        ui_disc(ui, at, 9, UI_PANEL);
        ui_disc(ui, at, 8, i == chosen ? GUIDE_COLOUR : UI_DIM);
        ui_disc(ui, at, 6, UI_DEEP);
        ui_disc(ui, at, 5, gradient_at(channels, channels->times[i]));
    }
}

static bool show_code(EffectView *view, Rect rect, Colour *colour)
{
    Ui *ui = view->editor->ui;
    char code[32];
    snprintf(code, sizeof code, "#%02x%02x%02x", colour->red, colour->green, colour->blue);
    ui_tip(ui, rect, "The chosen key's colour, as #rrggbb");
    if (!ui_field(ui, rect, "Colour", code, sizeof code)) {
        return false;
    }
    const char *typed = text_trim(text_fold(code));
    uint32_t rgb = 0;
    Error error;
    /* The '#' may be left out. */
    const bool ok =
        number_read_colour(file_path("#%s", typed + (*typed == '#')).text, &rgb, &error);
    effect_view_report(view, ok, &error);
    if (ok) {
        *colour = COLOUR(rgb);
    }
    return ok;
}

void colour_card_show(EffectView *view, Rect area)
{
    Ui *ui = view->editor->ui;
    Curve *channels = view->draft.channels;
    const CardCurves keys = {CARD_COLOUR, channels, CHANNELS};
    ui->scope = ui_id(ui, "colour");
    card_show_title(ui, &area, "Colour", "Tints the sprite, from birth to death",
                    &view->draft.colour_variation);
    Rect row = rect_cut_bottom(&area, UI_ROW);
    const Rect bar = rect_inset(rect_cut_top(&area, BAR_HEIGHT), GRAB_POINTS, 0);

    const uint32_t count = channels->count;
    card_touch_keys(view, keys, bar, key_under(ui, bar, channels));
    card_show_time(view, keys, &row);
    const uint32_t chosen = view->keys[CARD_COLOUR];
    Colour colour = gradient_at(channels, channels->times[chosen]);
    bool changed = channels->count > count; /* a new key takes the nearest whole colour */
    changed |= colour_picker_show(ui, rect_inset(area, GRAB_POINTS, 8), &view->hsv, &colour);
    changed |= show_code(view, row, &colour);
    if (changed) {
        channels[0].values[chosen] = colour.red;
        channels[1].values[chosen] = colour.green;
        channels[2].values[chosen] = colour.blue;
    }
    draw_bar(ui, bar, channels, chosen);
    ui->scope = 0;
}

Colour gradient_at(const Curve *channels, float time)
{
    return (Colour){(uint8_t)roundf(curve_at(&channels[0], time)),
                    (uint8_t)roundf(curve_at(&channels[1], time)),
                    (uint8_t)roundf(curve_at(&channels[2], time)), 0xFF};
}
