#include "common/ui/stick.h"

/* In ticks. Whatever is held for longer than anyone would is taken to be stuck. */
enum { FIRST_REPEAT = 24, SLOW_PERIOD = 8, FAST_AFTER = 90, FAST_PERIOD = 3, STUCK_AFTER = 900 };

static bool repeats(const Stick *stick)
{
    const uint32_t ticks = stick->held_ticks;
    return stick->button & (BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN) &&
           ticks >= FIRST_REPEAT && ticks < STUCK_AFTER &&
           ticks % (ticks < FAST_AFTER ? SLOW_PERIOD : FAST_PERIOD) == 0;
}

StickMove stick_step(Stick *stick, const uint8_t held[SEAT_LIMIT],
                     const uint8_t pressed[SEAT_LIMIT])
{
    stick->button &= held[stick->seat];
    stick->held_ticks = stick->button ? stick->held_ticks + 1 : 0;
    unsigned acting = repeats(stick) ? stick->button : 0;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        if (pressed[seat]) {
            /* Of a diagonal, one direction. */
            acting = pressed[seat] & -(unsigned)pressed[seat];
            *stick = (Stick){seat, (uint8_t)acting, 0};
        }
    }
    return (StickMove){(acting == BUTTON_RIGHT) - (acting == BUTTON_LEFT),
                       (acting == BUTTON_DOWN) - (acting == BUTTON_UP), acting == BUTTON_FIRE,
                       acting == BUTTON_POWER};
}
