/* SIGINT, SIGTERM and SIGHUP, noted so that an editor can put its work away before it ends. */
#pragma once

#include <stdbool.h>

void stop_signals_catch(void);
bool stop_signal_came(void);
