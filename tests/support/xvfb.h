/* A private X server with no window manager, as a kiosk has. */
#pragma once

#include "tests/support/process.h"

/* Starts one with a screen of that size, waits until it answers, and sets DISPLAY to it for this
 * program and those that it starts. */
Process xvfb_start(int width, int height);

/* Ends it, and unsets DISPLAY. */
void xvfb_stop(Process *server);
