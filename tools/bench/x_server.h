/* A screen for a machine that has none. */
#pragma once

#include "common/base/error.h"

/* Where there is no display, starts a private Xvfb of the stage's size and points this process at
 * it. The server ends when the process does. Call it on the main thread. */
bool x_server_ensure(Error *error);
