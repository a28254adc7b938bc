/* A window's pixels in memory that the X server shares. SDL has the same, but waits while the
 * server copies each frame. With this, that copy runs beside the next frame's tick and draw list.
 */
#pragma once

#include <SDL_video.h>
#include <stdbool.h>

#include "common/gfx/canvas.h"

typedef struct X11Frame X11Frame;

/* NULL under another window system, on a server that is elsewhere, or for pixels of another format.
 */
X11Frame *x11_frame_new(SDL_Window *window, int32_t width, int32_t height);

/* NULL is allowed. */
void x11_frame_free(X11Frame *frame);

/* Wait for it before drawing on this. */
Canvas x11_frame_canvas(const X11Frame *frame);

/* Has the server show it, and returns at once. */
void x11_frame_show(X11Frame *frame);

/* Until the server has copied what was shown. */
void x11_frame_wait(X11Frame *frame);
