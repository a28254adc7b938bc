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

enum { DRAW_ITEM_LIMIT = 1 << 17 };

struct Console {
    const Options *options;
    DrawList *list;
    Decor decor;
    Overlay overlay;

    Display *display; /* NULL when headless */
    Keyboard keyboard;
    Pads pads;
    bool has_pads;

    Raster *raster; /* these two when headless */
    Canvas canvas;
    Texture stage; /* for fit_draw() */
};

static bool open_window(Console *console, Error *error)
{
    const Options *options = console->options;
    /* SDL would turn these signals into events; the program has handlers of its own. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    console->display = display_open(&(DisplayOptions){.title = "Reefcade",
                                                      .renderer = options->renderer,
                                                      .raster.threads = options->threads,
                                                      .windowed = options->windowed},
                                    error);
    if (console->display && options_simulate_io(options)) {
        Error problem;
        console->has_pads = pads_open(&console->pads, &problem);
        if (!console->has_pads) {
            log_warning("%s", problem.text);
        }
    }
    return console->display != NULL;
}

Console *console_open(const Options *options, const Fonts *fonts, Error *error)
{
    Console *console = memory_new(1, sizeof *console);
    console->options = options;
    console->overlay.shown = options->debug;
    console->list = draw_list_new(DRAW_ITEM_LIMIT);
    decor_init(&console->decor, fonts);
    if (options->headless) {
        console->raster = raster_new(&(RasterOptions){.threads = options->threads});
        console->canvas = (Canvas){memory_new(STAGE_WIDTH * STAGE_HEIGHT, sizeof(uint32_t)),
                                   STAGE_WIDTH, STAGE_HEIGHT, STAGE_WIDTH};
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
    if (console->raster) {
        raster_free(console->raster);
    }
    display_close(console->display);
    free(console->canvas.pixels);
    texture_free(&console->stage);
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
    for (SDL_Event event; console->display && SDL_PollEvent(&event);) {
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
    if (console->display) {
        display_set_fit(console->display, fit_of(&cabinet->settings));
    }
    console->decor.words = cabinet->words;
    draw_list_clear(console->list);
    console->decor.frames_drawn++;
    const bool has_keys = console->display && cabinet->rig.sim_board && cabinet->stocked;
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
    return console->display || cabinet->session.head.load > 0 ||
           (options->debug && options->screenshot && options->tick_limit >= 0 &&
            options->tick_limit - cabinet->ticks < OVERLAY_FRAMES);
}

void console_note_frame(Console *console, Micros time)
{
    overlay_add_frame(&console->overlay, time);
}

bool console_show(Console *console, Cabinet *cabinet, Micros *waited)
{
    *waited = 0;
    if (!has_reason_to_draw(console, cabinet)) {
        return false;
    }
    compose(console, cabinet);
    if (!console->display) {
        fit_draw(console->raster, &console->stage, console->list, fit_of(&cabinet->settings),
                 &console->canvas);
        return true;
    }
    display_draw(console->display, console->list);
    const Micros drawn_at = clock_now();
    display_present(console->display);
    *waited = display_waits_for_vsync(console->display) ? clock_now() - drawn_at : 0;
    return true;
}

Image console_screenshot(Console *console, Cabinet *cabinet)
{
    compose(console, cabinet);
    Image image = {0};
    if (console->display) {
        /* The window's own pixels, where they are the stage's: that is what the renderer made. */
        display_draw(console->display, console->list);
        image = display_read(console->display);
    }
    if (image.width != STAGE_WIDTH || image.height != STAGE_HEIGHT) {
        image_free(&image);
        image = fit_screenshot(console->list, fit_of(&cabinet->settings));
    }
    return image;
}

bool console_save_screenshot(Console *console, Cabinet *cabinet, const char *path, Error *error)
{
    Image image = console_screenshot(console, cabinet);
    bool ok = image_save_png(&image, path, error);
    image_free(&image);
    return ok;
}

const char *console_renderer(const Console *console)
{
    return console->display ? display_name(console->display) : raster_name(console->raster);
}
