#include "io_board/drivers/keyboard/pads.h"

#include <SDL.h>

#include "common/base/log.h"
#include "common/base/memory.h"

enum { STICK_THRESHOLD = 14000, COIN = 1 << BUTTON_COUNT };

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
            /* An accelerometer or a keyboard's lights may pass for a joystick. */
            if (SDL_JoystickNumButtons(pad->joystick) <= 0) {
                let_go(pad);
                return;
            }
            pad->controller = SDL_IsGameController(device) ? SDL_GameControllerOpen(device) : NULL;
            const char *name = SDL_JoystickName(pad->joystick);
            log_info("%s plays at seat %zu", name ? name : "a joystick", seat + 1);
            return;
        }
    }
}

static void take_axis(Pad *pad, unsigned axis, int value)
{
    static const uint8_t ends[2][2] = {{BUTTON_LEFT, BUTTON_RIGHT}, {BUTTON_UP, BUTTON_DOWN}};
    if (axis < COUNT_OF(ends)) {
        panel_bits_set(&pad->by_stick, ends[axis][0], value < -STICK_THRESHOLD);
        panel_bits_set(&pad->by_stick, ends[axis][1], value > STICK_THRESHOLD);
    }
}

static void take_controller_event(Pad *pad, const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERAXISMOTION) {
        take_axis(pad, event->caxis.axis, event->caxis.value);
    } else if ((event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) &&
               event->cbutton.button < COUNT_OF(CONTROLLER_BUTTONS)) {
        panel_bits_set(&pad->by_buttons, CONTROLLER_BUTTONS[event->cbutton.button],
                       event->cbutton.state == SDL_PRESSED);
    }
}

static void take_joystick_event(Pad *pad, const SDL_Event *event)
{
    if (event->type == SDL_JOYAXISMOTION) {
        take_axis(pad, event->jaxis.axis, event->jaxis.value);
    } else if (event->type == SDL_JOYHATMOTION) {
        const uint8_t hat = event->jhat.value;
        panel_bits_set(&pad->by_hat, BUTTON_LEFT, hat & SDL_HAT_LEFT);
        panel_bits_set(&pad->by_hat, BUTTON_RIGHT, hat & SDL_HAT_RIGHT);
        panel_bits_set(&pad->by_hat, BUTTON_UP, hat & SDL_HAT_UP);
        panel_bits_set(&pad->by_hat, BUTTON_DOWN, hat & SDL_HAT_DOWN);
    } else if ((event->type == SDL_JOYBUTTONDOWN || event->type == SDL_JOYBUTTONUP) &&
               event->jbutton.button < COUNT_OF(JOYSTICK_BUTTONS)) {
        panel_bits_set(&pad->by_buttons, JOYSTICK_BUTTONS[event->jbutton.button],
                       event->jbutton.state == SDL_PRESSED);
    }
}

/* Returns whether its coin button went down. */
static bool take_for_pad(Pad *pad, const SDL_Event *event)
{
    const bool coin_was_down = pad->by_buttons & COIN;
    if (event->type == SDL_JOYDEVICEREMOVED) {
        let_go(pad);
    } else if (pad->controller) {
        /* A controller also sends a plain joystick's events, which must not count twice. */
        take_controller_event(pad, event);
    } else {
        take_joystick_event(pad, event);
    }
    return pad->by_buttons & COIN && !coin_was_down;
}

uint16_t pads_take(Pads *pads, const SDL_Event *event)
{
    if (event->type == SDL_JOYDEVICEADDED) {
        seat_pad(pads, event->jdevice.which);
        return 0;
    }
    /* Every event in this range starts as a device event does, with the pad that it is from. */
    if (event->type < SDL_JOYAXISMOTION || event->type > SDL_CONTROLLERBUTTONUP) {
        return 0;
    }
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        Pad *pad = &pads->seats[seat];
        if (pad->joystick && SDL_JoystickInstanceID(pad->joystick) == event->jdevice.which) {
            return (uint16_t)((unsigned)take_for_pad(pad, event) << seat);
        }
    }
    return 0;
}

uint8_t pads_held(const Pads *pads, uint8_t seat)
{
    const Pad *pad = &pads->seats[seat];
    return (pad->by_buttons | pad->by_hat | pad->by_stick) & BUTTON_ALL;
}
