/* A window of the stage's size, in which whole frames are timed. */
#pragma once

#include "common/display/screen.h"
#include "tools/bench/play.h"

typedef struct Window {
    Screen *screen;
    DrawList *list;
} Window;

/* Close it whether or not this succeeds. */
bool window_open(Window *window, RendererKind renderer, RasterOptions raster, Error *error);
void window_close(Window *window);

/* One tick, its draw list, drawing, presenting, and the wait until that is done. */
Micros window_time_frame(Window *window, Play *play);

/* False if any frame so far was not drawn whole, which would make its time too good. */
bool window_drew_everything(const Window *window, Error *error);
