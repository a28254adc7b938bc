/* Finds out whether a chain is on a port, and how long it is. */
#pragma once

#include "io_board/device.h"

/* As Driver.probe_port. It resets the bus, and leaves each board with its address. */
void jvs_probe(const char *port, FoundDevices *found);
