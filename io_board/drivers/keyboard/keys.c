#include "io_board/drivers/keyboard/keys.h"

#include <string.h>

#include "common/base/memory.h"

enum { COIN = BUTTON_COUNT };

/* In the order of the Button bits, then the coin. */
static const SDL_Keycode SEAT_KEYS[2][BUTTON_COUNT + 1] = {
    {SDLK_LEFT, SDLK_RIGHT, SDLK_UP, SDLK_DOWN, SDLK_SPACE, SDLK_p, SDLK_RETURN, SDLK_c},
    {SDLK_a, SDLK_d, SDLK_w, SDLK_s, SDLK_f, SDLK_g, SDLK_h, SDLK_v},
};
static const SDL_Keycode SWITCH_KEYS[SWITCH_COUNT] = {SDLK_F2, SDLK_F3, SDLK_F4, SDLK_F5};

static uint16_t take_seat_key(Keyboard *keyboard, SDL_Keycode key, bool down, uint8_t seat_count)
{
    uint16_t coins = 0;
    for (size_t set = 0; set < COUNT_OF(SEAT_KEYS); set++) {
        const size_t seat = (keyboard->status.seat + set) % seat_count;
        for (unsigned bit = 0; bit < BUTTON_COUNT; bit++) {
            if (key == SEAT_KEYS[set][bit]) {
                panel_bits_set(&keyboard->held.seats[seat], (uint8_t)(1U << bit), down);
            }
        }
        if (key == SEAT_KEYS[set][COIN] && down) {
            coins |= (uint16_t)(1U << seat);
        }
    }
    return coins;
}

static void take_switch_key(Keyboard *keyboard, SDL_Keycode key, bool down)
{
    for (unsigned i = 0; i < SWITCH_COUNT; i++) {
        const uint8_t bit = (uint8_t)(1U << i);
        if (key == SWITCH_KEYS[i] && bit != SWITCH_DOOR) {
            panel_bits_set(&keyboard->held.switches, bit, down);
        } else if (key == SWITCH_KEYS[i] && down) {
            /* A door stays open until it is closed. */
            keyboard->held.switches ^= bit;
        }
    }
}

/* A key that gives no Latin letter, as on a Russian layout, stands for the one at its place. */
static SDL_Keycode key_of(const SDL_Keysym *key)
{
    const bool is_latin = key->sym >= SDLK_a && key->sym <= SDLK_z;
    if (is_latin || key->scancode < SDL_SCANCODE_A || key->scancode > SDL_SCANCODE_Z) {
        return key->sym;
    }
    return SDLK_a + ((SDL_Keycode)key->scancode - SDL_SCANCODE_A);
}

uint16_t keys_take(Keyboard *keyboard, const SDL_Event *event, uint8_t seat_count)
{
    const bool down = event->type == SDL_KEYDOWN;
    if ((!down && event->type != SDL_KEYUP) || event->key.repeat) {
        return 0;
    }
    /* By place, since some layouts have no digits without Shift. The row runs from 1 to 0. */
    const int seat = (int)event->key.keysym.scancode - SDL_SCANCODE_1;
    if (down && seat >= 0 && seat < seat_count) {
        /* A key that is down now would be let go at the new seat, and stick at the old. */
        memset(keyboard->held.seats, 0, sizeof keyboard->held.seats);
        keyboard->status.seat = (uint8_t)seat;
        keyboard->status.moves++;
    }
    take_switch_key(keyboard, event->key.keysym.sym, down);
    return take_seat_key(keyboard, key_of(&event->key.keysym), down, seat_count);
}
