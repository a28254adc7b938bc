/* A display that is every connected monitor, straight through the kernel (KMS) with no window
 * system. It follows monitors as they come, go and change, and is lost while there is none.
 *
 * Its targets are canvases in ordinary memory. A thread of its own copies the newest to the
 * monitors at each refresh, so a frame never tears, and the caller never waits for a monitor. */
#pragma once

#include "common/display/display.h"

/* It has looked for monitors once when it returns. */
Display *kms_display_open(void);
