/* The drivers that this program has. The build makes the list from CMakeLists.txt. */
#pragma once

#include "io_board/device.h"

/* Up to a NULL. */
extern const Driver *const DRIVERS[];

/* NULL if there is none of that kind. */
const Driver *drivers_find(const char *kind);
