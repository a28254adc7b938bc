/* A serial port or a pseudo-terminal as a transport: raw, at LINK_BAUD, 8N1, with no flow control.
 * It is locked while it is open, so two users never share one. */
#pragma once

#include "common/link/transport.h"

/* The port at `path`, which may be a symbolic link that comes and goes. */
Transport *serial_port_new(const char *path);

/* The same for a bus that is polled. It asks the adapter to pass each byte on at once, where an
 * FTDI chip would otherwise hold a short reply back for 16 ms. */
Transport *serial_port_new_prompt(const char *path);
