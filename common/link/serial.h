/* Serial ports as a transport, through libserialport: 500 kbaud, 8N1, no flow control. A port is
 * locked while it is open, so two users never share one. */
#pragma once

#include "common/link/transport.h"

#define SERIAL_USB_PORTS "/dev/tty{ACM,USB}*"

/* The one port at `path`, which may be a symbolic link that comes and goes. */
Transport *serial_port_new(const char *path);

/* Whichever ports match the glob `pattern`, in which {a,b} is allowed. Each open takes the next one
 * that is free, so a Link that closes on a wrong answer tries them all in turn. */
Transport *serial_search_new(const char *pattern);

/* As people configure it: a search among `pattern` if `port` is "auto", and otherwise that port. */
Transport *serial_find_new(const char *port, const char *pattern);
