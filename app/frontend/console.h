/* What a person sees and touches of the running program: the window, and on a simulated board the
 * keyboard and pads. Headless, it draws only when there is a reason to. */
#pragma once

#include "app/cabinet/cabinet.h"

typedef struct Console Console;

Console *console_open(const Options *options, const Fonts *fonts, Error *error);

/* NULL is allowed. */
void console_close(Console *console);

/* Takes SDL's events. False if the person has asked to quit. */
bool console_poll(Console *console, Cabinet *cabinet);

/* Draws and shows a frame, and is false if there is nothing to draw on. `waited` is the part of the
 * time that went in waiting for the screen's refresh. */
bool console_show(Console *console, Cabinet *cabinet, Micros *waited);

/* How long that frame took in all, for the debug overlay. */
void console_note_frame(Console *console, Micros time);

/* What the screen shows, at the stage's size. */
Image console_screenshot(Console *console, Cabinet *cabinet);
bool console_save_screenshot(Console *console, Cabinet *cabinet, const char *path, Error *error);

/* Such as "cpu-avx2" or "gpu-opengl". */
const char *console_renderer(const Console *console);

/* Of all frames so far: how many draws were left out for want of room. Any is a bug. */
uint64_t console_dropped_draws(const Console *console);
