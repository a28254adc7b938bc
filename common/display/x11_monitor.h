/* The monitor that a full window should fill under X. SDL 2 hears of no change of monitor there,
 * and with no window manager nobody else resizes the window. */
#pragma once

#include <SDL_video.h>
#include <stdbool.h>

#include "common/base/clock.h"

typedef struct X11Monitor {
    bool is_missing; /* the server has outputs, and none is connected or running */
    SDL_Rect area;   /* of the primary one, or else the first; empty if that is not known */
    Micros refresh;  /* of that one, rounded up; or 0 */
} X11Monitor;

/* From what the server knows already: it asks no monitor. Zeroed under another window system. */
X11Monitor x11_monitor_of(SDL_Window *window);

/* A window manager ignores this for a full window, which it resizes itself. */
void x11_place_window(SDL_Window *window, SDL_Rect area);
