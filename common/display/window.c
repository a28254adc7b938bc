#include "common/display/window.h"

#include <stdlib.h>

#include "common/base/file.h"
#include "common/base/memory.h"
#include "common/display/window_surfaces.h"
#include "common/gfx/render/fit.h"

/* Of the desktop, at most, for a window whose size was not given. */
static const float WINDOW_SHARE = 0.8F;

static bool driver_is(const char *name)
{
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

/* Once started, it stays so: a bare X server resets when its last client leaves, and refuses the
 * next one meanwhile. */
static bool start_video(Error *error)
{
    if (SDL_WasInit(SDL_INIT_VIDEO)) {
        return true;
    }
    /* The program has its own way to stop on a signal. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return error_set(error, "there is no display: %s", SDL_GetError());
    }
    if (driver_is("offscreen") || driver_is("dummy") || driver_is("evdev")) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return error_set(error, "there is no display: neither X11 nor Wayland answers");
    }
    return true;
}

bool window_system_available(void)
{
    return start_video(NULL);
}

static SDL_Window *open_window(const WindowOptions *options, Uint32 flags)
{
    const char *title = options->title ? options->title : "Reefcade";
    SDL_Rect desktop = {0, 0, STAGE_WIDTH, STAGE_HEIGHT};
    SDL_GetDisplayBounds(0, &desktop);
    if (!options->windowed) {
        /* With no window manager nothing answers the request to fill the screen, so the window is
         * born that large. */
        return SDL_CreateWindow(title, desktop.x, desktop.y, desktop.w, desktop.h,
                                flags | SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
    /* The stage at full size if that leaves some of the desktop free, and otherwise smaller. */
    float margin = (1 - WINDOW_SHARE) / 2;
    StageView view = stage_view((Fit){.margin = {margin, margin}}, desktop.w, desktop.h);
    float shrink = fminf(1, 1 / view.scale);
    int width = (int)((float)(view.area.right - view.area.left) * shrink + 0.5F);
    int height = (int)((float)(view.area.bottom - view.area.top) * shrink + 0.5F);
    return SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                            options->width > 0 ? options->width : width,
                            options->height > 0 ? options->height : height,
                            flags | SDL_WINDOW_RESIZABLE);
}

static Vec2 size(const Display *self)
{
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(((const WindowDisplay *)self)->window, &width, &height);
    return (Vec2){(float)width, (float)height};
}

static void destroy(Display *self)
{
    WindowDisplay *window = (WindowDisplay *)self;
    if (window->sdl) {
        SDL_DestroyRenderer(window->sdl);
    }
    x11_frame_free(window->shared);
    SDL_FreeSurface(window->spare);
    if (window->window) {
        SDL_DestroyWindow(window->window);
    }
    free(window);
}

static bool is_opengl(WindowSurface surface)
{
    return surface == WINDOW_OPENGL || surface == WINDOW_HARDWARE_OPENGL;
}

/* On failure the cause is in SDL_GetError(). */
static bool open_surface(WindowDisplay *window, const WindowOptions *options, WindowSurface surface)
{
    /* Without a device OpenGL can only be emulated, and loading the emulator to ask is costly. */
    if (surface == WINDOW_HARDWARE_OPENGL && !file_exists("/dev/dri") &&
        !file_exists("/dev/nvidiactl")) {
        SDL_SetError("there is no GPU");
        return false;
    }
    window->window = open_window(options, is_opengl(surface) ? SDL_WINDOW_OPENGL : 0);
    if (!window->window) {
        return false;
    }
    if (surface == WINDOW_PIXELS) {
        return window_use_pixels(window);
    }
    if (surface == WINDOW_SDL_SOFTWARE) {
        return window_use_sdl_software(window);
    }
    if (!window_use_opengl(window, !options->no_vsync)) {
        return false;
    }
    if (surface == WINDOW_HARDWARE_OPENGL && window_opengl_is_emulated()) {
        SDL_SetError("OpenGL is emulated");
        return false;
    }
    return true;
}

Display *window_display_open(const WindowOptions *options, WindowSurface surface, Error *error)
{
    if (!start_video(error)) {
        return NULL;
    }
    /* Left to itself SDL shows a window's pixels through OpenGL, which is 40 times slower where
     * that is emulated. Only X11 has another way. */
    if (driver_is("x11")) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");

    WindowDisplay *window = memory_new(1, sizeof *window);
    window->display = (Display){.size = size, .destroy = destroy};
    window->is_full = !options->windowed;
    if (!open_surface(window, options, surface)) {
        error_write(error, "cannot open a window%s: %s", is_opengl(surface) ? " with OpenGL" : "",
                    SDL_GetError());
        destroy(&window->display);
        return NULL;
    }
    if (options->least_width > 0) {
        SDL_SetWindowMinimumSize(window->window, options->least_width, options->least_height);
    }
    SDL_ShowCursor(options->on_desktop ? SDL_ENABLE : SDL_DISABLE);
    if (options->on_desktop) {
        SDL_EnableScreenSaver();
    } else {
        SDL_DisableScreenSaver();
        /* An input method would swallow the keys. */
        SDL_StopTextInput();
    }
    return &window->display;
}

void window_display_set_title(Display *window, const char *title)
{
    SDL_Window *own = ((WindowDisplay *)window)->window;
    /* The editors set it in every frame, and each change is a message to the window manager. */
    if (strcmp(SDL_GetWindowTitle(own), title) != 0) {
        SDL_SetWindowTitle(own, title);
    }
}
