#include "app/frontend/frontend.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "app/frontend/frame_graph.h"
#include "app/frontend/notices.h"
#include "app/frontend/panel_lights.h"
#include "app/frontend/screens.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/display/file.h"
#include "common/display/kms.h"

enum { DRAW_ITEM_LIMIT = 1 << 17 };

struct Frontend {
    FrontendOptions options;
    DrawList *list;
    Decor decor;
    ScoreCards score_cards;
    FrameGraph graph;

    Screen *screen;        /* headless, its frames go nowhere */
    DisplayNames monitors; /* as last logged */
    bool has_dropped;      /* any draw, as last logged */
    LegendTimer legend;
    bool wants_to_quit;
};

static bool open_window(Frontend *frontend, Error *error)
{
    const FrontendOptions *options = &frontend->options;
    frontend->screen =
        screen_open_window(&(WindowOptions){.title = "Reefcade", .windowed = options->windowed},
                           options->renderer, (RasterOptions){.threads = options->threads}, error);
    return frontend->screen != NULL;
}

static Screen *open_kms(const FrontendOptions *options)
{
    if (options->renderer == RENDERER_GPU) {
        log_warning("the GPU renderer needs a window system, so the CPU draws");
    }
    return screen_new(kms_display_open(), (RasterOptions){.threads = options->threads});
}

static Screen *open_file(const FrontendOptions *options, const char *path)
{
    return screen_new(file_display_new(path, STAGE_WIDTH, STAGE_HEIGHT),
                      (RasterOptions){.threads = options->threads});
}

static bool has_screen(const Frontend *frontend)
{
    return !frontend->options.headless;
}

Frontend *frontend_open(const FrontendOptions *options, const Fonts *fonts, Error *error)
{
    Frontend *frontend = memory_new(1, sizeof *frontend);
    frontend->options = *options;
    frontend->graph.shown = options->debug;
    frontend->list = draw_list_new(DRAW_ITEM_LIMIT);
    decor_init(&frontend->decor, fonts);
    if (options->headless) {
        frontend->screen = open_file(options, NULL);
    } else if (options->kms) {
        frontend->screen = open_kms(options);
    } else if (!open_window(frontend, error)) {
        frontend_close(frontend);
        return NULL;
    }
    return frontend;
}

void frontend_close(Frontend *frontend)
{
    if (!frontend) {
        return;
    }
    screen_close(frontend->screen);
    score_cards_free(&frontend->score_cards);
    decor_free(&frontend->decor);
    draw_list_free(frontend->list);
    free(frontend);
}

static void take_key(Frontend *frontend, SDL_Keycode key)
{
    if (key == SDLK_ESCAPE && frontend->options.may_escape) {
        frontend->wants_to_quit = true;
    } else if (key == SDLK_F1) {
        legend_toggle(&frontend->legend);
    } else if (key == SDLK_F6) {
        frontend->graph.shown = !frontend->graph.shown;
    }
}

bool frontend_poll(Frontend *frontend, SDL_Event *event)
{
    if (!has_screen(frontend) || frontend->options.kms || !SDL_PollEvent(event)) {
        return false;
    }
    if (event->type == SDL_QUIT) {
        frontend->wants_to_quit = true;
    } else if (event->type == SDL_KEYDOWN && !event->key.repeat) {
        take_key(frontend, event->key.keysym.sym);
    }
    return true;
}

bool frontend_wants_to_quit(const Frontend *frontend)
{
    return frontend->wants_to_quit;
}

static Fit fit_of(const Settings *settings)
{
    const uint32_t *values = settings->values;
    return (Fit){
        .rotation = 90 * values[SETTING_ROTATION],
        .margin = {(float)values[SETTING_MARGIN_X] / 100, (float)values[SETTING_MARGIN_Y] / 100}};
}

