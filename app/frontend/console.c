#include "app/frontend/console.h"

#include <SDL.h>
#include <stdlib.h>

#include "app/frontend/keyboard.h"
#include "app/frontend/notices.h"
#include "app/frontend/overlay.h"
#include "app/frontend/pads.h"
#include "app/frontend/screens.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/display/file.h"

enum { DRAW_ITEM_LIMIT = 1 << 17 };

struct Console {
    const Options *options;
    DrawList *list;
    Decor decor;
    Overlay overlay;

    Screen *screen;    /* headless, its frames go nowhere */
    bool display_lost; /* as last logged */
    Keyboard keyboard;
    Pads pads;
    bool has_pads;
};

static bool open_window(Console *console, Error *error)
{
    const Options *options = console->options;
    console->screen =
        screen_open_window(&(WindowOptions){.title = "Reefcade", .windowed = options->windowed},
                           options->renderer, (RasterOptions){.threads = options->threads}, error);
    if (console->screen && options_simulate_io(options)) {
        Error problem;
        console->has_pads = pads_open(&console->pads, &problem);
        if (!console->has_pads) {
            log_warning("%s", problem.text);
        }
    }
    return console->screen != NULL;
}

static Screen *open_file(const Options *options, const char *path)
{
    return screen_new(file_display_new(path, STAGE_WIDTH, STAGE_HEIGHT),
                      (RasterOptions){.threads = options->threads});
}

static bool has_window(const Console *console)
{
    return !console->options->headless;
}

Console *console_open(const Options *options, const Fonts *fonts, Error *error)
{
    Console *console = memory_new(1, sizeof *console);
    console->options = options;
    console->overlay.shown = options->debug;
    console->list = draw_list_new(DRAW_ITEM_LIMIT);
    decor_init(&console->decor, fonts);
    if (options->headless) {
        console->screen = open_file(options, NULL);
    } else if (!open_window(console, error)) {
        console_close(console);
        return NULL;
    }
    return console;
}

void console_close(Console *console)
{
    if (!console) {
        return;
    }
    if (console->has_pads) {
        pads_close(&console->pads);
    }
    screen_close(console->screen);
    decor_free(&console->decor);
    draw_list_free(console->list);
    free(console);
}

bool console_poll(Console *console, Cabinet *cabinet)
{
    SimBoard *board = cabinet->rig.sim_board;
    const uint8_t seat_count = cabinet->session.head.seat_count;
    /* A table with a real panel has no key that ends it. */
    const bool may_escape = board || !cabinet->rig.io || console->options->windowed;
    for (SDL_Event event; has_window(console) && SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT ||
            (may_escape && event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE)) {
            return false;
        }
        if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F6 && !event.key.repeat) {
            console->overlay.shown = !console->overlay.shown;
        }
        if (board) {
            keyboard_take(&console->keyboard, &event, seat_count ? seat_count : SEAT_LIMIT, board);
            pads_take(&console->pads, &event, board);
        }
    }
    return true;
}

static Fit fit_of(const Settings *settings)
{
    const uint32_t *values = settings->values;
    return (Fit){
        .rotation = 90 * values[SETTING_ROTATION],
        .margin = {(float)values[SETTING_MARGIN_X] / 100, (float)values[SETTING_MARGIN_Y] / 100}};
}

static void compose(Console *console, Cabinet *cabinet)
{
    console->screen->fit = fit_of(&cabinet->settings);
    console->decor.words = cabinet->words;
    draw_list_clear(console->list);
    console->decor.frames_drawn++;
    const bool has_keys = has_window(console) && cabinet->rig.sim_board && cabinet->stocked;
    const Legend legend =
        has_keys ? keyboard_legend(&console->keyboard, &cabinet->session) : (Legend){0};
    screens_draw(&console->decor, cabinet, has_keys ? &legend : NULL, console->list);
    notices_draw(&console->decor, cabinet, console->list);
    if (console->overlay.shown) {
        const Session *session = &cabinet->session;
        if (cabinet->started && cabinet->stocked && session->type->draw_debug) {
            session->type->draw_debug(session->game, console->list);
        }
        overlay_draw(&console->overlay, &console->decor, console->list);
    }
}

/* A screenshot's graph needs the frames before it. */
static bool has_reason_to_draw(const Console *console, const Cabinet *cabinet)
{
    const Options *options = console->options;
    return has_window(console) || cabinet->session.head.load > 0 ||
           (options->debug && options->screenshot && options->tick_limit >= 0 &&
            options->tick_limit - cabinet->ticks < OVERLAY_FRAMES);
}

void console_note_frame(Console *console, Micros time)
{
    overlay_add_frame(&console->overlay, time);
}

static void log_display_changes(Console *console)
{
    const Display *display = console->screen->display;
    if (display->lost && !console->display_lost) {
        log_warning("%s", display->problem.text);
    } else if (!display->lost && console->display_lost) {
        log_info("the display is back");
    }
    console->display_lost = display->lost;
}

bool console_show(Console *console, Cabinet *cabinet, Micros *waited)
{
    *waited = 0;
    if (!has_reason_to_draw(console, cabinet)) {
        return false;
    }
    compose(console, cabinet);
    screen_draw(console->screen, console->list);
    const Micros drawn_at = clock_now();
    screen_present(console->screen);
    if (console->screen->display->waits_for_vsync) {
        *waited = clock_now() - drawn_at;
    }
    log_display_changes(console);
    return true;
}

Image console_screenshot(Console *console, Cabinet *cabinet)
{
    compose(console, cabinet);
    /* The display's own pixels, where they are the stage's: that is what the renderer made. */
    Image image = screen_capture(console->screen, console->list);
    if (image.width != STAGE_WIDTH || image.height != STAGE_HEIGHT) {
        image_free(&image);
        Screen *full_size = open_file(console->options, NULL);
        full_size->fit = console->screen->fit;
        image = screen_capture(full_size, console->list);
        screen_close(full_size);
    }
    return image;
}

bool console_save_screenshot(Console *console, Cabinet *cabinet, const char *path, Error *error)
{
    if (has_window(console)) {
        Image image = console_screenshot(console, cabinet);
        const bool saved = image_save_png(&image, path, error);
        image_free(&image);
        return saved;
    }
    compose(console, cabinet);
    Screen *file = open_file(console->options, path);
    file->fit = console->screen->fit;
    screen_draw(file, console->list);
    screen_present(file);
    const bool saved = !file->display->lost || error_set(error, "%s", file->display->problem.text);
    console->screen->dropped_draws += file->dropped_draws;
    screen_close(file);
    return saved;
}

const char *console_renderer(const Console *console)
{
    return console->screen->renderer->name;
}

uint64_t console_dropped_draws(const Console *console)
{
    return console->screen->dropped_draws;
}
