/* A window that shows draw lists, through the CPU rasteriser or a GPU. For the main thread only.
 *
 * The caller polls SDL's events and keeps its own time. It need pass no event on: each frame is
 * fitted to the size that the window then has. */
#pragma once

#include "common/display/fit.h"
#include "common/gfx/raster/raster.h"

typedef enum Renderer {
    RENDERER_AUTO, /* the GPU where it is real hardware, and otherwise the CPU */
    RENDERER_CPU,
    RENDERER_GPU,          /* OpenGL, even where that is emulated */
    RENDERER_SDL_SOFTWARE, /* only for benchmarks to compare with */
} Renderer;

/* Zeroed options give a cabinet's screen: full, with no cursor and no screen saver. */
typedef struct DisplayOptions {
    const char *title;
    Renderer renderer;
    RasterOptions raster;
    Fit fit;
    bool windowed;
    int32_t width; /* of a window when it opens; 0 for a size that suits the desktop */
    int32_t height;
    int32_t least_width; /* that the user can resize it to, or 0 */
    int32_t least_height;
    bool desktop_manners; /* keep the cursor and the screen saver, as an editor does */
    bool no_vsync;
} DisplayOptions;

typedef struct Display Display;

/* Whether there is a screen to open a window on. SDL's offscreen and dummy drivers are none. */
bool display_available(void);

/* Starts SDL's video, and with it its events, for the rest of the process. NULL if there is no
 * screen, or no OpenGL for RENDERER_GPU. */
Display *display_open(const DisplayOptions *options, Error *error);

/* NULL is allowed. */
void display_close(Display *display);

/* Such as "cpu-avx2", "gpu-opengl" or "sdl-software". It outlasts the display. */
const char *display_name(const Display *display);

/* Whether display_present() has been granted a wait for the screen's refresh. A driver may still
 * skip it, as for a hidden window, so it must never be the only brake on a loop. */
bool display_waits_for_vsync(const Display *display);

void display_set_fit(Display *display, Fit fit);

void display_set_title(Display *display, const char *title);

/* Of the window, in pixels. */
Vec2 display_size(const Display *display);

/* Draws the list out of sight. Afterwards the list and its frames may change. */
void display_draw(Display *display, const DrawList *list);

/* Shows what was drawn. */
void display_present(Display *display);

/* Waits until all that was drawn and presented is really done, which a GPU otherwise does later. */
void display_finish(Display *display);

/* The window's pixels, between display_draw() and display_present(), for image_free(). For a
 * picture of the stage alone, with or without a window, there is raster_screenshot(). */
Image display_read(Display *display);

/* How many draw calls the last list took on a GPU; 0 on the other renderers. */
uint32_t display_draw_calls(const Display *display);
