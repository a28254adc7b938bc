/* A display that is a window, through SDL. For the main thread only.
 *
 * The caller polls SDL's events and keeps its own time. It need pass no event on: each target has
 * the size that the window then has. */
#pragma once

#include "common/display/display.h"

/* What the window's targets are, which decides the renderers that can fill them. */
typedef enum WindowSurface {
    WINDOW_PIXELS,          /* a canvas */
    WINDOW_OPENGL,          /* SDL's OpenGL renderer, even where that is emulated */
    WINDOW_HARDWARE_OPENGL, /* the same, but only on a real GPU */
    WINDOW_SDL_SOFTWARE,    /* SDL's software renderer */
} WindowSurface;

/* Zeroed options give a cabinet's screen: full, with no cursor and no screen saver. */
typedef struct WindowOptions {
    const char *title;
    bool windowed;
    int32_t width; /* of a window when it opens; 0 for a size that suits the desktop */
    int32_t height;
    int32_t least_width; /* that the user can resize it to, or 0 */
    int32_t least_height;
    bool on_desktop; /* keep the cursor and the screen saver, as an editor does */
    bool no_vsync;
} WindowOptions;

/* Whether there is a screen to open a window on. SDL's offscreen and dummy drivers are none. */
bool window_system_available(void);

/* Starts SDL's video, and with it its events, for the rest of the process. NULL if there is no
 * screen, or it cannot give that surface. */
Display *window_display_open(const WindowOptions *options, WindowSurface surface, Error *error);

/* `window` must have come from window_display_open(). */
void window_display_set_title(Display *window, const char *title);
