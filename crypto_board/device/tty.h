/* The board's end of the cable, through termios alone. libserialport cannot open it: it insists on
 * modem lines, and a USB gadget's port has none. */
#pragma once

#include "common/link/transport.h"

/* The port may come and go. It is locked while it is open, and set up as serial.h sets one up. */
Transport *tty_new(const char *path);
