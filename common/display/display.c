#include "common/display/display.h"

#include <stdlib.h>

#include "common/base/file.h"
#include "common/base/memory.h"
#include "common/display/screen.h"

/* Of the desktop, at most, for a window whose size was not given. */
static const float WINDOW_SHARE = 0.8F;

struct Display {
    SDL_Window *window;
    Screen *screen;
    Fit fit;
};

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

bool display_available(void)
{
    return start_video(NULL);
}

static SDL_Window *open_window(const DisplayOptions *options, Uint32 flags)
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
    float margin = (1 - WINDOW_SHARE) / 2;
    View view = view_of((Fit){.rotation = options->fit.rotation, .margin = {margin, margin}},
                        desktop.w, desktop.h);
    float shrink = fminf(1, 1 / view.scale);
    int width = (int)((float)(view.area.right - view.area.left) * shrink + 0.5F);
    int height = (int)((float)(view.area.bottom - view.area.top) * shrink + 0.5F);
    return SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                            options->width > 0 ? options->width : width,
                            options->height > 0 ? options->height : height,
                            flags | SDL_WINDOW_RESIZABLE);
}

static void close_window(Display *display)
{
    if (display->screen) {
        display->screen->close(display->screen);
    }
    if (display->window) {
        SDL_DestroyWindow(display->window);
    }
    display->screen = NULL;
    display->window = NULL;
}

static bool open_screen(Display *display, Renderer renderer, const DisplayOptions *options)
{
    display->window = open_window(options, renderer == RENDERER_GPU ? SDL_WINDOW_OPENGL : 0);
    if (display->window) {
        display->screen = renderer == RENDERER_GPU ? screen_open_gpu(display->window, options)
                          : renderer == RENDERER_CPU
                              ? screen_open_cpu(display->window, options)
                              : screen_open_software(display->window, options);
    }
    return display->screen != NULL;
}

static bool open_best_screen(Display *display, const DisplayOptions *options)
{
    /* Without a device OpenGL can only be emulated, and loading the emulator to ask is costly. */
    bool has_device = file_exists("/dev/dri") || file_exists("/dev/nvidiactl");
    if (has_device && open_screen(display, RENDERER_GPU, options) && !display->screen->emulated) {
        return true;
    }
    close_window(display);
    return open_screen(display, RENDERER_CPU, options);
}

Display *display_open(const DisplayOptions *options, Error *error)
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

    Display *display = memory_new(1, sizeof *display);
    display->fit = options->fit;
    if (options->renderer == RENDERER_AUTO ? !open_best_screen(display, options)
                                           : !open_screen(display, options->renderer, options)) {
        error_write(error, "cannot open a window%s: %s",
                    options->renderer == RENDERER_GPU ? " with OpenGL" : "", SDL_GetError());
        display_close(display);
        return NULL;
    }
    if (options->least_width > 0) {
        SDL_SetWindowMinimumSize(display->window, options->least_width, options->least_height);
    }
    SDL_ShowCursor(options->desktop_manners ? SDL_ENABLE : SDL_DISABLE);
    if (options->desktop_manners) {
        SDL_EnableScreenSaver();
    } else {
        SDL_DisableScreenSaver();
        /* An input method would swallow the keys. */
        SDL_StopTextInput();
    }
    return display;
}

void display_close(Display *display)
{
    if (display) {
        close_window(display);
        free(display);
    }
}

const char *display_name(const Display *display)
{
    return display->screen->name;
}

bool display_waits_for_vsync(const Display *display)
{
    return display->screen->waits_for_vsync;
}

void display_set_fit(Display *display, Fit fit)
{
    display->fit = fit;
}

void display_set_title(Display *display, const char *title)
{
    if (strcmp(SDL_GetWindowTitle(display->window), title) != 0) {
        SDL_SetWindowTitle(display->window, title);
    }
}

Vec2 display_size(const Display *display)
{
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(display->window, &width, &height);
    return (Vec2){(float)width, (float)height};
}

void display_draw(Display *display, const DrawList *list)
{
    display->screen->draw(display->screen, list, display->fit);
}

void display_present(Display *display)
{
    display->screen->present(display->screen);
}

void display_finish(Display *display)
{
    if (display->screen->finish) {
        display->screen->finish(display->screen);
    }
}

Image display_read(Display *display)
{
    return display->screen->read(display->screen);
}

uint32_t display_draw_calls(const Display *display)
{
    return display->screen->draw_calls;
}
