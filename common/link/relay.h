/* The common part of transports that wrap another. One stands first in an allocated struct, whose
 * maker sets `read` and `write`; all else is passed on. */
#pragma once

#include "common/link/transport.h"

typedef struct Relay {
    Transport transport;
    Transport *inner;
} Relay;

/* Takes `inner` over. */
Relay relay_to(Transport *inner);
