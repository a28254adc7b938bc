/* A window of the stage's size, in which whole frames are timed. */
#pragma once

#include "common/display/screen.h"
#include "tools/bench/bot_game.h"

typedef struct BenchWindow {
    Screen *screen;
    DrawList *list;
} BenchWindow;

/* Close it whether or not this succeeds. */
bool window_open(BenchWindow *window, RendererKind renderer, RasterOptions raster, Error *error);
void window_close(BenchWindow *window);

/* One tick, its draw list, drawing, presenting, and the wait until that is done. */
Micros window_time_frame(BenchWindow *window, BotGame *play);

/* The mean of so many that follow each other, as in the cabinet: a renderer may still be showing
 * one while the next begins, but the last must be done. */
Micros window_time_frames(BenchWindow *window, BotGame *play, uint32_t count);

/* False if any frame so far was not drawn whole, which would make its time too good. */
bool window_drew_everything(const BenchWindow *window, Error *error);
