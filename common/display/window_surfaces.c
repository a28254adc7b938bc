#include "common/display/window_surfaces.h"

#include <SDL_opengl.h>

#include "common/base/memory.h"

/* Notes whether the window took the last call to SDL. */
static bool note_result(Display *display, bool worked)
{
    display->lost = !worked;
    return worked || error_set(&display->problem, "the window is lost: %s", SDL_GetError());
}

/* False, with the display lost, while a full window has no monitor. */
static bool follow_monitor(WindowDisplay *window)
{
    if (window->is_full && clock_now() >= window->next_look) {
        const X11Monitor monitor = x11_monitor_of(window->window);
        const bool has_changed =
            window->next_look != 0 && !SDL_RectEquals(&monitor.area, &window->monitor.area);
        if (has_changed && !SDL_RectEmpty(&monitor.area)) {
            x11_place_window(window->window, monitor.area);
        }
        window->monitor = monitor;
        window->next_look = clock_now() + MILLISECONDS(500);
    }
    window->display.lost = window->monitor.is_missing;
    return !window->display.lost || error_set(&window->display.problem, "no monitor is connected");
}

static Canvas canvas_of(const SDL_Surface *surface)
{
    return (Canvas){surface->pixels, surface->w, surface->h, surface->pitch / 4};
}

/* NULL if the window has no pixels at the moment. */
static SDL_Surface *find_pixels(WindowDisplay *window)
{
    /* SDL makes the surface anew after a resize, so it is asked for in every frame. */
    SDL_Surface *surface = SDL_GetWindowSurface(window->window);
    if (!surface || surface->format->format == SDL_PIXELFORMAT_XRGB8888 ||
        surface->format->format == SDL_PIXELFORMAT_ARGB8888) {
        return surface;
    }
    if (!window->spare || window->spare->w != surface->w || window->spare->h != surface->h) {
        SDL_FreeSurface(window->spare);
        window->spare =
            SDL_CreateRGBSurfaceWithFormat(0, surface->w, surface->h, 32, SDL_PIXELFORMAT_XRGB8888);
    }
    return window->spare;
}

/* Makes the shared pixels as large as the window. False if X cannot share any. */
static bool follow_size(WindowDisplay *window)
{
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window->window, &width, &height);
    const Canvas canvas = window->shared ? x11_frame_canvas(window->shared) : (Canvas){0};
    if (canvas.width != width || canvas.height != height) {
        x11_frame_free(window->shared);
        window->shared = x11_frame_new(window->window, width, height);
    }
    return window->shared != NULL;
}

static void finish_pixels(Display *self)
{
    X11Frame *shared = ((WindowDisplay *)self)->shared;
    if (shared) {
        x11_frame_wait(shared);
    }
}

static bool acquire_pixels(Display *self, RenderTarget *target)
{
    WindowDisplay *window = (WindowDisplay *)self;
    if (!follow_monitor(window)) {
        return false;
    }
    if (window->shared && follow_size(window)) {
        x11_frame_wait(window->shared);
        *target = (RenderTarget){.canvas = x11_frame_canvas(window->shared)};
        return true;
    }
    window->pixels = find_pixels(window);
    if (!window->pixels) {
        return note_result(self, false);
    }
    *target = (RenderTarget){.canvas = canvas_of(window->pixels)};
    return true;
}

static void present_pixels(Display *self)
{
    WindowDisplay *window = (WindowDisplay *)self;
    if (window->shared) {
        x11_frame_show(window->shared);
        return;
    }
    if (window->pixels == window->spare) {
        SDL_BlitSurface(window->spare, NULL, SDL_GetWindowSurface(window->window), NULL);
    }
    note_result(self, SDL_UpdateWindowSurface(window->window) == 0);
}

static Image read_pixels(Display *self)
{
    const WindowDisplay *window = (WindowDisplay *)self;
    const Canvas canvas =
        window->shared ? x11_frame_canvas(window->shared) : canvas_of(window->pixels);
    return canvas_to_image(&canvas);
}

bool window_use_pixels(WindowDisplay *window)
{
    window->display.acquire = acquire_pixels;
    window->display.present = present_pixels;
    window->display.read = read_pixels;
    window->display.finish = finish_pixels;
    return follow_size(window) || SDL_GetWindowSurface(window->window) != NULL;
}

