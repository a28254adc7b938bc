/* What display.c asks of each way of drawing in a window. */
#pragma once

#include <SDL.h>

#include "common/display/display.h"

typedef struct Screen Screen;

/* The first member of each back end's own state. */
struct Screen {
    const char *name;
    bool waits_for_vsync;
    bool emulated; /* OpenGL that runs on the CPU */
    uint32_t draw_calls;
    void (*draw)(Screen *screen, const DrawList *list, Fit fit);
    void (*present)(Screen *screen);
    void (*finish)(Screen *screen); /* NULL if presenting leaves nothing undone */
    Image (*read)(Screen *screen);
    void (*close)(Screen *screen);
};

/* Each is NULL on failure, with the cause in SDL_GetError(). The window must outlast the screen. */
Screen *screen_open_cpu(SDL_Window *window, const DisplayOptions *options);
Screen *screen_open_gpu(SDL_Window *window, const DisplayOptions *options);
Screen *screen_open_software(SDL_Window *window, const DisplayOptions *options);
