/* A cable in memory, between a host and a simulated board. Each end may be on its own thread. */
#pragma once

#include "common/link/transport.h"

typedef struct Wire {
    Transport *host;
    Transport *board;
} Wire;

/* Each direction holds `capacity` bytes; a write takes only what fits. Opening an end always works,
 * and discards what was waiting for it. The wire is freed when both ends have been destroyed. */
Wire wire_new(const char *name, size_t capacity);

/* Gives the wire a speed, which the host may then change, and returns where it is kept. It is for a
 * model of a UART, on the host's own thread. */
const uint32_t *wire_watch_baud(Transport *end);
