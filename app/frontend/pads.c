#include "app/frontend/pads.h"

#include <SDL.h>

#include "common/base/log.h"
#include "common/base/memory.h"

enum { CONTACT_MS = 20, STICK_THRESHOLD = 14000, COIN = IO_COIN_LINE };

static const uint8_t CONTROLLER_BUTTONS[] = {
    [SDL_CONTROLLER_BUTTON_A] = BUTTON_FIRE,
    [SDL_CONTROLLER_BUTTON_B] = BUTTON_POWER,
    [SDL_CONTROLLER_BUTTON_X] = BUTTON_COLLECT,
    [SDL_CONTROLLER_BUTTON_Y] = COIN,
    [SDL_CONTROLLER_BUTTON_BACK] = COIN,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = BUTTON_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = BUTTON_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = BUTTON_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = BUTTON_RIGHT,
};
static const uint8_t JOYSTICK_BUTTONS[] = {BUTTON_FIRE, BUTTON_POWER, BUTTON_COLLECT, COIN};

bool pads_open(Pads *pads, Error *error)
{
    *pads = (Pads){0};
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0 ||
           error_set(error, "game controllers cannot be used: %s", SDL_GetError());
}

static void let_go(Pad *pad)
{
    if (pad->controller) {
        SDL_GameControllerClose(pad->controller);
    }
    if (pad->joystick) {
        SDL_JoystickClose(pad->joystick);
    }
    *pad = (Pad){0};
}

void pads_close(Pads *pads)
{
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        let_go(&pads->seats[seat]);
    }
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static void seat_pad(Pads *pads, int device)
{
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        Pad *pad = &pads->seats[seat];
        if (!pad->joystick && (pad->joystick = SDL_JoystickOpen(device))) {
            pad->controller = SDL_IsGameController(device) ? SDL_GameControllerOpen(device) : NULL;
            const char *name = SDL_JoystickName(pad->joystick);
            log_info("%s plays at seat %zu", name ? name : "a joystick", seat + 1);
            return;
        }
    }
}

static uint8_t with_bits(uint8_t held, uint8_t bits, bool on)
{
    return on ? held | bits : held & (uint8_t)~bits;
}

static void take_axis(Pad *pad, unsigned axis, int value)
{
    if (axis < 2) {
        pad->by_stick =
            with_bits(pad->by_stick, axis == 0 ? BUTTON_LEFT : BUTTON_UP, value < -STICK_THRESHOLD);
        pad->by_stick = with_bits(pad->by_stick, axis == 0 ? BUTTON_RIGHT : BUTTON_DOWN,
                                  value > STICK_THRESHOLD);
    }
}

static void take_controller_event(Pad *pad, const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERAXISMOTION) {
        take_axis(pad, event->caxis.axis, event->caxis.value);
    } else if ((event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) &&
               event->cbutton.button < COUNT_OF(CONTROLLER_BUTTONS)) {
        pad->by_buttons = with_bits(pad->by_buttons, CONTROLLER_BUTTONS[event->cbutton.button],
                                    event->cbutton.state == SDL_PRESSED);
    }
}

static void take_joystick_event(Pad *pad, const SDL_Event *event)
{
    if (event->type == SDL_JOYAXISMOTION) {
        take_axis(pad, event->jaxis.axis, event->jaxis.value);
    } else if (event->type == SDL_JOYHATMOTION) {
        const uint8_t hat = event->jhat.value;
        pad->by_hat =
            (uint8_t)((hat & SDL_HAT_LEFT ? BUTTON_LEFT : 0) |
                      (hat & SDL_HAT_RIGHT ? BUTTON_RIGHT : 0) |
                      (hat & SDL_HAT_UP ? BUTTON_UP : 0) | (hat & SDL_HAT_DOWN ? BUTTON_DOWN : 0));
    } else if ((event->type == SDL_JOYBUTTONDOWN || event->type == SDL_JOYBUTTONUP) &&
               event->jbutton.button < COUNT_OF(JOYSTICK_BUTTONS)) {
        pad->by_buttons = with_bits(pad->by_buttons, JOYSTICK_BUTTONS[event->jbutton.button],
                                    event->jbutton.state == SDL_PRESSED);
    }
}

static void take_for_seat(Pad *pad, uint8_t seat, const SDL_Event *event, SimBoard *board)
{
    const uint8_t before = pad->by_buttons | pad->by_hat | pad->by_stick;
    if (event->type == SDL_JOYDEVICEREMOVED) {
        let_go(pad);
    } else if (pad->controller) {
        take_controller_event(pad, event);
    } else {
        take_joystick_event(pad, event);
    }
    const uint8_t after = pad->by_buttons | pad->by_hat | pad->by_stick;
    const uint8_t pressed = after & (uint8_t)~before;
    const uint8_t released = before & (uint8_t)~after & BUTTON_ALL;
    if (pressed & COIN) {
        sim_board_act(board, (SimAction){.verb = SIM_PULSE, .group = seat, .ms = SIM_COIN_MS});
    }
    if (pressed & BUTTON_ALL) {
        sim_board_act(board, (SimAction){SIM_PRESS, seat, pressed & BUTTON_ALL, CONTACT_MS});
    }
    if (released) {
        sim_board_act(board, (SimAction){SIM_RELEASE, seat, released, 0});
    }
}

void pads_take(Pads *pads, const SDL_Event *event, SimBoard *board)
{
    if (event->type == SDL_JOYDEVICEADDED) {
        seat_pad(pads, event->jdevice.which);
        return;
    }
    /* Every event in this range starts as a device event does, with the pad that it is from. */
    if (event->type < SDL_JOYAXISMOTION || event->type > SDL_CONTROLLERBUTTONUP) {
        return;
    }
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        Pad *pad = &pads->seats[seat];
        if (pad->joystick && SDL_JoystickInstanceID(pad->joystick) == event->jdevice.which) {
            take_for_seat(pad, (uint8_t)seat, event, board);
        }
    }
}
