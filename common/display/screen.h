/* A display, with a renderer that can fill its targets: all that a program needs to show its draw
 * lists. One thread uses a screen. */
#pragma once

#include "common/display/window.h"
#include "common/gfx/raster/raster.h"
#include "common/gfx/render/renderer.h"

typedef enum RendererKind {
    RENDERER_AUTO, /* the GPU where it is real hardware, and otherwise the CPU */
    RENDERER_CPU,
    RENDERER_GPU,          /* OpenGL, even where that is emulated */
    RENDERER_SDL_SOFTWARE, /* only for benchmarks to compare with */
} RendererKind;

/* The owner may set `fit` before any frame, and read the rest. */
typedef struct Screen {
    Display *display;
    Renderer *renderer;
    Fit fit;
    bool on_gpu;
    bool drawn;          /* a frame waits to be presented */
    uint32_t draw_calls; /* that the last frame took on a GPU; 0 on the other renderers */

    /* Of all frames so far: items that should have been seen and were not, because the list was
     * full or the renderer could not hold their texture. Any is a bug, which the owner reports. */
    uint64_t dropped_draws;
} Screen;

/* The CPU renderer on a display whose targets are canvases. It takes the display over. */
Screen *screen_new(Display *display, RasterOptions raster);

/* NULL if there is no window system, or no OpenGL for RENDERER_GPU. */
Screen *screen_open_window(const WindowOptions *options, RendererKind kind, RasterOptions raster,
                           Error *error);

/* NULL is allowed. */
void screen_close(Screen *screen);

/* Before each draw, for every texture that is loaded, the most urgent first. A GPU then has them
 * by the time that they are drawn, and no frame waits for a whole one. */
void screen_expect(Screen *screen, const Texture *textures, size_t count);

/* Draws the list out of sight. Afterwards the list and its frames may change. False if the display
 * is lost. */
bool screen_draw(Screen *screen, const DrawList *list);

/* Shows what was drawn, if anything was. */
void screen_present(Screen *screen);

/* Waits until all that was drawn and presented is really done, which a GPU otherwise does later. */
void screen_finish(Screen *screen);

/* Draws the list and returns the display's pixels, for image_free(). It is empty if the display is
 * lost. */
Image screen_capture(Screen *screen, const DrawList *list);
