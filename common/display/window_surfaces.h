/* The two ways in which an open window hands out targets and shows them. */
#pragma once

#include <SDL.h>

#include "common/base/clock.h"
#include "common/display/display.h"
#include "common/display/x11_frame.h"
#include "common/display/x11_monitor.h"

typedef struct WindowDisplay {
    Display display;
    SDL_Window *window;
    SDL_Renderer *sdl;   /* NULL if its targets are pixels */
    X11Frame *shared;    /* its pixels, if X can share them; or else the next two serve */
    SDL_Surface *pixels; /* the target that was acquired last */
    SDL_Surface *spare;  /* stands in for a window whose pixels have another format */

    bool is_full;
    X11Monitor monitor; /* of a full one, at the last look */
    Micros next_look;
} WindowDisplay;

/* Each sets the display's `acquire`, `present`, `finish` and `read`. On failure the cause is in
 * SDL_GetError(). */
bool window_use_pixels(WindowDisplay *window);
bool window_use_opengl(WindowDisplay *window, bool vsync);
bool window_use_sdl_software(WindowDisplay *window);

/* Whether the current OpenGL context runs on the CPU. */
bool window_opengl_is_emulated(void);