/* SDL knows the rate only in whole hertz. */
static Micros refresh_of(const WindowDisplay *window)
{
    SDL_DisplayMode mode = {0};
    if (window->monitor.refresh > 0) {
        return window->monitor.refresh;
    }
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->window), &mode);
    return mode.refresh_rate > 0 ? SECONDS(1) / mode.refresh_rate + 1 : 0;
}

static bool acquire_sdl(Display *self, RenderTarget *target)
{
    WindowDisplay *window = (WindowDisplay *)self;
    *target = (RenderTarget){.sdl = window->sdl};
    const bool has_monitor = follow_monitor(window);
    self->refresh = self->waits_for_vsync ? refresh_of(window) : 0;
    return has_monitor;
}

static void present_sdl(Display *self)
{
    SDL_RenderPresent(((WindowDisplay *)self)->sdl);
}

/* SDL has no call that waits for the GPU, but reading a pixel must. */
static void finish_opengl(Display *self)
{
    uint32_t pixel;
    SDL_RenderReadPixels(((WindowDisplay *)self)->sdl, &(SDL_Rect){0, 0, 1, 1},
                         SDL_PIXELFORMAT_ARGB8888, &pixel, sizeof pixel);
}

static Image read_sdl(Display *self)
{
    SDL_Renderer *sdl = ((WindowDisplay *)self)->sdl;
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(sdl, &width, &height);
    Image image = image_new(width, height);
    SDL_RenderReadPixels(sdl, NULL, SDL_PIXELFORMAT_RGBA32, image.rgba, width * 4);
    /* Blending leaves an alpha in the frame that a screen never shows. */
    for (size_t i = 0; i < (size_t)width * (size_t)height; i++) {
        image.rgba[4 * i + 3] = 0xFF;
    }
    return image;
}

static bool use_sdl(WindowDisplay *window, SDL_Renderer *sdl)
{
    window->sdl = sdl;
    window->display.acquire = acquire_sdl;
    window->display.present = present_sdl;
    window->display.read = read_sdl;
    return sdl != NULL;
}

bool window_use_sdl_software(WindowDisplay *window)
{
    return use_sdl(window, SDL_CreateRenderer(window->window, -1, SDL_RENDERER_SOFTWARE));
}

bool window_opengl_is_emulated(void)
{
    static const char *const emulators[] = {"llvmpipe", "softpipe", "swrast", "swiftshader",
                                            "software"};
    const GLubyte *(*get_string)(GLenum);
    /* ISO C has no cast from an object pointer to a function pointer. */
    *(void **)&get_string = SDL_GL_GetProcAddress("glGetString");
    const char *name = get_string ? (const char *)get_string(GL_RENDERER) : NULL;
    for (size_t i = 0; name && i < COUNT_OF(emulators); i++) {
        if (strcasestr(name, emulators[i])) {
            return true;
        }
    }
    return name == NULL;
}

static SDL_Renderer *open_driver(SDL_Window *window, const char *driver, bool vsync)
{
    SDL_SetError("this SDL has no OpenGL renderer");
    for (int i = 0; i < SDL_GetNumRenderDrivers(); i++) {
        SDL_RendererInfo info;
        if (SDL_GetRenderDriverInfo(i, &info) == 0 && strcmp(info.name, driver) == 0) {
            return SDL_CreateRenderer(window, i, vsync ? SDL_RENDERER_PRESENTVSYNC : 0);
        }
    }
    return NULL;
}

bool window_use_opengl(WindowDisplay *window, bool vsync)
{
    if (!use_sdl(window, open_driver(window->window, "opengl", vsync)) &&
        !use_sdl(window, open_driver(window->window, "opengles2", vsync))) {
        return false;
    }
    window->display.finish = finish_opengl;
    window->display.waits_for_vsync = SDL_GL_GetSwapInterval() != 0;
    if (!window->display.waits_for_vsync) {
        /* Refused a vsync, SDL would imitate one by sleeping. */
        SDL_RenderSetVSync(window->sdl, 0);
    }
    return true;
}
