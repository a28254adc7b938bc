#include "tools/bench/window.h"

#include <inttypes.h>

enum { ITEM_LIMIT = 1 << 15 };

bool window_open(BenchWindow *window, RendererKind renderer, RasterOptions raster, Error *error)
{
    const WindowOptions options = {.title = "Reefcade benchmark",
                                   .windowed = true,
                                   .width = STAGE_WIDTH,
                                   .height = STAGE_HEIGHT,
                                   .no_vsync = true};
    *window = (BenchWindow){screen_open_window(&options, renderer, raster, error),
                            draw_list_new(ITEM_LIMIT)};
    return window->screen != NULL;
}

void window_close(BenchWindow *window)
{
    screen_close(window->screen);
    draw_list_free(window->list);
}

Micros window_time_frames(BenchWindow *window, BotGame *play, uint32_t count)
{
    const Micros began = clock_now();
    for (uint32_t frame = 0; frame < count; frame++) {
        bot_game_tick(play);
        draw_list_clear(window->list);
        play->type->draw(play->game, window->list);
        screen_draw(window->screen, window->list);
        screen_present(window->screen);
    }
    screen_finish(window->screen);
    return (clock_now() - began) / count;
}

Micros window_time_frame(BenchWindow *window, BotGame *play)
{
    return window_time_frames(window, play, 1);
}

bool window_drew_everything(const BenchWindow *window, Error *error)
{
    const Screen *screen = window->screen;
    if (screen->display->lost) {
        return error_set(error, "%s", screen->display->problem.text);
    }
    return screen->dropped_draws == 0 || error_set(error, "%s dropped %" PRIu64 " draws",
                                                   screen->renderer->name, screen->dropped_draws);
}
