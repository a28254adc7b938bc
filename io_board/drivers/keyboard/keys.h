/* The keyboard as two seats' sticks and buttons, and the cabinet's switches. */
#pragma once

#include <SDL_events.h>

#include "common/base/panel_input.h"
#include "io_board/drivers/keyboard/status.h"

/* Zeroed, the keys are at seats 1 and 2, and none is down. */
typedef struct Keyboard {
    KeyboardStatus status;
    PanelBits held;
} Keyboard;

/* Returns a mask of the seats whose coin key went down. It ignores events that are not keys'. */
uint16_t keys_take(Keyboard *keyboard, const SDL_Event *event, uint8_t seat_count);
