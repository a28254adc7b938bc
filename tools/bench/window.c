#include "tools/bench/window.h"

enum { ITEM_LIMIT = 1 << 15 };

bool window_open(Window *window, Renderer renderer, RasterOptions raster, Error *error)
{
    const DisplayOptions options = {.title = "Reefcade benchmark",
                                    .renderer = renderer,
                                    .raster = raster,
                                    .windowed = true,
                                    .width = STAGE_WIDTH,
                                    .height = STAGE_HEIGHT,
                                    .no_vsync = true};
    *window = (Window){display_open(&options, error), draw_list_new(ITEM_LIMIT)};
    return window->display != NULL;
}

void window_close(Window *window)
{
    display_close(window->display);
    draw_list_free(window->list);
}

Micros window_time_frame(Window *window, Play *play)
{
    const Micros began = clock_now();
    play_tick(play);
    draw_list_clear(window->list);
    play->type->draw(play->game, window->list);
    display_draw(window->display, window->list);
    display_present(window->display);
    display_finish(window->display);
    return clock_now() - began;
}
