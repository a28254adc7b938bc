/* Finds the coin acceptors and note validators on a port. */
#pragma once

#include "io_board/device.h"

/* As Driver.probe_port. It tries the addresses that the specification gives those two kinds. */
void cctalk_probe(const char *port, FoundDevices *found);
