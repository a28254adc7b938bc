/* What the tests that run reefcade-bench share. */
#pragma once

#include "tests/support/process.h"

#define BENCH PROGRAM("reefcade-bench")

/* So that the program starts a screen of its own, and leaves the real desktop and its sound alone.
 */
static inline int hide_the_desktop(void **state)
{
    (void)state;
    FilePath no_bus = file_path("unix:path=%s", test_scratch("no-bus").text);
    return unsetenv("DISPLAY") | setenv("SDL_VIDEODRIVER", "dummy", 1) |
           setenv("SDL_AUDIODRIVER", "none", 1) |
           setenv("DBUS_SESSION_BUS_ADDRESS", no_bus.text, 1) |
           setenv("DBUS_SYSTEM_BUS_ADDRESS", no_bus.text, 1);
}
