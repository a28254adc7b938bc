#include "app/frontend/keyboard.h"

#include "common/base/memory.h"

/* A key tapped within one frame comes as a press and a release together, so its contact is held for
 * as long as a finger would: past a button's hold-off, and a switch's wait for a steady line. */
enum { CONTACT_MS = 30, COIN = BUTTON_COUNT };

/* A game may have a menu in its first seconds, and a farewell after its last. */
enum { MOVED_TICKS = 5 * TICKS_PER_SECOND, FAREWELL_TICKS = 7 * TICKS_PER_SECOND };

/* In the order of the Button bits, then the coin. */
static const SDL_Keycode SEAT_KEYS[2][BUTTON_COUNT + 1] = {
    {SDLK_LEFT, SDLK_RIGHT, SDLK_UP, SDLK_DOWN, SDLK_SPACE, SDLK_p, SDLK_RETURN, SDLK_c},
    {SDLK_a, SDLK_d, SDLK_w, SDLK_s, SDLK_f, SDLK_g, SDLK_h, SDLK_v},
};
static const SDL_Keycode SWITCH_KEYS[SWITCH_COUNT] = {SDLK_F2, SDLK_F3, SDLK_F4, SDLK_F5};

static uint8_t seat_of(const Keyboard *keyboard, size_t set, uint8_t seat_count)
{
    return (uint8_t)((keyboard->seat + set) % seat_count);
}

static void touch(SimBoard *board, uint8_t group, uint8_t bits, bool down)
{
    sim_board_act(board, (SimAction){down ? SIM_PRESS : SIM_RELEASE, group, bits, CONTACT_MS});
}

static void take_seat_key(const Keyboard *keyboard, SDL_Keycode key, bool down, uint8_t seat_count,
                          SimBoard *board)
{
    for (size_t set = 0; set < COUNT_OF(SEAT_KEYS); set++) {
        const uint8_t seat = seat_of(keyboard, set, seat_count);
        for (unsigned bit = 0; bit < BUTTON_COUNT; bit++) {
            if (key == SEAT_KEYS[set][bit]) {
                touch(board, seat, (uint8_t)(1U << bit), down);
            }
        }
        if (key == SEAT_KEYS[set][COIN] && down) {
            sim_board_act(board, (SimAction){.verb = SIM_PULSE, .group = seat, .ms = SIM_COIN_MS});
        }
    }
}

static void take_switch_key(Keyboard *keyboard, SDL_Keycode key, bool down, SimBoard *board)
{
    for (unsigned i = 0; i < SWITCH_COUNT; i++) {
        const uint8_t bit = (uint8_t)(1U << i);
        if (key == SWITCH_KEYS[i] && bit != SWITCH_DOOR) {
            touch(board, IO_SWITCH_GROUP, bit, down);
        } else if (key == SWITCH_KEYS[i] && down) {
            keyboard->door_open = !keyboard->door_open;
            touch(board, IO_SWITCH_GROUP, bit, keyboard->door_open);
        }
    }
}

static void move_to(Keyboard *keyboard, uint8_t seat, uint8_t seat_count, SimBoard *board)
{
    for (size_t set = 0; set < COUNT_OF(SEAT_KEYS); set++) {
        touch(board, seat_of(keyboard, set, seat_count), BUTTON_ALL, false);
    }
    keyboard->seat = seat;
    keyboard->moved = true;
}

void keyboard_take(Keyboard *keyboard, const SDL_Event *event, uint8_t seat_count, SimBoard *board)
{
    const bool down = event->type == SDL_KEYDOWN;
    if ((!down && event->type != SDL_KEYUP) || event->key.repeat) {
        return;
    }
    const SDL_Keycode key = event->key.keysym.sym;
    take_seat_key(keyboard, key, down, seat_count, board);
    take_switch_key(keyboard, key, down, board);
    /* By place, since some layouts have no digits without Shift. The row runs from 1 to 0. */
    const int seat = (int)event->key.keysym.scancode - SDL_SCANCODE_1;
    if (down && seat >= 0 && seat < seat_count) {
        move_to(keyboard, (uint8_t)seat, seat_count, board);
    }
    if (down && key == SDLK_F1) {
        keyboard->legend_open = !keyboard->legend_open;
        keyboard->legend_chosen = true;
    }
}

Legend keyboard_legend(Keyboard *keyboard, const Session *session)
{
    if (keyboard->moved) {
        keyboard->open_until = session->ticks + MOVED_TICKS;
        keyboard->moved = false;
    }
    if (session_is_played(session)) {
        keyboard->folded_until = session->ticks + FAREWELL_TICKS;
    }
    if (!keyboard->legend_chosen) {
        keyboard->legend_open =
            session->ticks < keyboard->open_until || session->ticks >= keyboard->folded_until;
    }
    const uint8_t seat_count = session->head.seat_count;
    const uint8_t seat = seat_of(keyboard, 0, seat_count);
    return (Legend){keyboard->legend_open,
                    {seat, seat_of(keyboard, 1, seat_count)},
                    session->last.input.seats[seat].purse};
}
