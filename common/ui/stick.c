#include "common/ui/stick.h"

#include "common/base/tick.h"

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
                     const uint8_t pressed[SEAT_LIMIT], Micros now)
{
    stick->button &= held[stick->seat];
    /* The ticks that make up for a stall come all at once, and would turn a tap into a hold. */
    const bool is_due = now - stick->pressed_at >= SECONDS(stick->held_ticks) / TICKS_PER_SECOND;
    stick->held_ticks = stick->button ? stick->held_ticks + is_due : 0;
    unsigned acting = is_due && repeats(stick) ? stick->button : 0;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        if (pressed[seat]) {
            /* Of a diagonal, one direction. */
            acting = pressed[seat] & -(unsigned)pressed[seat];
            *stick = (Stick){seat, (uint8_t)acting, now, 0};
        }
    }
    return (StickMove){(acting == BUTTON_RIGHT) - (acting == BUTTON_LEFT),
                       (acting == BUTTON_DOWN) - (acting == BUTTON_UP), acting == BUTTON_FIRE,
                       acting == BUTTON_POWER};
}
