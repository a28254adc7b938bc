/* A window of the stage's size, in which whole frames are timed. */
#pragma once

#include "common/display/display.h"
#include "tools/bench/play.h"

typedef struct Window {
    Display *display;
    DrawList *list;
} Window;

/* Close it whether or not this succeeds. */
bool window_open(Window *window, Renderer renderer, RasterOptions raster, Error *error);
void window_close(Window *window);

/* One tick, its draw list, drawing, presenting, and the wait until that is done. */
Micros window_time_frame(Window *window, Play *play);
