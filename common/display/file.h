/* A display that needs no screen: its targets are a canvas in memory, and it presents to a file. */
#pragma once

#include "common/display/display.h"

/* Each frame replaces the PNG file at `path`, and the display is lost while that cannot be written.
 * With a NULL `path`, frames are drawn and go nowhere. */
Display *file_display_new(const char *path, int32_t width, int32_t height);
