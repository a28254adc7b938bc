/* Stops the cabinet's service for as long as this program runs, if it was running.
 *
 * A second process starts it again. That one has left the terminal and waits for a pipe to close,
 * so it acts however this one ends, even by SIGKILL. */
#pragma once

#include <sys/types.h>

#include "common/base/error.h"

/* Zeroed, nothing has been taken over. */
typedef struct TakeOver {
    pid_t restarter;
    int pipe;
} TakeOver;

/* Call it before opening any port, and take_over_end() whatever the result. */
bool take_over_begin(TakeOver *take_over, Error *error);

/* False if the service would not start, which has been logged. */
bool take_over_end(TakeOver *take_over);
