/* The CPU rasteriser, drawing into the window's own pixels. */
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/display/screen.h"

typedef struct CpuScreen {
    Screen screen;
    SDL_Window *window;
    Raster *raster;
    Texture stage;      /* for fit_draw() */
    SDL_Surface *spare; /* stands in for a window whose pixels have another format */
    Canvas drawn;
} CpuScreen;

static Canvas canvas_of(const SDL_Surface *surface)
{
    return (Canvas){surface->pixels, surface->w, surface->h, surface->pitch / 4};
}

/* NULL if the window has no pixels at the moment. */
static SDL_Surface *find_target(CpuScreen *cpu)
{
    SDL_Surface *surface = SDL_GetWindowSurface(cpu->window);
    if (!surface || surface->format->format == SDL_PIXELFORMAT_XRGB8888 ||
        surface->format->format == SDL_PIXELFORMAT_ARGB8888) {
        return surface;
    }
    if (!cpu->spare || cpu->spare->w != surface->w || cpu->spare->h != surface->h) {
        SDL_FreeSurface(cpu->spare);
        cpu->spare =
            SDL_CreateRGBSurfaceWithFormat(0, surface->w, surface->h, 32, SDL_PIXELFORMAT_XRGB8888);
    }
    return cpu->spare;
}

static void draw(Screen *screen, const DrawList *list, Fit fit)
{
    CpuScreen *cpu = (CpuScreen *)screen;
    SDL_Surface *target = find_target(cpu);
    cpu->drawn = target ? canvas_of(target) : (Canvas){0};
    if (!target) {
        return;
    }
    fit_draw(cpu->raster, &cpu->stage, list, fit, &cpu->drawn);
    if (target == cpu->spare) {
        SDL_BlitSurface(target, NULL, SDL_GetWindowSurface(cpu->window), NULL);
    }
}

static void present(Screen *screen)
{
    SDL_UpdateWindowSurface(((CpuScreen *)screen)->window);
}

static Image read_pixels(Screen *screen)
{
    return canvas_to_image(&((CpuScreen *)screen)->drawn);
}

static void close_screen(Screen *screen)
{
    CpuScreen *cpu = (CpuScreen *)screen;
    raster_free(cpu->raster);
    texture_free(&cpu->stage);
    SDL_FreeSurface(cpu->spare);
    free(cpu);
}

Screen *screen_open_cpu(SDL_Window *window, const DisplayOptions *options)
{
    if (!SDL_GetWindowSurface(window)) {
        return NULL;
    }
    CpuScreen *cpu = memory_new(1, sizeof *cpu);
    cpu->window = window;
    cpu->raster = raster_new(&options->raster);
    cpu->screen = (Screen){.name = raster_name(cpu->raster),
                           .draw = draw,
                           .present = present,
                           .read = read_pixels,
                           .close = close_screen};
    return &cpu->screen;
}
