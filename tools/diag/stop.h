/* Ctrl-C, a hang-up, a closed pipe and SIGTERM, as a request to finish in good order. */
#pragma once

#include <stdbool.h>

void stop_on_signals(void);
bool stop_is_wanted(void);
