#include "tools/editors/shared/colour_picker.h"

#include "common/ui/paint.h"

enum { HUE_WIDTH = 18 };

static uint8_t channel_of(Hsv hsv, float phase)
{
    /* Each channel is one trapezium round the six sectors of hue, shifted by its phase. */
    const float sector = fmodf(phase + hsv.hue * 6, 6);
    return (uint8_t)roundf(255 * hsv.value *
                           (1 - hsv.saturation * clamp(fminf(sector, 4 - sector), 0, 1)));
}

static Colour colour_of(Hsv hsv)
{
    return (Colour){channel_of(hsv, 5), channel_of(hsv, 3), channel_of(hsv, 1), 0xFF};
}

/* Grey has no hue and black no saturation, so the picker keeps its own until the colour really
 * changes. */
static void follow_colour(Hsv *hsv, Colour colour)
{
    const Colour shown = colour_of(*hsv);
    if (shown.red == colour.red && shown.green == colour.green && shown.blue == colour.blue) {
        return;
    }
    const float red = colour.red;
    const float green = colour.green;
    const float blue = colour.blue;
    const float most = fmaxf(red, fmaxf(green, blue));
    const float chroma = most - fminf(red, fminf(green, blue));
    hsv->value = most / 255;
    hsv->saturation = most > 0 ? chroma / most : 0;
    if (chroma > 0) {
        float sector = (red - green) / chroma + 4;
        if (most == red) {
            sector = (green - blue) / chroma;
        } else if (most == green) {
            sector = (blue - red) / chroma + 2;
        }
        hsv->hue = fmodf(sector + 6, 6) / 6;
    }
}

static void draw_picker(Ui *ui, Rect square, Rect hues, Hsv hsv)
{
    /* The UI has no gradients, so columns give the saturation, and rows of black over them the
     * value. */
    for (int x = 0; x < (int)square.width; x++) {
        ui_fill(ui, (Rect){square.x + (float)x, square.y, 1, square.height},
                colour_of((Hsv){hsv.hue, (float)x / square.width, 1}));
    }
    for (int y = 0; y < (int)square.height; y++) {
        const float share = (float)y / square.height;
        ui_fill(ui, (Rect){square.x, square.y + (float)y, square.width, 1},
                colour_fade(COLOUR(0), share));
        ui_fill(ui, (Rect){hues.x, hues.y + (float)y, hues.width, 1},
                colour_of((Hsv){share, 1, 1}));
    }
    const Vec2 at = {square.x + square.width * hsv.saturation,
                     square.y + square.height * (1 - hsv.value)};
    ui_disc(ui, at, 6.5F, UI_DEEP);
    ui_disc(ui, at, 5.5F, WHITE);
    ui_disc(ui, at, 4, colour_of(hsv));
    const Rect mark = {hues.x - 2, roundf(hues.y + hues.height * hsv.hue) - 2, hues.width + 4, 4};
    ui_outline(ui, mark, WHITE);
}

bool colour_picker_show(Ui *ui, Rect rect, Hsv *hsv, Colour *colour)
{
    const Rect hues = rect_cut_right(&rect, HUE_WIDTH);
    rect_cut_right(&rect, 8);
    follow_colour(hsv, *colour);
    const float down = clamp((ui->pointer.y - rect.y) / rect.height, 0, 1);
    const bool in_square = ui_touch(ui, ui_id(ui, "shades"), rect).held;
    const bool in_hues = ui_touch(ui, ui_id(ui, "hues"), hues).held;
    if (in_square) {
        hsv->saturation = clamp((ui->pointer.x - rect.x) / rect.width, 0, 1);
        hsv->value = 1 - down;
    }
    if (in_hues) {
        hsv->hue = down;
    }
    *colour = colour_of(*hsv);
    ui_tip(ui, rect, "How pale and how dark it is");
    ui_tip(ui, hues, "Its hue");
    draw_picker(ui, rect, hues, *hsv);
    return in_square || in_hues;
}
