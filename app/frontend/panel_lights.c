#include "app/frontend/panel_lights.h"

#include <math.h>

#include "app/games/shared/table.h"

/* It is no higher than the rim of a seat's panel, so it hides no figure. */
enum { LENGTH = 420, HEIGHT = 6, LAMP_PITCH = 22, STRIP_LENGTH = LENGTH - 3 * LAMP_PITCH - 10 };

/* An LED's light follows its number, and a screen's the square of it. The screen is also the dimmer
 * of the two, so it gets twice as much. */
static uint32_t on_screen(uint8_t level)
{
    return (uint32_t)fminf(sqrtf(2 * 255.0F * (float)level), 255);
}

static void draw_seat(const IoLights *lights, uint8_t seat, const Decor *decor, DrawList *out)
{
    const SeatLights *own = &lights->table.seats[seat];
    const Pose left =
        decor_shift(table_pose(lights->seat_count, seat), -LENGTH / 2.0F, -HEIGHT / 2.0F);
    decor_box(out, decor_shift(left, LENGTH / 2.0F, 0), (Vec2){LENGTH, HEIGHT}, COLOUR(0x04080F));
    for (unsigned led = 0; led < lights->segment_leds; led++) {
        const float pitch = (float)STRIP_LENGTH / (float)lights->segment_leds;
        const float middle = (float)led + 0.5F;
        const LedColour *colour =
            seat_lights_at(own, (uint8_t)(middle * 256 / (float)lights->segment_leds));
        decor_box(out, decor_shift(left, roundf(4 + middle * pitch), 0),
                  (Vec2){2 * floorf(pitch * 0.42F), HEIGHT},
                  COLOUR(on_screen(colour->red) << 16 | on_screen(colour->green) << 8 |
                         on_screen(colour->blue)));
    }
    const Colour lit[LIT_BUTTON_COUNT] = {COLOUR(0xFF4038), COLOUR(0x48B0FF), DECOR_GOLD};
    for (unsigned lamp = 0; lamp < LIT_BUTTON_COUNT; lamp++) {
        const Pose at = decor_shift(left, STRIP_LENGTH + 20 + (float)lamp * LAMP_PITCH, 0);
        decor_rounded(decor, out, at, (Vec2){18, HEIGHT}, 3,
                      own->buttons & BUTTON_FIRE << lamp ? lit[lamp] : COLOUR(0x2C3440));
    }
}

void panel_lights_draw(const IoLights *lights, const Decor *decor, DrawList *out)
{
    for (uint8_t seat = 0; table_has_layout(lights->seat_count) && seat < lights->seat_count;
         seat++) {
        draw_seat(lights, seat, decor, out);
    }
}