static void compose(Frontend *frontend, const CabinetView *view)
{
    frontend->screen->fit = fit_of(&view->ledger->settings);
    frontend->decor.words = view->words;
    draw_list_clear(frontend->list);
    frontend->decor.frames_drawn++;
    const bool has_keys = view->keyboard && view->game.game;
    const Legend legend =
        has_keys ? legend_update(&frontend->legend, view->keyboard, &view->game) : (Legend){0};
    screens_draw(&frontend->decor, view, has_keys ? &legend : NULL, &frontend->score_cards,
                 frontend->list);
    if (view->panel_lights) {
        panel_lights_draw(view->panel_lights, &frontend->decor, frontend->list);
    }
    /* A screenshot of a headless run should show the game alone. */
    notices_draw(&frontend->decor, view, has_screen(frontend), frontend->list);
    if (frontend->graph.shown) {
        const GameView *game = &view->game;
        if (view->started && game->game && game->type->draw_debug) {
            game->type->draw_debug(game->game, frontend->list);
        }
        frame_graph_draw(&frontend->graph, &frontend->decor, frontend->list);
    }
}

static bool has_reason_to_draw(const Frontend *frontend, const CabinetView *view)
{
    return has_screen(frontend) || view->game.is_burn_in ||
           view->ticks >= frontend->options.draws_from;
}

void frontend_note_frame(Frontend *frontend, Micros time)
{
    frame_graph_add_frame(&frontend->graph, time);
}

static void log_display_changes(Frontend *frontend)
{
    const Display *display = frontend->screen->display;
    if (display->names.text[0] && strcmp(display->names.text, frontend->monitors.text) != 0) {
        log_info("showing on %s", display->names.text);
    }
    frontend->monitors = display->names;
    if (frontend->screen->dropped_draws > 0 && !frontend->has_dropped) {
        frontend->has_dropped = true;
        log_warning(
            "parts of a frame were not drawn, for want of room; the report and the metrics count "
            "them");
    }
}

static void expect_group(Screen *screen, const Assets *group)
{
    if (group) {
        size_t count = 0;
        const Texture *pages = assets_pages(group, &count);
        screen_expect(screen, pages, count);
    }
}

static void expect_groups(Screen *screen, const CabinetView *view)
{
    for (size_t game = 0; game < COUNT_OF(view->game_groups); game++) {
        for (size_t i = 0; i < GAME_GROUP_LIMIT; i++) {
            expect_group(screen, view->game_groups[game][i]);
        }
    }
    expect_group(screen, view->own_assets);
}

bool frontend_show(Frontend *frontend, const CabinetView *view, Pacer *pacer, ShownFrame *shown)
{
    if (!has_reason_to_draw(frontend, view)) {
        return false;
    }
    compose(frontend, view);
    expect_groups(frontend->screen, view);
    screen_draw(frontend->screen, frontend->list);
    *shown = pacer_present(pacer, frontend->screen);
    log_display_changes(frontend);
    return true;
}

const char *frontend_screen_problem(const Frontend *frontend)
{
    const Display *display = frontend->screen->display;
    return display->lost ? display->problem.text : NULL;
}

Image frontend_screenshot(Frontend *frontend, const CabinetView *view)
{
    compose(frontend, view);
    /* The display's own pixels, where they are the stage's: that is what the renderer made. */
    Image image = screen_capture(frontend->screen, frontend->list);
    if (image.width != STAGE_WIDTH || image.height != STAGE_HEIGHT) {
        image_free(&image);
        Screen *full_size = open_file(&frontend->options, NULL);
        full_size->fit = frontend->screen->fit;
        image = screen_capture(full_size, frontend->list);
        screen_close(full_size);
    }
    return image;
}

bool frontend_save_screenshot(Frontend *frontend, const CabinetView *view, const char *path,
                              Error *error)
{
    if (has_screen(frontend)) {
        Image image = frontend_screenshot(frontend, view);
        const bool saved = image_output_png(&image, path, error);
        image_free(&image);
        return saved;
    }
    compose(frontend, view);
    Screen *file = open_file(&frontend->options, path);
    file->fit = frontend->screen->fit;
    screen_draw(file, frontend->list);
    screen_present(file);
    const bool saved = !file->display->lost || error_set(error, "%s", file->display->problem.text);
    frontend->screen->dropped_draws += file->dropped_draws;
    screen_close(file);
    return saved;
}

const char *frontend_renderer(const Frontend *frontend)
{
    return frontend->screen->renderer->name;
}

uint64_t frontend_dropped_draws(const Frontend *frontend)
{
    return frontend->screen->dropped_draws;
}
