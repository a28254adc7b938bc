#include "common/display/screen.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/gfx/render/cpu.h"
#include "common/gfx/render/gpu.h"
#include "common/gfx/render/sdl_software.h"

static Screen *pair(Display *display, Renderer *renderer)
{
    Screen *screen = memory_new(1, sizeof *screen);
    *screen = (Screen){.display = display, .renderer = renderer};
    return screen;
}

Screen *screen_new(Display *display, RasterOptions raster)
{
    return pair(display, cpu_renderer_new(&raster));
}

static Screen *open_on_sdl(const WindowOptions *options, WindowSurface surface, Error *error)
{
    Display *display = window_display_open(options, surface, error);
    if (!display) {
        return NULL;
    }
    /* Every target of such a window holds the same SDL renderer, so any tells which. */
    RenderTarget target;
    display->acquire(display, &target);
    if (surface == WINDOW_SDL_SOFTWARE) {
        return pair(display, sdl_software_renderer_new(target.sdl));
    }
    Screen *screen = pair(display, gpu_renderer_new(target.sdl));
    screen->on_gpu = true;
    return screen;
}

Screen *screen_open_window(const WindowOptions *options, RendererKind kind, RasterOptions raster,
                           Error *error)
{
    if (kind == RENDERER_GPU) {
        return open_on_sdl(options, WINDOW_OPENGL, error);
    }
    if (kind == RENDERER_SDL_SOFTWARE) {
        return open_on_sdl(options, WINDOW_SDL_SOFTWARE, error);
    }
    if (kind == RENDERER_AUTO) {
        /* Our rasteriser beats an emulated GPU, so having no real one is no error. */
        Screen *screen = open_on_sdl(options, WINDOW_HARDWARE_OPENGL, NULL);
        if (screen) {
            return screen;
        }
    }
    Display *display = window_display_open(options, WINDOW_PIXELS, error);
    return display ? screen_new(display, raster) : NULL;
}

void screen_close(Screen *screen)
{
    if (screen) {
        /* The renderer goes first, since its textures may live in the display. */
        screen->renderer->destroy(screen->renderer);
        screen->display->destroy(screen->display);
        free(screen);
    }
}

void screen_expect(Screen *screen, const Texture *textures, size_t count)
{
    for (size_t i = 0; screen->on_gpu && i < count; i++) {
        gpu_renderer_expect(screen->renderer, &textures[i]);
    }
}

bool screen_draw(Screen *screen, const DrawList *list)
{
    screen->dropped_draws += draw_list_dropped(list);
    RenderTarget target;
    screen->drawn = screen->display->acquire(screen->display, &target);
    if (screen->drawn) {
        const RenderCounts counts =
            screen->renderer->draw(screen->renderer, list, screen->fit, &target);
        screen->draw_calls = counts.draw_calls;
        screen->dropped_draws += counts.dropped;
    }
    return screen->drawn;
}

void screen_present(Screen *screen)
{
    if (screen->drawn) {
        screen->display->present(screen->display);
    }
    screen->drawn = false;
}

void screen_finish(Screen *screen)
{
    if (screen->display->finish) {
        screen->display->finish(screen->display);
    }
}

Image screen_capture(Screen *screen, const DrawList *list)
{
    return screen_draw(screen, list) ? screen->display->read(screen->display) : (Image){0};
}
